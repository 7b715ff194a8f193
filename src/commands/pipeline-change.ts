// The change that a job in another forge's CI is about, with its commits fetched.
import type { ChangeRequest } from '../change/change.js';
import { inquiryInClone } from '../change/from-forge.js';
import type { Inquiry } from '../change/inquiry.js';
import type { PullRequest } from '../core/pull-request.js';
import { CorrumError } from '../errors.js';
import type { Forge } from '../forge/forge.js';
import { fetchWholeBranch } from '../project/clone.js';
import type { Location } from '../project/location.js';
import { withRepository } from '../repo/repository.js';
import { requireCommit } from '../repo/revisions.js';

export type PipelineChange = ChangeRequest & {
  base: string;
  head: string;
  pull: PullRequest;
  inquiry: Inquiry;
};

/** The job's result is attached to the commit that started it, so that is the one to judge. */
export async function pipelineChange(
  location: Location,
  { forge, commit, remote }: { forge: Forge; commit: string; remote: string },
  live: PullRequest,
): Promise<PipelineChange> {
  const base = await fetchWholeBranch(location, remote, live.baseBranch);
  const head = await withRepository(location.cwd, (repository) =>
    requireCommit(repository, commit),
  );
  // Bitbucket abbreviates the id, and git takes a ref of that name before the commit.
  if (!head.startsWith(commit)) {
    const message = `A tag or a branch is named ${commit}, like the commit to judge, and points elsewhere. Delete it.`;
    throw new CorrumError('git_failed', message);
  }
  const pull = { ...live, head };
  return { base, head, pull, inquiry: inquiryInClone(location, forge, pull) };
}

/** Checks run on the work tree, which must be the head or a merge with it. */
export async function requireHeadCheckedOut({ cwd }: Location, head: string): Promise<void> {
  const ids = await withRepository(cwd, ({ git }) =>
    git.text(['rev-list', '--parents', '-1', 'HEAD', '--']),
  );
  const [id, ...parents] = ids.split(' ');
  if (id === head || (parents.length === 2 && parents.includes(head))) return;
  const message = `The checks would run on ${id ?? ''}, which is checked out but is not the change being judged. Check out ${head}.`;
  throw new CorrumError('usage', message);
}
