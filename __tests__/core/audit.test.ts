// An audit tells what a merged change lacked, and leaves out the steps that would have mended it.
import { peopleFrom } from '../../src/core/approvals/flags.js';
import { judgementOf } from '../../src/core/audit.js';
import {
  approve,
  approvedFor,
  decision,
  gateFacts,
  proposalWith,
  reject,
  revise,
  verification,
} from '../support/snapshot.js';

const LOGIN = 'src/auth/login.ts';
const judged = (facts) => judgementOf(gateFacts([LOGIN], facts), 'An outage.');
const planWith = (...records) => ({ proposals: [proposalWith(records, { scope: [LOGIN] })] });
const approved = { proposals: [approvedFor([LOGIN])] };

test.each([
  [{}, 'No proposal is linked to this change.'],
  [planWith(), 'reset: It needs the vote of codex.'],
  [planWith(revise('codex')), 'reset: A revision was asked for by codex.'],
  [planWith(reject('codex')), 'reset: It was rejected by codex.'],
  [{ proposals: [proposalWith([], { draft: 'marked' })] }, 'reset: It is marked as a draft.'],
  [
    { carriedPlans: ['specs/001-login'] },
    'No proposal is open for this change. The change carries the plan specs/001-login.',
  ],
  [{ proposals: [approvedFor(['docs/**'])] }, `1 file is outside the approved scope: ${LOGIN}.`],
  [
    { ...approved, rules: ['rules.require_verification = true'] },
    'No independent agent has approved this diff.',
  ],
  [
    planWith(approve('codex'), verification('codex', 'REVISE')),
    'codex objects to this diff in verifications/reset-codex.md.',
  ],
  [
    { rewrittenRecords: ['reviews/How To Run It.md'], head: 'topic' },
    'The change removes or edits 1 record of the base: reviews/How To Run It.md.',
  ],
  [
    { lostLedgerLines: 2 },
    'The change drops or alters 2 lines of .orchestration/agent_trace.jsonl, which may only grow.',
  ],
  [
    { rules: ['approvals.risky.any = [{ plan = true }, { from = ["@one"] }]'] },
    'No proposal is linked to this change. Or: It needs 1 approval of the diff, from @one.',
  ],
  [
    {
      rules: ['approvals.risky.any = [{ from = ["@one"] }]'],
      people: peopleFrom({ reviews: ['one:approved:gone'] }),
    },
    'It needs 1 approval of the diff, from @one. one: The approved commit, gone, is not here or shares no history with the base.',
  ],
  [
    {
      ...approved,
      rules: ['rules.codeowners = true'],
      codeowners: { file: 'CODEOWNERS', text: '* @one' },
    },
    "1 file lacks an owner's approval.",
  ],
])('the reason of unapproved merge %# ends before its advice', (facts, reason) => {
  expect(judged(facts)).toMatchObject({ status: 'unapproved', reason });
});

test('a decision and the skip label each answer for the requirement that they overrode', () => {
  const decided = decision('approved', { by: 'one', summary: 'It is urgent.' });
  const { overrides } = judged({
    proposals: [proposalWith([decided], { scope: ['docs/**'] })],
    pull: { labels: ['Corrum:Skip'] },
    people: peopleFrom({ skipLabelBy: 'two' }),
  });
  expect(overrides).toEqual([
    {
      requirement: 'approval',
      how: 'decision',
      by: 'one',
      why: 'It is urgent.',
      lacked: 'The votes alone did not approve the plan.',
    },
    {
      requirement: 'scope',
      how: 'label',
      by: 'two',
      why: 'An outage.',
      lacked: `1 file is outside the approved scope: ${LOGIN}.`,
    },
  ]);
});
