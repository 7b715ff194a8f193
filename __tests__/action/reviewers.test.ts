import { PullRequest } from '../support/action.js';
import { CONFIG, Repository } from '../support/repository.js';

const API = '[agents.local]\napi = "google"\nmodel = "m"\nbase_url = "http://127.0.0.1:1"\n';

test.each([
  ['', 'claude codex gemini'],
  [`roles.default_reviewers = ["local"]\n${API}`, ''],
  [
    `roles.default_reviewers = ["local", "codex"]\nroles.arbiters = ["claude"]\n${API}`,
    'claude codex',
  ],
])('the base’s config %j needs the programs %j', async (config, programs) => {
  const repo = Repository.withBase({ [CONFIG]: config }).write({ [CONFIG]: '[agents.gemini]\n' });
  const { exit, outputs } = await (
    await PullRequest.open(repo)
  ).run({ inputs: { command: 'reviewers' } });
  expect([exit, outputs.programs]).toEqual([0, programs]);
});
