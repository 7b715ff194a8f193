import { CorrumError } from '../errors.js';
import { Client } from './client.js';

/** `https://host/owner/name`, `ssh://git@host:22/owner/name` or `git@host:owner/name`. */
const REMOTE = /^(?:\w+:\/\/)?(?:[^/]*@)?([^/:]+)(?::\d+\/|[:/])([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/;

/** A client for the command line. `origin` is the address of that remote, if there is one. */
export function commandLineClient(env: NodeJS.ProcessEnv, origin: string | undefined): Client {
  const source = ['GITHUB_TOKEN', 'GH_TOKEN'].find((name) => env[name]);
  const token = source && env[source];
  if (!token) {
    const message =
      'Asking GitHub takes a token. Set GITHUB_TOKEN or GH_TOKEN: GH_TOKEN=$(gh auth token)';
    throw new CorrumError('github_failed', message);
  }
  return new Client(token, repositoryOf(env, origin), source);
}

function repositoryOf(env: NodeJS.ProcessEnv, origin = ''): string {
  if (env.GITHUB_REPOSITORY) return env.GITHUB_REPOSITORY;
  const [, host = '', repository] = REMOTE.exec(origin) ?? [];
  // Another host's token must not go to github.com. The address is not shown: it may hold a password.
  if (repository && (env.GITHUB_API_URL || /^(www\.|ssh\.)?github\.com$/i.test(host))) {
    return repository;
  }
  throw new CorrumError(
    'github_failed',
    'The remote "origin" names no repository on github.com. Set GITHUB_REPOSITORY to owner/name, and GITHUB_API_URL for GitHub Enterprise.',
  );
}
