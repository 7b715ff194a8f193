import { readFileSync } from 'node:fs';
import * as z from 'zod/mini';
import { CorrumError, toCorrumError } from '../errors.js';
import { quoted } from '../text/phrases.js';
import { pullFrom, type PullRequest } from './pull.js';
import { account, objectId, shaped } from './shape.js';

export interface MergeGroup {
  kind: 'merge_group';
  number: number;
  /** The entry before this one in the queue, or the branch's tip. */
  base: string;
  merged: string;
}

export interface Push {
  kind: 'push';
  /** Absent for a tag. */
  branch?: string;
  defaultBranch: string;
  /** Absent when the push created the ref. */
  before?: string;
  /** Absent when the push deleted the ref. */
  after?: string;
  forced: boolean;
  sender?: string;
  /** The newest first. */
  messages: string[];
}

interface PullEvent {
  kind: 'pull_request';
  pull: PullRequest;
  retargeted: boolean;
  /** What happened, such as `labeled`; with which label; and who did it. */
  action?: string;
  label?: string;
  sender?: string;
}

export type Event = PullEvent | MergeGroup | Push | { kind: 'other'; name: string };

const anySchema = z.object({
  pull_request: z.optional(z.unknown()),
  action: z.optional(z.string()),
  label: z.nullish(z.object({ name: z.string() })),
  sender: account,
  changes: z.nullish(z.object({ base: z.optional(z.unknown()) })),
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
  sender: account,
  repository: z.object({ default_branch: z.string() }),
});

export function readEvent(name: string, file: string, repository: string): Event {
  const payload = readPayload(file);
  if (name === 'merge_group') return mergeGroupFrom(payload);
  if (name === 'push') return pushFrom(payload);
  const {
    pull_request: pull,
    changes,
    action,
    label,
    sender,
  } = shaped(anySchema, payload, 'The event');
  if (!pull) return { kind: 'other', name };
  return {
    kind: 'pull_request',
    pull: pullFrom(pull, repository),
    retargeted: !!changes?.base,
    action,
    label: label?.name,
    sender: sender?.login,
  };
}

function readPayload(file: string): unknown {
  try {
    return JSON.parse(readFileSync(file, 'utf8'));
  } catch (thrown) {
    const cause = thrown instanceof SyntaxError ? thrown.message : toCorrumError(thrown).message;
    throw new CorrumError('usage', `The event in GITHUB_EVENT_PATH cannot be read: ${cause}`);
  }
}

function mergeGroupFrom(payload: unknown): MergeGroup {
  const group = shaped(groupSchema, payload, 'The event').merge_group;
  // Only the last segment: the base branch's name comes before it and may look the same.
  const number = /\/pr-(\d+)-[0-9a-f]+$/.exec(group.head_ref)?.[1];
  if (!number) {
    const message = `The merge group ${quoted(group.head_ref)} names no pull request.`;
    throw new CorrumError('github_failed', message);
  }
  return {
    kind: 'merge_group',
    number: Number(number),
    base: group.base_sha,
    merged: group.head_sha,
  };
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
