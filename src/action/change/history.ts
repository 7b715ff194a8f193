import { toCorrumError } from '../../errors.js';
import type { Checkout } from '../../github/checkout.js';
import type { Commits } from './change.js';

/** How many more commits each fetch asks for. Most branches are short, and some clones are huge. */
const DEEPENINGS = [32, 512, Infinity];

/** Tries again with more history for as long as a shallow clone is what stops `attempt`. */
export async function withHistory<T>(
  { base, head }: Commits,
  checkout: Checkout,
  attempt: () => Promise<T>,
): Promise<T> {
  for (const commits of DEEPENINGS) {
    try {
      return await attempt();
    } catch (thrown) {
      const shallow = toCorrumError(thrown).code === 'shallow_history';
      if (!shallow || !(await checkout.deepen([base, head], commits))) throw thrown;
    }
  }
  return attempt();
}
