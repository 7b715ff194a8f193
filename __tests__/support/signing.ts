import { join } from 'node:path';
import { CONFIG, Repository, scratchFolder } from './repository.js';

/** Real keys for codex, gemini, claude and a maintainer, and the config that trusts them. */
export function makeKeys() {
  const folder = scratchFolder();
  const { config } = Repository.withBase().json(
    'keygen',
    '--agent',
    'codex',
    'gemini',
    'claude',
    '--maintainer',
    '--out',
    folder,
  );
  const fileOf = (owner) =>
    join(folder, owner === 'maintainer' ? 'maintainer.key' : `agent-${owner}.key`);
  return { config, folder, fileOf, flag: (owner) => ['--sign-key', fileOf(owner)] };
}

/** A risky change under `config`, with a proposal that covers it and no votes yet. */
export function signedChange(config) {
  const repo = Repository.withBase({ [CONFIG]: config }).write({ 'src/auth/a.ts': 'a' });
  return { repo, id: repo.propose('plan', '--scope', 'src/**', CONFIG) };
}
