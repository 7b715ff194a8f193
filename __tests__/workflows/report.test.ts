import { Act, STARTER } from '../support/act.js';
import { checkedPull } from '../support/checked-pull.js';
import { Artifacts, zipped } from '../support/github-artifacts.js';
import { PROJECT, Repository } from '../support/repository.js';

const project = new Repository(PROJECT);
const REPORT = project.read('workflows-templates/corrum-report.yml');

test('the starter reports on the run that gate.yml uploaded, and uploads the page', async () => {
  const { pull, repo, github } = await checkedPull('[checks.spelling]\ncommand = "true"\n');
  const act = new Act(repo, github);
  const kept = new Repository(act.artifacts);
  expect((await act.runPullRequest(STARTER, pull)).status).toBe(0);
  const name = 'corrum-run-1-default';
  (await Artifacts.of(github)).upload(zipped(kept.read(`${name}/run.json`)), { name });

  const schedule = { event: 'schedule', payload: { schedule: '23 5 * * 1' } };
  expect(await act.run(REPORT, { ...schedule, ref: 'refs/heads/main' })).toMatchObject({
    status: 0,
    jobs: { report: 'success' },
    summary: expect.stringContaining('| `spelling` | 1 | 100% |'),
  });
  expect(kept.read('corrum-report/index.html')).toMatch(/^<!doctype html>[^]*spelling/i);
});

test("actionlint accepts the starter with the docs' job for GitHub Pages", () => {
  const [, job] = /^```yaml\n(pages:[^]*?)^```/m.exec(project.read('docs/workflows.md'));
  const repo = new Repository().write({ 'caller.yml': REPORT + job.replace(/^(?=.)/gm, '  ') });
  expect(repo.run('actionlint', ['caller.yml'])).toMatchObject({ status: 0, stdout: '' });
});
