// A person's clone, and how it stands to the pull request that they want to merge.
import type { PullRequest } from '../core/pull-request.js';
import { CorrumError } from '../errors.js';
import type { Forge } from '../forge/forge.js';
import { diff } from '../repo/diff.js';
import { Git, uncommitted } from '../repo/git.js';
import { withRepository, type Repository } from '../repo/repository.js';
import { requireCommit } from '../repo/revisions.js';
import { unusualEntries } from '../repo/snapshot.js';
import { FETCH, gitSaid } from '../text/git-fetch.js';
import { listed, quoted, shortCommit } from '../text/phrases.js';
import type { Location } from './location.js';

/** Gives the address of the remote "origin", if there is one. */
export async function originOf({ cwd }: Location): Promise<string | undefined> {
  const { code, stdout } = await new Git(cwd).attempt(['remote', 'get-url', 'origin']);
  return code === 0 ? stdout.toString().trim() : undefined;
}

export function headOf({ cwd }: Location): Promise<string> {
  return new Git(cwd).text(['rev-parse', '--verify', 'HEAD']);
}

export async function findPullRequest(forge: Forge, branch?: string): Promise<number> {
  const advice = 'with --pull-request NUMBER';
  if (branch === undefined) {
    throw new CorrumError('usage', `No branch is checked out. Name the pull request ${advice}.`);
  }
  const numbers = await forge.openPullRequests('head', branch);
  const [only, second] = numbers;
  if (only === undefined) {
    const message = `The branch ${quoted(branch)} has no open pull request. Push it and open one, or name one, such as a fork's, ${advice}.`;
    throw new CorrumError('not_found', message);
  }
  if (second === undefined) return only;
  const all = listed(numbers.map((number) => `#${number}`));
  throw new CorrumError('usage', `${all} are open for ${quoted(branch)}. Choose one ${advice}.`);
}

/** The checks run on the work tree, and a pass on other code says nothing of the pull request. */
export async function requireCheckedOut(
  location: Location,
  { number, head }: PullRequest,
  untracked: 'normal' | 'no',
): Promise<void> {
  const here = await headOf(location);
  if (here !== head) {
    const message = `HEAD is ${shortCommit(here)}, but pull request #${number} is at ${shortCommit(head)}, so the checks would be of other code. Push or pull until they are the same.`;
    throw new CorrumError('wrong_status', message);
  }
  const flags = [`--untracked-files=${untracked}`, '--ignore-submodules=none'];
  const shown = await uncommitted(new Git(location.cwd), ...flags);
  const hidden = shown.length > 0 ? [] : await withRepository(location.cwd, hiddenEdits);
  const files = [...shown, ...hidden].map((file) => quoted(file));
  const cure =
    hidden.length > 0
      ? 'Git hides that until you run "git update-index --no-assume-unchanged FILE", or the same with --no-skip-worktree.'
      : 'Commit and push that, or merge from a second work tree: "git worktree add --detach FOLDER".';
  if (files.length > 0) {
    const message = `The work tree differs from pull request #${number} in ${listed(files)}, so the checks would be of other code. ${cure}`;
    throw new CorrumError('wrong_status', message);
  }
}

async function hiddenEdits(repository: Repository): Promise<string[]> {
  const { unwatched } = await unusualEntries(new Git(repository.layout.root));
  if (unwatched.length === 0) return [];
  const head = await requireCommit(repository, 'HEAD');
  const changes = await diff(repository, head, await repository.snapshot());
  return changes.map(({ path }) => path).filter((path) => unwatched.includes(path));
}

/** The forge says where the base is, since "origin" may be a fork whose copy of it is old. */
export async function fetchBase(
  location: Location,
  forge: Forge,
  baseBranch: string,
): Promise<string> {
  const tip = await forge.branchTip(baseBranch);
  if (tip === undefined) {
    const message = `The base ${quoted(baseBranch)} does not exist, or the token may not read the repository's contents.`;
    throw new CorrumError('not_found', message);
  }
  return fetchTip(location, tip, baseBranch);
}

export async function fetchTip(location: Location, tip: string, branch: string): Promise<string> {
  const fault = await fetchCommit(location, tip);
  if (fault === undefined) return tip;
  const message = `The newest commit of ${quoted(branch)}, ${tip}, could not be fetched from "origin": ${gitSaid(fault)}. Fetch that branch yourself, and try again.`;
  throw new CorrumError('git_failed', message);
}

/** Fetches a commit unless it is here. Gives what git said if that failed. */
export async function fetchCommit({ cwd }: Location, id: string): Promise<string | undefined> {
  const git = new Git(cwd);
  if ((await git.attempt(['cat-file', '-e', `${id}^{commit}`])).code === 0) return undefined;
  const { code, stderr } = await git.attempt([...FETCH, '--no-write-fetch-head', 'origin', id]);
  return code === 0 ? undefined : stderr.trim();
}

/** Gives the commit that a remote's branch is at now. A shallow clone may lack the merge base, so it is made whole. */
export async function fetchWholeBranch(
  { cwd }: Location,
  remote: string,
  branch: string,
): Promise<string> {
  const git = new Git(cwd).with({ GIT_TERMINAL_PROMPT: '0' });
  if ((await git.text(['rev-parse', '--is-shallow-repository'])) === 'true')
    await git.text([...FETCH, '--unshallow', 'origin', await headOf({ cwd })]);
  await git.text([...FETCH, '--end-of-options', remote, `refs/heads/${branch}`]);
  return git.text(['rev-parse', '--verify', 'FETCH_HEAD^{commit}']);
}
