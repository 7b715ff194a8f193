import { loadConfig, type LoadedConfig } from '../../config/load.js';
import { CONFIG_FILE } from '../../config/defaults.js';
import { CorrumError } from '../../errors.js';
import { Layout } from '../../records/layout.js';
import { findRoot, WorkTree } from '../../repo/work-tree.js';
import { configFileOf, type Location } from './location.js';

/** The project as it is on disk. Only the gate reads its rules from the base instead. */
export interface Workspace extends LoadedConfig {
  tree: WorkTree;
  layout: Layout;
}

export function workTreeAt({ cwd }: Location): WorkTree {
  return new WorkTree(findRoot(cwd, CONFIG_FILE));
}

export async function openWorkspace(location: Location): Promise<Workspace> {
  const tree = workTreeAt(location);
  const file = configFileOf(location, tree.root);
  const loaded = await loadConfig((path, limit) => tree.read(path, limit), file);
  if (loaded.layers.length === 0 && file !== CONFIG_FILE) {
    throw new CorrumError('not_found', `There is no config at ${file}. Check the path.`);
  }
  return { ...loaded, tree, layout: new Layout(loaded.config) };
}
