import { gateCommand } from './commands/gate.js';
import { openContext, type Context } from './context.js';
import { reportFailure } from './failure.js';
import { chosenCommand } from './inputs.js';

/** Each says whether the job may pass. */
const COMMANDS = new Map<string, (context: Context) => Promise<boolean>>([
  ['all', gateCommand],
  ['gate', gateCommand],
]);

// Failed until shown otherwise: Node also exits, quietly, when a promise is never settled.
process.exitCode = 2;

let context: Context | undefined;
try {
  context = await openContext();
  process.exitCode = (await chosenCommand(COMMANDS)(context)) ? 0 : 1;
} catch (thrown) {
  await reportFailure(thrown, context?.thread);
}
