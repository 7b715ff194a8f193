import { Option, type Command } from 'commander';
import type { VerifyRequest } from '../../commands/verify.js';
import type { Finding } from '../../core/result.js';
import { CorrumError } from '../../errors.js';
import {
  changeReviewText,
  findingLines,
  fixRunText,
  reviewedText,
  verificationRunText,
  verificationText,
} from '../../render/terminal/records.js';
import { reviewersText } from '../../render/terminal/reviewers.js';
import type { RunReviewRequest } from '../../reviewing/review-plan.js';
import type { Asked } from '../../reviewing/review-run.js';
import { listed } from '../../text/phrases.js';
import { BASE_FLAG, define, HEAD_FLAG, here, PROPOSAL_FLAG, SIGN_FLAG } from '../definition.js';
import { confirm, contentOf, hasTerminal, pick } from '../input.js';
import { answer, complain, report, type OutputFlags, type View } from '../output.js';
import { whileAsking } from '../progress.js';
import { checksOfHead } from '../remote.js';
import { withReviewFlags, type Flags } from './votes.js';

const OF_A_VOTE = ['vote', 'change', 'digest', 'content', 'severity'];

type VerifyFlags = Flags<VerifyRequest> & { run?: boolean; fix?: boolean; yes?: boolean };

type ReviewFlags = Partial<Flags<RunReviewRequest>> & { agent?: string[]; check?: boolean };

export function addReviewCommands(program: Command): void {
  define(
    program,
    'review',
    'get the votes that this change lacks, and judge it; exits 1 when it is blocked',
    'corrum review',
  )
    .option(PROPOSAL_FLAG[0], 'only get the votes on this plan, by its id or a unique part of it')
    .option(...BASE_FLAG)
    .option(
      '--agent <names...>',
      'with --proposal or --check, whom to ask (default: those who have not voted)',
    )
    .option('--revise', 'let the planner answer objections, until it is settled or escalated')
    .option(...SIGN_FLAG)
    .addOption(
      new Option('--check', 'try each reviewer on a tiny plan, and record nothing').conflicts([
        'proposal',
        'revise',
      ]),
    )
    .action(async (flags: ReviewFlags) => {
      if (flags.check) return tryReviewers(flags);
      if (flags.proposal === undefined) return reviewWholeChange(flags);
      const { review } = await import('../../commands/review.js');
      const request = { ...flags, proposalId: flags.proposal, agents: flags.agent, whileAsking };
      answerAsking(await review(here(flags), request), reviewedText, flags);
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
      .addOption(new Option('--run', 'ask the panel, and record its answers').conflicts(OF_A_VOTE))
      .addOption(
        new Option(
          '--fix',
          'as --run, and let the planner mend critical findings; exits 1 unless all passes',
        ).conflicts([...OF_A_VOTE, 'head']),
      )
      .option('--yes', 'with --fix, hand over high findings too, without asking')
      .option('--agent <name>', 'whom to ask, or who voted')
      .option('--vote <vote>', 'record APPROVE, REVISE or REJECT')
      .option('--change <sha256>', 'the diff that was read (default: the current one)'),
  ).action(async (flags: VerifyFlags) => {
    const request = { ...flags, proposalId: flags.proposal };
    const agents = flags.agent === undefined ? undefined : [flags.agent];
    if (flags.fix) {
      const { fixAndVerify } = await import('../../commands/verify-fix.js');
      const accept = flags.yes ? () => Promise.resolve(true) : askToFix;
      const remoteChecks = checksOfHead(here());
      const run = await fixAndVerify(here(), {
        ...request,
        agents,
        whileAsking,
        accept,
        remoteChecks,
      });
      if (!run.passed) process.exitCode = 1;
      answerAsking(run, fixRunText, flags);
    } else if (flags.run) {
      const { runVerification } = await import('../../commands/verify-run.js');
      answerAsking(
        await runVerification(here(), { ...request, agents, whileAsking }),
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

async function reviewWholeChange(flags: ReviewFlags): Promise<void> {
  const { agent, revise, signKey } = flags;
  if (agent) throw new CorrumError('usage', '--agent needs --proposal. Give both, or neither.');
  const { reviewChange } = await import('../../commands/review-change.js');
  const choose = hasTerminal() ? askWhichPlan : undefined;
  const result = await reviewChange(here(flags), { revise, signKey, whileAsking, choose });
  report(result, changeReviewText, flags);
  if (result.error) complain(result.error.message);
  else if (result.verdict === 'blocked' && result.enforced) process.exitCode = 1;
}

async function tryReviewers(flags: ReviewFlags): Promise<void> {
  const { checkReviewers } = await import('../../commands/check-reviewers.js');
  const checked = await checkReviewers(here(flags), { agents: flags.agent, whileAsking });
  const silent = checked.reviewers.flatMap(({ agent, answered }) => (answered ? [] : agent));
  const message = `No answer from ${listed(silent)}.`;
  const failure = silent.length > 0 && { error: { code: 'agent_failed', message } };
  report({ ...checked, ...failure }, reviewersText, flags);
  if (failure) complain(message);
}

function askWhichPlan(plans: readonly string[]): Promise<string | undefined> {
  return pick('Which plan does this change carry out?', plans);
}

async function askToFix(finding: Finding): Promise<boolean> {
  if (!process.stdin.isTTY) return false;
  return confirm(`${findingLines([finding]).join('')}\nHand this to the planner?`);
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
