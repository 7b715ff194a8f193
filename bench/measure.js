import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * @typedef {object} Contender
 * @property {string} name
 * @property {import('../scripts/scratch-repository.js').ScratchRepository} repo Where it runs.
 * @property {string[]} command
 * @property {number} [exit] The exit code of a correct run; 0 by default.
 * @property {RegExp} output What a correct run prints, so that a quick failure is never timed.
 * @property {Record<string, string>} [env]
 * @property {string} [input] Its standard input.
 */

// Node cannot read a child's peak memory. GNU time can, and includes the child's own children.
function findGnuTime() {
  const found = ['time', 'gtime'].find((name) => spawnSync(name, ['--version']).status === 0);
  if (!found) throw new Error('GNU time is missing: apt install time, or brew install gnu-time.');
  return found;
}

function sample(gnuTime, { name, repo, command, output, ...options }) {
  const report = join(repo.root, '.git/peak-kilobytes');
  const start = performance.now();
  const stdout = repo.run([gnuTime, '-q', '-f', '%M', '-o', report, ...command], options);
  const milliseconds = performance.now() - start;
  if (!output.test(stdout)) throw new Error(`${name} did not print ${output}:\n${stdout}`);
  return { milliseconds, megabytes: (Number(readFileSync(report, 'utf8')) * 1024) / 1e6 };
}

/**
 * Runs each contender once a round, so that a busy moment slows all of them alike.
 * @param {Contender[]} contenders
 */
export function measure(contenders, rounds) {
  const gnuTime = findGnuTime();
  for (const contender of contenders) sample(gnuTime, contender); // warms the file cache

  const results = contenders.map(({ name }) => ({ name, samples: [] }));
  for (let round = 0; round < rounds; round++) {
    for (let turn = 0; turn < contenders.length; turn++) {
      const index = (round + turn) % contenders.length;
      results[index].samples.push(sample(gnuTime, contenders[index]));
    }
  }
  return results;
}
