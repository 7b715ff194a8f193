import { resolve } from 'node:path';
import { CorrumError, toCorrumError } from '../errors.js';
import { Checkout } from '../github/checkout.js';
import { Client } from '../github/client.js';
import { readEvent, type Event } from '../github/event.js';
import { readPull, type PullRequest } from '../github/pull.js';
import { input, numberInput } from './inputs.js';
import { annotate } from './log.js';

/** A pull request's conversation, where the comment and the labels are. */
export interface Thread {
  client: Client;
  number: number;
}

/** What every command starts from. */
export interface Context {
  /** A pull request in it has its title, body and labels as they are now. */
  event: Event;
  client: Client;
  checkout: Checkout;
  /** Absent unless this run judges the latest commit of a pull request. */
  thread?: Thread;
}

export async function openContext(): Promise<Context> {
  const token = input('token') ?? '';
  const client = new Client(token, variable('GITHUB_REPOSITORY'));
  const cwd = resolve(process.env.GITHUB_WORKSPACE ?? '', input('working-directory') ?? '');
  const checkout = new Checkout(cwd, { serverUrl: variable('GITHUB_SERVER_URL'), token });
  const tools = { client, checkout };

  const number = numberInput('pull-request');
  if (number) {
    const pull = await readPull(client, number);
    // Nothing says which base a merge that is checked out was made with.
    const event: Event = { kind: 'pull_request', pull, retargeted: true };
    return { ...tools, event, thread: { client, number } };
  }

  const name = variable('GITHUB_EVENT_NAME');
  const event = readEvent(name, variable('GITHUB_EVENT_PATH'), client.repository);
  if (event.kind !== 'pull_request') return { ...tools, event };

  const sent = event.pull;
  const live = await refreshed(sent, client);
  const retargeted = event.retargeted || live.baseBranch !== sent.baseBranch;
  // The job's result is attached to the event's commit, so that is the one to judge.
  const context = { ...tools, event: { ...event, pull: { ...live, head: sent.head }, retargeted } };
  if (live.head === sent.head) return { ...context, thread: { client, number: sent.number } };
  annotate(
    'notice',
    'The pull request has a newer commit, whose run keeps the comment and labels.',
  );
  return context;
}

/** A re-run replays the first run's event, with labels that may since have been taken off. */
async function refreshed(sent: PullRequest, client: Client): Promise<PullRequest> {
  try {
    return await readPull(client, sent.number);
  } catch (thrown) {
    const replayed = Number(process.env.GITHUB_RUN_ATTEMPT) > 1;
    const fallback = replayed
      ? "the event's title and description are used and, as this is a re-run, no labels"
      : "the event's title, description and labels are used";
    const cause = toCorrumError(thrown).message;
    annotate('warning', `The pull request could not be read, so ${fallback}. ${cause}`);
    return replayed ? { ...sent, labels: [] } : sent;
  }
}

function variable(name: string): string {
  const value = process.env[name];
  if (value) return value;
  const advice = 'This entry is for GitHub Actions; elsewhere, run "corrum gate".';
  throw new CorrumError('usage', `${name} is not set. ${advice}`);
}
