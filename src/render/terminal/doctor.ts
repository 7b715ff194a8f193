import type { Diagnosis } from '../../core/doctor/diagnosis.js';
import type { DoctorFinding } from '../../core/doctor/finding.js';
import { count, fileAndLine, listed } from '../../text/phrases.js';
import { printable } from '../../text/quoting.js';
import { commandLine, paragraphs, type Palette, type Tone } from './lines.js';

type Status = DoctorFinding['status'];

/** In the order of printing. The faults come last, where a terminal still shows them. */
const MARKS: [Status, Tone, string][] = [
  ['ok', 'good', '✓'],
  ['unseen', 'faint', '?'],
  ['warning', 'caution', '!'],
  ['fault', 'bad', '✗'],
];

export function doctorText({ healthy, findings }: Diagnosis, paint: Palette): string {
  const having = (status: Status): DoctorFinding[] =>
    findings.filter((finding) => finding.status === status);
  const groups = MARKS.map(([status, tone, mark]) =>
    having(status).flatMap((finding) => findingLines(finding, paint(tone, mark), paint)),
  );
  const [faults = 0, warnings = 0, unseen = 0] = (['fault', 'warning', 'unseen'] as const).map(
    (status) => having(status).length,
  );
  const found = listed([
    healthy ? 'no fault' : count(faults, 'fault'),
    ...(warnings > 0 ? [count(warnings, 'warning')] : []),
  ]);
  const rest = unseen > 0 ? ` ${count(unseen, 'thing')} could not be seen.` : '';
  return paragraphs(...groups, [paint(healthy ? 'good' : 'bad', `Found ${found}.`) + rest]);
}

function findingLines(finding: DoctorFinding, mark: string, paint: Palette): string[] {
  const { message, cure, command, file, line } = finding;
  const place = file === null ? '' : `${fileAndLine(file, line)}: `;
  return [
    `${mark} ${printable(place + message)}`,
    ...(cure === null ? [] : [`  ${printable(cure)}`]),
    ...(command === null ? [] : [commandLine(command, paint)]),
  ];
}
