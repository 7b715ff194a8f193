// `npm run coverage`, or `npm run coverage -- PATH` for some of the tests.
import { spawnSync } from 'node:child_process';
import { mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';

const root = join(import.meta.dirname, '../..');
const work = join(root, 'coverage/work');

function npm(script, ...args) {
  const options = { cwd: root, env: { ...process.env, CORRUM_COVERAGE: work }, stdio: 'inherit' };
  return spawnSync('npm', ['run', '--silent', script, '--', ...args], options).status ?? 1;
}

rmSync(work, { recursive: true, force: true });
mkdirSync(join(work, 'processes'), { recursive: true });
process.exitCode =
  npm('bundle') ||
  npm(
    'jest',
    ...process.argv.slice(2),
    ...['--coverage', '--coverageProvider=v8', '--coverageReporters=none'],
    ...['--reporters=default', `--reporters=${join(import.meta.dirname, 'reporter.js')}`],
  );
rmSync(work, { recursive: true });
