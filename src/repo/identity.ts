import { Git } from './git.js';

/** The name that git would put on a commit here. */
export async function userName(root: string): Promise<string> {
  const { stdout } = await new Git(root).attempt(['var', 'GIT_AUTHOR_IDENT']);
  return /^(.+?) </.exec(stdout.toString())?.[1] ?? process.env.USER ?? 'a maintainer';
}
