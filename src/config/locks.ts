// Holds a config to what its files lock. A weaker value is overruled and is no error, so that a
// new lock breaks none of the repositories that share it.
import { isDeepStrictEqual } from 'node:util';
import { CorrumError } from '../errors.js';
import {
  isTable,
  keyName,
  lineOfKey,
  placeOf,
  valueAt,
  type KeyPath,
  type Layer,
} from './layer.js';
import { coveredKeys, REVIEWERS } from './locked-keys.js';
import type { Config, Locks } from './schema.js';
import { stricter } from './stricter.js';

interface Lock {
  layer: Layer;
  /** That file and those that it extends. */
  layers: Layer[];
  /** What they say by themselves. */
  shared: Config;
}

/** `resolve` gives the config of some layers as if nothing were locked. */
export function withLocks(
  layers: readonly Layer[],
  resolve: (layers: readonly Layer[]) => Config,
): Config {
  const locks: Lock[] = [];
  const lockedAmong = (some: readonly Layer[]): Config =>
    heldTo(
      locks.filter(({ layer }) => some.includes(layer)),
      resolve(some),
      some,
    );
  // A file comes after those that it extends, so their locks are known by then.
  for (const layer of layers) {
    const own = layer.lock && [...layer.lock.below, layer];
    if (own) locks.push({ layer, layers: own, shared: lockedAmong(own) });
  }
  return lockedAmong(layers);
}

function heldTo(locks: readonly Lock[], written: Config, layers: readonly Layer[]): Config {
  if (locks.length === 0) return written;
  const found: Locks = { keys: {}, outsiders: [], overruled: [] };
  const held = locks.flatMap((lock) =>
    coveredKeys(lock.layer.lock?.keys ?? [], lock.shared, written).map((path) => ({ lock, path })),
  );
  let config = written;
  for (const { lock, path } of held) {
    const key = keyName(path);
    const { value, isHeeded } = stricter(key, valueAt(lock.shared, path), valueAt(config, path));
    config = withValue(config, path, value) as Config;
    found.keys[key] ??= lock.layer.file;
    const others = layers.filter((layer) => !lock.layers.includes(layer));
    const setter = others.findLast(({ values }) => valueAt(values, path) !== undefined);
    if (!isHeeded) found.overruled.push({ key, ...(setter && placeOf([setter], path)) });
  }
  for (const { lock, path } of held) requireHeld(lock, path, config, found);
  for (const { lock, path } of held) config = withOutsiders(lock, path, config, found);
  return { ...config, locks: found };
}

/** If the later of two locks won, a project could add a file of its own that locks a weaker value. */
function requireHeld(
  { layer, shared }: Lock,
  path: KeyPath,
  config: Config,
  { keys }: Locks,
): void {
  const [key, own] = [keyName(path), valueAt(config, path)];
  const { value } = stricter(key, valueAt(shared, path), own);
  const asSet = (one: unknown): unknown => (Array.isArray(one) ? new Set<unknown>(one) : one);
  if (isDeepStrictEqual(asSet(value), asSet(own))) return;
  const message = `${key} is locked by ${keys[key] ?? ''}, and another file locks it to another value. Make them agree.`;
  const line = lineOfKey(layer.text ?? '', ['locked']);
  throw new CorrumError('invalid_config', message, { file: layer.file, line });
}

/**
 * A project may add agents for its own rules. Where the reviewers are locked, those get no seat on a
 * panel. Where a rule or the owners are, their keys cannot sign an approval in the name of a login.
 */
function withOutsiders({ shared }: Lock, path: KeyPath, config: Config, found: Locks): Config {
  const added = Object.keys(config.agents).filter((name) => !Object.hasOwn(shared.agents, name));
  if (keyName(path) === keyName(REVIEWERS)) {
    found.outsiders.push(...added);
    // The order decides who replaces a reviewer.
    return { ...config, agents: { ...shared.agents, ...config.agents } };
  }
  if (path[0] !== 'approvals' && keyName(path) !== 'rules.codeowners') return config;
  const agents = Object.entries(config.agents).map(([name, agent]): [string, typeof agent] => {
    const { keys, logins } = agent;
    const theirs = shared.agents[name];
    const isShared = isDeepStrictEqual([keys, logins], [theirs?.keys, theirs?.logins]);
    if (isShared || !keys || !logins) return [name, agent];
    found.keys[`agents.${name}.keys`] ??= found.keys[keyName(path)] ?? '';
    found.overruled.push({ key: `agents.${name}.keys` });
    return [name, { ...agent, keys: [] }];
  });
  return { ...config, agents: Object.fromEntries(agents) };
}

/** A copy with one value replaced. Undefined takes the key out. */
function withValue(holder: unknown, [key, ...below]: KeyPath, value: unknown): unknown {
  if (key === undefined) return value;
  if (!isTable(holder)) return holder;
  const inner = withValue(valueAt(holder, [key]), below, value);
  const entries = Object.entries({ ...holder, [key]: inner });
  return Object.fromEntries(entries.filter(([, each]) => each !== undefined));
}
