import { NO_BASE } from '../../commands/gate.js';
import { CorrumError, toCorrumError } from '../../errors.js';
import type { Checkout } from '../../github/checkout.js';
import type { Client } from '../../github/client.js';
import type { Push } from '../../github/event.js';
import { pullMergedAs } from '../../github/pull.js';
import { orWarn } from '../log.js';
import { accountOf, type Account, type Commits } from './change.js';

/** `named` is a base that the workflow chose, which spares looking for one that may be gone. */
export async function pushCommits(
  push: Push,
  checkout: Checkout,
  named?: string,
): Promise<Commits> {
  const { before, after: head, branch, defaultBranch } = push;
  if (!head) {
    // Deleting a branch brings in no change.
    const { id } = await checkout.head();
    return { base: id, head: id, merged: id };
  }
  await checkout.ensure(head);
  if (named) return { base: named, head };

  // A new or rebased branch is judged as its pull request would be.
  if (branch !== defaultBranch && (!before || push.forced)) {
    return { base: await checkout.tip(defaultBranch), head };
  }
  if (!before) return { base: NO_BASE, head, merged: head };

  await checkout.ensure(before).catch((thrown: unknown) => {
    if (!push.forced) throw thrown;
    const advice = 'Set the input "base" to the commit to judge it against.';
    const message = `The commit that this force push replaced is gone. ${advice}`;
    throw new CorrumError('git_failed', `${message} ${toCorrumError(thrown).message}`);
  });
  // The two are compared as they are. Merging them would hide what a force push took away.
  return { base: before, head, merged: head };
}

/** A merged pull request is judged as it was before the merge; other pushes, by their messages. */
export async function pushAccount(push: Push, client: Client): Promise<Account> {
  const { after, branch, messages, sender } = push;
  if (!after) return {};
  const loss = 'No pull request could be looked up for this push, so its commit messages are used.';
  const pull = branch && (await orWarn(loss, () => pullMergedAs(client, after, branch)));
  if (pull) return accountOf(pull);
  const task = messages[0]?.split('\n')[0];
  return { task, description: messages.join('\n'), author: sender, branch };
}
