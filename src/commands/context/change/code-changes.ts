import { isBookkeeping } from '../../../core/intent.js';
import type { Layout } from '../../../records/layout.js';
import { isRegularFile } from '../../../repo/commit-tree.js';
import type { Change } from '../../../repo/diff.js';

/** A link or a submodule is code, whatever its name. */
export function codeChanges(changes: readonly Change[], layout: Layout): Change[] {
  return changes.filter(
    ({ path, after }) =>
      !(layout.parse(path) ?? isBookkeeping(path)) ||
      !(isRegularFile(after.mode) || Number(after.mode) === 0),
  );
}
