// The figures that the terminal, the markdown report and the page all show, as columns of text.
import type { CheckFigures, RoutineFigures } from '../stats/routine.js';
import { timing } from '../text/dates.js';
import { grouped, percent } from '../text/phrases.js';

export type Column<Row> = [heading: string, cell: (row: Row) => string];

export const NO_DATA = '-';

export function dollars(cost: number | null): string {
  return cost === null ? NO_DATA : `$${cost.toFixed(2)}`;
}

export const CHECK_COLUMNS: Column<CheckFigures>[] = [
  ['Check', (check) => check.name],
  ['Ran', (check) => grouped(check.executions)],
  ['Passed', (check) => percent(check.pass_rate)],
  ['Median', (check) => timing(check.median_ms)],
  ['Slow', (check) => timing(check.slow_ms)],
  ['Timeouts', (check) => grouped(check.timeouts)],
  ['Cached', (check) => grouped(check.cache_hits)],
  ['Fixed', (check) => grouped(check.fixes)],
  ['Flaky', (check) => percent(check.flakiness)],
];

/** What `stats --compare` shows of each side, before the rows of single checks. */
export const RUN_COLUMNS: Column<RoutineFigures>[] = [
  ['Runs', (side) => grouped(side.runs)],
  ['Passed', (side) => percent(side.pass_rate)],
  ['Median', (side) => timing(side.median_ms)],
  ['Slow', (side) => timing(side.slow_ms)],
];

/** The name of each check that ran on either side, and how it did on one, as "97% in 3 s". */
export function comparedChecks(sides: readonly RoutineFigures[]): Column<RoutineFigures>[] {
  const names = new Set(sides.flatMap(({ checks }) => checks.map(({ name }) => name)));
  const brief = (check?: CheckFigures): string =>
    check?.executions ? `${percent(check.pass_rate)} in ${timing(check.median_ms)}` : NO_DATA;
  return [...names]
    .sort()
    .map((name) => [name, ({ checks }) => brief(checks.find((check) => check.name === name))]);
}
