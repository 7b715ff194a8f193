import { check, checkTables, four } from '../checks.js';
import { projectWithChange } from '../project.js';
import { concurrently, wireit } from '../rivals/task-runners.js';

export const title = 'four checks that do nothing, beside concurrently and wireit';

export function prepare() {
  const commands = four('true');
  const repo = projectWithChange({ config: checkTables(four({ command: 'true' })) });
  return [
    concurrently(repo, commands),
    ...wireit(repo, commands),
    check('corrum check --no-cache', repo, Object.keys(commands)),
  ];
}
