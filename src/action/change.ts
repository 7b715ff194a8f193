// From what started the run to the change that it is about, with its commits fetched.
import { Inquiry, NO_BASE } from '../commands/gate.js';
import type { PullRequest } from '../core/pull-request.js';
import { CorrumError, toCorrumError } from '../errors.js';
import type { PullRequestTrigger, Push, QueueEntry } from '../forge/job.js';
import type { Checkout } from './checkout.js';
import type { Context } from './context.js';
import { refInput } from './inputs.js';
import { orWarn } from './log.js';

/** The ids of commits that are in the checkout. */
interface Commits {
  base: string;
  head: string;
  /** What the base becomes with the change, where the forge has made that commit already. */
  merged?: string;
}

export interface FetchedChange extends Commits {
  pull: Partial<PullRequest>;
  trunk?: string;
  /** Absent where there is no pull request, and so nobody who could have approved. */
  inquiry?: Inquiry;
}

/** What a pull request adds to its commits. */
export type PulledChange = Omit<FetchedChange, keyof Commits> & { inquiry: Inquiry };

export async function aroundPull(
  pull: PullRequest,
  { forge, checkout }: Context,
): Promise<PulledChange> {
  return {
    pull,
    trunk: pull.trunk && (await checkout.tip(pull.trunk)),
    inquiry: new Inquiry(forge, pull, (commits) => checkout.ensureApproved(commits)),
  };
}

export async function findChange(context: Context): Promise<FetchedChange> {
  const [baseName, headName] = [refInput('base'), refInput('head')];
  const base = baseName && (await context.checkout.resolveBase(baseName));
  const head = headName && (await namedHead(headName, context));
  const found = await triggeringChange(context, { base, head });
  if (!base && !head) return found;
  // The forge merged its own two commits, so that merge is dropped when an input replaces either.
  return { ...found, base: base ?? found.base, head: head ?? found.head, merged: undefined };
}

/** A fork's branch is not in the base repository, which may have another of the same name. */
async function namedHead(name: string, { trigger, checkout }: Context): Promise<string> {
  const pull = trigger.kind === 'pull_request' ? trigger.pull : undefined;
  const isForksBranch = pull?.fork && [pull.branch, `origin/${pull.branch}`].includes(name);
  if (!isForksBranch) return checkout.resolveHead(name);
  await checkout.ensure(pull.head);
  return pull.head;
}

async function triggeringChange(context: Context, named: Partial<Commits>): Promise<FetchedChange> {
  const { trigger, checkout } = context;
  switch (trigger.kind) {
    case 'pull_request':
      return {
        ...(await pullCommits(trigger, checkout)),
        ...(await aroundPull(trigger.pull, context)),
      };
    case 'queue':
      return queuedChange(trigger, context);
    case 'push': {
      const commits = await pushCommits(trigger, checkout, named.base);
      return { ...commits, ...(await pushFacts(trigger, context)) };
    }
    case 'other':
      if (named.base)
        return {
          base: named.base,
          head: named.head ?? (await checkout.resolveHead('HEAD')),
          pull: {},
        };
      throw new CorrumError(
        'usage',
        `The event "${trigger.name}" holds no change to judge. Set the input "pull-request" or "base", or run on pull_request, merge_group or push.`,
      );
  }
}

/**
 * The base is its branch's tip now. The event and the test merge both tell of an earlier time: the
 * forge keeps that merge until the next push, though the base moves on or is changed for another.
 */
async function pullCommits(trigger: PullRequestTrigger, checkout: Checkout): Promise<Commits> {
  const { head, baseBranch } = trigger.pull;
  const { id, parents } = await checkout.head();
  const base = await checkout.tip(baseBranch);
  await checkout.ensure(head);
  // Anyone can make a commit with these two parents, so only the forge's own saves us the merge.
  const isCurrent = id === trigger.testMerge && parents.join() === [base, head].join();
  return isCurrent ? { base, head, merged: id } : { base, head };
}

async function queuedChange(entry: QueueEntry, context: Context): Promise<FetchedChange> {
  const { forge, checkout } = context;
  const { number, base, merged } = entry;
  // The entry has no title and does not tell of a fork, and judging without them could pass.
  const pull = await forge.pullRequest(number).catch((thrown: unknown) => {
    const cause = toCorrumError(thrown).message;
    const message = `The queued pull request, number ${number}, could not be read. ${cause}`;
    throw new CorrumError('github_failed', message);
  });
  await checkout.ensure(base, merged, pull.head);
  // The entry's base is on the way to the trunk already, so it has the trunk's rules.
  return { base, head: pull.head, merged, ...(await aroundPull(pull, context)), trunk: undefined };
}

/** `named` is a base that the workflow chose. With it, the old commit need not exist any more. */
async function pushCommits(push: Push, checkout: Checkout, named?: string): Promise<Commits> {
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
async function pushFacts(
  push: Push,
  context: Context,
): Promise<Omit<FetchedChange, keyof Commits>> {
  const { forge } = context;
  const { after, branch, messages, sender } = push;
  if (!after) return { pull: {} };
  const loss = 'No pull request could be looked up for this push, so its commit messages are used.';
  const pull = branch && (await orWarn(loss, () => forge.pullRequestMergedAs(after, branch)));
  // The trunk's tip holds this push, which must not be judged by its own rules.
  if (pull) return aroundPull({ ...pull, trunk: undefined }, context);
  const title = messages[0]?.split('\n')[0];
  return { pull: { title, description: messages.join('\n'), author: sender, branch } };
}
