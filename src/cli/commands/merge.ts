import type { Command } from 'commander';
import { CorrumError } from '../../errors.js';
import { define, here, readNumber, SIGN_FLAG } from '../definition.js';
import { confirm, hasTerminal } from '../input.js';
import { paletteFor, report, warn, type OutputFlags } from '../output.js';
import { withProgress } from '../progress.js';
import { checksOfHead, forgeAt } from '../remote.js';
import { withCheckFlags, type CheckFlags } from './check.js';

type Flags = CheckFlags & {
  pullRequest?: number;
  yes?: boolean;
  dryRun?: boolean;
  signKey?: string[];
};

export function addMergeCommands(program: Command): void {
  withCheckFlags(
    define(
      program,
      'merge',
      "run the gate and the checks on this branch's pull request, then merge it; exits 1 when it is blocked",
      'corrum merge --dry-run',
    )
      .option('--pull-request <number>', "in place of the current branch's", readNumber)
      .option('--yes', 'merge without asking; required where there is no terminal')
      .option('--dry-run', 'show the verdict and the plan; run no check and change nothing')
      .option(...SIGN_FLAG),
  ).action(run);

  define(
    program,
    'receipt',
    'note the facts of a merged pull request on its commit, for the audit',
    'corrum receipt --pull-request 12',
  )
    .requiredOption('--pull-request <number>', 'the merged pull request', readNumber)
    .option(...SIGN_FLAG)
    .action(async (flags: OutputFlags & { pullRequest: number; signKey?: string[] }) => {
      const forge = await forgeAt(here());
      const { mergeOf, receiptInClone } = await import('../../commands/receipt.js');
      const { receiptText } = await import('../../render/terminal/merge.js');
      const merged = await mergeOf(forge, await forge.pullRequest(flags.pullRequest));
      report(
        await receiptInClone(here(), { ...merged, forge, signKey: flags.signKey }),
        receiptText,
        flags,
      );
    });
}

async function run(flags: Flags): Promise<void> {
  const { pullRequest, dryRun, yes, level, preset, jobs } = flags;
  if (!yes && !dryRun && !hasTerminal()) {
    const message =
      'There is no terminal to confirm the merge on. Add --yes to merge without asking, or --dry-run to see the plan.';
    throw new CorrumError('usage', message);
  }
  const forge = await forgeAt(here());
  const { merge } = await import('../../commands/merge.js');
  const views = await import('../../render/terminal/merge.js');

  let view = views.mergeText;
  const result = await withProgress((progress) =>
    merge(here(), {
      forge,
      pullRequest,
      dryRun,
      signKey: flags.signKey,
      checks: {
        ...{ level, preset, jobs, progress },
        cache: flags.cache && undefined,
        remoteChecks: checksOfHead(here()),
      },
      confirm: yes
        ? undefined
        : (summary) => {
            process.stderr.write(
              `${views.mergeSummaryText(summary, paletteFor(process.stderr))}\n`,
            );
            warn(summary.warnings);
            if (process.stdout.isTTY) view = views.mergeEndingText;
            return confirm(`Merge #${summary.pull_request.number}?`);
          },
    }),
  );
  report(result, view, flags);
  if (result.status === 'blocked' || result.status === 'cancelled') process.exitCode = 1;
}
