import { PullRequest, riskyChange } from '../support/action.js';
import { RECORDS } from '../support/repository.js';
import { read } from '../support/review.js';

const leak = { file: 'src/pool.ts', line: 12 };

test.each([
  ['critical', '## 🔴 Blockers\n\n- It leaks at `src/pool.ts:12`.\n  - Close it.'],
  ['critical', '## Critical issues (must fix)\n\n### 1. It leaks\n\n**File:** src/pool.ts:12-20'],
  ['critical', '**Critical:**\n- It leaks (src/pool.ts, line 12)'],
  ['critical', '- Critical: it leaks in src/pool.ts:12 and is NOT FIXED'],
  ['critical', 'I read it all.\nCritical: it leaks in src/pool.ts:12'],
  ['critical', '### Critical\n\nNone of the handles in src/pool.ts:12 is closed.'],
  ['critical', '## Resolved\n\n- Low: a typo\n- Critical: src/pool.ts:12 still leaks'],
  ['critical', '## Issues to be fixed\n\n- Critical: it leaks in src/pool.ts:12'],
  ['high', '1. **[src/pool.ts:12]** [Severity: important] — It leaks.'],
  ['high', '- [P1] It leaks — ./src/pool.ts#L12'],
  ['high', '### It leaks\n\n- **Severity**: Major\n- **Location**: `src/pool.ts:12`'],
  [
    'medium',
    '| # | Severity | Issue | Where |\n|-|-|-|-|\n| 1 | Medium | It leaks | src/pool.ts:12 |',
  ],
  [
    'low',
    '{"findings": [{"severity": "nit", "title": "Leak", "file": "src/pool.ts", "line": 12}]}',
  ],
  [
    'low',
    '---\nfindings:\n  - {severity: minor, message: Leak, file: src/pool.ts, line: 12}\n---\n',
  ],
])('one %s finding and its place are read in %j', async (severity, text) => {
  const { findings, counts } = await read(text);
  expect(findings).toMatchObject([{ severity, ...leak }]);
  expect(counts).toEqual({ critical: 0, high: 0, medium: 0, low: 0, [severity]: 1 });
});

test.each([
  '## Critical\n\nNo critical issues were found.',
  '- Critical: none\n- High: 0',
  '## Fixed since round 1\n\n- Critical: it leaked',
  '- [High] It leaked. FIXED',
  '1. None [Severity: critical] — all is well',
  '## Blockers\n\n- ✅ The pool is closed',
  '- ~~Critical: it leaks~~',
  '> Critical: it leaks',
  'Confidence: high\n\n## High-level design\n\n- A queue\n\n## Critical path\n\n- The parser',
  '## Non-blocking\n\n- A name',
])('nothing is open in %j', async (text) => {
  expect((await read(text)).counts).toEqual({ critical: 0, high: 0, medium: 0, low: 0 });
});

test.each([
  '| Severity | Count |\n|-|-|\n| Critical | 2 |\n\n- Critical: it leaks',
  'Findings: 2 critical, 0 high',
  'CRITICAL_COUNT: 2',
  '## Critical issues: 2\n\n1. It leaks\n2. It hangs',
])('a tally counts findings whether or not they are spelt out: %j', async (text) => {
  expect((await read(text)).counts.critical).toBe(2);
});

test('counts in the front matter win, and the body gives the text', async () => {
  const body = '- Critical: it hangs\n- High: it leaks';
  const review = await read(`---\nvote: APPROVE\nfindings: {high: 2}\n---\n${body}`);
  expect(review.counts).toEqual({ critical: 0, high: 2, medium: 0, low: 0 });
  expect(review.findings).toEqual([{ severity: 'high', message: 'it leaks' }]);
});

test('a listed finding of no known severity is an error, not dropped', async () => {
  const text = '---\nvote: APPROVE\nfindings: [{severity: dire, message: It leaks}]\n---\n';
  await expect(read(text)).rejects.toThrow('"findings" must count by severity');
});

