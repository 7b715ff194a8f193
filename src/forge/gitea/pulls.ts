// Reading, finding and merging pull requests, and their comments.
import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod/mini';
import type { PullRequest } from '../../core/pull-request.js';
import { toCorrumError } from '../../errors.js';
import { writtenBy, type Posted, type Thread } from '../comments.js';
import { partLabels } from '../labels.js';
import type { Rest } from '../rest.js';
import { objectId, time } from '../shapes.js';
import { userSchema } from './client.js';

/** `label` keeps the branch's name after the branch is deleted, and `ref` does not. */
const sideSchema = z.object({ label: z.string(), repo_id: z.number() });
const listedSchema = z.object({ number: z.number(), base: sideSchema, head: sideSchema });
const pullSchema = z.extend(listedSchema, {
  state: z.enum(['open', 'closed']),
  draft: z.boolean(),
  title: z.string(),
  body: z.string(),
  labels: z.array(z.object({ name: z.string() })),
  user: userSchema,
  base: z.extend(sideSchema, { repo: z.object({ default_branch: z.string() }) }),
  head: z.extend(sideSchema, { sha: objectId }),
  merged: z.boolean(),
  merged_at: z.nullish(time),
  merge_commit_sha: z.nullish(z.string()),
});
const commentSchema = z.pipe(
  z.object({ id: z.number(), body: z.string(), user: userSchema }),
  z.transform(({ id, body, user }): Posted => ({ id, body, author: user?.login })),
);

const MERGE_ADVICE = {
  405: "Corrum does not go round branch protection. Meet the rule that the pull request's page names, check merge.method and any conflict, and try again.",
  409: 'The head moved after the verdict, or it conflicts with the base, so nothing was merged. Try again.',
};
const MERGE_ATTEMPTS = 20;

export class Pulls {
  constructor(
    private readonly rest: Rest,
    private readonly root: string,
  ) {}

  async read(number: number): Promise<{ pull: PullRequest; ownLabels: string[] }> {
    const read = await this.rest.read(`GET ${this.root}/pulls/${number}`, pullSchema);
    const { base, head, merged_at: at, merge_commit_sha: commit } = read;
    const { labels, ownLabels } = partLabels(read.labels.map(({ name }) => name));
    const unmerged = read.state === 'open' && read.draft ? 'draft' : read.state;
    const pull: PullRequest = {
      ...{ number, title: read.title, description: read.body, labels, author: read.user?.login },
      state: read.merged ? 'merged' : unmerged,
      branch: head.label,
      head: head.sha,
      fork: isFromFork(read),
      baseBranch: base.label,
      defaultBranch: base.repo.default_branch,
      ...(read.merged && at && commit && { merge: { commit, at } }),
    };
    return { pull, ownLabels };
  }

  async open(side: 'head' | 'base', branch: string): Promise<number[]> {
    const all = await this.rest.list(`GET ${this.root}/pulls`, listedSchema, {
      query: { state: 'open' },
    });
    return all
      .filter((pull) => pull[side].label === branch && (side === 'base' || !isFromFork(pull)))
      .map(({ number }) => number);
  }

  /** After any push, Gitea refuses to merge until it has looked for conflicts. */
  async merge({ number, head }: PullRequest, method: string): Promise<void> {
    const request = { body: { Do: method, head_commit_id: head }, advice: MERGE_ADVICE };
    for (let attempt = 1; ; attempt++) {
      try {
        await this.rest.send(`POST ${this.root}/pulls/${number}/merge`, request);
        return;
      } catch (thrown) {
        const isEarly = toCorrumError(thrown).message.includes('"Please try again later"');
        if (!isEarly || attempt === MERGE_ATTEMPTS) throw thrown;
        await sleep(1000);
      }
    }
  }

  thread(number: number): Thread {
    const { rest, root } = this;
    const all = `${root}/issues/${number}/comments`;
    const one = (id: number): string => `${root}/issues/comments/${id}`;
    return {
      // This list has no pages.
      async *pages() {
        yield await rest.read(`GET ${all}`, z.array(commentSchema));
      },
      isOwn: writtenBy(async () => (await rest.read('GET /user', userSchema))?.login ?? ''),
      post: (body) => rest.read(`POST ${all}`, commentSchema, { body: { body } }),
      edit: (id, body) => rest.send(`PATCH ${one(id)}`, { body: { body } }),
      remove: (id) => rest.send(`DELETE ${one(id)}`, { accepts: [404] }),
    };
  }
}

/**
 * A push to refs/for/ opens a pull request with no branch. Any reader may do that, so it counts as
 * a fork's.
 */
function isFromFork({ base, head }: z.output<typeof listedSchema>): boolean {
  return head.repo_id !== base.repo_id || head.label === '';
}
