import type { Warning } from '../core/result.js';
import { toCorrumError } from '../errors.js';
import type { LocalState } from '../repo/state.js';
import { span } from '../text/dates.js';
import { listed } from '../text/phrases.js';
import type { Keys } from './cache-keys.js';
import { isKeyed, unskipped, withNeeds, type CheckPlan, type PlannedCheck } from './plan.js';
import { reportOf, type CheckReport } from './result.js';

/** Remembers which checks passed. If a call fails, the check just runs again. */
export interface PassCache {
  /** Set when nothing is stored, so that a run need not look at the files a second time. */
  readonly keepsNothing?: true;
  /** When a check with this key last passed, in milliseconds. */
  passedAt(key: string): Promise<number | undefined>;
  remember(key: string, at: number): Promise<void>;
  /** Called when the same inputs have since failed. A store that cannot delete may do nothing. */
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

/** Reuses and stores no pass. A failure still removes an earlier pass on the same inputs. */
export function bypassed(cache: PassCache): PassCache {
  return {
    keepsNothing: true,
    passedAt: () => Promise.resolve(undefined),
    remember: () => Promise.resolve(),
    forget: (key) => cache.forget(key),
  };
}

/**
 * Decides which passes may stand in for a run, by the same rules for the cache and for a run that
 * was interrupted. A failure of the store becomes a warning.
 */
export class Reuse {
  /** The keys of the passes of this run that a later run may reuse. */
  readonly reusable = new Set<string>();
  /** The names of the checks whose pass is not kept, by the reason. */
  private readonly doubts = new Map<string, Set<string>>();
  private readonly failures: Warning[] = [];

  /** `interrupted` has the duration of each reusable pass of the interrupted run, by its key. */
  constructor(
    private readonly store: PassCache,
    private readonly interrupted: ReadonlyMap<string, number>,
  ) {}

  get warnings(): Warning[] {
    const uncached = [...this.doubts].map(([doubt, names]) => ({
      code: 'cache_off',
      message: `Not cached: ${listed([...names])}. ${doubt} If the result does not depend on that, give the check "inputs" that leave it out, or keep temporary files outside the repository.`,
    }));
    return [...uncached, ...this.failures];
  }

  /** The earlier passes that can replace a run. */
  async find(plan: CheckPlan, keys: Keys): Promise<CheckReport[]> {
    const open = unskipped(plan);
    const hits = await Promise.all(open.map((check) => this.hit(check, plan, keys.of(check))));
    // A check that must run may read the output of those it needs, and a cached one has left none.
    const running = withNeeds(
      open.filter((_, at) => !hits[at]),
      open.filter((_, at) => !hits[at]?.resumed),
    );
    return open.flatMap((check, at) => (running.includes(check) ? [] : (hits[at] ?? [])));
  }

  /** Takes note of a check that has just run. */
  async note(check: PlannedCheck, report: CheckReport, plan: CheckPlan, keys: Keys): Promise<void> {
    const { key, status, findings } = report;
    if (key && check.cache && status === 'failed') {
      this.reusable.delete(key);
      await this.attempt(() => this.store.forget(key));
    }
    // The cache holds no findings, so reusing such a pass would hide them.
    if (status !== 'passed' || findings.length > 0 || !this.allows(check, plan)) return;
    const doubt = await keys.doubtAbout(check);
    if (doubt)
      this.doubts.set(doubt, (this.doubts.get(doubt) ?? new Set<string>()).add(check.name));
    else if (key) this.reusable.add(key);
  }

  /** Stores the new passes. */
  async keep(reports: readonly CheckReport[]): Promise<void> {
    for (const { key, status, resumed } of reports) {
      if (key && status === 'passed' && !resumed && this.reusable.has(key))
        await this.attempt(() => this.store.remember(key, Date.now()));
    }
  }

  private allows(check: PlannedCheck, plan: CheckPlan): boolean {
    return !this.store.keepsNothing && plan.routine.cache_seconds > 0 && isKeyed(check, plan);
  }

  private async hit(
    check: PlannedCheck,
    plan: CheckPlan,
    key?: string,
  ): Promise<CheckReport | undefined> {
    if (!key || !this.allows(check, plan)) return undefined;
    const took = this.interrupted.get(key);
    if (took !== undefined) {
      this.reusable.add(key);
      const report = reportOf(check, 'passed', 'It passed before the run was interrupted.');
      return { ...report, resumed: true, duration_ms: took, key };
    }
    const age = Date.now() - ((await this.attempt(() => this.store.passedAt(key))) ?? NaN);
    if (!(age >= 0 && age < plan.routine.cache_seconds * 1000)) return undefined;
    const when = age < 60_000 ? 'just now' : `${span(age)} ago`;
    const report = reportOf(check, 'passed', `It passed on the same inputs ${when}.`);
    return { ...report, cached: true, key };
  }

  private async attempt<T>(call: () => Promise<T>): Promise<T | undefined> {
    try {
      return await call();
    } catch (thrown) {
      const message = `The cache failed, which only costs time. ${toCorrumError(thrown).message}`;
      if (this.failures.length === 0) this.failures.push({ code: 'cache_failed', message });
      return undefined;
    }
  }
}
