import { sum } from '../collections.js';
import { SEVERITIES, type Severity } from '../core/result.js';
import { agentFigures, type AgentFigures } from './agents.js';
import { fateOf, type Fate } from './fate.js';
import { ratio } from './numbers.js';
import type { Tally } from './tally.js';

/** Field names are the public JSON contract. */
export interface Figures {
  /** The four fates add up to `total`; `implemented` is a part of `approved`. */
  proposals: Record<'total' | Fate | 'implemented', number>;
  reviews: { total: number; average_per_proposal: number; arbiter_invocations: number };
  findings: Record<Severity, number>;
  agents: AgentFigures[];
  /** Null when no approval has a known time. */
  average_hours_to_approval: number | null;
}

export function figuresOf(tallies: readonly Tally[]): Figures {
  const total = tallies.length;
  const proposals = { total, approved: 0, implemented: 0, rejected: 0, deferred: 0, pending: 0 };
  for (const { status } of tallies) {
    proposals[fateOf(status)]++;
    if (status === 'implemented') proposals.implemented++;
  }

  const reviews = tallies.flatMap((tally) => tally.reviews);
  const findings = { critical: 0, high: 0, medium: 0, low: 0 };
  for (const { counts } of reviews) {
    for (const severity of SEVERITIES) findings[severity] += counts[severity];
  }

  const waits = tallies.flatMap(({ hoursToApproval }) => hoursToApproval ?? []);
  return {
    proposals,
    reviews: {
      total: reviews.length,
      average_per_proposal: ratio(reviews.length, total, 2) ?? 0,
      arbiter_invocations: tallies.filter(({ arbiter }) => arbiter).length,
    },
    findings,
    agents: agentFigures(tallies),
    average_hours_to_approval: ratio(sum(waits), waits.length, 2),
  };
}
