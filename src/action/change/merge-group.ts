import { CorrumError, toCorrumError } from '../../errors.js';
import type { Checkout } from '../../github/checkout.js';
import type { Client } from '../../github/client.js';
import type { MergeGroup } from '../../github/event.js';
import { readPull } from '../../github/pull.js';
import { accountOf, type Account, type Commits } from './change.js';

export async function mergeGroupChange(
  { number, base, merged }: MergeGroup,
  client: Client,
  checkout: Checkout,
): Promise<{ account: Account; commits: Commits }> {
  // The event has no title and does not tell of a fork, and judging without them could pass.
  const pull = await readPull(client, number).catch((thrown: unknown) => {
    const cause = toCorrumError(thrown).message;
    const message = `The queued pull request, number ${number}, could not be read. ${cause}`;
    throw new CorrumError('github_failed', message);
  });
  await checkout.ensure(base, merged, pull.head);
  return { account: accountOf(pull), commits: { base, head: pull.head, merged } };
}
