import { Act, ONE_JOB } from '../support/act.js';
import { moveMain, PullRequest, riskyChange } from '../support/action.js';

async function riskyPullRequest() {
  const repo = riskyChange();
  const pull = await PullRequest.open(repo, { title: 'Expire reset links', labels: ['bug'] });
  return { repo, pull, github: pull.github, act: new Act(repo, pull.github) };
}

test("the README's one job fails on a risky change, and passes once the plan is approved", async () => {
  const { repo, pull, github, act } = await riskyPullRequest();

  const blocked = await act.runPullRequest(ONE_JOB, pull);

  expect(blocked).toMatchObject({
    status: 1,
    jobs: { corrum: 'failure' },
    outputs: { verdict: 'blocked', 'requires-corrum': 'true', 'next-action': 'create_proposal' },
    summary: expect.stringContaining('corrum propose'),
  });
  expect(github.ownComments).toEqual([expect.stringContaining('corrum propose')]);
  expect(github.labels).toEqual(['bug', 'corrum:blocked']);

  const id = repo.approved('Expire reset links', 'src/auth/**');
  pull.push();
  moveMain(repo, { 'src/middleware/cors.ts': 'export const origins = [];\n' });
  const passed = await act.runPullRequest(ONE_JOB, pull);

  expect(passed).toMatchObject({
    status: 0,
    jobs: { corrum: 'success' },
    outputs: { verdict: 'pass', 'next-action': 'none', proposals: JSON.stringify([id]) },
  });
  expect(github.ownComments).toEqual([expect.stringContaining(id)]);
  expect(github.labels).toEqual(['bug', 'corrum:approved']);
});

test('the inputs of action.yml reach the bundle', async () => {
  const { pull, act } = await riskyPullRequest();

  const run = await act.runPullRequest(`${ONE_JOB}        with: { command: gaet }\n`, pull);

  expect(run).toMatchObject({
    jobs: { corrum: 'failure' },
    outputs: { verdict: 'blocked' },
    log: expect.stringMatching(/::error.*gaet/),
  });
});
