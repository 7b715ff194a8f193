import type { PullRequest } from '../github/pull.js';
import { quoted } from '../text/phrases.js';
import type { Context } from './context.js';
import { input } from './inputs.js';

/** Why no reviewer is asked about this pull request and no vote is signed, if that is so. */
export async function whyNotServed(
  { checkout }: Context,
  { fork, baseBranch, branch, head }: PullRequest,
): Promise<string | undefined> {
  if (fork)
    return 'A pull request from a fork gets no model keys. To have it reviewed, a maintainer pushes its commits to a branch of this repository.';
  // The base's config names the programs whose word is signed, and anyone can push a base of their own.
  if (!input('branches')?.split(/\s+/).includes(baseBranch))
    return `Reviews are only for pull requests into a trusted branch. If ${quoted(baseBranch)} is protected, add it to the input "branches".`;
  if ((await checkout.tip(branch)) !== head)
    return `The head has moved since ${head}. The run for the new head asks for what is missing.`;
  return undefined;
}
