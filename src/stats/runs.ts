// The history of the checks: one run a line, each as it was when it ended.
import * as z from 'zod/mini';

const flag = z._default(z.boolean(), false);
const amount = z.number().check(z.gte(0));

const execution = z.object({
  name: z.string(),
  status: z.enum(['passed', 'failed', 'blocked', 'skipped']),
  duration_ms: amount,
  key: z.nullish(z.string()),
  cached: flag,
  timed_out: flag,
});

const run = z.object({
  format: z.literal(1),
  pr: z.nullish(z.number()),
  branch: z.nullish(z.string()),
  level: z.string(),
  preset: z.nullish(z.string()),
  started_at: z.string(),
  status: z.string(),
  final_status: z.optional(z.string()),
  total_duration_ms: z.optional(amount),
  checks_completed: z.array(execution),
  changes_made: z._default(z.array(z.object({ triggered_by: z.string() })), []),
  overrides: z._default(z.array(z.string()), []),
});

export type Run = z.output<typeof run>;
export type Execution = z.output<typeof execution>;

/** The runs of a history, and the numbers of the lines that hold none. */
export function runsIn(history: string): { runs: Run[]; broken: number[] } {
  const runs: Run[] = [];
  const broken: number[] = [];
  for (const [index, line] of history.split('\n').entries()) {
    if (line.trim() === '') continue;
    const found = runIn(line);
    if (found) runs.push(found);
    else broken.push(index + 1);
  }
  return { runs, broken };
}

export function runIn(json: string): Run | undefined {
  try {
    return run.parse(JSON.parse(json));
  } catch {
    return undefined;
  }
}
