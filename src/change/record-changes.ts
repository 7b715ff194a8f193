import { planIdOf } from '../core/amendments.js';
import { idKey } from '../core/records.js';
import type { Catalog } from '../records/catalog.js';
import { normalised } from '../records/fingerprints.js';
import type { Layout, RecordName } from '../records/layout.js';
import { isRegularFile } from '../repo/commit-tree.js';
import type { Comparison } from '../repo/diff.js';
import { textsOf } from './resaves.js';

/** What a change does to the records. */
interface RecordChanges {
  added: RecordName[];
  /** Open proposals, which alone may be edited. */
  revised: RecordName[];
  /** Other records that are edited. */
  edited: RecordName[];
  removed: RecordName[];
}

/** `onBase` is asked for only when a proposal is edited. */
export async function recordChanges(
  comparison: Comparison,
  layout: Layout,
  onBase: () => Promise<Catalog>,
): Promise<RecordChanges> {
  const found: RecordChanges = { added: [], revised: [], edited: [], removed: [] };
  let completed: Set<string> | undefined;
  for (const { path, before, after } of comparison.changes) {
    const name = layout.parse(path);
    if (!name) continue;
    const [was, is] = [isRegularFile(before.mode), isRegularFile(after.mode)];
    if (!was || !is) {
      if (was !== is) found[is ? 'added' : 'removed'].push(name);
    } else if (before.id !== after.id && !(await readsAlike(comparison, name))) {
      if (name.kind === 'proposal') {
        completed ??= new Set((await onBase()).names('completion').map(({ id }) => idKey(id)));
      }
      const isCompleted = [name.id, planIdOf(name.id)].some((id) => completed?.has(idKey(id)));
      const open = name.kind === 'proposal' && !isCompleted;
      found[open ? 'revised' : 'edited'].push(name);
    }
  }
  return found;
}

/** New line endings are no edit, and neither is the re-save that `corrum upgrade` makes. */
async function readsAlike(comparison: Comparison, { file, kind }: RecordName): Promise<boolean> {
  const { was, is } = await textsOf(comparison, file, kind);
  return was !== undefined && is !== undefined && normalised(was) === normalised(is);
}
