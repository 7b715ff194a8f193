import type { Config } from '../config/schema.js';
import type { FindingCounts } from '../core/records.js';
import type { Status } from '../core/result.js';
import { isAgent } from '../core/roles.js';
import type { Assessment } from '../core/status.js';
import { hoursBetween } from '../text/dates.js';
import { fateOf } from './fate.js';

/** What one proposal adds to the figures. */
export interface Tally {
  status: Status;
  planner: string;
  /** Every round's, stale ones too: the work was done. */
  reviews: { agent: string; counts: FindingCounts }[];
  /** Who settled its split panel. */
  arbiter?: string;
  /** From its creation to its approval, where the records tell both times. */
  hoursToApproval?: number;
}

export function tallyOf(assessment: Assessment, config: Config): Tally {
  const { status, planner, dossier, panel } = assessment;
  const from = dossier.proposal.created;
  const to = fateOf(status) === 'approved' ? approvedAt(assessment) : undefined;
  return {
    status,
    planner,
    reviews: dossier.reviews
      .filter(({ agent, vote }) => vote && isAgent(config, agent))
      .map(({ agent, counts }) => ({ agent, counts })),
    arbiter: panel.ruling?.agent,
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
