import { appendFileSync, copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { installed } from './installed.js';

/** `danger local` as a contender. */
export function danger(repo) {
  copyFileSync(join(import.meta.dirname, 'dangerfile.cjs'), join(repo.root, 'dangerfile.js'));
  appendFileSync(join(repo.root, '.git/info/exclude'), 'dangerfile.js\n');
  return {
    name: 'danger local',
    repo,
    command: [process.execPath, installed('danger'), 'local', '--base', 'main', '--failOnErrors'],
    // Danger at its quickest: plain JavaScript, with no Babel or TypeScript to load.
    env: { DANGER_DISABLE_TRANSPILATION: 'true' },
    output: /Approved and in scope/,
  };
}
