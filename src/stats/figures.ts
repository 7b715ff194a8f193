import { groupBy, sum } from '../collections.js';
import type { FindingCounts, Usage } from '../core/records.js';
import { type Severity, type Vote } from '../core/result.js';
import { ratio, rounded } from './numbers.js';
import { statusGroupOf, type StatusGroup, type Tally } from './tally.js';

/** Field names are the public JSON contract. */
export interface Figures {
  /** The four groups add up to `total`. `implemented` is a part of `approved`. */
  proposals: Record<'total' | StatusGroup | 'implemented', number>;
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
    proposals[statusGroupOf(status)]++;
    if (status === 'implemented') proposals.implemented++;
  }

  const reviews = tallies.flatMap((tally) => tally.reviews);

  const waits = tallies.flatMap(({ hoursToApproval }) => hoursToApproval ?? []);
  return {
    proposals,
    reviews: {
      total: reviews.length,
      average_per_proposal: ratio(reviews.length, total, 2) ?? 0,
      arbiter_invocations: tallies.filter(({ arbiter }) => arbiter).length,
    },
    findings: findingsIn(reviews),
    agents: agentFigures(tallies),
    average_hours_to_approval: ratio(sum(waits), waits.length, 2),
  };
}

export interface AgentFigures {
  agent: string;
  /** How many it planned. */
  proposals: number;
  reviews: number;
  /** How many split panels it settled. */
  arbitrations: number;
  verifications: number;
  votes: Record<Vote, number>;
  /** How often it was on the same side, approving or objecting, as another voter on one version. */
  agreement: number | null;
  findings: FindingCounts;
  /** How many of its votes each model gave. */
  models: { model: string; votes: number }[];
  /** These four are null when none of its records reports them. */
  input_tokens: number | null;
  output_tokens: number | null;
  cost_usd: number | null;
  files_read: number | null;
}

/** The figures of every agent that planned, voted or arbitrated, in the order of their names. */
function agentFigures(tallies: readonly Tally[]): AgentFigures[] {
  const byAgent = <T extends { agent: string }>(pick: (tally: Tally) => T[]): Map<string, T[]> =>
    groupBy(tallies.flatMap(pick), ({ agent }) => agent);
  const planned = byAgent(({ planner }) => [{ agent: planner }]);
  const arbitrated = byAgent(({ arbiter }) => (arbiter ? [{ agent: arbiter }] : []));
  const reviewed = byAgent(({ reviews }) => reviews);
  const verified = byAgent(({ verifications }) => verifications);
  const paired = byAgent(votePairs);
  const names = [planned, arbitrated, reviewed, verified].flatMap((groups) => [...groups.keys()]);

  return [...new Set(names)].sort().map((agent) => {
    const reviews = reviewed.get(agent) ?? [];
    const verifications = verified.get(agent) ?? [];
    const pairs = paired.get(agent) ?? [];
    const voted = (wanted: Vote): number => reviews.filter(({ vote }) => vote === wanted).length;
    const cast = [...reviews, ...verifications];
    const spent = (key: keyof Usage): number | null => total(cast.map(({ usage }) => usage?.[key]));
    const byModel = groupBy(cast.flatMap(({ model }) => model ?? []).sort(), (model) => model);
    return {
      agent,
      proposals: planned.get(agent)?.length ?? 0,
      reviews: reviews.length,
      arbitrations: arbitrated.get(agent)?.length ?? 0,
      verifications: verifications.length,
      votes: { APPROVE: voted('APPROVE'), REVISE: voted('REVISE'), REJECT: voted('REJECT') },
      agreement: ratio(pairs.filter(({ agrees }) => agrees).length, pairs.length),
      findings: findingsIn(reviews),
      models: [...byModel].map(([model, { length }]) => ({ model, votes: length })),
      input_tokens: spent('input_tokens'),
      output_tokens: spent('output_tokens'),
      cost_usd: spent('cost_usd'),
      files_read: total(cast.map(({ filesRead }) => filesRead)),
    };
  });
}

function total(amounts: readonly (number | undefined)[]): number | null {
  const known = amounts.filter((amount) => amount !== undefined);
  return known.length > 0 ? rounded(sum(known), 6) : null;
}

/** Pairs each agent's last vote on a version of the proposal with each other agent's. */
function votePairs({ reviews }: Tally): { agent: string; agrees: boolean }[] {
  return [...groupBy(reviews, ({ digest = '' }) => digest).values()].flatMap((version) => {
    const sides = [...new Map(version.map(({ agent, vote }) => [agent, vote === 'APPROVE']))];
    return sides.flatMap(([agent, approves]) =>
      sides.flatMap(([other, side]) =>
        other === agent ? [] : { agent, agrees: side === approves },
      ),
    );
  });
}

function findingsIn(reviews: Tally['reviews']): FindingCounts {
  const of = (severity: Severity): number => sum(reviews.map(({ counts }) => counts[severity]));
  return { critical: of('critical'), high: of('high'), medium: of('medium'), low: of('low') };
}
