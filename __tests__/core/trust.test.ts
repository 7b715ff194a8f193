import {
  approve,
  codesOf,
  completion,
  decision,
  EARLIER,
  panelOf,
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

describe('under trust signed', () => {
  const SIGNED = { rules: ['rules.trust = "signed"', 'corrum.project_id = "shop/web"'] };
  const signed = { signed: true };

  test.each([
    ['a vote', (details) => approve('codex', details)],
    ['a decision', (details) => decision('approved', details)],
  ])('%s counts only with a signature and a digest', (_, record) => {
    const statusOf = (details) => report([record(details)], SIGNED).status;
    expect([signed, {}, { ...signed, ...blind }].map(statusOf)).toEqual([
      'approved',
      'pending_review',
      'pending_review',
    ]);
  });

  test('the cause says which rule asks for a signature, and what is wrong with it', () => {
    const causeOf = (details, trust) => report([approve('codex', details)], trust).votes[0].cause;
    expect(causeOf({}, SIGNED)).toBe('Trust is "signed", and it has no signature.');
    expect(causeOf({ ...fork, signatureFault: 'its key is unknown' })).toMatch(
      /from a fork, and its key is unknown/,
    );
  });

  test('the author is sent to the workflow that holds the keys, one for each reviewer', () => {
    const step = report([], { rules: [...SIGNED.rules, panelOf('codex', 'llama')] });
    expect(step).toMatchObject({ actor: 'agent', command: 'git push' });
    expect(step.instructions).toContain('codex llama --sign-key KEY_FILE --sign-key KEY_FILE"');
  });
});

test("a fork's vote counts when it is signed", () => {
  expect(report([approve('codex', { ...fork, signed: true })]).status).toBe('approved');
});

test('a stale vote names the adopted plan, whose edit leaves the proposal as it was', () => {
  const causeWith = (sources) =>
    report([approve('codex', { digest: EARLIER })], { sources }).votes[0].cause;
  expect(causeWith([{ path: 'specs/001-login', files: [] }])).toBe(
    'It is stale: specs/001-login or the proposal was edited after it.',
  );
  expect(causeWith(undefined)).toBe('It is stale: the proposal was edited after it.');
});
