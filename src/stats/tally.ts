import type { Config } from '../config/schema.js';
import type { Review } from '../core/records.js';
import type { Status, Vote } from '../core/result.js';
import { isAgent } from '../core/roles.js';
import type { Assessment } from '../core/status.js';
import { hoursBetween } from '../text/dates.js';

/** What the figures need of one review or verification. */
type CastVote = Pick<Review, 'agent' | 'counts' | 'digest' | 'usage' | 'model' | 'filesRead'> & {
  vote: Vote;
};

/** What one proposal adds to the figures. */
export interface Tally {
  id: string;
  status: Status;
  planner: string;
  created?: string;
  /** The reviews of every round, oldest first for each agent. Stale ones count as work done. */
  reviews: CastVote[];
  verifications: CastVote[];
  /** Who settled its split panel. */
  arbiter?: string;
  overridden: boolean;
  approvedAt?: string;
  /** From its creation to its approval, where the records tell both times. */
  hoursToApproval?: number;
}

/** An amendment has no tally: its reviews are counted with those of its plan. */
export function tallyOf(assessment: Assessment, config: Config): Tally | undefined {
  if (assessment.plan) return undefined;
  const { status, planner, records, panel, amendments = [] } = assessment;
  const whole = [assessment, ...amendments];
  const { id, created: from } = records.proposal;
  const to = statusGroupOf(status) === 'approved' ? approvedAt(assessment) : undefined;
  const votesIn = (records: readonly Review[]): CastVote[] =>
    records
      .filter(
        (record): record is Review & CastVote =>
          Boolean(record.vote) && isAgent(config, record.agent),
      )
      .sort((a, b) => a.sequence - b.sequence)
      .map(({ agent, vote, counts, digest, usage, model, filesRead }) => {
        return { agent, vote, counts, digest, usage, model, filesRead };
      });
  return {
    id,
    status,
    planner,
    created: from,
    reviews: whole.flatMap((each) => votesIn(each.records.reviews)),
    verifications: votesIn(records.verifications),
    arbiter: panel.ruling?.agent,
    overridden: whole.some(({ overridden }) => overridden),
    approvedAt: to,
    hoursToApproval: from && to && from <= to ? hoursBetween(from, to) : undefined,
  };
}

/** The time of the last vote that the approval needed, or of the decision that stood in for them. */
function approvedAt({ panel, ballots, decision, overridden }: Assessment): string | undefined {
  if (overridden) return decision?.counted?.recorded;
  if ((panel.ruling?.vote ?? panel.tally) !== 'APPROVE') return undefined;
  const times = ballots
    .filter(({ agent }) => panel.members.includes(agent) || agent === panel.ruling?.agent)
    .map(({ counted }) => counted?.recorded);
  return times.includes(undefined) ? undefined : times.sort().at(-1);
}

/** A proposal's status, reduced to the four groups that the statistics count. */
export type StatusGroup = 'approved' | 'rejected' | 'deferred' | 'pending';

const STATUS_GROUPS: Record<Status, StatusGroup> = {
  draft: 'pending',
  pending_review: 'pending',
  revision: 'pending',
  disputed: 'pending',
  escalated: 'pending',
  approved: 'approved',
  implemented: 'approved',
  rejected: 'rejected',
  deferred: 'deferred',
};

export function statusGroupOf(status: Status): StatusGroup {
  return STATUS_GROUPS[status];
}
