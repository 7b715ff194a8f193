import { ScratchRepository } from '../../scripts/scratch-repository.js';
import { gateJob, openPullRequest } from '../action.js';
import { serve } from '../github.js';
import { projectWithChange, TASK } from '../project.js';
import { aligned } from '../table.js';

export const title =
  "the action's calls to GitHub's API, for the gate on one approved pull request";

const OWNERS = Array.from({ length: 50 }, (_, n) => `owner-${n}`);

/** Each owner has a folder that the change touches. */
function projectWithOwners(rules = '') {
  const repo = new ScratchRepository();
  repo.commit('Start', {
    '.corrum-config.toml': `rules.codeowners = true\napprovals.risky.any = [{ from = ["@owner-0"] }]\n${rules}`,
    CODEOWNERS: OWNERS.map((owner) => `/${owner}/ @${owner}\n`).join(''),
  });
  repo.git('switch', '-q', '-c', 'change');
  repo.commit(TASK, Object.fromEntries(OWNERS.map((owner) => [`${owner}/notes.txt`, 'Mine\n'])));
  return repo;
}

export async function count() {
  const byRole = 'approvals.all.any = [{ from = ["role:maintain"] }]';
  const rows = [
    ...(await runs(['first', 'second, with nothing changed'], projectWithChange({ files: 10 }))),
    ...(await runs(['first, 300 reviews by 50 owners'], projectWithOwners(), 300)),
    ...(await runs(
      ['the same, and only the last has a needed role'],
      projectWithOwners(byRole),
      300,
    )),
  ];
  return aligned(['Run', 'Calls', 'Which'], rows);
}

function tally(calls) {
  const kinds = calls.map((call) => call.replace(/owner-\d+/, 'LOGIN'));
  const times = (kind) => kinds.filter((other) => other === kind).length;
  return [...new Set(kinds)].map((kind) => (times(kind) > 1 ? `${times(kind)} × ${kind}` : kind));
}

async function runs(names, repo, approvals = 0) {
  const pull = openPullRequest(repo);
  const reviews = Array.from({ length: approvals }, (_, id) => ({
    id,
    user: { login: OWNERS[id % OWNERS.length] },
    state: 'APPROVED',
    commit_id: pull.head.sha,
    submitted_at: '2026-01-02T00:00:00Z',
  }));
  const { url, calls } = await serve(repo, pull, reviews);

  const rows = [];
  for (const name of names) {
    await gateJob(repo, pull, url, repo.root);
    const made = calls.splice(0);
    rows.push([name, String(made.length), tally(made).join(', ')]);
  }
  return rows;
}
