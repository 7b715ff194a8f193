import type { Config } from '../config/schema.js';
import { planIdOf } from '../core/amendments.js';
import { idKey, type Origin, type Proposal } from '../core/records.js';
import { CorrumError } from '../errors.js';
import { readDate } from '../text/dates.js';
import { globFault, MAX_PATTERNS } from '../text/glob.js';
import { quoted } from '../text/phrases.js';
import { digestOf } from './fingerprints.js';
import type { Document } from './front-matter.js';
import type { ProposalProse } from './prose/index.js';
import { isUnfilled } from './templates.js';

type ScopeReading = Config['rules']['prose_scope'];
type ReadScope = Pick<Proposal, 'scope' | 'scopeFromSentences'>;

/** Throws if a proposal breaks the format, because there is no safe way to read half a scope. */
export async function readProposal(
  id: string,
  document: Document,
  origin: Origin,
  reading: ScopeReading,
): Promise<Proposal> {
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

  const prose = await proseOf(document, reading);
  const { scope, scopeFromSentences } = await SCOPE_READERS[reading](document, prose);
  const fault = scope && scopeFault(scope);
  if (fault) throw document.fault(fault, 'scope');
  const amendment = amendmentIn(id, document);

  return {
    id,
    file: document.file,
    origin,
    digest: digestOf(id, document.source),
    title: document.text('title') ?? prose?.title ?? id,
    planner: document.text('planner')?.toLowerCase() ?? plannerIn(prose, document),
    created: readDate(document.text('created') ?? '') ?? prose?.created ?? readDate(id.slice(0, 8)),
    reviewers: document.list('reviewers')?.flatMap(namesIn) ?? prose?.reviewers ?? [],
    // An amendment adds only what it names.
    scope: scope ?? (amendment && []),
    scopeFromSentences,
    ...amendment,
    multiPart: YES.test(String(document.fields.get('multi_part'))),
    constraints: document.list('constraints') ?? prose?.constraints ?? [],
    acceptance: document.list('acceptance') ?? prose?.acceptance ?? [],
    draft: isMarkedDraft(document) ? 'marked' : isUnfilled(document.body) ? 'unfilled' : undefined,
    body: document.body,
    source: document.source,
  };
}

/** Without the digest, `amends` is one more unknown key, which older records may have. */
function amendmentIn(
  id: string,
  document: Document,
): Pick<Proposal, 'amends' | 'amendsDigest'> | undefined {
  if (!document.fields.has('amends_digest')) return undefined;
  const amends = document.text('amends') ?? '';
  if (planIdOf(id) !== id && idKey(planIdOf(id)) === idKey(amends))
    return { amends: planIdOf(id), amendsDigest: document.text('amends_digest') };
  throw document.fault(
    `It amends ${quoted(amends)}, unlike its file name. Move the file out of its folder, and write the amendment with "corrum amend".`,
    'amends_digest',
  );
}

/** For each key of the front matter, how a line starts that gives the same fact in the body. */
const HINTS = {
  title: /^# |^=/m,
  planner: /^[^a-z\n]{0,12}plann/im,
  created: /^[^a-z\n]{0,12}(created|date)/im,
  reviewers: /^[^a-z\n]{0,12}reviewer/im,
  scope: /^[^a-z\n]{0,12}[a-z -]{0,8}scope/im,
  constraints: /^#+ \W{0,4}constraints/im,
  acceptance: /^#+ \W{0,4}acceptance/im,
};

/** Most proposals leave nothing to their body, and then the markdown parser is not even loaded. */
async function proseOf(
  document: Document,
  reading: ScopeReading,
): Promise<ProposalProse | undefined> {
  const { fields, body } = document;
  const needed = Object.entries(HINTS).some(([key, hint]) => !fields.get(key) && hint.test(body));
  return needed ? readProse(document, reading) : undefined;
}

async function readProse(document: Document, reading: ScopeReading): Promise<ProposalProse> {
  return (await import('./prose/index.js')).readProposalProse(document, reading);
}

const SCOPE_READERS = { sentences: scopeBySentences, list: scopeByList };

/** `propose` copies the body's scope into the front matter, where it may still be a misreading. */
function mayBeCopied(scope: readonly string[], body: string): boolean {
  return HINTS.scope.test(body) && scope.every((one) => body.includes(one.replace(/^!/, '')));
}

async function scopeBySentences(document: Document, prose?: ProposalProse): Promise<ReadScope> {
  const scope = document.list('scope') ?? prose?.scope?.patterns;
  if (!scope) return {};
  if (!prose && !mayBeCopied(scope, document.body)) return { scope };
  const read = (prose ?? (await readProse(document, 'sentences'))).scope;
  const isSame = read?.patterns.join('\n') === scope.join('\n');
  return { scope, scopeFromSentences: isSame ? read.fromSentences : undefined };
}

/**
 * Front matter stands, unless `propose` may have copied it from sentences. Such a scope keeps only
 * what the list grants too, so it can shrink and never grow.
 */
async function scopeByList(document: Document, prose?: ProposalProse): Promise<ReadScope> {
  const written = document.list('scope');
  if (!written)
    return { scope: prose?.scope?.patterns, scopeFromSentences: prose?.scope?.fromSentences };
  const { fields, body } = document;
  const isProposed = fields.has('format') && fields.has('created');
  if (!isProposed || YES.test(String(fields.get('scope_exact'))) || !mayBeCopied(written, body))
    return { scope: written };
  const read = (prose ?? (await readProse(document, 'list'))).scope;
  if (!read) return { scope: written };
  const kept = written.filter((one) => one.startsWith('!') || read.patterns.includes(one));
  const exclusions = read.patterns.filter((one) => one.startsWith('!'));
  return {
    // The last match wins, so of two equal patterns the later one stays.
    scope: [...new Set([...kept, ...exclusions].reverse())].reverse(),
    scopeFromSentences: read.fromSentences,
  };
}

/** The front matter for a scope. The mark keeps it from being taken for a copy of sentences. */
export function scopeFields(
  scope: readonly string[] | undefined,
  body: string,
  reading: ScopeReading,
): { scope?: readonly string[]; scope_exact?: true } {
  return scope && reading === 'list' && HINTS.scope.test(body)
    ? { scope, scope_exact: true }
    : { scope };
}

/** The planner decides who may review, so a body that names two is refused. */
function plannerIn(prose: ProposalProse | undefined, { file }: Document): string | undefined {
  const [first, ...others] = prose?.planners ?? [];
  const rival = others.find(({ name }) => name !== first?.name);
  if (!first || !rival) return first?.name;
  const message = `It names ${quoted(rival.name)} as the planner, and line ${first.line} names ${quoted(first.name)}. Keep one.`;
  throw new CorrumError('invalid_record', message, { file, line: rival.line });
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

const YES = /^(true|yes|on)$/i;

function isMarkedDraft(document: Document): boolean {
  const value = document.text('draft') ?? 'false';
  if (YES.test(value)) return true;
  if (/^(false|no|off)$/i.test(value)) return false;
  throw document.fault(`"draft" must be true or false, not ${quoted(value)}.`, 'draft');
}
