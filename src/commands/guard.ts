// On the path of every tool call: what this imports statically must stay small.
import { CONFIG_FILE } from '../config/defaults.js';
import { objectionTo } from '../intents/guard.js';
import { memoized } from '../intents/memo.js';
import { targetOf } from '../intents/target.js';
import { gitDirOf } from '../repo/state.js';
import { findRoot } from '../repo/work-tree.js';

/** Why writing these paths is denied, with the way forward; none when there is no objection. */
export async function guardEdit(cwd: string, paths: readonly string[]): Promise<string[]> {
  const root = findRoot(cwd, CONFIG_FILE);
  const gitDir = gitDirOf(root);
  if (!gitDir) return [];
  const rules = await memoized(gitDir, 'edit-rules.json', async () =>
    (await import('./context/edit-rules.js')).readEditRules(root),
  );
  const objections = paths.flatMap((path) => objectionTo(targetOf(path, cwd, root), rules) ?? []);
  return [...new Set(objections)];
}
