import { RECORDS, Repository } from '../support/repository.js';

const PROPOSAL = `${RECORDS}/proposals/plan.md`;
const REVIEW = `${RECORDS}/reviews/plan-codex.md`;
const record = (fields, body = 'Expire the links.') => `---\n${fields}\n---\n\n${body}\n`;

const repo = Repository.withBase();
const statusOf = (proposal, review = record('vote: APPROVE')) =>
  repo
    .write({ [PROPOSAL]: proposal, [REVIEW]: review })
    .corrum(['status', '--proposal', 'plan', '--json']);

test.each([
  ['a byte order mark and CRLF', (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`],
  ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
])('records saved with %s read like clean ones', (_, save) => {
  const proposal = record('title: Café\nscope: [src/**]\ncreated: 31 Jan 2026');
  const clean = statusOf(proposal).json;
  expect(clean).toMatchObject({
    status: 'approved',
    title: 'Café',
    created_at: '2026-01-31T00:00:00Z',
  });
  expect(statusOf(save(proposal), save(record('vote: APPROVE'))).json).toEqual(clean);
});

test('keys, agents and votes are read in any letter case, and unknown keys are ignored', () => {
  const { json } = statusOf(
    record('Planner: Gemini\nticket: 12'),
    record('Agent: CODEX\nVote: approve'),
  );
  expect(json).toMatchObject({ status: 'approved', planner: 'gemini' });
});

test.each([
  ['format: 2', /plan\.md:2: .*upgrade Corrum/],
  ['title: x\nplanner: cluade', /plan\.md:3: .*Did you mean "claude"/],
  ['reviewers: [nobody]', /plan\.md:2: "nobody" is not a configured agent/],
  ['scope:\n  - **/auth/**', /plan\.md:3: .*in quotes/],
  ['a: &a [1]\nb: *a', /aliases are not allowed/],
  ['scope: [../x]', /plan\.md:2: .*root of the repository/],
  ['scope: {paths: x}', /must be a list of text/],
  ['title: a: b: c', /plan\.md:2: .*not valid YAML/],
  [`title: ${'x'.repeat(70_000)}`, /limit of 64 KiB/],
])('a broken proposal is refused with its line and cause (%#)', (fields, message) => {
  const { status, json } = statusOf(record(fields));
  expect([status, json.error.code]).toEqual([2, 'invalid_record']);
  expect(json.error.message).toMatch(message);
});

test.each([
  ['names another agent', record('agent: gemini\nvote: APPROVE'), /file name says "codex"/],
  ['names another proposal', record('proposal: other\nvote: APPROVE'), /file name says "plan"/],
  ['votes twice', record('vote: REJECT\nvote: APPROVE'), /set twice/],
  ['is of a later format', record('format: 2\nvote: APPROVE'), /upgrade Corrum/],
  ['is too large', record('vote: APPROVE', 'x'.repeat(1 << 20)), /limit of 1 MiB/],
  ['is empty', '', /vote/i],
])('a review that %s is no vote, and is named', (_, review, message) => {
  const { json } = statusOf(record('title: Plan'), review);
  expect(json.status).toBe('pending_review');
  expect(json.warnings).toEqual([
    { code: 'no_vote', file: REVIEW, message: expect.stringMatching(message) },
  ]);
});

test('front matter that is not YAML keeps its digest, so the vote can still go stale', () => {
  const { json } = statusOf(
    record('title: Plan'),
    record('note: a: b\nvote: APPROVE\ndigest: sha256:00'),
  );
  expect(json.votes).toMatchObject([{ counts_as: null, cause: expect.stringContaining('stale') }]);
});

test('a proposal never gets the votes of one whose id it starts', () => {
  const other = Repository.withBase({
    [`${RECORDS}/proposals/x.md`]: 'Plan one.',
    [`${RECORDS}/proposals/x-v2.md`]: 'Plan two.',
    [`${RECORDS}/reviews/x-v2-codex.md`]: record('vote: APPROVE'),
  });
  expect([other.status('x').status, other.status('x-v2').status]).toEqual([
    'pending_review',
    'approved',
  ]);
});
