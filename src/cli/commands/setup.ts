import type { Command } from 'commander';
import { validateConfig } from '../../commands/config.js';
import type { InitRequest } from '../../commands/init.js';
import { initText, validatedText } from '../../render/terminal/setup.js';
import { define, here } from '../definition.js';
import { report, type OutputFlags } from '../output.js';

export function addSetupCommands(program: Command): void {
  define(program, 'init', 'write the config, the record folders and the workflow', 'corrum init')
    .option('--force', 'replace files that exist; records are never touched')
    .action(async (flags: InitRequest & OutputFlags) => {
      const { init } = await import('../../commands/init.js');
      report(await init(here(), flags), initText, flags);
    });

  const config = program.command('config').description('check the config');
  define(config, 'validate', 'check the config and .intentignore', 'corrum config validate').action(
    async (flags: OutputFlags) => {
      report(await validateConfig(here()), validatedText, flags);
    },
  );
}
