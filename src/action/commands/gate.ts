import { gate } from '../../commands/gate.js';
import { toCorrumError } from '../../errors.js';
import type { Checkout } from '../../github/checkout.js';
import { labelsFor } from '../../github/labels.js';
import { gateMarkdown } from '../../render/markdown/gate.js';
import { gateText } from '../../render/terminal/gate.js';
import { PLAIN } from '../../render/terminal/palette.js';
import { annotationsFor } from '../annotations.js';
import type { Change } from '../change/change.js';
import { locateChange } from '../change/locate.js';
import type { Context } from '../context.js';
import { annotate, log } from '../log.js';
import { setOutputs } from '../outputs.js';
import { publish } from '../publish.js';

/** How many more commits each fetch asks for. Most branches are short, and some clones are huge. */
const DEEPENINGS = [32, 512, Infinity];

export async function gateCommand(context: Context): Promise<boolean> {
  const { result, config } = await judge(await locateChange(context), context.checkout);
  setOutputs(result, result);
  log(gateText(result, PLAIN));
  for (const { level, message, ...place } of annotationsFor(result))
    annotate(level, message, place);
  await publish(
    {
      markdown: (maxBytes) => gateMarkdown(result, maxBytes),
      comment: config.github.comment,
      labels: config.github.labels ? labelsFor(result) : undefined,
      create: true,
    },
    context.thread,
  );
  return result.verdict === 'pass' || !result.enforced;
}

async function judge(change: Change, checkout: Checkout): ReturnType<typeof gate> {
  const attempt = (): ReturnType<typeof gate> => gate({ cwd: checkout.cwd }, change);
  for (const commits of DEEPENINGS) {
    try {
      return await attempt();
    } catch (thrown) {
      const shallow = toCorrumError(thrown).code === 'shallow_history';
      if (!shallow || !(await checkout.deepen([change.base, change.head], commits))) throw thrown;
    }
  }
  return attempt();
}
