// The user's own file. It may change how work gets done on one machine, and never a verdict.
import { CorrumError } from '../errors.js';
import { quoted } from '../text/phrases.js';
import { CONFIG_FILE } from './defaults.js';
import {
  isTable,
  keyName,
  leavesOf,
  parseLayer,
  placeOf,
  type KeyPath,
  type Layer,
  type Table,
} from './layer.js';
import type { Config } from './schema.js';
import { withCanonicalKeys } from './spelling.js';
import { validate, validateShape } from './validate.js';

/** All that the file may set. No key that a verdict or a status depends on can be here. */
export const PERSONAL_KEYS = [
  'agents.NAME.cli',
  'agents.NAME.headless_flag',
  'agents.NAME.base_url',
  'agents.NAME.key_env',
  'roles.default_planner',
  'routine.jobs',
];

/** Reads the user's file. It serves every project, so it is validated without one. */
export function personalLayer(file: string, bytes: Uint8Array): Layer {
  const layer = withCanonicalKeys(parseLayer(file, bytes));
  const foreign = leavesOf(layer.values).find(({ path }) => !isPersonal(path));
  if (foreign) {
    const message = `${quoted(keyName(foreign.path))} cannot be set in your own file, which takes only ${PERSONAL_KEYS.join(', ')}. Other keys belong in the project's ${CONFIG_FILE}.`;
    throw new CorrumError('invalid_config', message, placeOf([layer], foreign.path));
  }
  validateShape([layer]);
  return layer;
}

/** A table's own path passes too, so that a value in its place is reported as a wrong type. */
function isPersonal(path: KeyPath): boolean {
  return PERSONAL_KEYS.some((allowed) => {
    const keys = allowed.split('.');
    return path.every((key, at) => keys[at] === 'NAME' || keys[at] === key);
  });
}

/** The config of `layers` with the user's file below them. `shared` is the config without it. */
export function withPersonal(personal: Layer, layers: readonly Layer[], shared: Config): Config {
  // The agents and their order decide a panel, so they stay the project's.
  const names = Object.keys(shared.agents);
  const theirs = isTable(personal.values.agents) ? personal.values.agents : {};
  // The file serves every project, and the same name may be a program in one and a server in another.
  const fitting = (name: string): Table => {
    const keys = shared.agents[name]?.api ? ['base_url', 'key_env'] : ['cli', 'headless_flag'];
    const own = Object.entries(isTable(theirs[name]) ? theirs[name] : {});
    return Object.fromEntries(own.filter(([key]) => keys.includes(key)));
  };
  const agents = Object.fromEntries(
    names.filter((name) => Object.hasOwn(theirs, name)).map((name) => [name, fitting(name)]),
  );
  // The default planner affects the panel too, so the user's `roles` are left out here. They apply
  // only when a new proposal is written.
  const values: Table = { ...personal.values, agents, roles: {} };
  const config = validate([{ ...personal, values }, ...layers]);
  const ordered = Object.entries(config.agents).sort(
    ([one], [other]) => names.indexOf(one) - names.indexOf(other),
  );
  return { ...config, agents: Object.fromEntries(ordered) };
}
