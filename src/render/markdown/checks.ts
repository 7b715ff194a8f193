import type { CheckReport, ChecksResult } from '../../checks/result.js';
import type { Finding } from '../../core/result.js';
import { seconds } from '../../text/dates.js';
import { stepsOf } from '../result-parts.js';
import {
  bullets,
  clipped,
  fitted,
  hasPresetOverride,
  placeOf,
  remainder,
  warningsList,
  type Detail,
} from './detail.js';
import { blocks, code, codeBlock, prose, table } from './syntax.js';

/** The summary of a job that runs only checks. */
export function checksMarkdown(result: ChecksResult, maxBytes: number): string {
  const passed = hasPresetOverride(result.warnings)
    ? '⚠️ Corrum checks: passed by an override'
    : '✅ Corrum checks: passed';
  const headline = result.verdict === 'pass' ? passed : '❌ Corrum checks: blocked';
  return fitted(maxBytes, (detail) => [
    `## ${headline}`,
    checksReason(result, detail),
    checksSection(result, detail),
    warningsList(result.warnings, detail),
  ]);
}

export function checksSection(result: ChecksResult, detail: Detail): string {
  const { level, preset } = result;
  const steps = stepsOf(result);
  // When the table must be shortened, the failed and blocked checks are kept first.
  const troubled = steps.filter(({ status }) => status === 'failed' || status === 'blocked');
  const kept = new Set([...new Set([...troubled, ...steps])].slice(0, detail.items));
  const shown = steps.filter((step) => kept.has(step));
  const rows = shown.map((step) => row(step, detail));
  return blocks(
    rows.length > 0 && table(['Check', 'Result', 'Time', 'Why'], rows),
    remainder(steps.length, shown.length),
    `Level ${level}${preset ? `, preset ${code(preset)}` : ''}.`,
    ...shown.map((step) => evidence(step, detail)),
  );
}

/** A blocked run's reason ends in the command that runs the failed checks again. */
export function checksReason({ reason }: ChecksResult, detail: Detail): string {
  const [, sentence, command] = /^(.* run:) (corrum check .*)$/.exec(reason) ?? [];
  return sentence && command && command.length <= detail.command
    ? blocks(prose(clipped(sentence, detail.text)), codeBlock('sh', [command]))
    : prose(clipped(reason.replace(/ Mend that, and run: .*/, ''), detail.text));
}

function row(step: CheckReport, detail: Detail): string[] {
  const { name, status, required, cached, message } = step;
  const ran = status === 'passed' || status === 'failed';
  return [
    code(name) + (required ? '' : ' (optional)'),
    `${iconOf(step)}&nbsp;${status}`,
    cached ? 'cached' : ran ? seconds(step.duration_ms) : '',
    prose(clipped(message, detail.text)),
  ];
}

function iconOf({ status, required }: CheckReport): string {
  if (status === 'passed') return '✅';
  if (status === 'skipped') return '➖';
  return required ? '❌' : '⚠️';
}

function evidence({ name, output, findings }: CheckReport, detail: Detail): string | undefined {
  if (!output && findings.length === 0) return undefined;
  const end = output.slice(-detail.output).replace(/^\p{Cs}/u, '');
  const lines = (end === output ? end : `…${end}`).replaceAll('\t', '  ').split(/\r\n?|\n/);
  const describe = (finding: Finding): string =>
    `**${finding.severity}** ${placeOf(finding, detail)}${prose(clipped(finding.message, detail.text))}`;
  return blocks(
    `#### ${code(name)}`,
    bullets(findings, detail.items, describe),
    output !== '' && codeBlock('text', lines),
  );
}
