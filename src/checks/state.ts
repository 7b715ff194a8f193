import * as z from 'zod/mini';
import type { Level } from '../config/routine.js';
import type { LocalState } from '../repo/state.js';
import { timestamp } from '../text/dates.js';
import type { Override } from './plan.js';
import type { CheckReport, ChecksResult, Fix } from './result.js';

export interface Execution extends CheckReport {
  started_at: string;
  completed_at: string;
  error?: string;
}

/** One run of the routine, as it is saved after each check and kept in the history. */
export interface RoutineState {
  format: 1;
  pr: number | null;
  branch: string | null;
  level: Level;
  preset: string | null;
  /** The labels that the change ran under. */
  overrides: Override[];
  /** A hash of the files, the plan and the flags. Only a run with the same hash may resume this. */
  identity: string;
  started_at: string;
  updated_at: string;
  completed_at?: string;
  status: 'in_progress' | 'completed' | 'failed' | 'blocked';
  checks_completed: Execution[];
  checks_pending: string[];
  current_check?: string;
  changes_made: Fix[];
  re_runs: number;
  final_status?: 'merged' | 'blocked' | 'cancelled';
  merge_commit?: string;
  blocked_reason?: string;
  total_duration_ms?: number;
  user_interventions: number;
}

const STATE_FILE = 'state.json';
export const HISTORY_FILE = 'runs.jsonl';
const RESUME_MS = 24 * 3_600_000;

const interrupted = z.object({
  format: z.literal(1),
  identity: z.string(),
  status: z.literal('in_progress'),
  updated_at: z.string(),
  /** The duration of each pass that may be reused, by its key. */
  reusable: z.record(z.string(), z.number()),
});

type Start = Pick<
  RoutineState,
  'pr' | 'branch' | 'level' | 'preset' | 'overrides' | 'identity' | 'checks_pending'
>;

export function freshState(start: Start): RoutineState {
  const now = timestamp(new Date());
  const fresh = { checks_completed: [], changes_made: [], re_runs: 0, user_interventions: 0 };
  return { format: 1, ...start, started_at: now, updated_at: now, status: 'in_progress', ...fresh };
}

/** Keeps the state of the run that is going on. */
export class Journal {
  readonly state: RoutineState;
  /** The reusable passes of an interrupted run with the same identity: durations by key. */
  readonly earlier: ReadonlyMap<string, number>;
  private reusable: ReadonlySet<string> = new Set();
  private readonly running = new Map<string, string>();

  constructor(
    private readonly store: LocalState,
    start: Start,
  ) {
    const last = interrupted.safeParse(store.read(STATE_FILE)).data;
    const isSameRun =
      last?.identity === start.identity && Date.now() - Date.parse(last.updated_at) < RESUME_MS;
    this.earlier = new Map(isSameRun ? Object.entries(last.reusable) : []);
    this.state = freshState(start);
  }

  started(name: string): void {
    this.running.set(name, timestamp(new Date()));
    this.save();
  }

  /** It is saved by `mayReuse`, which follows each check that ran, or else with the next that does. */
  finished(report: CheckReport): void {
    const { state } = this;
    const now = timestamp(new Date());
    const error = report.status === 'failed' ? report.message : undefined;
    state.checks_completed.push({
      ...report,
      started_at: this.running.get(report.name) ?? now,
      completed_at: now,
      error,
    });
    state.checks_pending = state.checks_pending.filter((name) => name !== report.name);
    this.running.delete(report.name);
  }

  /** Saves the results so far, and which of their passes a later run may reuse. */
  mayReuse(keys: ReadonlySet<string>): void {
    this.reusable = keys;
    this.save();
  }

  /** Records fixes. They changed the files, so no later run may resume this one. */
  fixed(fixes: readonly Fix[]): void {
    this.state.changes_made.push(...fixes);
    this.state.re_runs++;
    this.state.identity = '';
    this.save();
  }

  close({ verdict, reason, duration_ms: took }: ChecksResult): void {
    const blocked =
      verdict === 'blocked' && ({ final_status: 'blocked', blocked_reason: reason } as const);
    const status = blocked ? 'blocked' : 'completed';
    const ending = { status, completed_at: timestamp(new Date()), total_duration_ms: took };
    Object.assign(this.state, ending, blocked);
    this.save();
  }

  private save(): void {
    this.state.updated_at = timestamp(new Date());
    this.state.current_check = [...this.running.keys()].at(-1);
    const reusable = this.state.checks_completed.flatMap(({ key, duration_ms: took }) =>
      key && this.reusable.has(key) ? [[key, took] as const] : [],
    );
    this.store.write(STATE_FILE, { ...this.state, reusable: Object.fromEntries(reusable) });
  }
}

/** A run as the history keeps it: without what the checks printed or found. */
export function forHistory(state: RoutineState): RoutineState {
  const checks = state.checks_completed.map((check) => ({ ...check, output: '', findings: [] }));
  return { ...state, checks_completed: checks };
}
