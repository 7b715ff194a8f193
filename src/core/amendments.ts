// An amendment is a proposal that widens the scope of a plan. It has votes of its own, and counts
// only for as long as that plan does.
import type { Config } from '../config/schema.js';
import { globList } from '../text/glob.js';
import type { Writer } from './approvals/writers.js';
import { idKey, type Proposal, type ProposalRecords } from './records.js';
import { familyOf } from './roles.js';
import { assessWith, type Assessment } from './status.js';

export const AMENDMENT_DIGITS = 6;
const ENDING = new RegExp(`(?<=.)-amend-[\\da-f]{${AMENDMENT_DIGITS}}$`, 'i');

/** How the id of every amendment of this plan starts. File names alone tell which records to read. */
export function amendmentPrefix(planId: string): string {
  return `${planId}-amend-`;
}

/** The id of the plan that an amendment's id names. Any other id is its own plan's. */
export function planIdOf(id: string): string {
  return id.replace(ENDING, '');
}

/** The plan that this proposal amends, unless it is missing or is an amendment itself. */
export function amendedIn(
  all: readonly ProposalRecords[],
  { amends }: Proposal,
): ProposalRecords | undefined {
  return amends === undefined
    ? undefined
    : all.find(({ proposal }) => !proposal.amends && idKey(proposal.id) === idKey(amends));
}

/**
 * The proposals with these keys, their plans, and those plans' amendments. It goes by `amends`, since
 * an ordinary proposal may have an id that only looks like an amendment's.
 */
export function relatedTo(
  keys: readonly string[],
  all: readonly ProposalRecords[],
): ProposalRecords[] {
  const workOf = ({ proposal }: ProposalRecords): string => idKey(proposal.amends ?? proposal.id);
  const works = all.filter(({ proposal }) => keys.includes(idKey(proposal.id))).map(workOf);
  return all.filter((records) => works.includes(workOf(records)));
}

/** Assesses proposals in their order, and each amendment in the light of its plan. */
export function assessTogether(
  writers: readonly Writer[],
  all: readonly ProposalRecords[],
  config: Config,
): Assessment[] {
  const assessed = new Map<ProposalRecords, Assessment>();
  for (const records of all.filter(({ proposal }) => !proposal.amends)) {
    const bare = assessWith(writers, records, config);
    const own = all.filter(({ proposal }) => amendedIn(all, proposal) === records);
    const judged = new Map(own.map((one) => [one, assessAmendment(bare, one, writers, config)]));
    const plan = own.length > 0 ? { ...bare, amendments: [...judged.values()] } : bare;
    assessed.set(records, plan);
    for (const [one, amendment] of judged) assessed.set(one, { ...amendment, plan });
  }
  return all.map(
    (records) =>
      assessed.get(records) ??
      lapsed(assessWith(writers, records, config), 'Its plan is missing, or cannot be read.'),
  );
}

/** The records of a proposal, and of all that make one piece of work with it. Its own come first. */
export function recordsAround(assessment: Assessment): ProposalRecords[] {
  const { plan = assessment, records } = assessment;
  const others = [plan, ...(plan.amendments ?? [])].map((one) => one.records);
  return [records, ...others.filter(({ proposal }) => proposal.id !== records.proposal.id)];
}

/** Whether it is an amendment that no vote of its own could make usable. */
export function isIdleAmendment({ hasLapsed, plan }: Assessment): boolean {
  return hasLapsed === true || plan?.usable === false;
}

/** The amendments that are approved, or may yet be. */
export function liveAmendments({ amendments = [] }: Assessment): Assessment[] {
  return amendments.filter(
    ({ hasLapsed, isSpent, status }) =>
      !hasLapsed && !isSpent && status !== 'rejected' && status !== 'deferred',
  );
}

/** Tells whether an amendment of this plan added a path. It is for reading history, and grants nothing. */
export function addedTest(plan: Assessment): (path: string) => boolean {
  const scopes = (plan.amendments ?? [])
    .filter(({ status }) => status === 'approved' || status === 'implemented')
    .map(({ records }) => globList(records.proposal.scope ?? [], 'permits'));
  return (path) => scopes.some((covers) => covers(path));
}

/** An amendment counts only while its plan is usable, and is still the version that it amends. */
function assessAmendment(
  plan: Assessment,
  records: ProposalRecords,
  writers: readonly Writer[],
  config: Config,
): Assessment {
  const own = assessByPlansPanel(plan, records, writers, config);
  const { id, digest } = plan.records.proposal;
  if (own.status === 'rejected' || own.status === 'deferred') return own;

  const about = `It amends ${id}. ${plan.reason}`;
  if (!plan.usable && plan.next === 'none')
    return { ...own, status: plan.status, next: 'none', reason: about, ...UNUSABLE };
  if (records.proposal.amendsDigest !== digest)
    return lapsed(own, `It amends an earlier version of ${id}, and covers nothing.`);
  if (!own.usable) return own;
  if (!plan.usable) {
    const reason = `${own.reason} It waits for its plan, ${id}. ${plan.reason}`;
    const waiting = { status: 'pending_review', next: 'request_review', reason } as const;
    return { ...own, ...waiting, ...UNUSABLE, awaitsPlan: true };
  }
  return {
    ...own,
    ...(plan.completion && { status: plan.status, next: plan.next }),
    // Its reviewers took the plan as given, so they cannot make up for votes that the plan lacks.
    overridden: own.overridden || plan.overridden,
  };
}

const UNUSABLE = { usable: false, overridden: false, isSpent: undefined };

function lapsed(own: Assessment, reason: string): Assessment {
  return { ...own, ...UNUSABLE, status: 'draft', next: 'create_proposal', reason, hasLapsed: true };
}

/**
 * An amendment is reviewed by its plan's panel. Its author is treated as a writer of the change, and
 * not as the planner. Otherwise, naming a reviewer as the author would get rid of that reviewer.
 */
function assessByPlansPanel(
  plan: Assessment,
  records: ProposalRecords,
  writers: readonly Writer[],
  config: Config,
): Assessment {
  const { proposal } = records;
  const { planner: author = plan.planner } = proposal;
  const family = familyOf(config, author);
  const isOther = family !== familyOf(config, plan.planner);
  const evidence = `${author} wrote the amendment`;
  const reviewers = [
    ...plan.records.proposal.reviewers,
    ...plan.panel.members,
    ...proposal.reviewers,
  ];
  const own = assessWith(
    isOther ? [...writers, { family, evidence }] : writers,
    { ...records, proposal: { ...proposal, planner: plan.planner, reviewers } },
    config,
  );
  return {
    ...own,
    records: { ...own.records, proposal },
    planner: author,
    writers: [...own.writers, familyOf(config, plan.planner)],
  };
}
