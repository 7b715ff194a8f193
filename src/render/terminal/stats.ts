import { sum } from '../../collections.js';
import type { Statistics } from '../../commands/stats.js';
import type { Advice } from '../../stats/advice.js';
import type { AgentFigures } from '../../stats/figures.js';
import type { RoutineFigures } from '../../stats/routine.js';
import { timing } from '../../text/dates.js';
import { capitalised, count, grouped, percent } from '../../text/phrases.js';
import { printable } from '../../text/quoting.js';
import { CHECK_COLUMNS, comparedChecks, dollars, RUN_COLUMNS } from '../columns.js';
import {
  columns,
  commandLine,
  paragraphs,
  warningLines,
  type Cell,
  type Palette,
} from './lines.js';
import { table } from './tables.js';

export function statsText(statistics: Statistics, paint: Palette): string {
  const { since, proposals, reviews, findings, agents, overrides, comparison, warnings } =
    statistics;
  const share = (amount: number): string =>
    `${grouped(amount)} (${Math.round((100 * amount) / Math.max(proposals.total, 1))}%)`;
  const section = (title: string): Cell[][] => [[], [['strong', title]]];
  const rows: Cell[][] = [
    [['strong', 'Total Proposals:'], grouped(proposals.total)],
    ['  Approved:', share(proposals.approved)],
    ['  Rejected:', share(proposals.rejected)],
    ...(proposals.deferred > 0 ? [['  Deferred:', share(proposals.deferred)]] : []),
    ['  Pending:', share(proposals.pending)],
    ...section('Reviews:'),
    ['  Total Reviews:', grouped(reviews.total)],
    ['  Avg per Proposal:', reviews.average_per_proposal.toFixed(1)],
    ['  Arbiter Invocations:', grouped(reviews.arbiter_invocations)],
    ...section('Issues Found:'),
    ...Object.entries(findings).map(([severity, amount]) => [
      `  ${capitalised(severity)}:`,
      grouped(amount),
    ]),
    ...(agents.length > 0 ? [...section('Agents:'), ...agents.flatMap(agentRows)] : []),
    ...section('Overrides:'),
    ['  Decisions:', grouped(overrides.decisions)],
    ['  Skip Labels:', grouped(overrides.skip_labels)],
    ['  Preset Labels:', grouped(overrides.preset_labels)],
    [],
    [['strong', 'Avg Time to Approval:'], duration(statistics.average_hours_to_approval)],
  ];
  const title = `Corrum Statistics${since ? ` since ${since.replace('T00:00:00Z', '')}` : ''}`;
  return paragraphs(
    [
      paint('strong', title),
      paint('faint', '─'.repeat(Math.max(37, title.length))),
      ...columns(rows, paint),
    ],
    reviewerLines(agents, paint),
    routineLines(statistics.routine, paint),
    comparison ? comparisonLines(comparison, paint) : [],
    adviceLines(statistics, paint),
    warningLines(warnings, paint),
  );
}

function reviewerLines(agents: readonly AgentFigures[], paint: Palette): string[] {
  const rows = agents
    .filter(({ reviews, verifications }) => reviews + verifications > 0)
    .map(({ agent, votes, agreement, findings, cost_usd: cost, ...used }) => {
      const tokens = (used.input_tokens ?? 0) + (used.output_tokens ?? 0);
      return [
        agent,
        ...[votes.APPROVE, votes.REVISE, votes.REJECT].map(grouped),
        percent(agreement),
        grouped(sum(Object.values(findings))),
        used.files_read === null ? '-' : grouped(used.files_read),
        tokens > 0 ? grouped(tokens) : '-',
        dollars(cost),
      ];
    });
  return table(
    ['Reviewer', 'Approve', 'Revise', 'Reject', 'Agrees', 'Findings', 'Files', 'Tokens', 'Cost'],
    rows,
    paint,
  );
}

function agentRows({ agent, proposals, reviews, arbitrations }: AgentFigures): Cell[][] {
  const roles = [
    ['planner', proposals, 'proposal'],
    ['reviewer', reviews, 'review'],
    ['arbiter', arbitrations, 'decision'],
  ] as const;
  return roles
    .filter(([, amount]) => amount > 0)
    .map(([role, amount, noun]) => [`  ${capitalised(agent)} (${role}):`, count(amount, noun)]);
}

function duration(hours: number | null): string {
  if (hours === null) return '-';
  return hours < 1 ? count(Math.round(hours * 60), 'minute') : `${hours.toFixed(1)} hours`;
}

function routineLines(routine: RoutineFigures, paint: Palette): string[] {
  const { runs, pass_rate: rate, merged, median_ms: median, checks } = routine;
  if (runs === 0) return [];
  const heading = CHECK_COLUMNS.map(([title]) => title);
  const rows = checks.map((check) => CHECK_COLUMNS.map(([, cell]) => cell(check)));
  return [
    `${paint('strong', 'Checks:')} ${count(runs, 'run')}, ${percent(rate)} passed, ${grouped(merged)} merged, median ${timing(median)}`,
    ...table(heading, rows, paint),
  ];
}

function comparisonLines(
  sides: readonly (RoutineFigures & { name: string })[],
  paint: Palette,
): string[] {
  const rows = [
    ...RUN_COLUMNS.map(([title, cell]) => [title, ...sides.map(cell)]),
    ...comparedChecks(sides).map(([name, cell]) => [`  ${name}`, ...sides.map(cell)]),
  ];
  return table(['Compared', ...sides.map(({ name }) => name)], rows, paint);
}

const MOST_SHOWN = 10;

function adviceLines(advice: Advice, paint: Palette): string[] {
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
