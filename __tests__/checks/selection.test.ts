import { Checks, noting } from '../support/checks.js';
import { CONFIG, Repository } from '../support/repository.js';

const LADDER =
  noting('lint') +
  noting('tests', 'levels = ["medium", "thorough"]') +
  noting('e2e', 'levels = ["thorough"]') +
  '[presets.hotfix]\nlabel = "hotfix"\nlevel = "light"\nchecks.lint.enabled = false\nchecks.smoke.command = "true"\n';

const passed = ({ checks }) =>
  checks.filter(({ status }) => status === 'passed').map(({ name }) => name);

test.each([
  [[], ['lint', 'tests']],
  [['--level', 'light'], ['lint']],
  [
    ['--level', 'thorough'],
    ['lint', 'tests', 'e2e'],
  ],
  [['e2e'], ['e2e']],
  [['--preset', 'hotfix'], ['smoke']],
  [
    ['--preset', 'hotfix', '--level', 'medium'],
    ['tests', 'smoke'],
  ],
])('%j runs %j', (flags, names) => {
  expect(passed(new Checks(LADDER).run(flags))).toEqual(names);
});

test('a preset that a label chooses is shown as an override, by the gate too', () => {
  const checks = new Checks(LADDER);
  const warnings = [expect.objectContaining({ code: 'preset_override' })];
  expect(checks.run(['--label', 'HotFix'])).toMatchObject({
    preset: 'hotfix',
    level: 'light',
    warnings,
  });
  expect(checks.repo.gate('--label', 'hotfix').warnings).toEqual(warnings);
});

test.each([
  ['light', { 'docs/a.md': 'text\n'.repeat(500) }],
  ['medium', { 'src/a.ts': 'code\n'.repeat(20) }],
  ['thorough', { 'src/auth/a.ts': 'code\n' }],
])('the level auto comes to %s', (level, files) => {
  const checks = new Checks(`[routine]\ndefault_level = "auto"\n${LADDER}`);
  checks.repo.commit(files);
  expect(checks.run().level).toBe(level);
});

test('a check with paths runs only when they change, or when another needs it', () => {
  const checks = new Checks(
    noting('api', 'paths = ["api/**"]') + noting('web', 'paths = ["web/**"]\nneeds = ["api"]'),
  );
  expect(checks.run()).toMatchObject({
    exit: 0,
    of: { api: { status: 'skipped' }, web: { status: 'skipped' } },
  });
  checks.repo.write({ 'web/new.ts': '' });
  checks.run();
  expect(checks.ran()).toEqual(['api', 'web']);
});

test('a failure blocks what needs it, and the verdict only if either is required', () => {
  const config = (required) =>
    noting('build', 'required = false', 'false') +
    noting('tests', `needs = ["build"]\nrequired = ${required}`) +
    noting('lint');
  const statuses = {
    build: { status: 'failed' },
    tests: { status: 'blocked' },
    lint: { status: 'passed' },
  };
  expect(new Checks(config(true)).run()).toMatchObject({
    exit: 1,
    verdict: 'blocked',
    of: statuses,
  });
  expect(new Checks(config(false)).run()).toMatchObject({ exit: 0, verdict: 'pass', of: statuses });
});

test('setup runs once, first, and only if some check has to run', () => {
  const checks = new Checks(
    `[routine]\nsetup = 'echo setup >> "$NOTES/ran"'\n${noting('a')}${noting('b')}`,
  );
  checks.run(['--jobs', '1']);
  expect(checks.ran()).toEqual(['setup', 'a', 'b']);
  expect([checks.run().setup, checks.ran()]).toEqual([null, []]);
});

test('a failed setup blocks the checks, and its output is shown', () => {
  const result = new Checks(`[routine]\nsetup = "echo no network; exit 1"\n${noting('a')}`).run();
  expect(result).toMatchObject({
    exit: 1,
    setup: { output: 'no network' },
    of: { a: { status: 'blocked' } },
  });
});

test('checks run side by side, and no more than --jobs at once', () => {
  const meeting = (me, other) =>
    noting(
      me,
      'timeout_seconds = 60',
      `touch "$NOTES/${me}"; until [ -e "$NOTES/${other}" ]; do sleep 0.05; done`,
    );
  expect(new Checks(meeting('a', 'b') + meeting('b', 'a')).run(['--jobs', '2']).exit).toBe(0);

  const alone = (me) => noting(me, '', 'mkdir "$NOTES/lock" && sleep 0.2 && rmdir "$NOTES/lock"');
  expect(new Checks(alone('a') + alone('b') + alone('c')).run(['--jobs', '1']).exit).toBe(0);
});

test("the commands are the base's, whatever the change makes of them", () => {
  const checks = new Checks(noting('tests', '', 'false'));
  checks.repo.commit({ [CONFIG]: noting('tests') });
  expect(checks.run()).toMatchObject({ exit: 1, warnings: [{ code: 'base_config' }] });
});

test('a first config is tried out locally, but never against a base that was named', () => {
  const repo = Repository.withBase();
  repo.commit({ [CONFIG]: null });
  repo.land().write({ [CONFIG]: '[checks.a]\ncommand = "true"\n' });
  expect([
    repo.json('check').checks.length,
    repo.json('check', '--base', 'main').checks.length,
  ]).toEqual([1, 0]);
});

test.each([
  [
    noting('a', 'needs = ["b"]') + noting('b', 'needs = ["a"]'),
    [],
    /toml:3: checks\.a is in a cycle: a needs b needs a/,
  ],
  [
    noting('build') + noting('a', 'needs = ["biuld"]'),
    [],
    /toml:6: .*no check\. Did you mean "build"/,
  ],
  ['[checks.a]\nrequired = true', [], /toml:1: checks\.a has no command/],
  [
    `${noting('lint')}[presets.x]\nchecks.lnt.enabled = false`,
    [],
    /presets\.x\.checks\.lnt has no command.*Did you mean "lint"/,
  ],
  ['[presets.x]\nrules.trust = "declared"', [], /Unknown key "presets\.x\.rules"/],
  [LADDER, ['--preset', 'hotfx'], /no preset "hotfx"\. Did you mean "hotfix"/],
  [LADDER, ['test'], /no check "test"\. Did you mean "tests"/],
  [LADDER, ['--jobs', '0'], /whole number/],
])('a routine that cannot run is refused with its cause (%#)', (config, flags, message) => {
  const checks = new Checks(config);
  expect(checks.run(flags)).toMatchObject({
    exit: 2,
    error: { message: expect.stringMatching(message) },
  });
  expect(checks.ran()).toEqual([]);
});

test('a check that is skipped for paths that match no file at all draws a warning', () => {
  const checks = new Checks(noting('a', 'paths = ["*.ts"]') + noting('b', 'paths = ["web/**"]'), {
    'web/index.html': '',
  });
  checks.repo.write({ 'src/a.ts': 'a' });
  expect(checks.run().warnings).toEqual([
    { code: 'idle_pattern', message: expect.stringContaining('"*.ts" in checks.a.paths') },
  ]);
});
