import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Git } from './git.js';

/** The name that git would put on a commit here. */
export async function userName(root: string): Promise<string> {
  const { stdout } = await new Git(root).attempt(['var', 'GIT_AUTHOR_IDENT']);
  return /^(.+?) </.exec(stdout.toString())?.[1] ?? process.env.USER ?? 'a maintainer';
}

/** Undefined when no branch is checked out. Read from the file, which spares a process. */
export function currentBranch(gitDir: string): string | undefined {
  // A repository that keeps its refs in a table has the name ".invalid" here.
  return /^ref: refs\/heads\/([^.].*)/.exec(readFileSync(join(gitDir, 'HEAD'), 'utf8'))?.[1];
}
