import { loadIgnoreList } from '../config/ignore.js';
import type { Location } from './context/location.js';
import { openWorkspace } from './context/workspace.js';

export interface Validated {
  valid: true;
  /** The files that make the config, the one that wins last. */
  files: string[];
}

/** Throws the first fault in the policy on disk. */
export async function validateConfig(location: Location): Promise<Validated> {
  const { tree, layers } = await openWorkspace(location);
  await loadIgnoreList((path, limit) => tree.read(path, limit));
  return { valid: true, files: layers.map(({ file }) => file) };
}
