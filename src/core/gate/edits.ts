// What the hook says before an edit. It puts the path before the gate's own requirements, so that
// the two cannot drift apart. Only `objectionOfItsOwn` holds rules that the gate does not have.
import type { Rule } from '../../config/approvals.js';
import { BUILT_IN_RULE } from '../../text/approvers.js';
import { globFor } from '../../text/glob.js';
import { listed } from '../../text/phrases.js';
import { shellCommand } from '../../text/quoting.js';
import { allFiles, filesOfRule, fitOfRule, type RuleFiles } from '../approvals/conditions.js';
import { NOBODY } from '../approvals/people.js';
import { openingOf } from '../approvals/routes.js';
import { ignoredRecordsWarnings } from '../ignored-records.js';
import { intentOf, INTENTS_FILE, isBookkeeping } from '../intent.js';
import { RECORD_KINDS, type RecordKind } from '../records.js';
import { isFileOfPlan, planTest } from '../scope.js';
import { signalsOfPath } from '../signals/paths.js';
import type { Assessment } from '../status.js';
import { goesByFiles, wantedSignals } from '../triggers.js';
import { amendOffer } from './amend.js';
import { advance, approvalRequirement, mostPromising, suggestTitle } from './approval.js';
import type { GateFacts } from './facts.js';
import { intentRuling } from './intents.js';
import { unseenEdit } from './records.js';
import { assessed, ignoredFiles, isEnforced, type AssessedFacts } from './requirement.js';
import { namedRules, planCovering } from './rules.js';
import { scopeRequirement } from './scope.js';

/** The gate's facts, less what no path depends on. It is plain data, which the hook keeps as JSON. */
export interface EditFacts extends Omit<
  GateFacts,
  'touchedRecords' | 'arbiterFor' | 'fingerprint' | 'lostLedgerLines' | 'people' | 'sinceReview'
> {
  folders: Record<RecordKind, string>;
  /** The id of the selected intent, which the change is taken to name. */
  selected?: string;
  requiresSelection: boolean;
}

/** The file that an edit would really write. */
export interface Target {
  /** From the root of the repository; absolute when it is outside. */
  path: string;
  outside: boolean;
}

/** The facts as they will be once these files are written. How many lines change is not known yet. */
export function withEdits(facts: EditFacts, targets: readonly Target[]): EditFacts {
  const known = new Set(facts.files.map(({ path }) => path));
  const added = targets.filter((target) => isCode(target, facts) && !known.has(target.path));
  const wanted = wantedSignals(facts.config);
  return {
    ...facts,
    files: [...facts.files, ...added.map(({ path }) => ({ path, lines: 0 }))],
    signals: [
      ...facts.signals,
      ...targets.flatMap((target) =>
        isCode(target, facts) ? signalsOfPath(target.path, wanted) : [],
      ),
    ],
  };
}

/** Why an edit is denied and how to go on; undefined when there is no objection. */
export function objectionTo(target: Target, facts: EditFacts): string | undefined {
  if (!facts.config.corrum.enabled) return undefined;
  const own = objectionOfItsOwn(target, facts);
  if (own ?? !isEnforced(facts.config)) return own;
  const { path } = target;
  if (proposalAt(target, facts)) return objectionToRevising(path, facts);
  // An edit of an adopted plan only makes its votes stale, which is how that gets revised.
  if (!isCode(target, facts) || isFileOfPlan(facts.proposals, facts)(path)) return undefined;
  return objectionToCode(path, facts, assessedFor(path, facts).triggered.required);
}

/**
 * Whether the answer may differ once the files that have changed so far are known. A plan's scope
 * binds a harmless path, and an exemption lapses, only when another file calls for review.
 */
export function dependsOnOtherFiles(target: Target, facts: EditFacts): boolean {
  if (!isCode(target, facts) || !isEnforced(facts.config)) return false;
  const alone = objectionTo(target, withEdits(facts, [target]));
  return alone === undefined && objectionToCode(target.path, facts, true) !== undefined;
}

