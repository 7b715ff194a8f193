// A job of GitHub Actions: its environment, and the event that started it.
import { readFileSync } from 'node:fs';
import * as z from 'zod/mini';
import type { Activity } from '../../core/pull-request.js';
import { CorrumError, toCorrumError } from '../../errors.js';
import { quoted } from '../../text/phrases.js';
import type { Job, Push, QueueEntry, Trigger } from '../job.js';
import { encodedPath } from '../shapes.js';
import { uploadedRuns } from './artifacts.js';
import { actionsCache } from './cache.js';
import { Client, objectId, shaped, userSchema } from './client.js';
import { gitHub } from './github.js';
import { teamsClient } from './members.js';
import { pullFrom } from './pulls.js';

const eventSchema = z.object({
  pull_request: z.optional(z.unknown()),
  action: z.optional(z.string()),
  label: z.nullish(z.object({ name: z.string() })),
  sender: userSchema,
  changes: z.nullish(z.object({ base: z.optional(z.unknown()) })),
  workflow_run: z.optional(z.object({ event: z.string(), head_sha: objectId })),
});

const groupSchema = z.object({
  merge_group: z.object({ head_ref: z.string(), base_sha: objectId, head_sha: objectId }),
});

const commit = z.object({ message: z.string() });
const pushSchema = z.object({
  ref: z.string(),
  before: objectId,
  after: objectId,
  forced: z._default(z.boolean(), false),
  head_commit: z.nullish(commit),
  commits: z._default(z.array(commit), []),
  sender: userSchema,
  repository: z.object({ default_branch: z.string() }),
});

export function gitHubJob(token: string): Job {
  const repository = variable('GITHUB_REPOSITORY');
  const serverUrl = variable('GITHUB_SERVER_URL');
  const client = new Client(token, repository);
  return {
    forge: gitHub(client, teamsClient(process.env, repository)),
    readTrigger: () => readTrigger(repository),
    commit: process.env.GITHUB_SHA || undefined,
    remote: {
      url: `${serverUrl}/${repository}`,
      serverUrl,
      user: 'x-access-token',
      password: token,
    },
    linkTo: (number) => ({
      name: `${repository}#${number}`,
      url: `${serverUrl}/${repository}/pull/${number}`,
    }),
    fileUrl: (commit, path, line) => {
      const page = `${serverUrl}/${repository}/blob/${commit}/${encodedPath(path)}`;
      // GitHub renders markdown and the like, and a rendered file has no lines to point at.
      return line ? `${page}?plain=1#L${line}` : page;
    },
    // Two dots compare the commits themselves, which works after a force push too.
    diffUrl: (from, to) => `${serverUrl}/${repository}/compare/${from}..${to}`,
    passCache: actionsCache,
    uploadedRuns: () => uploadedRuns(client),
  };
}

function variable(name: string): string {
  const value = process.env[name];
  if (value) return value;
  const advice = 'This entry is for GitHub Actions; elsewhere, run "corrum gate".';
  throw new CorrumError('usage', `${name} is not set. ${advice}`);
}

function readTrigger(repository: string): Trigger {
  const name = variable('GITHUB_EVENT_NAME');
  const payload = readPayload(variable('GITHUB_EVENT_PATH'));
  if (name === 'merge_group') return queueEntryFrom(payload);
  if (name === 'push') return pushFrom(payload);
  const event = shaped(eventSchema, payload, 'The event');
  const run = event.workflow_run;
  const endedRun = run && { commit: run.head_sha, forReview: run.event === 'pull_request_review' };
  if (!event.pull_request) return { kind: 'other', name, endedRun };
  return {
    kind: 'pull_request',
    pull: pullFrom(event.pull_request, repository),
    activity: activityOf(event),
    testMerge: name === 'pull_request_target' ? undefined : process.env.GITHUB_SHA,
    retargeted: !!event.changes?.base,
    rerun: Number(process.env.GITHUB_RUN_ATTEMPT) > 1,
  };
}

function activityOf({ action, label, sender }: z.output<typeof eventSchema>): Activity | undefined {
  if (!action) return undefined;
  if (action === 'labeled' && label) return { kind: 'label', label: label.name, by: sender?.login };
  if (action === 'closed') return { kind: 'close' };
  return { kind: action === 'synchronize' ? 'push' : 'other' };
}

function readPayload(file: string): unknown {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch (thrown) {
    const cause = thrown instanceof SyntaxError ? thrown.message : toCorrumError(thrown).message;
    throw new CorrumError('usage', `The event in GITHUB_EVENT_PATH cannot be read: ${cause}`);
  }
}

function queueEntryFrom(payload: unknown): QueueEntry {
  const group = shaped(groupSchema, payload, 'The event').merge_group;
  // Only the last segment counts, since the base branch's name before it may look the same.
  const number = /\/pr-(\d+)-[0-9a-f]+$/.exec(group.head_ref)?.[1];
  if (!number) {
    const message = `The merge group ${quoted(group.head_ref)} names no pull request.`;
    throw new CorrumError('github_failed', message);
  }
  return { kind: 'queue', number: Number(number), base: group.base_sha, merged: group.head_sha };
}

function pushFrom(payload: unknown): Push {
  const push = shaped(pushSchema, payload, 'The event');
  const unlessZeros = (id: string): string | undefined => (/^0+$/.test(id) ? undefined : id);
  const commits = [...(push.head_commit ? [push.head_commit] : []), ...push.commits.toReversed()];
  return {
    kind: 'push',
    branch: /^refs\/heads\/(.+)/.exec(push.ref)?.[1],
    defaultBranch: push.repository.default_branch,
    before: unlessZeros(push.before),
    after: unlessZeros(push.after),
    forced: push.forced,
    sender: push.sender?.login,
    messages: [...new Set(commits.map(({ message }) => message))],
  };
}
