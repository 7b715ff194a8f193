import type { Checkout } from '../../github/checkout.js';
import type { PullRequest } from '../../github/pull.js';
import type { Commits } from './change.js';

/** The event's `base.sha` is never used: it may be old, and other people's files would count. */
export async function pullCommits(
  { pull, retargeted }: { pull: PullRequest; retargeted: boolean },
  checkout: Checkout,
): Promise<Commits> {
  const { head } = pull;
  const { id, parents } = await checkout.head();
  const [first, second] = parents;
  // After a change of base branch, the test merge may still be with the old one and its rules.
  if (first && second === head && parents.length === 2 && !retargeted) {
    await checkout.ensure(first, head);
    return { base: first, head, merged: id };
  }
  await checkout.ensure(head);
  return { base: await checkout.tip(pull.baseBranch), head };
}
