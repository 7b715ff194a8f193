import type { Replay, TriggerTotal } from '../../commands/replay.js';
import { count, grouped } from '../../text/phrases.js';
import { printable } from '../../text/printable.js';
import { paragraphs, warningLines } from './lines.js';
import type { Palette } from './palette.js';
import { table } from './table.js';

/** The totals come last, where a long list leaves them on the screen. */
export function replayText(replay: Replay, paint: Palette): string {
  const { examined, stopped, commits, totals, warnings } = replay;
  const stops = commits
    .filter((commit) => commit.requires_corrum)
    .flatMap(({ commit, task, reason }) => [
      `${paint('caution', commit.slice(0, 8))}  ${printable(task)}`,
      `          ${paint('faint', printable(reason))}`,
    ]);
  const share = examined > 0 ? ` (${Math.round((100 * stopped) / examined)}%)` : '';
  const summary = `${grouped(stopped)} of ${count(examined, 'commit')}${share} would have needed an approved plan.`;
  return paragraphs(
    stops,
    totals.length > 0
      ? table(totals.map(row), paint, ['Trigger', 'Match', 'Commits', 'Alone'])
      : [],
    [paint('strong', summary)],
    warningLines(warnings, paint),
  );
}

function row({ trigger, value, commits, alone }: TriggerTotal): string[] {
  return [trigger.replace('_', ' '), value ?? '', grouped(commits), grouped(alone)];
}
