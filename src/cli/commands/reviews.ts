import { Option, type Command } from 'commander';
import type { Asked } from '../../commands/context/hearing.js';
import type { RunReviewRequest } from '../../commands/review.js';
import type { VerifyRequest } from '../../commands/verify.js';
import { verificationText } from '../../render/terminal/recorded.js';
import { reviewedText, verificationRunText } from '../../render/terminal/reviews.js';
import { BASE_FLAG, define, HEAD_FLAG, here, PROPOSAL_FLAG, SIGN_FLAG } from '../definition.js';
import { contentOf } from '../input.js';
import { answer, complain, type OutputFlags, type View } from '../output.js';
import { withReviewFlags, type Flags } from './votes.js';

export function addReviewCommands(program: Command): void {
  define(
    program,
    'review',
    'ask the reviewers for the votes that are missing, then the arbiter',
    'corrum review --proposal reset-links --revise',
  )
    .requiredOption(...PROPOSAL_FLAG)
    .option('--agent <names...>', 'whom to ask (default: those of the panel who have not voted)')
    .option('--revise', 'let the planner answer objections, until it is settled or escalated')
    .option(...SIGN_FLAG)
    .action(async (flags: Flags<RunReviewRequest> & { agent?: string[] }) => {
      const { review } = await import('../../commands/review.js');
      const request = { ...flags, proposalId: flags.proposal, agents: flags.agent, onAsk };
      answerAsking(await review(here(), request), reviewedText, flags);
    });

  withReviewFlags(
    define(
      program,
      'verify',
      'have the diff checked against its plan, or record the answer',
      'corrum verify --proposal reset-links --run',
    )
      .requiredOption(...PROPOSAL_FLAG)
      .option(...BASE_FLAG)
      .option(...HEAD_FLAG)
      .addOption(
        new Option('--run', 'ask the panel, and record its answers').conflicts([
          'vote',
          'change',
          'digest',
          'content',
          'severity',
        ]),
      )
      .option('--agent <name>', 'whom to ask, or who voted')
      .option('--vote <vote>', 'record APPROVE, REVISE or REJECT')
      .option('--change <sha256>', 'the diff that was read (default: the current one)'),
  ).action(async (flags: Flags<VerifyRequest> & { run?: boolean }) => {
    const request = { ...flags, proposalId: flags.proposal };
    if (flags.run) {
      const { runVerification } = await import('../../commands/verify-run.js');
      const agents = flags.agent === undefined ? undefined : [flags.agent];
      answerAsking(
        await runVerification(here(), { ...request, agents, onAsk }),
        verificationRunText,
        flags,
      );
    } else {
      const content = flags.vote === undefined ? undefined : await contentOf(flags.content);
      const { verify } = await import('../../commands/verify.js');
      answer(await verify(here(), { ...request, content }), verificationText, flags);
    }
  });
}

function onAsk(agent: string): void {
  process.stderr.write(`Asking ${agent}…\n`);
}

/** An agent that gave no answer is a job not done, though the others' votes are kept and shown. */
function answerAsking<T extends { asked: Asked[] }>(
  result: T,
  view: View<T>,
  flags: OutputFlags,
): void {
  const failures = result.asked.flatMap(({ agent, error }) =>
    error ? [`No answer from ${agent}. ${error}`] : [],
  );
  const error = failures.length > 0 && {
    error: { code: 'agent_failed', message: failures.join(' ') },
  };
  answer({ ...result, ...error }, view, flags);
  failures.forEach(complain);
}
