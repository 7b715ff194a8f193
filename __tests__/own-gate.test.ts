import { CONFIG, PROJECT, Repository } from './support/repository.js';

const project = new Repository(PROJECT);
const governed = () =>
  Repository.withBase(
    Object.fromEntries([CONFIG, '.intentignore'].map((file) => [file, project.read(file)])),
  );

test("the project's own policy is valid, and draws no warning", () => {
  expect(governed().json('config', 'validate').warnings).toEqual([]);
});

test('its workflow is the starter that users get', () => {
  expect(project.read('.github/workflows/corrum.yml')).toBe(
    project.read('workflows-templates/corrum.yml'),
  );
});

test('every trigger pattern still matches a file, so that no move escapes review', () => {
  const { settings } = governed().json('config', 'show');
  const patterns = settings.find(({ key }) => key === 'triggers.file_patterns').value;
  expect(patterns).toContain('src/core/**');
  expect(patterns.filter((pattern) => !project.git('ls-files', `:(glob)${pattern}`))).toEqual([]);
});

test.each([
  ['src/core/gate/verdict.ts', 'blocked'],
  ['src/repo/signatures.ts', 'blocked'],
  ['.github/workflows/gate.yml', 'blocked'],
  ['__tests__/fixtures/format-1/runs.jsonl', 'blocked'],
  ['src/render/csv.ts', 'pass'],
  ['docs/gate.md', 'pass'],
])('with no plan, a change of %s gets the verdict %s', (file, verdict) => {
  expect(
    governed()
      .write({ [file]: 'x\n' })
      .gate().verdict,
  ).toBe(verdict);
});

test('a plan for the decisions covers their tests, docs and bundle, and no workflow', () => {
  const repo = governed();
  repo.approved('Decide better', 'src/core/**');
  for (const file of ['src/core/a.ts', '__tests__/a.test.ts', 'docs/a.md', 'dist/cli/index.js']) {
    repo.write({ [file]: 'x\n' });
  }
  expect(repo.gate().verdict).toBe('pass');
  expect(repo.write({ 'action.yml': 'x\n' }).gate().scope.files).toEqual(['action.yml']);
});
