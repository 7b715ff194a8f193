import { join } from 'node:path';
import { gate, projectWithChange, sourceFiles } from '../project.js';
import { danger } from '../rivals/danger.js';

export const title = 'an approved change of five files, beside Danger and the floor';

/** A rule that passes everything would be quick too, so each must first block a stray file. */
function assertBlocksStrayFile(repo, contenders) {
  repo.commit('Stray from the plan', sourceFiles('src/billing', 1, 1));
  for (const { name, command, env } of contenders) {
    const output = repo.run(command, { env, exit: 1 });
    if (!output.includes('src/billing/')) throw new Error(`${name} missed the file:\n${output}`);
  }
  repo.git('reset', '-q', '--hard', 'HEAD^');
}

export function prepare() {
  const repo = projectWithChange();
  const judges = [
    danger(repo),
    gate('corrum gate --head HEAD', repo),
    gate('corrum gate (work tree)', repo, { workTree: true }),
  ];
  assertBlocksStrayFile(repo, judges);

  const command = [process.execPath, join(import.meta.dirname, '../rivals/floor.js')];
  return [...judges, { name: 'floor: node and git', repo, command, output: /APPROVE/ }];
}
