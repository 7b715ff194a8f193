// What act cannot show of gate.yml: it grants every permission, and never reports `cancelled`.
import { load } from 'js-yaml';
import { STARTER } from '../support/act.js';
import { PROJECT, Repository } from '../support/repository.js';

const text = new Repository(PROJECT).read('.github/workflows/gate.yml');
const { on, jobs } = load(text);

test('of all the ways that the jobs can end, `result` passes on success and on nothing to check', () => {
  const [step] = jobs.result.steps;
  const endings = ['success', 'failure', 'cancelled', 'skipped', ''];
  const cases = endings.flatMap((GATE) =>
    endings.flatMap((CHECKS) => ['["web"]', '[]', ''].map((MATRIX) => ({ GATE, CHECKS, MATRIX }))),
  );
  const folder = new Repository();

  const passing = cases.filter((env) => {
    const { status, stdout } = folder.run('bash', ['-eo', 'pipefail', '-c', step.run], { env });
    expect(stdout.startsWith('::error')).toBe(status !== 0);
    return status === 0;
  });

  expect(passing).toEqual([
    { GATE: 'success', CHECKS: 'success', MATRIX: '["web"]' },
    { GATE: 'success', CHECKS: 'skipped', MATRIX: '[]' },
  ]);
  expect(jobs.result).toMatchObject({ if: 'always()', needs: ['gate', 'checks'] });
});

test('the jobs that run the change can write nothing and are handed no secret', () => {
  expect(new Set(Object.values(jobs.checks.permissions))).toEqual(new Set(['read']));
  expect(on.workflow_call.secrets).toBeUndefined();
  expect(text).not.toMatch(/\bsecrets[.[]/);
});

test('gate.yml keeps to the permissions and inputs that its callers rely on', () => {
  const granted = { contents: 'read', 'pull-requests': 'write', checks: 'read', statuses: 'read' };

  expect(load(STARTER).jobs.corrum.permissions).toEqual(granted);
  expect({ ...jobs.checks.permissions, ...jobs.gate.permissions }).toEqual(granted);
  expect(jobs.result.permissions).toEqual({});
  expect(Object.keys(on.workflow_call.inputs)).toEqual(['runner', 'runners', 'level', 'preset']);
});
