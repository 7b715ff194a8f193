import { check, checkTables } from '../checks.js';
import { projectWithChange } from '../project.js';

export const title = 'a check that prints nothing, and one that prints 1 GB';

export function prepare() {
  const checks = {
    silent: { command: 'true' },
    loud: { command: `yes ${'x'.repeat(79)} | head -c 1000000000` },
  };
  const repo = projectWithChange({ config: checkTables(checks) });
  return [check('prints nothing', repo, ['silent']), check('prints 1 GB', repo, ['loud'])];
}
