import type { Command } from 'commander';
import type { ProposeRequest } from '../../commands/propose.js';
import { completedText, proposedText } from '../../render/terminal/records.js';
import { BASE_FLAG, define, here, PROPOSAL_FLAG, type ProposalFlags } from '../definition.js';
import { contentOf } from '../input.js';
import { answer } from '../output.js';

export function addPlanCommands(program: Command): void {
  define(
    program,
    'propose',
    'record a plan',
    `corrum propose --title reset-links --scope 'src/auth/**' < plan.md`,
  )
    .option('--title <text>', 'a short title, from which the id is made')
    .option('--from <path>', 'adopt a plan that is kept elsewhere: a markdown file or a folder')
    .option('--content <markdown>', 'the plan (default: standard input, or a form to fill in)')
    .option('--edit', 'write the plan in $VISUAL or $EDITOR')
    .option('--template <name>', 'a file, or its name in the templates folder, to start from')
    .option('--scope <globs...>', 'the paths that the plan may change')
    .option('--scope-from-diff', 'take the files of the present change as the scope')
    .option('--multi-part', 'several changes will carry it out, so the first does not spend it')
    .option('--planner <agent>', 'who wrote the plan')
    .option('--reviewers <agents...>', 'who reviews it, beside the default reviewers')
    .option(...BASE_FLAG)
    .action(async (flags: ProposeRequest & Omit<ProposalFlags, 'proposal'>) => {
      // Without a title no plan is expected on standard input, so it is not waited for.
      const isPiped = flags.from === undefined && flags.title !== undefined;
      const content = isPiped || flags.content ? await contentOf(flags.content) : undefined;
      const { propose } = await import('../../commands/propose.js');
      answer(await propose(here(flags), { ...flags, content }), proposedText, flags);
    });

  define(
    program,
    'complete',
    'mark an approved proposal as implemented',
    'corrum complete --proposal reset-links',
  )
    .requiredOption(...PROPOSAL_FLAG)
    .option(...BASE_FLAG)
    .action(async (flags: ProposalFlags) => {
      const { complete } = await import('../../commands/complete.js');
      answer(await complete(here(flags), flags.proposal), completedText, flags);
    });
}
