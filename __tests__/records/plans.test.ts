// What an adopted plan may change without a new review, and what is read from it.
import { placeOf } from '../../src/records/plans/formats.js';
import { filesNamedIn } from '../../src/records/plans/named-files.js';
import { titleOf } from '../../src/records/plans/names.js';
import { withoutProgress } from '../../src/records/plans/progress.js';

const isSame = (before, after, path = 'docs/plans/a.md') => {
  const read = (text) => withoutProgress(path.replace(/.*\//, ''), text, placeOf(path)?.format);
  return read(before) === read(after);
};
const KIRO = '.kiro/specs/login/tasks.md';

test.each([
  ['- [ ] Hash it', '- [x] Hash it'],
  ['1. [ ] Hash it', '1. [X] Hash it'],
  ['  * [ ]* Hash it', '  * [-] Hash it'],
  ['| [ ] | Hash it |', '| [x] | Hash it |'],
  ['# A\n**Status**: Draft', '# A\n**Status**: ✅ Completed (2026-01-31)'],
  ['# A\n## Status\n\nProposed', '# A\n## Status\n\nAccepted'],
  [
    '---\ntodos:\n  - id: a\n    status: pending\n---',
    '---\ntodos:\n  - id: a\n    status: in_progress\n---',
  ],
  ['- [ ] One\n- [ ] Two\n', '- [x] One\r\n- [ ] Two\r\n'],
])('%j to %j is progress', (before, after) => {
  expect(isSame(before, after)).toBe(true);
});

test.each([
  ['- [ ] Hash it', '- [x] Log it'],
  ['- [ ] Hash it', '- [x] ~~Hash it~~'],
  ['Use a[x] here', 'Use a[ ] here'],
  ['```\n- [ ] a\n```', '```\n- [x] a\n```'],
  ['# A\nStatus: Draft', '# A\nStatus: Done, and drop the password check'],
  ['# A\n## Data\nstatus: pending', '# A\n## Data\nstatus: approved'],
  ['- [ ] One\n- [ ] Two', '- [ ] Two\n- [ ] One'],
])('%j to %j is an edit', (before, after) => {
  expect(isSame(before, after)).toBe(false);
});

test('a line under "Status" hides no words between two statuses', () => {
  const status = 'Done '.padEnd(80, '-');
  const edited = `# A\n## Status\n${status} and drop the password check ${status}`;
  expect(isSame('# A\n## Status\nDraft', edited)).toBe(false);
});

test('only Kiro may add blank lines', () => {
  const [tight, loose] = ['- [ ] One\n- [ ] Two', '- [x] One\n\n\n- [ ] Two'];
  expect([isSame(tight, loose, KIRO), isSame(tight, loose)]).toEqual([true, false]);
});

test("Kiro's state file may note a phase and nothing else", () => {
  const state = (phase, name = 'login') => JSON.stringify({ name, phase }, null, 2);
  const file = '.kiro/specs/login/spec.json';
  expect(isSame(state('design'), state('tasks-generated'), file)).toBe(true);
  expect(isSame(state('design'), state('now drop the check'), file)).toBe(false);
  expect(isSame(state('design'), state('design', 'logout'), file)).toBe(false);
});

test.each([
  ['openspec/changes/add-auth/specs/auth/spec.md', 'openspec/changes/add-auth', 'add-auth'],
  [
    'web/openspec/changes/archive/2026-01-31-add-auth/tasks.md',
    'web/openspec/changes/archive/2026-01-31-add-auth',
    'add-auth',
  ],
  ['specs/001-login/contracts/api.yaml', 'specs/001-login', '001-login'],
  ['.kiro/specs/001-login/design.md', '.kiro/specs/001-login', '001-login'],
  [
    '.cursor/plans/login_3fa9c1.plan.md',
    '.cursor/plans/login_3fa9c1.plan.md',
    'login_3fa9c1.plan.md',
  ],
  ['docs/plans/2026-01-31-login.md', 'docs/plans/2026-01-31-login.md', 'login.md'],
  ['docs/plans/README.md', undefined, undefined],
  ['specs/login.spec.ts', undefined, undefined],
])('%s lies in the plan %s', (file, path, name) => {
  expect([placeOf(file)?.path, placeOf(file)?.name]).toEqual([path, name]);
});

test.each([
  ['specs/001-login', '# Feature Specification: Safer login\n', 'Safer login'],
  [
    'docs/plans/a.md',
    '```sh\n# a comment\n```\n# Safer login Implementation Plan\n',
    'Safer login',
  ],
  ['.cursor/plans/a.plan.md', '---\nname: "Safer login"\n---\n# Steps\n', 'Safer login'],
  ['.kiro/specs/safer-login', '# Requirements Document\n', 'safer-login'],
  ['openspec/changes/archive/2026-01-31-safer-login', '## Why\n', 'safer-login'],
])('the title of %s', (path, text, title) => {
  expect(titleOf({ path, files: [{ path, text }], place: placeOf(path) })).toBe(title);
});

test('a plan names files in the ways that its tools write them', async () => {
  const text = [
    '- Modify: `src/auth/login.ts:12-40`',
    '- Create: `src/auth/lockout.ts`',
    '- See [the form](file:///home/me/shop/web/form.tsx), and session.ts.',
    '- Touch `index.ts`, `src/auth/` and `src/**`; see https://example.com/a/b.html.',
    '- Do not change `src/billing/pay.ts`.',
  ].join('\n');
  const existing = [
    'src/auth/login.ts',
    'src/auth/session.ts',
    'web/form.tsx',
    'src/billing/pay.ts',
    'src/index.ts',
    'web/index.ts',
  ];
  expect(await filesNamedIn({ files: [{ path: 'plan.md', text }] }, existing)).toEqual([
    'src/auth/lockout.ts',
    'src/auth/login.ts',
    'src/auth/session.ts',
    'web/form.tsx',
  ]);
});