test.each(['/etc/app.conf:3', '../other/a.ts:3', 'https://example.com/a.ts:3'])(
  '%s is no place in the repository',
  async (place) => {
    expect((await read(`- High: see ${place}`)).findings).toEqual([
      { severity: 'high', message: `see ${place}` },
    ]);
  },
);

test('findings with a place become annotations, in which a path stays text', async () => {
  const repo = riskyChange();
  const id = repo.propose('Expire reset links', '--scope', 'src/auth/**');
  const review = [
    '**Verdict**: request changes\n',
    '- High: links outlive a password change (`src/auth/reset.ts:1`)',
    '- Nit: an odd name in `src/a,line=9::b.ts:4`',
    '- High: there is no way back',
  ].join('\n');
  repo.write({ [`${RECORDS}/reviews/${id}-codex.md`]: review });

  const { commands } = await (await PullRequest.open(repo)).run();
  expect(commands.filter(({ title }) => title?.includes('finding of codex'))).toMatchObject([
    { command: 'warning', file: 'src/auth/reset.ts', line: '1' },
    { command: 'notice', file: 'src/a,line=9::b.ts', line: '4' },
  ]);
});

test.each([
  [0, '## Tenancy (critical) → PASS'],
  [0, '- 0 critical issues\n- 2 typos'],
  [0, '## Findings & blockers\n\n- Rename the marker'],
  [0, '- ✅ The queue must be empty (blocking)'],
  [0, '1. All earlier blockers fixed:\n   - Blocker 1: the pool leaked'],
  [0, '| Feature | Priority |\n|-|-|\n| Export | P0 |'],
  [0, 'Blockers: 0  Majors: 0'],
  [0, 'Blocking: no - it is a matter of taste'],
  [1, '- Blocker: no-one closes the pool'],
  [0, 'It has:\n- Critical findings\n- A table'],
  [1, '- Critical findings\n  - The pool leaks\n- A table'],
  [0, '### Rule 1: keys stay secret (critical) ✅'],
  [0, '### 2. Critical: Fixed The Leak'],
  [0, '## Blockers\n\nNone observed in this round.'],
  [0, '## Critical\n\n**No issues found**\n\n- The pool is closed'],
  [0, '- It now asserts `count(blocking) == 3`'],
  [0, '### A slow loop\n\nSeverity: minor\nSource: the ledger, row 4 (blocking)'],
  [0, '## Round 1\n\n- Critical: it leaks\n\n## Round 2\n\n- Critical findings: 0 open'],
  [0, '- Critical: the pool leaked. Fixed by closing it.'],
  [0, '## Blocking findings\n\nThe pool leaked. No blocking findings remain.'],
  [0, '### Critical — fixed in-branch\n\n1. The pool leaked'],
  [0, '### Critical risks: all mitigated\n\n1. A leak'],
  [0, '### Required changes (blocking)\n\nNone.'],
  [0, '- It parses `Q1 (blocker)` now'],
  [0, '- [x] [blocker] The pool was never closed'],
  [1, '### Required changes (blocking)\n\nClose the pool.'],
  [1, '- [x] [blocker] The pool still leaks'],
  [1, 'I read all of the files in this change, and ran the whole suite twice\nblocker - it leaks'],
  [1, '- `[blocker]` The pool leaks'],
  [1, '### Critical: fixed-size buffers overflow'],
  [1, '## Blockers\n\n- The pool leaks\n\n## Parser\n\nIt is tidy. No blockers remain.'],
  [1, '- Critical findings: 0 open\n\n## Later\n\n- Critical: it leaks'],
  [1, '## Critical\n\nNo security issues.\n\n- The pool leaks'],
  [1, '- Critical: the leak must be FIXED'],
  [1, '1. All blockers fixed:\n   - Blocker 1: the pool still leaks'],
  [1, '1. All nits fixed:\n   - Nit: a typo\n2. Blocker: the pool leaks'],
  [1, '1. All blockers must be fixed:\n   - Blocker 1: the pool leaks'],
])('%i critical findings are open in %j', async (critical, text) => {
  expect((await read(text)).counts.critical).toBe(critical);
});
