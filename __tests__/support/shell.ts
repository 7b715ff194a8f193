import { chmodSync } from 'node:fs';
import { CLI, ENVIRONMENT, Repository } from './repository.js';

/** A PATH with these shell scripts ahead of the real programs. */
export function pathWith(scripts) {
  const bin = new Repository();
  for (const [name, script] of Object.entries(scripts)) {
    chmodSync(bin.write({ [name]: `#!/bin/sh\n${script}\n` }).path(name), 0o755);
  }
  return `${bin.root}:${ENVIRONMENT.PATH}`;
}

/** Runs a line in a real shell, as someone who pasted it would, with `corrum` installed. */
export function paste(repo, line, { programs = {}, env = {}, ...options } = {}) {
  const PATH = pathWith({ corrum: `exec '${process.execPath}' '${CLI}' "$@"`, ...programs });
  return repo.run('sh', ['-c', line], { ...options, env: { ...env, PATH } });
}