/** The id of the proposal that a path holds, which must be linked before the path is judged. */
export function proposalAt({ path }: Target, { folders }: EditFacts): string | undefined {
  if (recordKindOf(path, folders) !== 'proposal') return undefined;
  return path.slice(folders.proposal.length + 1, -'.md'.length);
}

function isCode({ path, outside }: Target, { folders }: EditFacts): boolean {
  return !outside && !recordKindOf(path, folders) && !isBookkeeping(path);
}

function assessedFor(path: string, facts: EditFacts): AssessedFacts {
  return assessed({
    ...facts,
    touchedRecords: new Set([path]),
    arbiterFor: () => undefined,
    fingerprint: '',
    lostLedgerLines: 0,
    people: NOBODY,
    sinceReview: new Map(),
  });
}

/** The requirements are shown this path alone, so that a failure is always about it. */
function objectionToCode(path: string, given: EditFacts, required: boolean): string | undefined {
  // An intents file that cannot be read has to be mended somehow.
  if (given.mendedFault ?? (path === INTENTS_FILE && given.intents.fault)) return undefined;
  const untouched = { ...given, files: [], signals: [], recordFiles: [] };
  const alone = assessedFor(path, withEdits(untouched, [{ path, outside: false }]));
  const risky = given.config.approvals[BUILT_IN_RULE];
  const isPlanned = required && (!risky || asksForPlan(risky, allFiles(alone), alone));
  const facts = { ...alone, triggered: { ...alone.triggered, required: isPlanned } };
  const scope = scopeRequirement(facts);
  if (scope.status === 'failed') return outOfScope(path, facts) ?? `${path}: ${scope.reason}`;
  const callsForReview = alone.triggered.required || alone.triggered.paths.length > 0;
  const approval = approvalRequirement(facts);
  const lacksPlan = (callsForReview && approval.status === 'failed') || failsNamedRule(facts);
  return lacksPlan ? unapproved(path, facts) : undefined;
}

/** People approve after the edit, so the hook can hold it to a plan and to nothing else. */
function asksForPlan({ any }: Rule, files: RuleFiles, facts: AssessedFacts): boolean {
  const open = any.filter((route) => openingOf(route, files, facts).holds !== false);
  return open.some(({ plan }) => plan) && open.every(({ plan, from }) => plan || from);
}

/** Only a rule that goes by its files alone can be known to fit before there is a pull request. */
function failsNamedRule(facts: AssessedFacts): boolean {
  return namedRules(facts).some(([, rule]) => {
    const { when = {} } = rule;
    if (Object.keys(when).length > 0 && !goesByFiles(when)) return false;
    const files = filesOfRule(when, facts);
    const fits = fitOfRule(when, facts).holds === true;
    return (
      fits && asksForPlan(rule, files, facts) && planCovering(files, facts).status === 'failed'
    );
  });
}

/** Any other edit of a plan only makes its votes stale, which is how a plan gets revised. */
function objectionToRevising(path: string, given: EditFacts): string | undefined {
  const facts = assessedFor(path, given);
  const plan = facts.linked.find(({ records }) => records.proposal.file === path);
  if ((plan?.plan ?? plan)?.completion?.origin === 'base') {
    return `${path} is completed on the base, and stays as it is. Write a new plan with "corrum propose".`;
  }
  const unseen = plan && unseenEdit(plan, facts);
  return unseen?.next === 'fix_change' ? `${path} may not be edited. ${unseen.reason}` : undefined;
}

const HAND_WRITTEN: Partial<Record<RecordKind, string>> = {
  review: 'Votes are not written by hand. Run "corrum review --proposal ID" to ask the reviewers.',
  verification: 'Verifications are not written by hand. Run "corrum verify --proposal ID --run".',
  decision: "A decision is a maintainer's to make. Stop, and ask the person.",
  completion: 'Run "corrum complete --proposal ID" instead of writing this file.',
};

