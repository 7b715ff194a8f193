import type { LocalState } from '../repo/state.js';

/** Remembers passes. Either call may fail, which costs time and nothing else. */
export interface PassCache {
  /** Spares a run the second look at the work tree that keeping a pass takes. */
  readonly keepsNothing?: true;
  /** When a check with this key last passed, in milliseconds. */
  passedAt(key: string): Promise<number | undefined>;
  remember(key: string, at: number): Promise<void>;
  /** The same inputs have since failed. A store that cannot delete may do nothing. */
  forget(key: string): Promise<void>;
}

const FILE = 'passes.json';
const MOST_KEPT = 500;

export function localCache(state: LocalState): PassCache {
  const read = (): [string, unknown][] => Object.entries(state.read(FILE) ?? {});
  const keep = (key: string, ...entry: [string, number][]): Promise<void> => {
    const others = read().filter(([other, at]) => other !== key && typeof at === 'number');
    state.write(FILE, Object.fromEntries([...others.slice(-MOST_KEPT), ...entry]));
    return Promise.resolve();
  };
  return {
    passedAt(key) {
      const at = read().find(([other]) => other === key)?.[1];
      return Promise.resolve(typeof at === 'number' ? at : undefined);
    },
    remember: (key, at) => keep(key, [key, at]),
    forget: (key) => keep(key),
  };
}

/** Reuses nothing and keeps no pass. A failure must still end the pass that it contradicts. */
export function bypassed(cache: PassCache): PassCache {
  return {
    keepsNothing: true,
    passedAt: () => Promise.resolve(undefined),
    remember: () => Promise.resolve(),
    forget: (key) => cache.forget(key),
  };
}
