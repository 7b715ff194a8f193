// What act cannot show of gate.yml: it grants every permission, and never reports `cancelled`.
import { load } from 'js-yaml';
import { STARTER } from '../support/act.js';
import { PROJECT, Repository } from '../support/repository.js';

const text = new Repository(PROJECT).read('.github/workflows/gate.yml');
const { on, jobs } = load(text);
const [step] = jobs.result.steps;
const result = (env) => new Repository().run('bash', ['-eo', 'pipefail', '-c', step.run], { env });

test('of all the ways that the jobs can end, `result` passes on success and on nothing to check', () => {
  const endings = ['success', 'failure', 'cancelled', 'skipped', ''];
  const cases = endings.flatMap((GATE) =>
    endings.flatMap((CHECKS) => ['["web"]', '[]', ''].map((MATRIX) => ({ GATE, CHECKS, MATRIX }))),
  );

  const passing = cases.filter((env) => {
    const { status, stdout } = result(env);
    expect(stdout.startsWith('::error')).toBe(status !== 0);
    return status === 0;
  });

  expect(passing).toEqual([
    { GATE: 'success', CHECKS: 'success', MATRIX: '["web"]' },
    { GATE: 'success', CHECKS: 'skipped', MATRIX: '[]' },
  ]);
  expect(jobs.result).toMatchObject({ if: 'always()', needs: ['gate', 'checks'] });
});

test.each([
  ['failure', 'skipped', 'The job "gate" failed. Its summary says why'],
  ['cancelled', 'skipped', 'The job "gate" did not finish (cancelled). Run the workflow again.'],
  ['success', 'failure', 'A "checks" job failed. Its summary names the check'],
  ['success', 'cancelled', 'The "checks" jobs did not finish (cancelled). Run the workflow again.'],
])(
  'after %s of the gate and %s of the checks, `result` says what to do',
  (GATE, CHECKS, advice) => {
    expect(result({ GATE, CHECKS, MATRIX: '["web"]' }).stdout).toContain(advice);
  },
);

test('the jobs that run the change can write nothing and are handed no secret', () => {
  expect(new Set(Object.values(jobs.checks.permissions))).toEqual(new Set(['read']));
  expect(JSON.stringify({ ...load(text), on: null, jobs: { ...jobs, gate: null } })).not.toMatch(
    /\bsecrets\b/,
  );
});

test('gate.yml keeps to the permissions and inputs that its callers rely on', () => {
  const granted = { contents: 'read', 'pull-requests': 'write', checks: 'read', statuses: 'read' };

  expect(load(STARTER).jobs.corrum.permissions).toEqual(granted);
  expect({ ...jobs.checks.permissions, ...jobs.gate.permissions }).toEqual(granted);
  expect(jobs.result.permissions).toEqual({});
  expect(Object.keys(on.workflow_call.inputs)).toEqual(['runner', 'runners', 'level', 'preset']);
});
