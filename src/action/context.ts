import { resolve } from 'node:path';
import { isOpen, type PullRequest } from '../core/pull-request.js';
import { CorrumError, toCorrumError } from '../errors.js';
import type { Forge } from '../forge/forge.js';
import type { Job, PullRequestTrigger, Trigger } from '../forge/job.js';
import { quoted } from '../text/phrases.js';
import { Checkout } from './checkout.js';
import { input, numberInput } from './inputs.js';
import { annotate } from './log.js';
import { unpackPolicy } from './packed.js';

/** What every command starts from. */
export interface Context extends Job {
  /** A pull request in it has its title, description and labels as they are now. */
  trigger: Trigger;
  checkout: Checkout;
  /** The open pull request whose comment and labels this run keeps, as it judges the latest commit. */
  reportsOn?: number;
}

/** It says whether the job may pass. */
export type Command = (context: Context) => Promise<boolean>;

const workspace = (): string => resolve(process.env.GITHUB_WORKSPACE ?? '');

function checkoutOf({ remote }: Job): Checkout {
  const folder = resolve(workspace(), input('working-directory') ?? '');
  const checkout = new Checkout(folder, remote, unpackPolicy(input('shared-policy')));
  checkout.markSafe(workspace());
  return checkout;
}

/** For work that needs no checkout. It must run no check, since no file may be on disk. */
export async function withClone(context: Context): Promise<Context> {
  const { checkout, commit = 'HEAD', trigger } = context;
  // The forge may have dropped its test merge, which the gate can make again.
  const head = trigger.kind === 'pull_request' ? trigger.pull.head : undefined;
  return { ...context, checkout: await checkout.orPartialClone(workspace(), commit, head) };
}

export async function openContext(job: Job, checkout = checkoutOf(job)): Promise<Context> {
  const tools = { ...job, checkout };

  const number = numberInput('pull-request');
  if (number) {
    const pull = await job.forge.pullRequest(number);
    const trigger: Trigger = { kind: 'pull_request', pull, retargeted: false, rerun: false };
    return { ...tools, trigger, reportsOn: isOpen(pull) ? number : undefined };
  }

  const sent = job.readTrigger();
  if (sent.kind !== 'pull_request') return { ...tools, trigger: sent };
  const live = await refreshed(sent, job.forge);
  const retargeted = sent.retargeted || live.baseBranch !== sent.pull.baseBranch;
  // The job's result is attached to the commit that started it, so that is the one to judge.
  const trigger = { ...sent, pull: { ...live, head: sent.pull.head }, retargeted };
  if (!isOpen(live)) return { ...tools, trigger };
  if (live.head === sent.pull.head) return { ...tools, trigger, reportsOn: sent.pull.number };
  const message = 'The pull request has a newer commit, whose run keeps the comment and labels.';
  annotate('notice', message);
  return { ...tools, trigger };
}

/** A re-run is given the first run's labels and base branch, which may since have been changed. */
async function refreshed({ pull, rerun }: PullRequestTrigger, forge: Forge): Promise<PullRequest> {
  try {
    return await forge.pullRequest(pull.number);
  } catch (thrown) {
    const cause = toCorrumError(thrown).message;
    // A stacked pull request moves to the default branch, and takes its parent's files along.
    if (rerun && pull.baseBranch !== pull.defaultBranch) {
      const message = `The pull request could not be read, so this re-run cannot tell whether its base is still ${quoted(pull.baseBranch)}. ${cause}`;
      throw new CorrumError('github_failed', message);
    }
    const fallback = rerun
      ? "the event's title and description are used and, as this is a re-run, no labels"
      : "the event's title, description and labels are used";
    annotate('warning', `The pull request could not be read, so ${fallback}. ${cause}`);
    return rerun ? { ...pull, labels: [] } : pull;
  }
}
