// `corrum check` as a contender.
import { CLI } from '../scripts/scratch-repository.js';

/** The names of four checks, each with the same `value`. */
export const four = (value) =>
  Object.fromEntries(['build', 'lint', 'tests', 'types'].map((name) => [name, value]));

/** The config of `checks`, a map from name to settings. */
export function checkTables(checks) {
  const line = ([key, value]) => `${key} = ${JSON.stringify(value)}\n`;
  return Object.entries(checks)
    .map(([name, settings]) => `\n[checks.${name}]\n${Object.entries(settings).map(line).join('')}`)
    .join('');
}

/** Runs the checks `names` on the work tree. Each must pass, and by running unless `cached`. */
export function check(name, repo, names, { cached = false } = {}) {
  const flags = ['--base', 'main', '--jobs', '4', '--json', ...(cached ? [] : ['--no-cache'])];
  const passed = `"status": ?"passed",[^{}]*"cached": ?${cached}`;
  return {
    name,
    repo,
    command: [process.execPath, CLI, 'check', ...names, ...flags],
    output: new RegExp(`(${passed}.*){${names.length}}`, 's'),
  };
}
