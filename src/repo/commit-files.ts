import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Git } from './git.js';

export interface NewFile {
  file: string;
  text: string;
}

export interface Authorship {
  message: string;
  name: string;
  email: string;
}

/**
 * A commit that adds regular files to `parent`; gives its id. It is made without the work tree, so
 * no hook, filter or stray file has a part in it, and no branch moves.
 */
export async function commitFiles(
  root: string,
  parent: string,
  files: readonly NewFile[],
  { message, name, email }: Authorship,
): Promise<string> {
  const scratch = mkdtempSync(join(tmpdir(), 'corrum-'));
  const git = new Git(root).with({
    GIT_INDEX_FILE: join(scratch, 'index'),
    GIT_AUTHOR_NAME: name,
    GIT_AUTHOR_EMAIL: email,
    GIT_COMMITTER_NAME: name,
    GIT_COMMITTER_EMAIL: email,
  });
  try {
    await git.text(['read-tree', parent]);
    for (const { file, text } of files) {
      const blob = await git.text(['hash-object', '-w', '--no-filters', '--stdin'], text);
      await git.text(['update-index', '--add', '--cacheinfo', '100644', blob, file]);
    }
    return await git.text(['commit-tree', await git.text(['write-tree']), '-p', parent], message);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
