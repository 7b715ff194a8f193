import type { Command } from 'commander';
import type { AmendRequest } from '../../commands/amend.js';
import { proposedText } from '../../render/terminal/records.js';
import { BASE_FLAG, define, here, type ProposalFlags } from '../definition.js';
import { answer } from '../output.js';

export function addAmendCommand(program: Command): void {
  define(
    program,
    'amend',
    'widen the scope of an approved plan',
    `corrum amend --scope src/mail/reset.ts --reason 'The mail must say when the link expires.'`,
  )
    .option('--proposal <id>', 'the plan (default: the one that the change links)')
    .option('--scope <globs...>', 'the paths to add')
    .option('--scope-from-diff', 'add the changed files that are outside the scope')
    .requiredOption('--reason <text>', 'what changes there, and why the plan needs it')
    .option('--planner <agent>', 'who asks for the addition')
    .option(...BASE_FLAG)
    .action(async (flags: AmendRequest & Partial<ProposalFlags>) => {
      const { amend } = await import('../../commands/amend.js');
      answer(
        await amend(here(flags), { ...flags, proposalId: flags.proposal }),
        proposedText,
        flags,
      );
    });
}
