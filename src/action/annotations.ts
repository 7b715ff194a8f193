import type { GateResult, ProposalReport, Requirement } from '../core/result.js';
import { count } from '../text/phrases.js';
import type { Level, Place } from './log.js';

interface Annotation extends Place {
  level: Level;
  message: string;
}

/** GitHub shows ten of each level. The rest is left for trouble with the API, and for the count. */
const ROOM: Record<Level, number> = { error: 10, warning: 6, notice: 8 };

/** Those that GitHub has room for, the most pressing first. */
export function annotationsFor(result: GateResult): Annotation[] {
  const level = result.enforced ? 'error' : 'warning';
  const failures = result.requirements
    .filter(({ status }) => status === 'failed')
    .map((requirement) => onFiles(requirement, level));
  const annotations: Annotation[] = [
    // Each requirement gets one before any gets a second.
    ...failures.flatMap((each) => each.slice(0, 1)),
    ...result.requirements
      .filter(({ status }) => status === 'overridden')
      .map(({ name, reason }): Annotation => ({
        level: 'warning',
        message: reason,
        title: `Corrum: ${name} overridden`,
      })),
    ...result.warnings.map((warning): Annotation => ({ level: 'warning', ...warning })),
    ...result.proposals.flatMap(findingsOf),
    ...failures.flatMap((each) => each.slice(1)),
  ];

  const room = { ...ROOM };
  const shown = annotations.filter((annotation) => room[annotation.level]-- > 0);
  if (shown.length === annotations.length) return shown;
  const rest = count(annotations.length - shown.length, 'more annotation');
  const message = `${rest} did not fit. The output "json-file" has everything.`;
  return [...shown, { level: 'notice', message }];
}

function onFiles({ name, reason, command, files }: Requirement, level: Level): Annotation[] {
  const title = `Corrum: ${name}`;
  const [first, ...others] = files;
  // A command that was cut short would be worse than none.
  const next = command && reason.length + command.length < 2000 ? ` Next: ${command}` : '';
  return [
    { level, title, file: first, message: reason + next },
    ...others.map((file) => ({ level, title, file, message: `${file} also fails "${name}".` })),
  ];
}

/** A stale vote's findings are about a plan that has changed since. */
function findingsOf({ votes }: ProposalReport): Annotation[] {
  return votes
    .filter((vote) => vote.counts_as)
    .flatMap(({ agent, findings }) =>
      findings
        .filter(({ file }) => file)
        .map(({ severity, ...finding }) => ({
          ...finding,
          level: severity === 'critical' || severity === 'high' ? 'warning' : 'notice',
          title: `Corrum: ${severity} finding of ${agent}`,
        })),
    );
}
