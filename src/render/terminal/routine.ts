// The parts of `stats` that come from the runs, and the advice.
import type { Advice } from '../../stats/advice.js';
import type { CheckFigures, RoutineFigures } from '../../stats/routine.js';
import { timing } from '../../text/dates.js';
import { count, grouped, percent } from '../../text/phrases.js';
import { printable } from '../../text/printable.js';
import { commandLine } from './lines.js';
import type { Palette } from './palette.js';
import { table } from './table.js';

export function routineLines(routine: RoutineFigures, paint: Palette): string[] {
  const { runs, pass_rate: rate, merged, median_ms: median, checks } = routine;
  if (runs === 0) return [];
  const rows = checks.map((check) => [
    check.name,
    grouped(check.executions),
    percent(check.pass_rate),
    ...[check.median_ms, check.slow_ms].map(timing),
    ...[check.timeouts, check.cache_hits, check.fixes].map(grouped),
    percent(check.flakiness),
  ]);
  const heading = [
    'Check',
    'Ran',
    'Passed',
    'Median',
    'Slow',
    'Timeouts',
    'Cached',
    'Fixed',
    'Flaky',
  ];
  return [
    `${paint('strong', 'Checks:')} ${count(runs, 'run')}, ${percent(rate)} passed, ${grouped(merged)} merged, median ${timing(median)}`,
    ...(rows.length > 0 ? table(rows, paint, heading) : []),
  ];
}

export function comparisonLines(
  sides: readonly (RoutineFigures & { name: string })[],
  paint: Palette,
): string[] {
  const row = (title: string, cell: (side: RoutineFigures) => string): string[] => [
    title,
    ...sides.map(cell),
  ];
  const brief = (check?: CheckFigures): string =>
    check?.executions ? `${percent(check.pass_rate)} in ${timing(check.median_ms)}` : '-';
  const names = [...new Set(sides.flatMap(({ checks }) => checks.map(({ name }) => name)))];
  const rows = [
    row('Runs', ({ runs }) => grouped(runs)),
    row('Passed', (side) => percent(side.pass_rate)),
    row('Median', (side) => timing(side.median_ms)),
    row('Slow', (side) => timing(side.slow_ms)),
    ...names.map((name) =>
      row(`  ${name}`, ({ checks }) => brief(checks.find((check) => check.name === name))),
    ),
  ];
  return table(rows, paint, ['Compared', ...sides.map(({ name }) => name)]);
}

const MOST_SHOWN = 10;

export function adviceLines(advice: Advice, paint: Palette): string[] {
  const { recommendations, too_little_data: lacking } = advice;
  const lines = recommendations
    .slice(0, MOST_SHOWN)
    .flatMap((each) => [
      `${paint(each.priority === 'high' ? 'bad' : 'caution', each.priority)} ${printable(`${each.subject}: ${each.evidence} ${each.advice}`)}`,
      ...(each.config?.split('\n').map((line) => `  ${paint('command', line)}`) ?? []),
      ...(each.command ? [commandLine(each.command, paint)] : []),
    ]);
  const rest = recommendations.length - MOST_SHOWN;
  return [
    paint('strong', 'Recommendations:'),
    ...lines,
    ...(rest > 0 ? [`And ${grouped(rest)} more, which --json lists.`] : []),
    ...lacking.map((note) => paint('faint', printable(note))),
    ...(lines.length + lacking.length === 0 ? ['None.'] : []),
  ];
}
