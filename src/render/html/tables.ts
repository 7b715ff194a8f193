// The figures of each agent and each check, and of two presets or levels.
import { sum } from '../../collections.js';
import type { AgentFigures } from '../../stats/figures.js';
import type { RoutineFigures } from '../../stats/routine.js';
import { timing } from '../../text/dates.js';
import { count, grouped, percent } from '../../text/phrases.js';
import {
  CHECK_COLUMNS,
  comparedChecks,
  dollars,
  NO_DATA,
  RUN_COLUMNS,
  type Column,
} from '../columns.js';
import { markup, type Markup } from './markup.js';
import { note } from './parts.js';

export function agentTable(agents: readonly AgentFigures[]): Markup {
  if (agents.length === 0) return note('No agent has planned or reviewed yet.');
  const tokens = (amount: number | null): string => (amount === null ? NO_DATA : grouped(amount));
  return markup`${table('Figures of each agent', agents, [
    ['Agent', ({ agent }) => agent],
    ['Planned', ({ proposals }) => grouped(proposals)],
    ['Approve', ({ votes }) => grouped(votes.APPROVE)],
    ['Revise', ({ votes }) => grouped(votes.REVISE)],
    ['Reject', ({ votes }) => grouped(votes.REJECT)],
    ['Agrees', ({ agreement }) => percent(agreement)],
    ['Findings', ({ findings }) => grouped(sum(Object.values(findings)))],
    ['Arbitrated', ({ arbitrations }) => grouped(arbitrations)],
    ['Verified', ({ verifications }) => grouped(verifications)],
    ['Tokens in', ({ input_tokens: amount }) => tokens(amount)],
    ['Tokens out', ({ output_tokens: amount }) => tokens(amount)],
    ['Cost', ({ cost_usd: cost }) => dollars(cost)],
  ])}${note('Agrees: how often its vote was on the same side as another’s on the same version.')}`;
}

export function checkTable({ runs, merged, median_ms: median, checks }: RoutineFigures): Markup {
  if (checks.length === 0)
    return note(markup`No check has run yet. <code>corrum check</code> records each run.`);
  return markup`${table('Figures of each check', checks, CHECK_COLUMNS)}${note(
    `${count(runs, 'run')}, ${grouped(merged)} merged, median ${timing(median)}. Flaky: the share of repeated inputs on which it both passed and failed.`,
  )}`;
}

export function comparisonTable(sides: readonly (RoutineFigures & { name: string })[]): Markup {
  type Measure = Column<RoutineFigures>;
  const checks = comparedChecks(sides).map(([name, cell]): Measure => [`Check ${name}`, cell]);
  const measures = [...RUN_COLUMNS, ...checks];
  return markup`<div class="narrow">${table('Figures of both', measures, [
    ['Figure', ([name]) => name],
    ...sides.map((side): Column<Measure> => [side.name, ([, measure]) => measure(side)]),
  ])}</div>${note('The two ran on different changes, so a difference is a hint and no proof.')}`;
}

/** The first column names the row. A wide table scrolls by itself, with the arrow keys too. */
function table<T>(name: string, rows: readonly T[], columns: readonly Column<T>[]): Markup {
  const cells = (row: T): Markup[] =>
    columns.map(([, cell], index) =>
      index === 0 ? markup`<th scope="row">${cell(row)}</th>` : markup`<td>${cell(row)}</td>`,
    );
  return markup`<div class="card scrolls" role="group" aria-label="${name}" tabindex="0"><table>
    <thead><tr>${columns.map(([heading]) => markup`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${rows.map((row) => markup`<tr>${cells(row)}</tr>`)}</tbody>
  </table></div>`;
}
