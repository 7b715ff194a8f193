import {
  approve,
  codesOf,
  completion,
  decision,
  EARLIER,
  reject,
  report,
  review,
} from '../support/snapshot.js';

const blind = { digest: undefined };
const fork = { origin: 'fork' };
const BOUND = { rules: ['rules.trust = "bound"'] };

describe.each(['declared', 'bound'])('under trust %s', (level) => {
  const trust = { rules: [`rules.trust = "${level}"`] };

  test('a vote on this version counts, with no warning', () => {
    expect(report([approve('codex')], trust)).toMatchObject({ status: 'approved', warnings: [] });
  });

  test.each(['APPROVE', 'REVISE', 'REJECT'])(
    'a stale %s stays visible and asks for a new review',
    (vote) => {
      expect(report([review('codex', vote, { digest: EARLIER })], trust)).toMatchObject({
        status: 'pending_review',
        votes: [{ vote, counts_as: null, cause: expect.stringContaining('stale') }],
      });
    },
  );

  test("a fork's votes, decisions and completions count for nothing", () => {
    const records = [approve('codex', fork), decision('approved', fork), completion(fork)];
    expect(report(records, trust).status).toBe('pending_review');
    expect(report([approve('codex'), completion(fork)], trust).status).toBe('approved');
  });

  test.each([
    ['is stale', approve('codex', { digest: EARLIER })],
    ['comes from a fork', approve('codex', fork)],
    ['holds no vote', review('codex', undefined, { unreadable: 'No vote found.' })],
  ])('a later record that %s does not lift an objection', (_, later) => {
    expect(report([reject('codex'), later], trust)).toMatchObject({
      status: 'rejected',
      votes: [{ counts_as: 'REJECT' }, { counts_as: null, cause: expect.any(String) }],
    });
  });

  test('a stale approving decision does not lift a rejecting one', () => {
    const records = [
      approve('codex'),
      decision('rejected'),
      decision('approved', { digest: EARLIER }),
    ];
    expect(report(records, trust).status).toBe('rejected');
    expect(codesOf(report(records, trust))).toEqual(['decision_ignored']);
  });

  test('a later record with no vote ends an approval, and the warning names the file', () => {
    const silent = review('codex', undefined, { unreadable: 'No vote found.' });
    expect(report([approve('codex'), silent], trust)).toMatchObject({
      status: 'pending_review',
      warnings: [{ code: 'no_vote', message: 'No vote found.', file: 'reviews/reset-codex.2.md' }],
    });
  });
});

test.each([
  ['a vote', approve('codex', blind)],
  ['a decision', decision('approved', blind)],
])(
  '%s with no digest counts with a warning when declared, and not at all when bound',
  (_, record) => {
    expect(report([record])).toMatchObject({
      status: 'approved',
      warnings: [{ code: 'no_digest' }],
    });
    expect(report([record], BOUND).status).toBe('pending_review');
  },
);

test('a rejecting decision holds with no digest, even when bound', () => {
  expect(report([approve('codex'), decision('rejected', blind)], BOUND).status).toBe('rejected');
});

test('the highest number is current, and an objection wins a tie', () => {
  const statusOf = (yes, no) =>
    report([reject('codex', { sequence: no }), approve('codex', { sequence: yes })]).status;
  expect([statusOf(10, 9), statusOf(9, 10), statusOf(2, 2)]).toEqual([
    'approved',
    'rejected',
    'rejected',
  ]);
});
