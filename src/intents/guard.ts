// The gate's rules for one path, applied before the edit instead of after.
import { INTENTS_FILE, isBookkeeping } from '../core/intent.js';
import type { RecordKind } from '../core/records.js';
import { scopeTest, type Scope, type ScopeRules } from '../core/scope.js';
import { isPolicyFile } from '../core/triggers.js';
import { globFor, globList } from '../text/glob.js';
import { listed } from '../text/phrases.js';
import { shellCommand } from '../text/shell.js';
import type { Target } from './target.js';

/** All that is needed to judge an edit. It is plain data, so that it can be kept between calls. */
export interface EditRules extends ScopeRules {
  folders: Record<RecordKind, string>;
  /** False while the base has no config: until then a change of policy needs no review. */
  guardsPolicy: boolean;
  selected?: { id: string; file: string; scope: Scope; isProposal: boolean };
  /** The scopes of the linked proposals that are approved. */
  approved: Scope[];
  /** The linked proposals that are not, each with the step that it waits for. */
  waiting: { id: string; scope: Scope; step: string }[];
}

/** Why an edit is denied and how to go on; undefined when there is no objection. */
export function objectionTo(target: Target, rules: EditRules): string | undefined {
  const { selected } = rules;
  if (target.outside) {
    return (
      selected &&
      `${target.path} is outside the repository, and so outside the scope of ${selected.id}. Ask the person, or run "corrum intent clear".`
    );
  }
  const { path } = target;
  const kind = recordKindOf(path, rules);
  if (kind) return kind === 'proposal' ? undefined : HAND_WRITTEN[kind];
  if (isBookkeeping(path)) return `${path} is written by Corrum alone. Leave it as it is.`;
  if (/^\.git(\/|$)/i.test(path))
    return `${path} is git's own. Use git, or "corrum intent", to change it.`;

  if (selected && !scopeTest([selected.scope], rules)(path)) return outOfScope(path, selected);
  if (!selected && rules.config.intents.require_selection && path !== INTENTS_FILE) {
    return 'No intent is selected. Run "corrum intent list", then "corrum intent select ID"; or write a plan with "corrum propose" and select that.';
  }
  const isRisky =
    globList(rules.config.triggers.file_patterns, 'restricts')(path) !== undefined ||
    (rules.guardsPolicy && isPolicyFile(path, rules.policyFiles));
  return isRisky && !scopeTest(rules.approved, rules)(path) ? unapproved(path, rules) : undefined;
}

const HAND_WRITTEN: Record<Exclude<RecordKind, 'proposal'>, string> = {
  review: 'Votes are not written by hand. Run "corrum review --proposal ID" to ask the reviewers.',
  verification: 'Verifications are not written by hand. Run "corrum verify --proposal ID --run".',
  decision: "A decision is a maintainer's to make. Stop, and ask the person.",
  completion: 'Run "corrum complete --proposal ID" instead of writing this file.',
};

/** In any letter case, since on most laptops that is the same file. */
function recordKindOf(path: string, { folders }: EditRules): RecordKind | undefined {
  const folder = /^(.*)\/[^/]*\.md$/is.exec(path)?.[1]?.toLowerCase();
  return (Object.keys(folders) as RecordKind[]).find(
    (kind) => folders[kind].toLowerCase() === folder,
  );
}

function outOfScope(
  path: string,
  { id, file, scope, isProposal }: NonNullable<EditRules['selected']>,
): string {
  const bounds =
    scope === 'unbounded'
      ? 'which names no paths and so covers no policy file'
      : `which is ${listed(scope, 8) || 'empty'}`;
  const widen = isProposal
    ? `add it to "scope" in ${file} and have that reviewed again`
    : `ask the person to widen the scope in ${file} on the base branch`;
  return `${path} is outside the scope of ${id}, ${bounds}. Stay within it, select another intent ("corrum intent list"), or ${widen}.`;
}

function unapproved(path: string, rules: EditRules): string {
  const lack = `${path} may change only under an approved proposal.`;
  const near = rules.waiting.find(({ scope }) => scopeTest([scope], rules)(path));
  if (near) return `${lack} ${near.id} would cover it. ${near.step}`;
  const propose = shellCommand(
    'corrum',
    'propose',
    '--title',
    'TITLE',
    '--scope',
    globFor(path),
    '--content',
    'PLAN',
  );
  return `${lack} Select one that covers it ("corrum intent list"), or write one and have it reviewed: ${propose}`;
}
