import type { Command } from 'commander';
import { next } from '../../commands/next.js';
import { overview, status } from '../../commands/status.js';
import { nextText, overviewText, proposalText } from '../../render/terminal/proposal.js';
import { define, here, PROPOSAL_FLAG } from '../definition.js';
import { answer, report, type OutputFlags } from '../output.js';

export function addQueryCommands(program: Command): void {
  define(
    program,
    'next',
    'say what to do next about a proposal',
    'corrum next --proposal reset-links',
  )
    .requiredOption(...PROPOSAL_FLAG)
    .action(async (flags: { proposal: string } & OutputFlags) => {
      answer(await next(here(), flags.proposal), nextText, flags);
    });

  define(
    program,
    'status',
    'show where one proposal stands, or all of them',
    'corrum status --proposal reset-links',
  )
    .option(...PROPOSAL_FLAG)
    .action(async (flags: { proposal?: string } & OutputFlags) => {
      if (flags.proposal === undefined) report(await overview(here()), overviewText, flags);
      else answer(await status(here(), flags.proposal), proposalText, flags);
    });
}
