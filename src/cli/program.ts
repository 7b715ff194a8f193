import { Command, CommanderError } from 'commander';
import manifest from '../../package.json' with { type: 'json' };
import { CorrumError } from '../errors.js';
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
  (await definitionsFor(words[0]))(program);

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

/** A command that people wait for does not load the flags and views of all the others. */
async function definitionsFor(name = ''): Promise<(program: Command) => void> {
  if (name === 'gate') return (await import('./commands/gate.js')).addGateCommands;
  if (name === 'check') return (await import('./commands/check.js')).addCheckCommands;
  if (['status', 'list', 'stats'].includes(name))
    return (await import('./commands/queries.js')).addQueryCommands;
  return (await import('./all-commands.js')).addAllCommands;
}
