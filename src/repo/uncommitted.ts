import type { Git } from './git.js';

/** The paths at which the work tree or the index differs from HEAD. `flags` are for `git status`. */
export async function uncommitted(git: Git, ...flags: string[]): Promise<string[]> {
  const status = await git.text(['status', '--porcelain', '-z', '--no-renames', ...flags]);
  return status.split('\0').flatMap((entry) => entry.slice(3) || []);
}
