import { loadIgnoreList } from '../config/ignore.js';
import { leavesOf, placeOf, valueAt, type Layer } from '../config/layer.js';
import { keyName } from '../config/locate.js';
import { misreadExemptions } from '../core/exemptions.js';
import type { Warning } from '../core/result.js';
import type { Location } from './context/location.js';
import { openWorkspace, stackOf, usualPlanner, type Workspace } from './context/workspace.js';

export interface Validated {
  valid: true;
  /** The files that make the config, the one that wins last. */
  files: string[];
  warnings: Warning[];
}

export interface Setting {
  key: string;
  value: unknown;
  layer: 'default' | 'user' | 'extends' | 'project' | 'inline';
  file: string | null;
  line: number | null;
}

export interface Shown {
  files: string[];
  settings: Setting[];
  warnings: Warning[];
}

/** Throws the first fault in the policy on disk, or in the user's own file. */
export async function validateConfig(location: Location): Promise<Validated> {
  const workspace = await openWorkspace(location);
  const ignored = await loadIgnoreList((path, limit) => workspace.tree.read(path, limit));
  usualPlanner(workspace);
  const warnings = [...unusedAgents(workspace), ...misreadExemptions(ignored)];
  return { valid: true, files: filesOf(workspace), warnings };
}

/** Every value that the local commands use, and where it was set. */
export async function showConfig(location: Location): Promise<Shown> {
  const workspace = await openWorkspace(location);
  const stack = stackOf(workspace);
  const roles = { ...workspace.config.roles, default_planner: usualPlanner(workspace) };
  const settings = leavesOf({ ...workspace.config, roles }).map(({ path, value }): Setting => {
    const source = stack.findLast(({ values }) => valueAt(values, path) !== undefined);
    const place = source && source !== workspace.inline ? placeOf([source], path) : undefined;
    return {
      key: keyName(path),
      value,
      layer: kindOf(source, workspace),
      file: place?.file ?? null,
      line: place?.line ?? null,
    };
  });
  return { files: filesOf(workspace), settings, warnings: unusedAgents(workspace) };
}

export async function configJsonSchema(): Promise<object> {
  return (await import('../config/json-schema.js')).jsonSchema();
}

function filesOf({ personal, layers }: Workspace): string[] {
  return [personal ?? [], layers].flat().map(({ file }) => file);
}

function kindOf(source: Layer | undefined, workspace: Workspace): Setting['layer'] {
  if (!source) return 'default';
  if (source === workspace.personal) return 'user';
  if (source === workspace.inline) return 'inline';
  return source === workspace.layers.at(-1) ? 'project' : 'extends';
}

/** No error, since the user's own file serves other projects too. */
function unusedAgents({ personal, config }: Workspace): Warning[] {
  if (!personal) return [];
  return Object.keys(personal.values.agents ?? {})
    .filter((name) => !Object.hasOwn(config.agents, name))
    .map((name) => ({
      code: 'unknown_agent',
      message: `This project has no agent "${name}", so its settings are not used.`,
      ...placeOf([personal], ['agents', name]),
    }));
}
