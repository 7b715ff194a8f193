import { Argument, Option, type Command } from 'commander';
import type { KeygenRequest } from '../../commands/keygen.js';
import type { UpgradeStep } from '../../commands/upgrade.js';
import { keysText } from '../../render/terminal/keys.js';
import { initText, validatedText } from '../../render/terminal/setup.js';
import { upgradeText } from '../../render/terminal/upgrade.js';
import { define, here } from '../definition.js';
import { confirm, hasTerminal } from '../input.js';
import { complain, paletteFor, report, type OutputFlags } from '../output.js';

type InitFlags = OutputFlags & {
  force?: boolean;
  edition: string;
  fromRoutine?: string | true;
  vendors?: string[];
  agent?: string[];
  ciReview?: boolean;
  forge?: string;
};

type UpgradeFlags = OutputFlags & { yes?: boolean; only?: UpgradeStep };

export function addSetupCommands(program: Command): void {
  define(program, 'init', 'write the config, the record folders and the workflows', 'corrum init')
    .option('--force', 'replace files that exist; records are never touched')
    .addOption(
      new Option('--edition <number>', '1 goes by fixed paths, title words and size')
        .choices(['1', '2'])
        .default('2'),
    )
    .option('--from-routine [path]', 'convert a .claude/routines/merge.json and its presets')
    .option('--vendors <names...>', 'of claude, codex and gemini, or none (default: those on PATH)')
    .option('--agent <names...>', 'install the hooks for claude, codex, gemini or cursor')
    .option('--ci-review', 'also write the workflow that asks the reviewers, and name its secrets')
    .option(
      '--forge <name>',
      'github, gitlab, gitea or bitbucket (default: that of the remote origin)',
    )
    .action(async (flags: InitFlags) => {
      const { force, edition, fromRoutine, vendors, agent, ciReview, forge } = flags;
      const { init } = await import('../../commands/init.js');
      const source = fromRoutine === true ? { fromRoutine } : { routineFile: fromRoutine };
      const request = { force, edition: Number(edition), vendors, agents: agent, ciReview, forge };
      report(await init(here(), { ...request, ...source }), initText, flags);
    });

  define(program, 'config', 'show or check the config', 'corrum config --json')
    .addArgument(
      new Argument(
        '[action]',
        'show each value and its layer, validate the files, or print the JSON Schema',
      )
        .choices(['show', 'validate', 'schema'])
        .default('show'),
    )
    .action(async (action: string, flags: OutputFlags) => {
      const { configJsonSchema, showConfig, validateConfig } =
        await import('../../commands/config.js');
      const { settingsText } = await import('../../render/terminal/tables.js');
      if (action === 'show') report(await showConfig(here()), settingsText, flags);
      else if (action === 'validate') report(await validateConfig(here()), validatedText, flags);
      else report(await configJsonSchema(), String, { json: true });
    });

  const summary = 'move the config to edition 2, and save files in an older encoding as UTF-8';
  define(program, 'upgrade', summary, 'corrum upgrade')
    .addOption(new Option('--only <step>', 'take one step alone').choices(['encoding', 'edition']))
    .option('--yes', 'change the files without asking; required where there is no terminal')
    .action(async ({ yes = false, only, ...flags }: UpgradeFlags) => {
      const { upgrade } = await import('../../commands/upgrade.js');
      const asks = !yes && hasTerminal();
      const result = await upgrade(here(), only, async (plan) => {
        if (!asks) return yes;
        process.stderr.write(`${upgradeText(plan, paletteFor(process.stderr))}\n`);
        return confirm('Make these changes?');
      });
      const declined = result.status === 'not_confirmed';
      if (!(declined && asks) || flags.json) report(result, upgradeText, flags);
      if (declined) complain('Nothing was changed. Add --yes to upgrade without being asked.');
      if (result.status === 'by_hand') complain('The config keeps its edition. Edit it by hand.');
    });

  define(
    program,
    'keygen',
    'make signing keys, and print the config lines and the secret to set',
    'corrum keygen --agent codex gemini --maintainer',
  )
    .option(
      '--agent <names...>',
      'whose keys to make (default: the default reviewers and the arbiters)',
    )
    .option('--maintainer', 'make a key that signs decisions')
    .option('--receipts', 'make a key that signs receipts')
    .option('--rotate', 'replace the keys, and print the steps that retire the old ones')
    .option('--out <folder>', 'where the private keys go (default: under ~/.config/corrum/keys)')
    .action(async (flags: KeygenRequest & OutputFlags) => {
      const { keygen } = await import('../../commands/keygen.js');
      report(await keygen(here(), flags), keysText, flags);
    });
}
