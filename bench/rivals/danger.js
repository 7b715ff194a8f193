import { execFileSync } from 'node:child_process';
import { appendFileSync, copyFileSync, existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

const bench = dirname(import.meta.dirname);
const program = join(bench, 'node_modules/.bin/danger');

/** `danger local` as a contender. It is installed from bench/'s own lock file on first use. */
export function danger(repo) {
  if (!existsSync(program)) {
    execFileSync('npm', ['ci', '--ignore-scripts', '--silent'], { cwd: bench, stdio: 'inherit' });
  }
  copyFileSync(join(import.meta.dirname, 'dangerfile.cjs'), join(repo.root, 'dangerfile.js'));
  appendFileSync(join(repo.root, '.git/info/exclude'), 'dangerfile.js\n');
  return {
    name: 'danger local',
    repo,
    command: [process.execPath, program, 'local', '--base', 'main', '--failOnErrors'],
    // Danger at its quickest: plain JavaScript, with no Babel or TypeScript to load.
    env: { DANGER_DISABLE_TRANSPILATION: 'true' },
    output: /Approved and in scope/,
  };
}
