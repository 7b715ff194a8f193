import { readFileSync } from 'node:fs';
import { checkOut, PullRequest } from './action.js';
import { Agents } from './agents.js';
import { CONFIG, Repository } from './repository.js';
import { makeKeys } from './signing.js';

let keys;
const privateKey = (owner) => readFileSync(keys.fileOf(owner), 'utf8');

/**
 * A pull request that holds only a proposal and risky code, into a base with trust "signed". With
 * `carries`, it has those files in place of the proposal.
 */
export async function reviewedPull(options = {}) {
  const { scripts, rules = '', tables = '', panel = [], fork, carries } = options;
  keys ??= makeKeys();
  const config = `${keys.config.replace(/^trust = .*$/m, `$&\n${rules}`)}\n${tables}\n`;
  const repo = Repository.withBase({ [CONFIG]: config }).write({ 'src/auth/a.ts': 'a\n' });
  repo.write(carries ?? {});
  const reviewers = panel.length > 0 ? ['--reviewers', ...panel] : [];
  const id = carries ? undefined : repo.propose('plan', '--scope', 'src/**', ...reviewers);
  const pull = await PullRequest.open(repo, { fork });
  pull.github.gitRoot = repo.root;
  const agents = new Agents(scripts);
  const secret = ['gemini', 'codex'].map(privateKey).join('');

  const run = (inputs, env) =>
    pull.run({
      clone: checkOut(repo, pull.github.pull.head.sha),
      inputs: { branches: 'main', ...inputs },
      env: { ...agents.env, ...env },
    });
  return {
    repo,
    id,
    pull,
    agents,
    secret,
    privateKey,
    review: (inputs) => run({ command: 'review', ...inputs }),
    record: (records, given = secret, env = {}) =>
      run({ command: 'record', records }, { CORRUM_SIGNING_KEYS: given, ...env }),
    /** What the branch has gained since the head that GitHub knows of. */
    pushed: () =>
      repo
        .git('diff', '--name-status', pull.github.pull.head.sha, 'feature')
        .split('\n')
        .filter(Boolean),
    /** GitHub notices the push. */
    synchronize: () => (pull.github.pull.head.sha = repo.git('rev-parse', 'feature')),
  };
}
