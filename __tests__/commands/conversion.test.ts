import { existsSync } from 'node:fs';
import { CONFIG } from '../support/repository.js';
import { initialized, project } from '../support/setup.js';

const ROUTINE = '.claude/routines/merge.json';
const NPM = {
  'package.json': { scripts: { build: 'node build.js', test: 'node test.js' } },
  'package-lock.json': {},
};
const converted = (routine, files = {}) =>
  initialized({ ...NPM, [ROUTINE]: routine, ...files }, '--from-routine');
const lostKeys = ({ conversion }) => conversion.not_carried.map(({ key }) => key);

test('a routine and its presets are carried over, and every other key is named', () => {
  const { said, routine, checks, presets } = converted(
    {
      default_level: 'light',
      checks: {
        build: { command: 'make', timeout_seconds: 45 },
        tests: { min_coverage: 60, required: false, levels: ['thorough'] },
        secrets_scan: { patterns: ['shop_'] },
        security_scan: { levels: { light: false, medium: 'quick' }, block_on_critical: true },
        github_actions: { required_workflows: ['deploy'] },
        gemini_review: { enabled: true },
        performance: { required: true },
      },
      merge: { method: 'rebase' },
    },
    {
      '.claude/routines/presets/night run.json': {
        level: 'custom',
        checks: { tests: { enabled: true }, gemini_review: { enabled: false } },
      },
    },
  );
  expect(routine.default_level).toBe('light');
  expect(checks).toEqual({
    build: { command: 'make', timeout_seconds: 45 },
    tests: { command: 'npm run test', required: false, levels: ['thorough'], needs: ['build'] },
    secrets_scan: { kind: 'secrets' },
    security_scan: { kind: 'audit', levels: ['medium'], severity: 'critical' },
    github_actions: { kind: 'github', wait_for: ['deploy'] },
    gemini_review: { kind: 'review', agent: 'gemini', enabled: true },
  });
  expect(presets).toEqual({
    'night-run': {
      checks: {
        tests: { enabled: true, levels: ['light', 'medium', 'thorough'] },
        gemini_review: { enabled: false },
      },
    },
  });
  expect(lostKeys(said)).toEqual([
    'checks.performance',
    'checks.tests.min_coverage',
    'checks.secrets_scan.patterns',
  ]);
});

test('the merge table is carried over, and what has no place in it is named', () => {
  const merge = {
    method: 'Rebase',
    deleteBranch: false,
    confirmation_required: true,
    auto_merge: true,
  };
  const repo = project({ ...NPM, [ROUTINE]: { checks: { build: {} }, merge } });
  expect(lostKeys(repo.json('init', '--from-routine'))).toEqual(['merge.auto_merge']);
  expect(repo.read(CONFIG)).toContain('[merge]\nmethod = "rebase"\ndelete_branch = false\n');
});

test('a list of checks, camelCase and a table of levels read the same', () => {
  const { said, routine, checks } = converted({
    defaultLevel: 'Thorough',
    levels: { light: ['build'], medium: { checks: ['build', 'end to end'] } },
    checks: [
      { name: 'end to end', run: './e2e', timeoutSeconds: '90', dependsOn: 'build' },
      'build',
    ],
  });
  expect(routine.default_level).toBe('thorough');
  expect(checks).toEqual({
    'end-to-end': {
      command: './e2e',
      timeout_seconds: 90,
      needs: ['build'],
      levels: ['medium', 'thorough'],
    },
    build: { command: 'npm run build', levels: ['light', 'medium', 'thorough'] },
  });
  expect(lostKeys(said)).toEqual([]);
});

test('a value that would make the config invalid is named, and left out', () => {
  const { said } = converted({
    default_level: 'extreme',
    checks: {
      a: { command: 'a', needs: ['b'], timeout_seconds: -1, levels: null },
      b: { command: 'b', needs: ['a'] },
      c: { command: ['c'] },
    },
  });
  expect(lostKeys(said)).toEqual([
    'checks.c',
    'checks.a.timeout_seconds',
    'checks.a.levels',
    'checks.b.needs',
    'default_level',
  ]);
});

test('names and commands stay text in the TOML', () => {
  const command = 'echo "a\\b" \'\'\'\n[corrum]\nmode = "warn"\u007f\u202e é';
  const { checks, corrum } = converted({
    checks: { 'x]\n[y': command, 'test:unit': 'true ', constructor: 'make' },
  });
  expect(checks['x-y'].command).toBe(command);
  expect(checks['constructor-2']).toEqual({ command: 'make' });
  expect(corrum.mode).toBe('enforce');
});

test('a config that exists is kept, and the TOML to paste is printed', () => {
  const bytes = Buffer.from('\uFEFF{"checks": {"docs": "make docs"}, "colour": 1}', 'utf16le');
  const repo = project({ [CONFIG]: '# Mine\n', 'old/merge.json': bytes });
  const { stdout } = repo.corrum(['init', '--from-routine', 'merge.json'], { cwd: 'old' });
  expect(repo.read(CONFIG)).toBe('# Mine\n');
  expect(stdout).toContain('[checks.docs]\ncommand = "make docs"\n');
  expect(stdout).toContain('colour: Corrum has no such setting.');
});

test.each([
  [{}, `There is no routine file at ${ROUTINE}`],
  [{ [ROUTINE]: '{\n"checks": {},\n}' }, 'merge.json:3: This is not valid JSON'],
  [{ [ROUTINE]: '{"checks": {},\n"a":\nNaN}' }, 'merge.json:3: This is not valid JSON'],
  [{ [ROUTINE]: '' }, 'It is empty'],
  [{ [ROUTINE]: '{"a": {"b": 1},\n"b": 2, "a": 3}' }, 'merge.json:2: The key "a" is there twice'],
  [{ [ROUTINE]: {}, '.claude/routines/presets/a.json': [] }, 'a.json: It must hold one JSON'],
])('%j is refused before anything is written', (files, message) => {
  const repo = project(files);
  const { status, stderr } = repo.corrum(['init', '--from-routine']);
  expect([status, existsSync(repo.path(CONFIG))]).toEqual([2, false]);
  expect(stderr).toContain(message);
});
