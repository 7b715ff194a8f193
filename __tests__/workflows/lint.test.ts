import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT, Repository } from '../support/repository.js';

const read = (file) => readFileSync(join(PROJECT, file), 'utf8');
const workflowsIn = (folder) =>
  readdirSync(join(PROJECT, folder))
    .filter((name) => /\.ya?ml$/.test(name))
    .map((name) => `${folder}/${name}`);

const starters = workflowsIn('workflows-templates');
const workflows = [...workflowsIn('.github/workflows'), ...starters];

function lint(repo, program, ...args) {
  const { status, stdout, stderr } = repo.run(program, args);
  return { status, findings: status === 0 ? '' : stdout + stderr };
}

const CLEAN = { status: 0, findings: '' };
const project = new Repository(PROJECT);
const actionlint = (repo, file) => lint(repo, 'actionlint', '-no-color', file);
const zizmor = (repo, file) =>
  lint(repo, 'zizmor', '--offline', '--strict-collection', '--color=never', file);

/** actionlint reads an action's metadata only when a workflow uses it by a local path. */
function callerOfLocalAction(workflow) {
  const repo = Repository.withBase({
    'corrum/action.yml': read('action.yml'),
    'caller.yml': workflow.replaceAll('uses: org/corrum-action@v1', 'uses: ./corrum'),
    '.github/workflows/.keep': '',
  });
  return actionlint(repo, 'caller.yml');
}

test.each(workflows)('actionlint finds nothing in %s', (file) => {
  expect(actionlint(project, file)).toEqual(CLEAN);
});

test.each([...workflows, 'action.yml'])('zizmor finds nothing in %s', (file) => {
  expect(zizmor(project, file)).toEqual(CLEAN);
});

test.each(starters)('actionlint accepts action.yml as %s calls it', (file) => {
  expect(callerOfLocalAction(read(file))).toEqual(CLEAN);
});

test.each(starters)('%s has the name and description that GitHub lists it by', (file) => {
  expect(JSON.parse(read(file.replace(/\.ya?ml$/, '.properties.json')))).toMatchObject({
    name: expect.stringMatching(/\w/),
    description: expect.stringMatching(/\w/),
  });
});

describe('the linters can fail', () => {
  const starter = read('workflows-templates/corrum.yml');

  test('actionlint reports an input that action.yml does not have', () => {
    const { findings } = callerOfLocalAction(`${starter}        with: { tokken: x }\n`);
    expect(findings).toContain('input "tokken" is not defined');
  });

  test('zizmor reports a title pasted into a script', () => {
    const repo = new Repository().write({
      'unsafe.yml': starter + '      - run: echo ${{ github.event.pull_request.title }}\n',
    });
    expect(zizmor(repo, 'unsafe.yml').findings).toContain('template-injection');
  });
});
