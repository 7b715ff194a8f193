import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ENVIRONMENT, PROJECT, scratchFolder } from './repository.js';

const PLAYER = join(PROJECT, '__tests__/support/stand-ins/agent.cjs');

const WORDS = {
  crash: { stdout: '', stderr: 'Segmentation fault', exit: 3 },
  hang: { wait: 600_000 },
  silence: { stdout: '' },
  echo: { echo: true },
  error: { error: 'The quota is used up.' },
};

function stepOf(step) {
  if (typeof step === 'string') return WORDS[step] ?? stepOf({ vote: step });
  const { vote, summary = 'Read it all.', findings = [], ...rest } = step;
  return vote ? { answer: { vote, summary, findings }, ...rest } : rest;
}

/**
 * Stand-ins for claude, codex and gemini, which print what the real ones print and approve unless
 * told otherwise. Any other name makes a program for `command`.
 *
 *     const agents = new Agents({ codex: ['REVISE', 'APPROVE'], gemini: 'crash' });
 *     repo.corrum(['review', '--proposal', id], { env: agents.env });
 *
 * Each call takes one step, and the last step repeats. A step is a vote, one of `WORDS`, or:
 * - `{ vote, summary, findings }`, `{ answer }` with any JSON, or `{ text }`: what the model says;
 * - `{ error }`: an error in the program's own format, with exit code 0;
 * - `{ stdout, stderr, exit }`: exactly this;
 * - beside any of those, `write: { path: text }` to edit files, and `wait` in milliseconds.
 */
export class Agents {
  folder = scratchFolder();
  env = { PATH: `${this.folder}:${ENVIRONMENT.PATH}` };

  constructor(scripts = {}) {
    const all = { claude: 'APPROVE', codex: 'APPROVE', gemini: 'APPROVE', ...scripts };
    for (const [name, steps] of Object.entries(all)) this.script(name, ...[steps].flat());
  }

  /** What `name` does from its next call on. */
  script(name, ...steps) {
    const script = { from: this.calls(name).length, steps: steps.map(stepOf) };
    writeFileSync(join(this.folder, `${name}.json`), JSON.stringify(script));
    writeFileSync(
      join(this.folder, name),
      `#!/bin/sh\nexec '${process.execPath}' '${PLAYER}' '${this.folder}' '${name}' "$@"\n`,
      { mode: 0o755 },
    );
    return this;
  }

  /** Each call so far: `cwd`, the `files` there, `env`, `args`, `input` and `pid`. */
  calls(name) {
    const log = join(this.folder, `${name}.calls`);
    if (!existsSync(log)) return [];
    return readFileSync(log, 'utf8')
      .split('\n')
      .filter(Boolean)
      .map((line) => JSON.parse(line));
  }
}
