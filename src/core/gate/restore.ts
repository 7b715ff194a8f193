import { shellCommand } from '../../text/shell.js';

const MOST_NAMED = 20;

/** Puts files back as the base has them, from any folder; a long list is taken in rounds. */
export function restoreCommand(base: string, files: readonly string[]): string {
  const paths = files.slice(0, MOST_NAMED).map((file) => `:(top,literal)${file}`);
  return shellCommand('git', 'restore', '--source', base, '--staged', '--worktree', '--', ...paths);
}
