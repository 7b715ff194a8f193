import { gitHubJob } from '../forge/github/job.js';
import { approvalsCommand } from './commands/approvals.js';
import { auditCommand } from './commands/audit.js';
import { checkCommand } from './commands/check.js';
import { allCommand, gateCommand } from './commands/gate.js';
import { mergeCommand } from './commands/merge.js';
import { receiptCommand } from './commands/receipt.js';
import { reportCommand } from './commands/report.js';
import { recordCommand, reviewCommand, reviewersCommand } from './commands/review.js';
import { openContext, withClone, type Command, type Context } from './context.js';
import { chosenCommand, input } from './inputs.js';
import { unlessMerged } from './merged.js';
import { publishFailure, withoutVerdict } from './publish.js';

const all = unlessMerged(allCommand, { announces: true });
const gate = unlessMerged(async (context) => gateCommand(await withClone(context)), {
  announces: true,
});

const COMMANDS = new Map<string, Command>([
  ['all', all],
  ['gate', gate],
  ['check', unlessMerged(checkCommand)],
  ['review', unlessMerged(reviewCommand)],
  ['reviewers', unlessMerged(reviewersCommand)],
  ['record', unlessMerged(recordCommand)],
  ['merge', mergeCommand],
  ['report', withoutVerdict(reportCommand, 'make the report')],
  ['audit', withoutVerdict(auditCommand, 'make the audit')],
  ['receipt', withoutVerdict(receiptCommand, 'write a receipt')],
  ['approvals', approvalsCommand],
]);

// The job fails until shown otherwise, as Node also exits quietly when a promise never settles.
process.exitCode = 2;

let context: Context | undefined;
try {
  context = await openContext(gitHubJob(input('token') ?? ''));
  const command = chosenCommand(COMMANDS);
  // The comment and labels are the gate's: not even another command's failure goes there.
  if (command !== all && command !== gate) context.reportsOn = undefined;
  process.exitCode = (await command(context)) ? 0 : 1;
} catch (thrown) {
  await publishFailure(thrown, context);
}

// A request to the cache cannot be called off, and one that was given up on would hold the job.
setTimeout(() => process.stdout.write('', () => process.exit()), 500).unref();
