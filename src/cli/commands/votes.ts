import { InvalidArgumentError, type Command } from 'commander';
import { addReview, type ReviewRequest } from '../../commands/add-review.js';
import { decide, type DecideRequest } from '../../commands/decide.js';
import { verify, type VerifyRequest } from '../../commands/verify.js';
import { decidedText, reviewText, verificationText } from '../../render/terminal/recorded.js';
import { BASE_FLAG, define, HEAD_FLAG, here, PROPOSAL_FLAG, SIGN_FLAG } from '../definition.js';
import { contentOf } from '../input.js';
import { answer, type OutputFlags } from '../output.js';

type Flags<Request> = Omit<Request, 'proposalId'> & OutputFlags & { proposal: string };

export function addVoteCommands(program: Command): void {
  withReviewFlags(
    define(
      program,
      'add-review',
      "record an agent's vote on a plan",
      'corrum add-review --proposal reset-links --agent codex --vote APPROVE < review.md',
    )
      .requiredOption(...PROPOSAL_FLAG)
      .requiredOption('--agent <name>', 'who voted')
      .requiredOption('--vote <vote>', 'APPROVE, REVISE or REJECT'),
  ).action(async (flags: Flags<ReviewRequest>) => {
    const request = {
      ...flags,
      proposalId: flags.proposal,
      content: await contentOf(flags.content),
    };
    answer(await addReview(here(), request), reviewText, flags);
  });

  withReviewFlags(
    define(
      program,
      'verify',
      'have the diff checked against its plan, or record the answer',
      'corrum verify --proposal reset-links',
    )
      .requiredOption(...PROPOSAL_FLAG)
      .option(...BASE_FLAG)
      .option(...HEAD_FLAG)
      .option('--agent <name>', 'whom to ask, or who voted')
      .option('--vote <vote>', 'record APPROVE, REVISE or REJECT')
      .option('--change <sha256>', 'the diff that was read (default: the current one)'),
  ).action(async (flags: Flags<VerifyRequest>) => {
    const content = flags.vote === undefined ? undefined : await contentOf(flags.content);
    answer(
      await verify(here(), { ...flags, proposalId: flags.proposal, content }),
      verificationText,
      flags,
    );
  });

  define(
    program,
    'decide',
    "record a maintainer's decision, which stands above the votes",
    'corrum decide --proposal reset-links --outcome deferred --summary "After the audit"',
  )
    .requiredOption(...PROPOSAL_FLAG)
    .requiredOption('--outcome <outcome>', 'approved, rejected or deferred')
    .option('--summary <text>', 'the reasons')
    .option(...SIGN_FLAG)
    .action(async (flags: Flags<DecideRequest>) => {
      answer(await decide(here(), { ...flags, proposalId: flags.proposal }), decidedText, flags);
    });
}

function withReviewFlags(command: Command): Command {
  return command
    .option(...SIGN_FLAG)
    .option('--content <markdown>', 'the review (default: standard input)')
    .option(
      '--severity <counts>',
      'open findings, such as critical=0,high=2, in place of those detected',
      readCounts,
    )
    .option(
      '--digest <sha256>',
      'the version of the plan that was read (default: the current one)',
    );
}

/** `high=2,low=1`, `high:2` and `{"high": 2}` all say the same. */
function readCounts(text: string, earlier: Record<string, number> = {}): Record<string, number> {
  const pair = /"?([a-z]+)"? *[=:] *(\d+)/gi;
  const pairs = [...text.matchAll(pair)].map(
    ([, name = '', amount]) => [name, Number(amount)] as const,
  );
  if (pairs.length === 0 || /[^\s,;{}]/.test(text.replace(pair, ''))) {
    throw new InvalidArgumentError('Write counts such as critical=0,high=2.');
  }
  return { ...earlier, ...Object.fromEntries(pairs) };
}
