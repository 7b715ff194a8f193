import { sum } from '../collections.js';
import type { Config } from '../config/schema.js';

/**
 * Whom to ask among the eligible. `reviewed` gives the number of other proposals that an agent has
 * reviewed: file names tell that, so the choice is the same in the gate as on a laptop.
 */
export function pickArbiter(
  eligible: readonly string[],
  { roles }: Config,
  reviewed: (agent: string) => number,
): string | undefined {
  if (eligible.length < 2 || roles.arbiter_strategy === 'specific') return eligible[0];
  const turns = eligible.map(reviewed);
  return roles.arbiter_strategy === 'least-used'
    ? eligible[turns.indexOf(Math.min(...turns))]
    : eligible[sum(turns) % eligible.length];
}
