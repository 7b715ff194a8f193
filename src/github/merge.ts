import * as z from 'zod/mini';
import type { Candidate, MergeHost } from '../core/merge.js';
import { CorrumError } from '../errors.js';
import type { Client } from './client.js';
import { isOwnLabel } from './labels.js';
import { pullFrom } from './pull.js';
import { objectId, shaped } from './shape.js';

const standingSchema = z.object({
  state: z.enum(['open', 'closed']),
  draft: z.optional(z.boolean()),
  merged: z.boolean(),
  merge_commit_sha: z.nullish(z.string()),
  base: z.object({ repo: z.object({ default_branch: z.string() }) }),
});
const mergedSchema = z.object({ merged: z.literal(true), sha: objectId });
const numbersSchema = z.array(z.object({ number: z.number() }));
const refSchema = z.object({ object: z.object({ sha: objectId }) });
const accessSchema = z.object({ permission: z.string() });

export class GitHubHost implements MergeHost {
  constructor(private readonly client: Client) {}

  async read(number: number): Promise<Candidate> {
    return (await this.#read(number)).pull;
  }

  async openPulls(side: 'head' | 'base', branch: string): Promise<number[]> {
    const [owner] = this.client.repository.split('/');
    // GitHub ignores a `head` that names no owner, and then lists every pull request.
    const filter = side === 'head' ? { head: `${owner}:${branch}` } : { base: branch };
    const reply = await this.client.call({
      route: 'GET /repos/{owner}/{repo}/pulls',
      parameters: { state: 'open', ...filter },
      needs: 'pull-requests: read',
    });
    return shaped(numbersSchema, reply, 'The list of pull requests').map(({ number }) => number);
  }

  async tip(branch: string): Promise<string | undefined> {
    const reply = await this.client.call({
      route: 'GET /repos/{owner}/{repo}/git/ref/{ref}',
      parameters: { ref: `heads/${branch}` },
      needs: 'contents: read',
      mayBeGone: true,
    });
    return reply === undefined ? undefined : shaped(refSchema, reply, 'The branch').object.sha;
  }

  async merge(pull: Candidate, method: string): Promise<string> {
    try {
      return await this.#requestMerge(pull, method);
    } catch (thrown) {
      // The answer may have been lost on its way, after the merge was made.
      const now = await this.#read(pull.number).catch(() => undefined);
      const same = now?.pull.head === pull.head && now.pull.baseBranch === pull.baseBranch;
      if (same && now.pull.state === 'merged' && now.commit) return now.commit;
      throw thrown;
    }
  }

  async deleteBranch(branch: string): Promise<void> {
    await this.client.call({
      route: 'DELETE /repos/{owner}/{repo}/git/refs/{ref}',
      parameters: { ref: `heads/${branch}` },
      needs: 'contents: write',
    });
  }

  /** The role "triage" may set labels, and may not merge. */
  async mayWrite(username: string): Promise<boolean> {
    const reply = await this.client.call({
      route: 'GET /repos/{owner}/{repo}/collaborators/{username}/permission',
      parameters: { username },
      needs: 'contents: read',
    });
    return ['admin', 'write'].includes(shaped(accessSchema, reply, 'The role').permission);
  }

  async #requestMerge({ number, head }: Candidate, method: string): Promise<string> {
    const reply = await this.client.call({
      route: 'PUT /repos/{owner}/{repo}/pulls/{pull_number}/merge',
      parameters: { pull_number: number, sha: head, merge_method: method },
      needs: 'contents: write',
      advice: (status, said) => adviceOn(status, said, method),
    });
    const merged = mergedSchema.safeParse(reply);
    if (merged.success) return merged.data.sha;
    throw new CorrumError(
      'github_failed',
      `GitHub took the request, but has not merged pull request #${number}. It may still do so: look at it before you try again.`,
    );
  }

  async #read(number: number): Promise<{ pull: Candidate; commit?: string | null }> {
    const reply = await this.client.call({
      route: 'GET /repos/{owner}/{repo}/pulls/{pull_number}',
      parameters: { pull_number: number },
      needs: 'pull-requests: read',
      advice: (status) => (status === 404 ? `Check that #${number} is a pull request.` : undefined),
    });
    const standing = shaped(standingSchema, reply, 'The pull request');
    const unmerged = standing.state === 'open' && standing.draft ? 'draft' : standing.state;
    const pull = pullFrom(reply, this.client.repository);
    return {
      pull: {
        ...pull,
        labels: pull.labels.filter((name) => !isOwnLabel(name)),
        state: standing.merged ? 'merged' : unmerged,
        defaultBranch: standing.base.repo.default_branch,
      },
      commit: standing.merge_commit_sha,
    };
  }
}

/** A 405 stands for every kind of refusal, and only its words tell them apart. */
function adviceOn(status: number | undefined, said: string, method: string): string | undefined {
  if (status === 409) return 'The head moved after the verdict, so nothing was merged. Try again.';
  if (status !== 405) return undefined;
  if (/(merges|commits) are not allowed|can't be rebased/i.test(said)) {
    return `The method "${method}" cannot be used here. Change merge.method on the base branch, or allow it in the repository's settings.`;
  }
  if (/base branch was modified/i.test(said)) return 'Try again.';
  if (/not mergeable|conflict/i.test(said)) return 'Bring the branch up to date with its base.';
  return "Corrum does not go round branch protection or a merge queue. Meet the rule that the pull request's page names, and try again.";
}
