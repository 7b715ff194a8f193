import { listed } from '../../text/phrases.js';
import { shellCommand } from '../../text/quoting.js';
import { slugOf } from '../../text/slug.js';
import { scopeArguments } from '../draft-scope.js';
import { isIdleAmendment } from '../amendments.js';
import type { Status } from '../result.js';
import type { Assessment } from '../status.js';
import { baseArguments, nextStep } from '../steps.js';
import { failed, ruled, type AssessedFacts, type Ruling } from './requirement.js';

const MERGE_CONFIG_FIRST =
  'The base has no config, so the default rules and reviewers apply. For yours to apply, first merge the config in a change of its own.';

const PLAN_THE_ROLLBACK =
  'If this change only rolls that plan back, give it a plan of its own with "corrum propose".';

export function approvalRequirement(facts: AssessedFacts): Ruling {
  const { triggered, linked } = facts;
  if (!triggered.required) return ruled('skipped', 'No review is required.');
  const usable = linked.filter((assessment) => assessment.usable);
  if (usable.length === 0) {
    const way = wayToApproval(facts);
    const adopts =
      !facts.hasConfig && facts.files.some(({ path }) => facts.policyFiles.includes(path));
    return adopts ? { ...way, reason: `${way.reason} ${MERGE_CONFIG_FIRST}` } : way;
  }
  const overridden = usable.some((assessment) => assessment.overridden);
  const reasons = usable.slice(0, 3).map(summaryOf).join(' ');
  if (overridden) return ruled('overridden', `${reasons} The votes alone do not approve it.`);
  return ruled('passed', reasons);
}

function summaryOf({ records, reason }: Assessment): string {
  return `${records.proposal.id}: ${reason}`;
}

/** The statuses of a plan that is not approved, starting with the one nearest to approval. */
const OPEN: readonly Status[] = [
  'pending_review',
  'disputed',
  'revision',
  'draft',
  'escalated',
  'rejected',
  'deferred',
];

/** The linked proposal that has the shortest way to go. */
export function mostPromising(candidates: readonly Assessment[]): Assessment | undefined {
  const hopeful = candidates.filter((linked) => !isIdleAmendment(linked));
  return OPEN.flatMap((status) => hopeful.filter((linked) => linked.status === status))[0];
}

/** The next step of a proposal that is not usable yet. */
export function advance(linked: Assessment, facts: AssessedFacts): Ruling {
  // A person closed this plan. Proposing it again would go round them, so a person must be asked.
  const next = linked.next === 'none' ? 'escalate_human' : linked.next;
  const { command, actor, instructions } = nextStep(
    { ...linked, next },
    { ...facts, arbiter: facts.arbiterFor(linked) },
  );
  const undoing = looksRolledBack(linked) ? ` ${PLAN_THE_ROLLBACK}` : '';
  return failed(`${summaryOf(linked)} ${instructions}${undoing}`, {
    files: [linked.records.proposal.file],
    command,
    actor,
    next: facts.pull.fork && actor === 'human' ? 'escalate_human' : next,
  });
}

/** `corrum rollback` adds a rejection to a plan that the base has, and so links that plan. */
function looksRolledBack({ status, decision, records }: Assessment): boolean {
  return (
    status === 'rejected' &&
    records.proposal.origin === 'base' &&
    decision?.counted?.origin === 'change'
  );
}

export function wayToApproval(facts: AssessedFacts): Ruling {
  const { linked, brokenProposals, missingProposals, triggered } = facts;
  const open = mostPromising(linked);
  if (open) return advance(open, facts);
  const [broken] = brokenProposals;
  if (broken) return failed(broken.message, { files: [broken.file] });
  const adoption = missingProposals.length === 0 && adoptionStep(facts, facts.carriedPlans);
  if (adoption) return adoption;

  const spent = linked.flatMap(({ records: { proposal } }) => (proposal.amends ? [] : proposal.id));
  const implemented = linked.find((plan) => plan.isSpent);
  const cause =
    missingProposals[0] ??
    (implemented && summaryOf(implemented)) ??
    (spent.length > 0
      ? `An earlier change completed ${listed(spent)}, which covers nothing more.`
      : 'No proposal is linked to this change.');
  return failed(
    `${cause} Propose a plan and commit it here, or name an approved one with the line "Corrum: ID" in the pull request's description (--proposal ID on the command line).`,
    {
      files: triggered.paths,
      command: proposeCommand(facts),
      next: 'create_proposal',
    },
  );
}

/** Votes from a fork do not count, so there the plan is only adopted. */
function adoptionStep(
  facts: AssessedFacts,
  [plan, ...others]: readonly string[],
): Ruling | undefined {
  if (plan === undefined) return undefined;
  const isPlain = others.length === 0 && !facts.pull.fork;
  const way = isPlain
    ? `The change carries the plan ${plan}. Run this to adopt it and have it reviewed, then commit what it wrote.`
    : `The change carries ${listed([plan, ...others], 3)}. Adopt the plan that it carries out, and commit that.`;
  const words = isPlain ? ['review'] : ['propose', '--from', plan];
  return failed(`No proposal is open for this change. ${way}`, {
    files: facts.triggered.paths,
    command: shellCommand('corrum', ...words, ...baseArguments(facts)),
    next: 'create_proposal',
  });
}

export function proposeCommand(facts: AssessedFacts): string {
  const scope = scopeArguments(facts.files.map(({ path }) => path));
  const base = scope.includes('--scope-from-diff') ? ['--base', facts.base] : baseArguments(facts);
  return shellCommand('corrum', 'propose', '--title', suggestTitle(facts), ...scope, ...base);
}

const TITLE_DIGITS = 6;

/** An id is a date and a title, so two branches that took the same title on one day would clash. */
export function suggestTitle({ pull, files, triggered }: AssessedFacts): string {
  const given = slugOf(pull.title ?? '');
  if (given) return given;
  const path = triggered.paths[0] ?? files[0]?.path ?? '';
  const subject = slugOf(`${pull.branch ?? ''} ${path.replace(/^.*\/|\.\w+$/gs, '')}`) || 'plan';
  // Git's ids are hashes of the new contents already, so their sum tells two edits of a file apart.
  const sum = files.reduce(
    (total, { after }) => total + parseInt(after?.id.slice(0, TITLE_DIGITS) ?? '0', 16),
    0,
  );
  return sum === 0 ? subject : `${subject.slice(0, 50)}-${sum.toString(16).slice(-TITLE_DIGITS)}`;
}
