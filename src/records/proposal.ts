import { idKey, type Origin, type Proposal } from '../core/records.js';
import { readDate } from '../text/dates.js';
import { globFault, MAX_PATTERNS } from '../text/glob.js';
import { quoted } from '../text/phrases.js';
import { digestOf } from './fingerprints.js';
import type { Document } from './front-matter.js';
import { isUnfilled } from './templates.js';

/** Throws for a proposal that breaks the format: there is no safe way to read half of a scope. */
export function readProposal(id: string, document: Document, origin: Origin): Promise<Proposal> {
  if (document.syntaxFault) throw document.syntaxFault;
  if (/\.\d+$/.test(id)) {
    throw document.fault(
      'An id cannot end in a dot and a number, which mark a later vote. Rename the file.',
    );
  }
  const claimed = document.text('proposal');
  if (claimed !== undefined && idKey(claimed) !== idKey(id)) {
    throw document.fault(
      `It says that it is ${quoted(claimed)}, unlike its file name. Mend one.`,
      'proposal',
    );
  }

  const scope = document.list('scope');
  const fault = scope && scopeFault(scope);
  if (fault) throw document.fault(fault, 'scope');

  return Promise.resolve({
    id,
    file: document.file,
    origin,
    digest: digestOf(id, document.source),
    title: document.text('title') ?? id,
    planner: document.text('planner')?.toLowerCase(),
    created: readDate(document.text('created') ?? '') ?? readDate(id.slice(0, 8)),
    reviewers: (document.list('reviewers') ?? []).flatMap(namesIn),
    scope,
    constraints: document.list('constraints') ?? [],
    acceptance: document.list('acceptance') ?? [],
    draft: isMarkedDraft(document) ? 'marked' : isUnfilled(document.body) ? 'unfilled' : undefined,
    body: document.body,
  });
}

export function scopeFault(scope: readonly string[]): string | undefined {
  if (scope.length > MAX_PATTERNS) {
    return `The scope is over the limit of ${MAX_PATTERNS} patterns. Name folders instead of files.`;
  }
  const bad = scope.find(globFault);
  return bad === undefined
    ? undefined
    : `The scope's pattern ${quoted(bad)} ${globFault(bad) ?? ''}.`;
}

/** "Codex, gemini" names two agents. */
export function namesIn(text: string): string[] {
  return text
    .toLowerCase()
    .split(/[\s,]+/)
    .filter(Boolean);
}

function isMarkedDraft(document: Document): boolean {
  const value = document.text('draft') ?? 'false';
  if (/^(true|yes|on)$/i.test(value)) return true;
  if (/^(false|no|off)$/i.test(value)) return false;
  throw document.fault(`"draft" must be true or false, not ${quoted(value)}.`, 'draft');
}
