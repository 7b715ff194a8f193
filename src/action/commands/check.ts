import { locateChange } from '../change/locate.js';
import { planFor, reportChecks, runChecks } from '../checks.js';
import type { Context } from '../context.js';
import { setOutputs } from '../outputs.js';

/** The checks alone. The comment and the labels are left to the job that runs the gate. */
export async function checkCommand(context: Context): Promise<boolean> {
  const change = await locateChange(context);
  const plan = await planFor(change, context.checkout);
  const { result, state } = await runChecks(context, change, plan, { keyless: true });
  const passed = result.verdict === 'pass';

  setOutputs(
    { verdict: result.verdict, next_action: passed ? 'none' : 'fix_change' },
    { matrix: plan.groups, json: result, run: state },
  );
  await reportChecks(result);
  return passed;
}
