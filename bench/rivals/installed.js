import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';

const bench = dirname(import.meta.dirname);

/** The path of a rival's script. Rivals are installed from bench/'s own lock file on first use. */
export function installed(name) {
  const program = join(bench, 'node_modules/.bin', name);
  if (!existsSync(program)) {
    execFileSync('npm', ['ci', '--ignore-scripts', '--silent'], { cwd: bench, stdio: 'inherit' });
  }
  return program;
}
