import { SEVERITIES, type Severity } from '../core/result.js';
import { fateOf, type Fate } from './fate.js';
import type { Tally } from './tally.js';

export interface AgentFigures {
  agent: string;
  /** How many it planned. */
  proposals: number;
  reviews: number;
  /** How many split panels it settled. */
  arbitrations: number;
}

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
  const waited = waits.reduce((sum, hours) => sum + hours, 0);
  return {
    proposals,
    reviews: {
      total: reviews.length,
      average_per_proposal: average(reviews.length, total) ?? 0,
      arbiter_invocations: tallies.filter(({ arbiter }) => arbiter).length,
    },
    findings,
    agents: agentsIn(tallies),
    average_hours_to_approval: average(waited, waits.length),
  };
}

function agentsIn(tallies: readonly Tally[]): AgentFigures[] {
  const agents = new Map<string, AgentFigures>();
  const of = (agent: string): AgentFigures => {
    const figures = agents.get(agent) ?? { agent, proposals: 0, reviews: 0, arbitrations: 0 };
    agents.set(agent, figures);
    return figures;
  };
  for (const { planner, reviews, arbiter } of tallies) {
    of(planner).proposals++;
    for (const { agent } of reviews) of(agent).reviews++;
    if (arbiter) of(arbiter).arbitrations++;
  }
  return [...agents.keys()].sort().map(of);
}

/** To two decimals. */
function average(sum: number, amount: number): number | null {
  return amount === 0 ? null : Math.round((sum / amount) * 100) / 100;
}
