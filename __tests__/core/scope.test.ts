import { scopeOf } from '../../src/core/scope.js';
import { assess } from '../../src/core/status.js';
import {
  approve,
  approvedFor,
  codesOf,
  completion,
  CONFIG,
  config,
  proposalWith,
  gate,
} from '../support/snapshot.js';

const LOGIN = 'src/auth/login.ts';
const auth = approvedFor(['src/auth/**']);

test('a file outside the scope blocks, and the commands add or undo just that file', () => {
  const result = gate([LOGIN, 'src/cart.ts'], { proposals: [auth] });
  expect(result).toMatchObject({ verdict: 'blocked', next_action: 'fix_change' });
  expect(result.scope).toMatchObject({ status: 'failed', files: ['src/cart.ts'], actor: 'agent' });
  expect(result.scope).toMatchObject({
    command: 'corrum amend --proposal reset --scope src/cart.ts --reason REASON',
    undo_command: 'corrum set-aside --base main -- src/cart.ts',
  });
  expect(result.scope.reason).toMatch(/amend the plan.* Or undo .*\.git\/corrum-set-aside/);
});

test('a scope covers no path in another letter case', () => {
  expect(gate(['src/Auth/login.ts'], { proposals: [auth] }).scope.files).toEqual([
    'src/Auth/login.ts',
  ]);
});

test('the scope is not judged where no review is required', () => {
  expect(gate(['src/cart.ts'], { proposals: [auth] })).toMatchObject({
    verdict: 'pass',
    scope: { status: 'skipped' },
  });
});

test("usable proposals add up, and one's exclusion does not bind another", () => {
  const rest = approvedFor(['src/**', '!src/auth/**'], { id: 'rest' });
  expect(gate([LOGIN, 'src/cart.ts'], { proposals: [auth, rest] }).verdict).toBe('pass');
  expect(gate([LOGIN, 'src/cart.ts'], { proposals: [rest] }).scope.files).toEqual([LOGIN]);
});

test('a proposal that is not approved lends no scope, and its review is what is next', () => {
  const waiting = proposalWith([], { id: 'cart', scope: ['src/cart.ts'] });
  expect(gate([LOGIN, 'src/cart.ts'], { proposals: [auth, waiting] })).toMatchObject({
    verdict: 'blocked',
    next_action: 'request_review',
    scope: { files: ['src/cart.ts'], command: 'corrum review --proposal cart --agent codex' },
  });
});

test('a scope that is too narrow is pointed out before the review', () => {
  const waiting = proposalWith([], { scope: ['src/auth/**'] });
  expect(gate([LOGIN, 'src/cart.ts'], { proposals: [waiting] }).scope.reason).toContain(
    'leaves out src/cart.ts',
  );
  expect(gate([LOGIN], { proposals: [waiting] }).scope.reason).not.toContain('leaves out');
});

test('a control character in a path blocks, even where no review is required', () => {
  expect(gate(['notes\n.md'])).toMatchObject({
    verdict: 'blocked',
    scope: { files: ['notes\n.md'] },
  });
});

describe('a proposal with no scope', () => {
  test.each([
    ['adds', approvedFor(undefined)],
    ['completes', proposalWith([approve('codex'), completion()], { origin: 'base' })],
  ])('covers the change that %s it, with a warning', (_, plan) => {
    const result = gate([LOGIN], { proposals: [plan] });
    expect(result.verdict).toBe('pass');
    expect(codesOf(result)).toEqual(['no_scope']);
  });

  test.each([
    ['a later change', LOGIN, approvedFor(undefined, { origin: 'base' }), []],
    ['a policy file', CONFIG, approvedFor(undefined), []],
    ['anything under require_scope', LOGIN, approvedFor(undefined), ['rules.require_scope = true']],
  ])('does not cover %s', (_, path, plan, rules) => {
    expect(gate([path], { proposals: [plan], rules }).scope).toMatchObject({
      status: 'failed',
      files: [path],
      reason: expect.stringContaining('with no scope'),
    });
  });

  test('covers nothing once the base has completed it', () => {
    const spent = proposalWith([approve('codex'), completion({ origin: 'base' })], {
      origin: 'base',
    });
    expect(scopeOf(assess(spent, config()), config())).toEqual([]);
  });

  test('is not the same as an empty scope, which covers nothing', () => {
    expect(gate([LOGIN], { proposals: [approvedFor([])] }).scope.files).toEqual([LOGIN]);
  });
});

describe('.intentignore', () => {
  const stray = (ignored, ...paths) =>
    gate([LOGIN, ...paths], { proposals: [auth], ignored }).scope.files;

  test('exempts paths in gitignore syntax', () => {
    const paths = ['web/yarn.lock', 'docs/a.md', 'docs/keys.md', 'web/YARN.LOCK'];
    expect(stray('# Harmless\n*.lock\ndocs/*\n!docs/keys.md\n', ...paths)).toEqual(paths.slice(2));
  });

  test('never exempts a trigger path in another letter case', () => {
    expect(stray('*', 'db/A.SQL')).toEqual(['db/A.SQL']);
  });

  test('a line that means something else to another tool draws a warning, five at most', () => {
    const warnings = (ignored) => gate([], { ignored }).warnings;
    expect(warnings('*.lock\n  INT-001\n# Protected files\n')).toMatchObject([
      { code: 'not_an_exemption', line: 2, message: expect.stringContaining('is not a path') },
      { line: 3, message: expect.stringContaining('triggers.file_patterns') },
    ]);
    expect(warnings('INT-001\n'.repeat(6))).toHaveLength(5);
  });

  test('never exempts a trigger path or a policy file', () => {
    expect(stray('*', 'a.ts', 'db/a.sql', CONFIG, '.intentignore')).toEqual([
      'db/a.sql',
      CONFIG,
      '.intentignore',
    ]);
  });
});
