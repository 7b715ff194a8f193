import { groupBy } from '../../collections.js';
import { idKey } from '../records.js';
import { planTest } from '../scope.js';
import type { Assessment } from '../status.js';
import type { GateFacts } from './facts.js';
import { assessed } from './requirement.js';

interface DuplicatePlans {
  /** The ids of plans that all await votes, so that someone has to choose. */
  rivals: string[];
  /** The ids of plans that await votes although a duplicate is approved. */
  needless: string[];
}

/**
 * Plans are duplicates when they cover the very same files of the change, as when one was proposed
 * twice. Any one of them would do. An amendment is never one, nor is a plan that the change names.
 */
export function duplicatePlans(facts: GateFacts): DuplicatePlans {
  const named = facts.named.map(idKey);
  const idOf = ({ records }: Assessment): string => records.proposal.id;
  const candidates = assessed(facts).linked.filter(
    (plan) => !plan.records.proposal.amends && !named.includes(idKey(idOf(plan))),
  );
  const byFiles = groupBy(candidates, (plan) => {
    const covers = planTest([plan], { ...facts, ignored: '' });
    return facts.files.flatMap(({ path }) => (covers(path) ? path : [])).join('\0');
  });
  byFiles.delete('');

  const found: DuplicatePlans = { rivals: [], needless: [] };
  for (const plans of byFiles.values()) {
    const waiting = plans.filter(({ status }) => status === 'pending_review').map(idOf);
    if (plans.some(({ usable, overridden }) => usable && !overridden))
      found.needless.push(...waiting);
    else if (waiting.length > 1) found.rivals = waiting;
  }
  return found;
}
