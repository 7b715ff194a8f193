import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { CorrumError } from '../errors.js';
import { addAmendCommand } from './commands/amend.js';
import { addAnalyzeCommand } from './commands/analyze.js';
import { addAuditCommand } from './commands/audit.js';
import { addCheckCommands } from './commands/check.js';
import { addCiCommand } from './commands/ci.js';
import { addDoctorCommand } from './commands/doctor.js';
import { addGateCommands } from './commands/gate.js';
import { addHistoryCommands } from './commands/history.js';
import { addIntentCommands } from './commands/intents.js';
import { addMergeCommands } from './commands/merge.js';
import { addPlanCommands } from './commands/plans.js';
import { addQueryCommands } from './commands/queries.js';
import { addReviewCommands } from './commands/reviews.js';
import { addSetupCommands } from './commands/setup.js';
import { addVoteCommands } from './commands/votes.js';
import { groupCommands } from './help-groups.js';
import { reportFailure } from './output.js';

export async function runProgram(words: string[]): Promise<void> {
  try {
    await parseAndRun(words);
  } catch (thrown) {
    const format = words.find((_, at) => words[at - 1] === '--format');
    const json = words.includes('--json') || words.includes('--format=json') || format === 'json';
    reportFailure(thrown, json);
  }
}

async function parseAndRun(words: string[]): Promise<void> {
  const program = new Command('corrum')
    .description('A merge gate for pull requests that coding agents write.')
    .version(manifest.version)
    .enablePositionalOptions()
    .exitOverride()
    .configureOutput({ outputError: () => undefined });
  for (const add of [
    addSetupCommands,
    addDoctorCommand,
    addAnalyzeCommand,
    addPlanCommands,
    addAmendCommand,
    addReviewCommands,
    addVoteCommands,
    addQueryCommands,
    addGateCommands,
    addCheckCommands,
    addCiCommand,
    addMergeCommands,
    addHistoryCommands,
    addAuditCommand,
    addIntentCommands,
  ]) {
    add(program);
  }
  groupCommands(program);

  try {
    await program.parseAsync(words, { from: 'user' });
  } catch (thrown) {
    if (!(thrown instanceof CommanderError)) throw thrown;
    if (thrown.exitCode === 0) return;
    const command = program.commands.find((command) => command.name() === words[0]);
    const cause = thrown.code === 'commander.help' ? 'Name a command' : thrown.message;
    const sentence = cause
      .replace(/^error: (.)/, (_, first: string) => first.toUpperCase())
      .replace(/\n/g, ' ');
    const help = ['corrum', command?.name() ?? [], '--help'].flat().join(' ');
    throw new CorrumError('usage', `${sentence.replace(/\.$/, '')}. See "${help}".`);
  }
}
