import type { CheckReport, ChecksResult } from '../checks/result.js';
import type { GateResult, Requirement, SignalMatch, VoteReport, Warning } from '../core/result.js';
import { openFindings, stepsOf, votesIn } from './result-parts.js';

export type Level = 'error' | 'warning' | 'notice';

export interface Annotation {
  level: Level;
  message: string;
  title?: string;
  file?: string;
  line?: number;
}

/** What a result has to say about files and lines, the most pressing first. */
export function annotationsOf(
  gate: GateResult | undefined,
  checks: ChecksResult | undefined,
  warnings: readonly Warning[],
): Annotation[] {
  const { requirements = [], enforced = true } = gate ?? {};
  const steps = checks ? stepsOf(checks) : [];
  const failures = [
    ...requirements
      .filter(({ status }) => status === 'failed')
      .map((requirement) => onFiles(requirement, enforced ? 'error' : 'warning')),
    ...steps.filter(({ status }) => status === 'failed').map(onCheck),
  ];
  return [
    // Each failure gets one before any gets a second.
    ...failures.flatMap((each) => each.slice(0, 1)),
    ...requirements
      .filter(({ status }) => status === 'overridden')
      .map(({ name, reason }): Annotation => ({
        level: 'warning',
        message: reason,
        title: `Corrum: ${name} overridden`,
      })),
    ...warnings.map((warning): Annotation => ({ level: 'warning', ...warning })),
    ...(gate?.requires_corrum ? gate.matched_rules.signals : []).map(onSignal),
    ...onFindings(gate ? votesIn(gate) : []),
    ...failures.flatMap((each) => each.slice(1)),
    ...steps
      .filter(({ status }) => status === 'passed')
      .flatMap((step) => onCheckFindings(step, 'notice')),
  ];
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

function onSignal({ signal, file, line, reason }: SignalMatch): Annotation {
  return {
    level: 'notice',
    title: `Corrum: ${signal}`,
    file,
    line: line ?? undefined,
    message: reason,
  };
}

function onCheck(check: CheckReport): Annotation[] {
  const level = check.required ? 'error' : 'warning';
  const title = `Corrum: ${check.name} failed`;
  return [{ level, title, message: check.message }, ...onCheckFindings(check, level)];
}

function onCheckFindings({ name, findings }: CheckReport, level: Level): Annotation[] {
  return findings
    .filter(({ file }) => file)
    .map(({ severity, ...finding }) => ({
      ...finding,
      level,
      title: `Corrum: ${severity} finding of ${name}`,
    }));
}

function onFindings(votes: readonly VoteReport[]): Annotation[] {
  return openFindings(votes)
    .filter(({ file }) => file)
    .map(({ agent, severity, ...finding }) => ({
      ...finding,
      level: severity === 'critical' || severity === 'high' ? 'warning' : 'notice',
      title: `Corrum: ${severity} finding of ${agent}`,
    }));
}
