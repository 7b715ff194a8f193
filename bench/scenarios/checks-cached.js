import { check, checkTables, four } from '../checks.js';
import { gate, projectWithChange } from '../project.js';

export const title = 'four cached checks on 50,000 files, beside the gate';

export function prepare() {
  const whole = four({ command: 'true' });
  // Each has a list of its own, so that none shares the work of matching it.
  const narrow = Object.fromEntries(
    Object.keys(whole).map((name) => [
      `${name}_inputs`,
      { command: 'true', inputs: ['src/**/*.js', `${name}.config.js`] },
    ]),
  );
  const repo = projectWithChange({ files: 50_000, config: checkTables({ ...whole, ...narrow }) });
  repo.commit(
    'Add settings',
    Object.fromEntries(Object.keys(whole).map((name) => [`${name}.config.js`, ''])),
  );
  repo.corrum(['check', '--base', 'main']);
  return [
    gate('corrum gate (work tree)', repo, { workTree: true }),
    check('cached, whole tree', repo, Object.keys(whole), { cached: true }),
    check('cached, with inputs', repo, Object.keys(narrow), { cached: true }),
  ];
}
