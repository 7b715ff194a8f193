import { read } from '../support/review.js';

const FIRST = '# Review of the pool\n\nVerdict: REVISE\n\n- Critical: it leaks\n\n';

test.each([
  '## Round 2\n\nVerdict: APPROVE',
  '## Re-review after fixes (2026-03-02)\n\n### Checked\n\nThe pool is closed.\n\nVerdict: APPROVE',
  '## Round 2\n\nVerdict: REVISE\n\n## Round 3\n\nVerdict: APPROVE',
  '# Review of the pool, cycle 2\n\n## Verdict\n\nApproved',
])('a later round replaces the earlier vote and findings: %j', async (later) => {
  expect(await read(FIRST + later)).toMatchObject({ vote: 'APPROVE', counts: { critical: 0 } });
});

test.each([
  ['APPROVE', 'Codex'],
  [undefined, 'Gemini'],
])('after a round by Codex, the vote is %s when the next is by %s', async (vote, name) => {
  const first = '# Review\n\n## Round 1: Codex\n\nVerdict: REVISE\n\n';
  expect((await read(`${first}## Round 2: ${name}\n\nVerdict: APPROVE`)).vote).toBe(vote);
});

test('a round on one of the subjects in the title replaces nothing', async () => {
  const first = '# Review of parser and writer\n\nVerdict: REVISE\n\n';
  expect((await read(`${first}## Round 2: parser\n\nVerdict: APPROVE`)).vote).toBeUndefined();
});

test('a later round may take an approval back, and its findings keep their place', async () => {
  const later = '## Round 2\n\nVerdict: REJECT\n\n- High: it hangs at src/pool.ts:9';
  expect(await read(`# Review\n\nVerdict: APPROVE\n\n${later}`)).toMatchObject({
    vote: 'REJECT',
    findings: [{ severity: 'high', file: 'src/pool.ts', line: 9 }],
  });
});

test.each([
  ['is on a part', '## Round 2: security\n\nVerdict: APPROVE'],
  ["is another's", '## Round 2 (Gemini)\n\nVerdict: APPROVE'],
  ['names two reviewers', 'Reviewer: codex\n\n## Round 2\n\nReviewer: gemini\nVerdict: APPROVE'],
  ['answers under another label', '## Round 2\n\nResult: PASS'],
  [
    'leaves the vote at the top as it is',
    '## Round 1\n\nVerdict: REVISE\n\n## Round 2\n\nVerdict: APPROVE',
  ],
  ['is not the latest', '## Round 3\n\nIt still leaks.\n\n## Round 2\n\nVerdict: APPROVE'],
  ['is followed by more', '## Round 2\n\nVerdict: APPROVE\n\n## Update\n\nIt leaks again.'],
  ['is quoted', '> ## Round 2\n>\n> Verdict: APPROVE'],
  ['is an example', '## Template\n\n### Round 2\n\nVerdict: APPROVE'],
  ['is hidden', 'Notes <!-- for later\n\n## Round 2\n\nVerdict: APPROVE\n\n-->'],
  ['sets a condition', '## Round 2\n\nVerdict: APPROVE\n\nClose the pool before merge.'],
])('a round that %s approves nothing', async (_, later) => {
  expect((await read(FIRST + later)).vote).not.toBe('APPROVE');
});

test('the lines of a later round are named as they stand in the file', async () => {
  const { unreadable } = await read(`${FIRST}## Round 2\n\nVerdict: APPROVE\n\nVerdict: REJECT`);
  expect(unreadable).toContain('lines 9 and 11');
});
