import { INTENTS, intentsFile, LEDGER, withIntent } from '../support/intents.js';
import { CONFIG, Repository } from '../support/repository.js';

const NAMING = ['--proposal', 'int-1'];

test('naming an intent bounds a change without calling for review', () => {
  const repo = withIntent(undefined, { '.intentignore': '*.lock\n' }).write({
    'src/cart/a.ts': '',
    'yarn.lock': '',
  });
  expect(repo.gate('--description', 'Corrum: INT-1')).toMatchObject({
    exit: 0,
    requires_corrum: false,
    scope: { status: 'passed' },
    warnings: [],
  });
  repo.write({ 'src/pay.ts': '' });
  expect(repo.gate(...NAMING)).toMatchObject({
    exit: 1,
    next_action: 'fix_change',
    scope: { files: ['src/pay.ts'] },
  });
  expect(repo.gate().exit).toBe(0);
});

test('an intent approves nothing, and a change must fit both it and its proposal', () => {
  const repo = withIntent(['src/**']).write({ 'src/auth/a.ts': '' });
  expect(repo.gate(...NAMING).approval.status).toBe('failed');
  repo.approved('plan', 'src/auth/**', 'lib/**');
  expect(repo.gate(...NAMING).exit).toBe(0);
  expect(repo.write({ 'src/b.ts': '' }).gate(...NAMING).scope.files).toEqual(['src/b.ts']);
  expect(repo.write({ 'src/b.ts': null, 'lib/c.ts': '' }).gate(...NAMING).scope.files).toEqual([
    'lib/c.ts',
  ]);
});

test('an intent that owns .orchestration may note its status there, and cannot widen itself', () => {
  const repo = withIntent(['.orchestration/**']);
  expect(
    repo.write({ [INTENTS]: `${repo.read(INTENTS)}    status: done\n` }).gate(...NAMING).exit,
  ).toBe(0);
  repo.write({ [INTENTS]: intentsFile({ 'INT-1': ['**'] }), 'src/pay.ts': '' });
  expect(repo.gate(...NAMING).scope.files).toEqual([INTENTS, 'src/pay.ts']);
});

test('a new intent counts as the change has it', () => {
  const repo = Repository.withBase().write({
    [INTENTS]: intentsFile({ 'INT-1': ['src/cart'] }),
    'src/cart/a.ts': '',
  });
  expect([repo.gate(...NAMING).exit, repo.write({ 'b.ts': '' }).gate(...NAMING).exit]).toEqual([
    0, 1,
  ]);
});

test('a mistyped name, or an intents file that cannot be read, blocks and says why', () => {
  const repo = withIntent().write({ 'src/cart/a.ts': '' });
  expect(repo.gate('--proposal', 'INT-2').approval.reason).toContain('Did you mean "INT-1"?');
  repo.write({ [INTENTS]: `${repo.read(INTENTS)}  - id: INT-1\n` });
  expect(repo.gate(...NAMING).scope).toMatchObject({
    status: 'failed',
    reason: expect.stringContaining('yaml:4: Two intents'),
  });
});

describe('the ledger', () => {
  test('it and the map count against no scope and no fingerprint', () => {
    const repo = Repository.withBase({ [CONFIG]: '[rules]\nrequire_verification = true' }).write({
      'src/auth/a.ts': '',
    });
    repo.json(
      'verify',
      '--proposal',
      repo.approved('plan', 'src/**'),
      '--agent',
      'codex',
      '--vote',
      'APPROVE',
    );
    expect(
      repo.write({ [LEDGER]: '{}\n', '.orchestration/intent_map.md': '# Map\n' }).gate().exit,
    ).toBe(0);
  });

  test.each([
    ['a\nb\nc\n', 'passed'],
    ['c\r\nb\r\na', 'passed'],
    ['a\nc\n', 'failed'],
    ['a\nbc\n', 'failed'],
    [null, 'failed'],
  ])('from two lines to %j is %s', (text, status) => {
    expect(
      Repository.withBase({ [LEDGER]: 'a\nb' })
        .write({ [LEDGER]: text })
        .gate().records.status,
    ).toBe(status);
  });

  test('lines that the base has gained meanwhile are no conflict and no loss', () => {
    const repo = Repository.withBase({ [LEDGER]: 'a\n' });
    repo.commit({ [LEDGER]: 'a\nours\n' });
    repo.git('switch', '-q', 'main');
    repo.commit({ [LEDGER]: 'a\ntheirs\n' });
    expect(repo.gate('--head', 'feature').exit).toBe(0);
  });
});

test('an .intentignore that was written for another tool is warned of, by line', () => {
  const lines = ['# Protected files', '*.lock', 'INT-002', 'intent: INT-3', 'internal/', '[Bb]in/'];
  const repo = Repository.withBase({ '.intentignore': lines.join('\r\n') });
  for (const { warnings } of [repo.gate(), repo.json('config', 'validate')]) {
    expect(warnings.map(({ line }) => line)).toEqual([1, 3, 4]);
  }
});
