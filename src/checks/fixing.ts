import { diff } from '../repo/diff.js';
import { timestamp } from '../text/dates.js';
import { count } from '../text/phrases.js';
import type { Keys } from './cache-keys.js';
import type { CheckContext } from './kinds/kind.js';
import { fixOf, isKeyed, unskipped, withNeeds, type CheckPlan, type PlannedCheck } from './plan.js';
import type { CheckReport, Fix } from './result.js';
import type { Runner } from './runner.js';

/** Runs the fixes of these checks one after another, since they may write the same files. */
export async function runFixes(
  failed: readonly PlannedCheck[],
  runner: Runner,
  context: CheckContext,
): Promise<Fix[]> {
  const { repository } = context;
  const fixes: Fix[] = [];
  for (const check of failed) {
    const line = fixOf(check);
    if (line === undefined) continue;
    const before = await repository.snapshot();
    const name = `${check.name} (fix)`;
    const { status, message } = await runner.line(name, line, check.timeout_seconds, context);
    const changes = await diff(repository, before, await repository.snapshot());
    const files = changes.map(({ path }) => path);
    fixes.push({
      triggered_by: check.name,
      // Many fixers mend what they can and still exit with an error.
      message: `The fix changed ${count(files.length, 'file')}.${status === 'passed' ? '' : ` ${message}`}`,
      files_changed: files,
      timestamp: timestamp(new Date()),
    });
  }
  return fixes;
}

/** The passes that fixes left valid. `keys` are the new keys; `touched` says if a file changed. */
export function unaffected(
  plan: CheckPlan,
  reports: readonly CheckReport[],
  keys: Keys,
  touched: boolean,
): CheckReport[] {
  const passOf = ({ name }: PlannedCheck): CheckReport | undefined =>
    reports.find((report) => report.name === name && report.status === 'passed');
  const stands = (check: PlannedCheck): boolean => {
    const pass = passOf(check);
    if (check.kind !== 'command') return pass !== undefined && !touched;
    return isKeyed(check, plan) && typeof pass?.key === 'string' && pass.key === keys.of(check);
  };
  const open = unskipped(plan);
  const again = withNeeds(
    open.filter((check) => !stands(check)),
    open.filter((check) => passOf(check)?.cached),
  );
  return open.flatMap((check) => (again.includes(check) ? [] : (passOf(check) ?? [])));
}