/** The gate sees only the result, and so cannot tell who wrote a file or what was selected. */
function objectionOfItsOwn({ path, outside }: Target, facts: EditFacts): string | undefined {
  const { selected, folders } = facts;
  if (outside) {
    return (
      selected &&
      `${path} is outside the repository, and so outside the scope of ${selected}. Ask the person, or run "corrum intent clear".`
    );
  }
  // On most laptops a folder in another letter case is the same folder.
  const kind = recordKindOf(path, folders, (folder) => folder.toLowerCase());
  if (kind) return /\/readme\.md$/i.test(path) ? undefined : HAND_WRITTEN[kind];
  if (isBookkeeping(path)) return `${path} is written by Corrum alone. Leave it as it is.`;
  if (/^\.git(\/|$)/i.test(path))
    return `${path} is git's own. Use git, or "corrum intent", to change it.`;
  return facts.requiresSelection && !selected && path !== INTENTS_FILE
    ? 'No intent is selected. Run "corrum intent list", then "corrum intent select ID"; or write a plan with "corrum propose" and select that.'
    : undefined;
}

function recordKindOf(
  path: string,
  folders: EditFacts['folders'],
  spell = (folder: string): string => folder,
): RecordKind | undefined {
  const folder = /^(.*)\/[^/]*\.md$/is.exec(path)?.[1];
  return RECORD_KINDS.find(
    (kind) => folder !== undefined && spell(folders[kind]) === spell(folder),
  );
}

/** The gate says how to undo an edit. Before the edit, an agent needs to hear where the bounds are. */
function outOfScope(path: string, facts: AssessedFacts): string | undefined {
  if (/\p{Cc}/u.test(path) || facts.intents.fault) return undefined;
  const isEntry = intentRuling(facts)?.status === 'failed';
  const usable = facts.linked.filter((plan) => plan.usable);
  const plan = usable.find(({ records }) => !records.proposal.amends);
  const [bound] = isEntry ? facts.intents.named : [plan && intentOf(plan)];
  if (!bound) return undefined;
  const { id, file, scope } = bound;
  const paths = scope ? `which is ${listed(scope, 8) || 'empty'}` : 'which names no paths';
  const widen = `Stay within it, select another intent ("corrum intent list"), or ask the person to widen the scope in ${file} on the base branch.`;
  const way = isEntry ? undefined : (waitingPlan(path, facts) ?? amending(usable, path, facts));
  return `${path} is outside the scope of ${id}, ${paths}. ${way ?? widen}`;
}

function amending(plans: Assessment[], path: string, facts: AssessedFacts): string | undefined {
  const offer = amendOffer(plans, [path], facts);
  return (
    offer &&
    `${offer.instructions} Otherwise stay within the scope, or select another intent ("corrum intent list"). To amend: ${offer.command}`
  );
}

function unapproved(path: string, facts: AssessedFacts): string {
  const [named] = facts.triggered.matched.proposals;
  const lack = `${path} may change only under an approved proposal.`;
  const [ignored] = ignoredRecordsWarnings(ignoredFiles(facts));
  const approved = facts.linked.filter(({ usable, overridden }) => usable && !overridden);
  const waiting = ignored?.message ?? waitingPlan(path, facts) ?? amending(approved, path, facts);
  if (waiting) return `${lack} ${waiting}`;
  const words = ['--title', suggestTitle(facts), '--scope', globFor(path), '--content', 'PLAN'];
  const ways = `Select one that covers it ("corrum intent list"), or write one and have it reviewed: ${shellCommand('corrum', 'propose', ...words)}`;
  if (named === undefined) return `${lack} ${ways}`;
  const cause =
    facts.missingProposals[0] ??
    facts.brokenProposals[0]?.message ??
    facts.linked.find(({ isSpent }) => isSpent)?.reason ??
    'It is completed, or does not cover this path.';
  return `${lack} ${named} is selected. ${cause} Run "corrum intent clear" if that work is over. ${ways}`;
}

/** The step that a linked plan waits for, if that plan would cover the path. */
function waitingPlan(path: string, facts: AssessedFacts): string | undefined {
  const covers = (plan: Assessment): boolean => planTest([plan], facts)(path);
  const plan = mostPromising(facts.linked.filter(covers));
  if (!plan) return undefined;
  const { reason, command } = advance(plan, facts);
  return `${plan.records.proposal.id} would cover it. ${reason} ${command ?? ''}`.trimEnd();
}
