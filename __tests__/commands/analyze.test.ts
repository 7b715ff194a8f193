import { Repository } from '../support/repository.js';

const repo = Repository.withBase({ 'src/auth/login.ts': '', 'src/cart.ts': '' });
const analyze = (task, ...flags) => repo.json('analyze', '--task', task, ...flags);

test('--force asks for review of a harmless task', () => {
  expect(analyze('Tidy the cart').requires_corrum).toBe(false);
  expect(analyze('Tidy the cart', '--force')).toMatchObject({
    requires_corrum: true,
    next_action: 'create_proposal',
  });
});

test('--skip answers no, and still shows what matched', () => {
  expect(analyze('Hash the password', '--skip')).toMatchObject({
    requires_corrum: false,
    next_action: 'implement',
    matched_rules: { keywords: ['password', 'hash'] },
  });
});

test("--planner takes the planner's family off the panel", () => {
  expect(analyze('Add auth', '--planner', 'Codex').assigned_roles).toMatchObject({
    planner: 'codex',
    reviewers: ['claude'],
  });
});

test.each([
  ['.', ['src/cart.ts', 'src/auth/login.ts'], true],
  ['.', ['src/cart.ts,src\\auth\\new.ts'], true],
  ['src/auth', ['login.ts'], true],
  ['src/auth', ['new.ts'], true],
  ['src/auth', ['./new.ts'], true],
  ['src/auth', ['../cart.ts'], false],
  ['src/auth', ['src/cart.ts'], false],
  ['src/auth', ['README.md'], false],
  ['src', ['auth/new.ts'], true],
])('in %s, --files %j needs review: %s', (cwd, files, required) => {
  const { json } = repo.corrum(['analyze', '--task', 'Tidy', '--files', ...files], { cwd });
  expect(json.requires_corrum).toBe(required);
});

test('--files takes an absolute path', () => {
  expect(analyze('Tidy', '--files', repo.path('src/auth/login.ts')).reason).toContain(
    'changes src/auth/login.ts,',
  );
});

test.each([
  [[], 'Give --task TEXT, or --history N'],
  [['--task', 'x', '--force', '--skip'], 'not both'],
  [['--task', 'x', '--planner', 'codx'], 'Did you mean "codex"?'],
  [['--task', 'x', '--files', '../a.ts'], 'outside the repository'],
  [['--task', 'x', '--history', '3'], 'cannot be used with'],
  [['--history', '0'], 'from 1 to 100,000'],
  [['--history', 'all'], 'from 1 to 100,000'],
])('%j is a usage error', (flags, advice) => {
  const { status, json } = repo.corrum(['analyze', ...flags, '--json']);
  expect([status, json.error.code]).toEqual([2, 'usage']);
  expect(json.error.message).toContain(advice);
});
