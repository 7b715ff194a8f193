import { checksMarkdown } from '../../render/markdown/checks.js';
import { annotationsFor } from '../annotations.js';
import { locateChange } from '../change/locate.js';
import { planFor, runChecks } from '../checks.js';
import type { Context } from '../context.js';
import { annotate } from '../log.js';
import { setOutputs } from '../outputs.js';
import { publish } from '../publish.js';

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
  for (const { level, message, ...place } of annotationsFor(undefined, result))
    annotate(level, message, place);
  const markdown = (maxBytes: number): string => checksMarkdown(result, maxBytes);
  await publish({ markdown, comment: false, create: false }, undefined);
  return passed;
}
