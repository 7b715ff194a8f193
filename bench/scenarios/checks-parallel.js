import { check, checkTables, four } from '../checks.js';
import { projectWithChange } from '../project.js';

export const title = 'one check of a second, and four at once';

export function prepare() {
  const checks = four({ command: 'sleep 1' });
  const repo = projectWithChange({ config: checkTables(checks) });
  const names = Object.keys(checks);
  return [check('one check', repo, names.slice(0, 1)), check('four checks', repo, names)];
}
