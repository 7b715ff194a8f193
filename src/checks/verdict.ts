import { count, listed } from '../text/phrases.js';
import { shellCommand } from '../text/shell.js';
import { fixOf } from './kinds/index.js';
import type { Plan } from './plan.js';
import type { CheckReport, ChecksResult } from './result.js';

export function verdictOf(
  reports: readonly CheckReport[],
  setup: CheckReport | null,
  plan: Plan,
): Pick<ChecksResult, 'verdict' | 'reason'> {
  const missed = reports.filter(({ status }) => status !== 'passed' && status !== 'skipped');
  const blocking = missed.filter(({ required }) => required).map(({ name }) => name);
  if (blocking.length > 0) {
    const fixable = plan.checks.some((check) => blocking.includes(check.name) && fixOf(check));
    const preset = plan.preset ? ['--preset', plan.preset] : [];
    const again = shellCommand(
      'corrum',
      'check',
      ...blocking,
      ...preset,
      ...(fixable ? ['--fix'] : []),
    );
    const cause =
      setup?.status === 'failed' ? 'routine.setup failed' : `${listed(blocking)} did not pass`;
    return { verdict: 'blocked', reason: `Required: ${cause}. Mend that, and run: ${again}` };
  }
  const passed = reports.filter(({ status }) => status === 'passed').length;
  const optional =
    missed.length > 0
      ? ` Optional, and not passed: ${listed(missed.map(({ name }) => name))}.`
      : '';
  const ran =
    passed + missed.length > 0
      ? `${count(passed, 'check')} passed.${optional}`
      : 'No check has to run.';
  return { verdict: 'pass', reason: ran };
}
