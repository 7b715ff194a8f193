import { Checks } from '../support/checks.js';
import { GitHub, REPOSITORY, TOKEN } from '../support/github-server.js';

async function waiting(names, seconds = 20) {
  const github = await GitHub.start();
  const checks = new Checks(
    `[checks.ci]\nkind = "github"\nwait_for = ${JSON.stringify(names)}\ntimeout_seconds = ${seconds}\n`,
  );
  const sha = checks.repo.commit();
  const env = { GITHUB_API_URL: github.url, GITHUB_TOKEN: TOKEN, GITHUB_REPOSITORY: REPOSITORY };
  return {
    github,
    repo: checks.repo,
    status: (context, state) => github.statuses.push({ sha, context, state }),
    job(name, conclusion, fields = {}) {
      const status = conclusion ? 'completed' : 'in_progress';
      const id = github.checkRuns.length + 1;
      github.checkRuns.unshift({ id, head_sha: sha, name, status, conclusion, ...fields });
    },
    run: async (more = {}) => (await checks.served({ ...env, ...more })).ci,
  };
}

test('it waits until the latest run of each name has succeeded, on any page', async () => {
  const { github, job, status, run } = await waiting(['build', 'deploy/preview']);
  job('build', 'failure');
  job('build', null);
  for (let n = 0; n < 120; n++) job(`other ${n}`, 'failure');
  github.intercept = () => {
    if (github.requests.length !== 4) return;
    job('build', 'success');
    status('deploy/preview', 'success');
  };
  expect(await run()).toMatchObject({
    status: 'passed',
    message: '"build" and "deploy/preview" passed on GitHub.',
  });
});

test.each(['failure', 'skipped', 'neutral', 'cancelled'])(
  '%s is no pass, whatever else has that name',
  async (conclusion) => {
    const { job, status, run } = await waiting(['build']);
    job('build', 'success');
    job('build', conclusion);
    status('build', 'success');
    expect(await run()).toMatchObject({
      status: 'failed',
      timed_out: false,
      message: expect.stringContaining(`"build" ended as ${conclusion}`),
    });
  },
);

test('at the timeout it names what is missing and what is still running', async () => {
  const { job, run } = await waiting(['biuld', 'Gate'], 3);
  job('build', 'success');
  job('biuld', 'success', { head_sha: 'f'.repeat(40) });
  job('Gate', null, { details_url: 'https://example.invalid/actions/runs/7/job/1' });
  const { timed_out, message } = await run({ GITHUB_RUN_ID: '7', GITHUB_JOB: 'gate' });
  expect(timed_out).toBe(true);
  expect(message).toMatch(
    /Never reported: "biuld".*"build".*Still running: "Gate".*cannot wait for itself/,
  );
});

test('a job that waits for itself is told so at once', async () => {
  const { job, run } = await waiting(['gate']);
  job('gate', null, { details_url: 'https://example.invalid/actions/runs/7/job/1' });
  const { message } = await run({ GITHUB_RUN_ID: '7', GITHUB_JOB: 'gate' });
  expect(message).toMatch(/^"gate" is the job that is waiting/);
});

test.each([
  'git@example.invalid:shop/web.git',
  'https://me:pw@example.invalid/shop/web/',
  'ssh://git@example.invalid:22/shop/web.git',
])('GH_TOKEN and the remote %s are enough', async (origin) => {
  const { repo, job, run } = await waiting(['build']);
  repo.git('remote', 'add', 'origin', origin);
  job('build', 'success');
  expect((await run({ GITHUB_TOKEN: '', GH_TOKEN: TOKEN, GITHUB_REPOSITORY: '' })).status).toBe(
    'passed',
  );
});

test.each([
  [{ GITHUB_TOKEN: '' }, 'Set GITHUB_TOKEN or GH_TOKEN'],
  [{ GITHUB_TOKEN: 'expired' }, 'does not accept GITHUB_TOKEN'],
  [{ GITHUB_REPOSITORY: '' }, 'Set GITHUB_REPOSITORY'],
])('with %j it fails and says what to mend', async (env, advice) => {
  const { run } = await waiting(['build']);
  expect(await run(env)).toMatchObject({
    status: 'failed',
    message: expect.stringContaining(advice),
  });
});
