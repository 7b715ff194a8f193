import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ONE_JOB, STARTER } from '../support/act.js';
import { HOME } from '../support/project.js';
import { PROJECT, Repository } from '../support/repository.js';

const read = (file) => readFileSync(join(PROJECT, file), 'utf8');
const workflowsIn = (folder) =>
  readdirSync(join(PROJECT, folder))
    .filter((name) => /\.ya?ml$/.test(name))
    .map((name) => `${folder}/${name}`);

const starters = workflowsIn('workflows-templates');
const own = workflowsIn('.github/workflows');
const workflows = [...own, ...starters];
const callers = workflows.filter((file) => read(file).includes(`uses: ${HOME}`));

function lint(repo, program, ...args) {
  const { status, stdout, stderr } = repo.run(program, args);
  return { status, findings: status === 0 ? '' : stdout + stderr };
}

const CLEAN = { status: 0, findings: '' };
const project = new Repository(PROJECT);
const actionlint = (repo, file) => lint(repo, 'actionlint', '-no-color', file);
const zizmor = (repo, file) =>
  lint(repo, 'zizmor', '--offline', '--strict-collection', '--color=never', file);

/** actionlint knows the inputs of an action or a workflow only when it is used by a local path. */
function callerOfLocalAction(workflow) {
  const repo = Repository.withBase({
    'corrum/action.yml': read('action.yml'),
    'caller.yml': workflow
      .replace(new RegExp(`uses: ${HOME}@\\w+`, 'g'), 'uses: ./corrum')
      .replace(new RegExp(`uses: ${HOME}(/\\S+)@\\w+`, 'g'), 'uses: .$1'),
    ...Object.fromEntries(own.map((file) => [file, read(file)])),
  });
  return actionlint(repo, 'caller.yml');
}

test.each(workflows)('actionlint finds nothing in %s', (file) => {
  expect(actionlint(project, file)).toEqual(CLEAN);
});

test.each([...workflows, 'action.yml'])('zizmor finds nothing in %s', (file) => {
  expect(zizmor(project, file)).toEqual(CLEAN);
});

test.each(callers)('actionlint accepts the inputs and outputs that %s uses', (file) => {
  expect(callerOfLocalAction(read(file))).toEqual(CLEAN);
});

test.each(starters)('%s has the name and description that GitHub lists it by', (file) => {
  expect(JSON.parse(read(file.replace(/\.ya?ml$/, '.properties.json')))).toMatchObject({
    name: expect.stringMatching(/\w/),
    description: expect.stringMatching(/\w/),
  });
});

describe('the linters can fail', () => {
  test('actionlint reports an input that gate.yml does not have', () => {
    const { findings } = callerOfLocalAction(`${STARTER}    with: { levle: light }\n`);
    expect(findings).toContain('input "levle" is not defined');
  });

  test('actionlint reports an input that action.yml does not have', () => {
    const { findings } = callerOfLocalAction(`${ONE_JOB}        with: { tokken: x }\n`);
    expect(findings).toContain('input "tokken" is not defined');
  });

  test('zizmor reports a title pasted into a script', () => {
    const repo = new Repository().write({
      'unsafe.yml': ONE_JOB + '      - run: echo ${{ github.event.pull_request.title }}\n',
    });
    expect(zizmor(repo, 'unsafe.yml').findings).toContain('template-injection');
  });
});
