// Runs that CI uploaded. A pull request's code ran in the job that did, so none is taken on trust.
import { hoursBetween } from '../text/dates.js';
import { runIn, type Run } from './runs.js';

const NONE_SKIPPED = {
  expired: 0,
  from_fork: 0,
  oversized: 0,
  corrupt: 0,
  implausible: 0,
  duplicate: 0,
  unavailable: 0,
  over_limit: 0,
};

export type Cause = keyof typeof NONE_SKIPPED;

/** A run's file, or why it was not had. */
export type Upload = { text: string; uploadedAt: string } | Cause;

/** Field names are the public JSON contract. */
export interface UploadCounts {
  read: number;
  skipped: Record<Cause, number>;
}

/** GitHub ends a job after five days, even on a runner of one's own. */
const LONGEST_JOB_HOURS = 120;
const CLOCK_ERROR_HOURS = 1;
const MAX_EXECUTIONS = 500;
const MAX_NAME = 200;

/** The runs to add to those `known`: a runner of one's own may have recorded the same ones. */
export function sifted(
  uploads: readonly Upload[],
  known: readonly Run[],
): { runs: Run[]; counts: UploadCounts } {
  const runs: Run[] = [];
  const skipped = { ...NONE_SKIPPED };
  const seen = new Set(known.map((run) => JSON.stringify(run)));
  const judge = (upload: Upload): Run | Cause => {
    if (typeof upload === 'string') return upload;
    const run = runIn(upload.text);
    if (!run) return 'corrupt';
    if (!isPlausible(run, upload.uploadedAt)) return 'implausible';
    const identity = JSON.stringify(run);
    if (seen.has(identity)) return 'duplicate';
    seen.add(identity);
    return run;
  };
  for (const found of uploads.map(judge)) {
    if (typeof found === 'string') skipped[found]++;
    else runs.push(found);
  }
  return { runs, counts: { read: runs.length, skipped } };
}

/** Whether a job that ended at that time could have made it. A careful forgery passes. */
function isPlausible(run: Run, uploadedAt: string): boolean {
  const { checks_completed: executions, changes_made: fixes } = run;
  const age = hoursBetween(run.started_at, uploadedAt);
  const times = [run.total_duration_ms ?? 0, ...executions.map((each) => each.duration_ms)];
  const names = [run.level, run.preset ?? '', ...executions.map(({ name }) => name)];
  return (
    age >= -CLOCK_ERROR_HOURS &&
    age <= LONGEST_JOB_HOURS &&
    executions.length + fixes.length <= MAX_EXECUTIONS &&
    times.every((time) => time <= LONGEST_JOB_HOURS * 3_600_000) &&
    names.every((name) => name.length <= MAX_NAME)
  );
}
