import type { Command } from 'commander';
import { analyze, type AnalyzeRequest } from '../../commands/analyze.js';
import { analysisText } from '../../render/terminal/analysis.js';
import { define, here } from '../definition.js';
import { answer, type OutputFlags } from '../output.js';

export function addAnalyzeCommand(program: Command): void {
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
}
