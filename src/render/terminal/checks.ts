import type { CheckReport, ChecksResult } from '../../checks/result.js';
import { seconds } from '../../text/dates.js';
import { count, fileAndLine, listed } from '../../text/phrases.js';
import { printable } from '../../text/quoting.js';
import { stepsOf } from '../result-parts.js';
import { columns, paragraphs, warningLines, type Cell, type Palette, type Tone } from './lines.js';

const MOST_FINDINGS = 20;

function markOf({ status, required }: CheckReport): readonly [Tone, string] {
  if (status === 'passed') return ['good', '✓'];
  if (status === 'skipped') return ['faint', '-'];
  return required ? ['bad', '✗'] : ['caution', '!'];
}

function timeOf({ cached, resumed, duration_ms: took, status }: CheckReport): string {
  if (cached || resumed) return cached ? 'cached' : 'resumed';
  return status === 'passed' || status === 'failed' ? seconds(took) : '';
}

/** One line for a step that has just ended. */
export function stepLine(report: CheckReport, paint: Palette): string {
  return `${paint(...markOf(report))} ${report.name} ${report.status} ${paint('faint', timeOf(report))}`;
}

export function checksText(result: ChecksResult, paint: Palette): string {
  const { verdict, reason, level, preset } = result;
  const steps = stepsOf(result);
  const rows = steps.map((step): Cell[] => [
    markOf(step),
    step.name,
    step.auto_fixed ? 'fixed' : step.status,
    ['faint', timeOf(step)],
    `${step.required ? '' : 'Optional. '}${step.message}`,
  ]);
  const headline = verdict === 'pass' ? paint('good', 'Passed.') : paint('bad', 'Blocked.');
  const settings = `Level ${level}${preset ? `, preset ${preset}` : ''}, ${seconds(result.duration_ms)}`;
  return paragraphs(
    ...steps.map((step) => detailLines(step, paint)),
    [paint('faint', settings), ...columns(rows, paint).map((line) => `  ${line}`)],
    result.changes_made.map(({ triggered_by: name, message, files_changed: files }) =>
      printable(`${name}: ${message} ${listed(files)}`).trimEnd(),
    ),
    warningLines(result.warnings, paint),
    [`${headline} ${printable(reason)}`],
  );
}

/** A bar starts each line, so that none of them can be a command to a CI runner. */
function detailLines({ name, output, findings }: CheckReport, paint: Palette): string[] {
  const found = findings.slice(0, MOST_FINDINGS).map(({ severity, file, line, message }) => {
    const place = file ? `${fileAndLine(file, line)}: ` : '';
    return `${place}${severity}: ${message}`;
  });
  const lines = [...(output ? output.replaceAll('\t', '  ').split(/\r\n?|\n/) : []), ...found];
  const hidden = findings.length - found.length;
  if (hidden > 0) lines.push(`and ${count(hidden, 'more finding')}`);
  if (lines.length === 0) return [];
  return [
    paint('strong', name),
    ...lines.map((line) => `${paint('faint', '│')} ${printable(line)}`),
  ];
}
