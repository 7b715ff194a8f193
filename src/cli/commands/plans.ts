import type { Command } from 'commander';
import { analyze, type AnalyzeRequest } from '../../commands/analyze.js';
import { complete } from '../../commands/complete.js';
import { propose, type ProposeRequest } from '../../commands/propose.js';
import { analysisText } from '../../render/terminal/analysis.js';
import { completedText, proposedText } from '../../render/terminal/recorded.js';
import { define, here, PROPOSAL_FLAG } from '../definition.js';
import { contentOf } from '../input.js';
import { answer, type OutputFlags } from '../output.js';

export function addPlanCommands(program: Command): void {
  define(
    program,
    'analyze',
    'say whether a task will need a reviewed plan',
    'corrum analyze --task "Add rate limiting" --files src/upload.ts',
  )
    .requiredOption('--task <text>', 'what is to be done')
    .option('--files <paths...>', 'the files that will change')
    .option('--force', 'ask for review whatever the triggers say')
    .option('--skip', 'answer no whatever the triggers say; the gate is not affected')
    .option('--planner <agent>', 'who will write the plan')
    .action(async (flags: AnalyzeRequest & OutputFlags) => {
      const files = flags.files?.flatMap((file) => file.split(',')).filter(Boolean);
      answer(await analyze(here(), { ...flags, files }), analysisText, flags);
    });

  define(
    program,
    'propose',
    'record a plan',
    `corrum propose --title reset-links --scope 'src/auth/**' < plan.md`,
  )
    .requiredOption('--title <text>', 'a short title, from which the id is made')
    .option('--content <markdown>', 'the plan (default: standard input, or a form to fill in)')
    .option('--scope <globs...>', 'the paths that the plan may change')
    .option('--planner <agent>', 'who wrote the plan')
    .option('--reviewers <agents...>', 'who reviews it, beside the default reviewers')
    .action(async (flags: ProposeRequest & OutputFlags) => {
      const content = await contentOf(flags.content);
      answer(await propose(here(), { ...flags, content }), proposedText, flags);
    });

  define(
    program,
    'complete',
    'mark an approved proposal as implemented',
    'corrum complete --proposal reset-links',
  )
    .requiredOption(...PROPOSAL_FLAG)
    .action(async (flags: { proposal: string } & OutputFlags) => {
      answer(await complete(here(), flags.proposal), completedText, flags);
    });
}
