import type { GateResult } from '../result.js';
import type { GateFacts } from './facts.js';

/**
 * The plans that the change carries, if it has no other. A proposal that is broken, misnamed or
 * ignored by git may be the one that is meant, so that has to be mended first.
 */
export function plansToAdopt(facts: GateFacts, result: GateResult): readonly string[] {
  const { brokenProposals, missingProposals, ignoredRecords, carriedPlans } = facts;
  const isInDoubt = [brokenProposals, missingProposals, ignoredRecords].some(
    ({ length }) => length,
  );
  const isOpen = result.proposals.some(({ status }) => status !== 'implemented');
  const lacksPlan = result.proposals.length === 0 || result.next_action === 'create_proposal';
  return lacksPlan && !isOpen && !isInDoubt ? carriedPlans : [];
}
