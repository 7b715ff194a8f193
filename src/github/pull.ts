import * as z from 'zod/mini';
import type { Client } from './client.js';
import { account, labelList, objectId, shaped } from './shape.js';

export interface PullRequest {
  number: number;
  title: string;
  body: string;
  labels: string[];
  author?: string;
  baseBranch: string;
  branch: string;
  head: string;
  fork: boolean;
  state: 'open' | 'closed' | 'merged';
}

const side = z.object({
  ref: z.string(),
  sha: objectId,
  repo: z.nullish(z.object({ full_name: z.string() })),
});

/** The fields that events and the API have in common. */
const pullSchema = z.object({
  number: z.number(),
  title: z.string(),
  body: z.nullish(z.string()),
  labels: z._default(labelList, []),
  user: account,
  base: side,
  head: side,
  state: z.nullish(z.string()),
  merged_at: z.nullish(z.string()),
  merge_commit_sha: z.nullish(z.string()),
});

const needs = 'pull-requests: read';

export function pullFrom(data: unknown, repository: string): PullRequest {
  const { number, title, body, labels, user, base, head, state, merged_at } = shaped(
    pullSchema,
    data,
    'The pull request',
  );
  return {
    number,
    title,
    body: body ?? '',
    labels: labels.map(({ name }) => name),
    author: user?.login,
    baseBranch: base.ref,
    branch: head.ref,
    head: head.sha,
    // A fork that was deleted leaves no repository at all.
    fork: head.repo?.full_name !== (base.repo?.full_name ?? repository),
    state: merged_at ? 'merged' : state === 'closed' ? 'closed' : 'open',
  };
}

export async function readPull(client: Client, number: number): Promise<PullRequest> {
  const route = 'GET /repos/{owner}/{repo}/pulls/{pull_number}';
  const reply = await client.call({ route, parameters: { pull_number: number }, needs });
  return pullFrom(reply, client.repository);
}

/** The pull request whose merge put `commit` on `branch`. Others may merely contain it. */
export async function pullMergedAs(
  client: Client,
  commit: string,
  branch: string,
): Promise<PullRequest | undefined> {
  const route = 'GET /repos/{owner}/{repo}/commits/{commit_sha}/pulls';
  const parameters = { commit_sha: commit, per_page: 100 };
  const reply = await client.call({ route, parameters, needs });
  const merged = shaped(z.array(pullSchema), reply, 'The list of pull requests').find(
    (pull) => pull.merged_at && pull.merge_commit_sha === commit && pull.base.ref === branch,
  );
  return merged && pullFrom(merged, client.repository);
}
