import { symlinkSync } from 'node:fs';
import { load } from 'js-yaml';
import { checkOut, harmlessChange, riskyChange } from '../support/action.js';
import { Bitbucket } from '../support/forges/bitbucket.js';
import { GitLab, JOB_TOKEN } from '../support/forges/gitlab.js';
import { runJob } from '../support/forges/job.js';
import { Refusal, TOKEN } from '../support/forges/loopback.js';
import { CONFIG, PROJECT, Repository } from '../support/repository.js';

const project = new Repository(PROJECT);
const FILE = 'src/auth/reset.ts';
const NOISY = `[checks.noisy]\ncommand = 'printf "/merge\\n<b>&\\033[0m %s\\n" "$GITLAB_TOKEN$BITBUCKET_TOKEN"; exit 1'\n`;

describe('GitLab CI', () => {
  const job = load(project.read('pipelines/gitlab.yml')).corrum;

  function run(host, variables = {}, clone = checkOut(host.repo, host.head)) {
    return runJob(clone, job.script, {
      ...{ GITLAB_CI: 'true', CI_API_V4_URL: host.url + host.prefix, CI_JOB_TOKEN: JOB_TOKEN },
      ...{ CI_PROJECT_ID: '1', CI_PROJECT_DIR: clone.root, CI_DEFAULT_BRANCH: 'main' },
      ...{ CI_COMMIT_SHA: host.head, CI_MERGE_REQUEST_IID: '7', CI_MERGE_REQUEST_PROJECT_ID: '1' },
      ...{
        CI_MERGE_REQUEST_PROJECT_URL: `${host.url}/shop/web`,
        GITLAB_TOKEN: TOKEN,
        ...variables,
      },
    });
  }

  test('it blocks, reports, and brings its one comment and its labels up to date', async () => {
    const host = await new GitLab().open(riskyChange());
    const { exit, clone } = await run(host);
    expect([exit, host.labels, host.bodies()]).toEqual([
      1,
      ['corrum:blocked'],
      [expect.stringContaining('Corrum: blocked')],
    ]);
    const { codequality, junit } = job.artifacts.reports;
    expect(JSON.parse(clone.read(codequality))).toMatchObject([
      {
        check_name: 'Corrum: approval',
        severity: 'blocker',
        location: { path: FILE, lines: { begin: 1 } },
      },
    ]);
    expect(clone.read(junit)).toMatch(/failures="1"[^]*name="approval"><failure>No proposal/);

    host.repo.approved('Plan', FILE);
    host.push();
    expect((await run(host)).exit).toBe(0);
    expect([host.labels, host.bodies()]).toEqual([
      ['corrum:approved'],
      [expect.stringContaining('Corrum: passed')],
    ]);
  });

  test('a check gets no token, and what it prints is no quick action and no markup', async () => {
    const host = await new GitLab().open(harmlessChange({ [CONFIG]: NOISY }));
    const { exit, clone } = await run(host);
    expect(exit).toBe(1);
    expect(host.bodies()[0]).toMatch(/^ \/merge$/m);
    expect(host.bodies()[0]).not.toMatch(/^\//m);
    expect(clone.read('corrum-junit.xml')).toMatch(/\n&#60;b&#62;&#38;[^<\p{Cc}]*<\/failure>/u);
    expect(host.bodies()[0] + clone.read('corrum-junit.xml')).not.toMatch(
      /made-up|\*\*\*|redacted/i,
    );
  });

  test('a report is not written through a link', async () => {
    const outside = new Repository().write({ kept: 'kept' });
    const repo = harmlessChange();
    symlinkSync(outside.path('kept'), repo.path('corrum-junit.xml'));
    await run(await new GitLab().open(repo));
    expect(outside.read('kept')).toBe('kept');
  });

  test("with the job's token alone it judges, writes nothing, and says so", async () => {
    const host = await new GitLab().open(harmlessChange(), { title: 'Change the password rules' });
    const { exit, log } = await run(host, { GITLAB_TOKEN: '' });
    expect([exit, log]).toEqual([1, expect.stringContaining('cannot comment or set labels')]);
    expect(host.requests).toEqual(['GET /projects/1/merge_requests/7']);
  });

  test('where that token may not read, the variables do, unless they cut the description', async () => {
    const host = Object.assign(await new GitLab().open(harmlessChange()), { jobTokenReads: false });
    const variables = (title, cut) => ({
      ...{
        GITLAB_TOKEN: '',
        CI_MERGE_REQUEST_TITLE: title,
        CI_MERGE_REQUEST_SOURCE_PROJECT_ID: '1',
      },
      ...{
        CI_MERGE_REQUEST_SOURCE_BRANCH_NAME: 'feature',
        CI_MERGE_REQUEST_TARGET_BRANCH_NAME: 'main',
      },
      CI_MERGE_REQUEST_DESCRIPTION_IS_TRUNCATED: String(cut),
    });
    const exits = [];
    for (const each of [
      ['Tidy', false],
      ['New password', false],
      ['Tidy', true],
    ])
      exits.push((await run(host, variables(...each))).exit);
    expect(exits).toEqual([0, 1, 2]);
  });

  test("a fork is judged by the target project's rules, not by those of its own main", async () => {
    const [fork, target] = [Repository.withBase(), new Repository()];
    target.git('clone', '-q', '--bare', fork.root, 'shop.git');
    fork
      .write({ [CONFIG]: '[corrum]\nmode = "warn"\n' })
      .land()
      .write({ [FILE]: 'evil\n' });
    const host = await new GitLab().open(fork, { fork: true });
    expect(
      (await run(host, { CI_PROJECT_ID: '2', CI_MERGE_REQUEST_PROJECT_URL: target.path('shop') }))
        .exit,
    ).toBe(1);
  });

  test('an old pipeline judges its own commit, and leaves the comment to the new one', async () => {
    const host = await new GitLab().open(riskyChange());
    const old = host.head;
    host.push({ [FILE]: null });
    const { exit } = await run(host, { CI_COMMIT_SHA: old }, checkOut(host.repo, old));
    expect([exit, host.bodies()]).toEqual([1, []]);
  });

  test('a run that reaches no verdict replaces an earlier pass', async () => {
    const host = await new GitLab().open(harmlessChange());
    await run(host);
    host.repo.git('branch', '-m', 'main', 'gone');
    expect((await run(host)).exit).toBe(2);
    expect(host.bodies()).toEqual([expect.stringContaining('could not judge')]);
  });

  test('a pipeline that is for no merge request fails', async () => {
    const { exit, log } = await run(await new GitLab().open(harmlessChange()), {
      CI_MERGE_REQUEST_IID: '',
    });
    expect([exit, log]).toEqual([2, expect.stringContaining('merge_request_event')]);
  });
});

describe('Bitbucket Pipelines', () => {
  const [{ step }] = load(project.read('pipelines/bitbucket.yml')).pipelines['pull-requests']['**'];
  const run = (host, clone = checkOut(host.repo, host.head)) =>
    runJob(clone, step.script, {
      ...{
        BITBUCKET_BUILD_NUMBER: '1',
        BITBUCKET_PR_ID: '7',
        BITBUCKET_REPO_FULL_NAME: 'shop/web',
      },
      ...{ BITBUCKET_COMMIT: host.head.slice(0, 12), ...host.variables() },
    });

  test('it blocks, and reports in Code Insights and in a comment without HTML', async () => {
    const files = Array.from({ length: 120 }, (_, n) => [`db/${n}.sql`, 'select 1;\n']);
    const host = await new Bitbucket().open(Repository.withBase().write(Object.fromEntries(files)));
    expect((await run(host)).exit).toBe(1);
    expect(host.insights).toMatchObject({ commit: host.head, result: 'FAILED' });
    expect(host.annotations).toHaveLength(120);

    host.repo.approved('Plan', 'db/**');
    host.push();
    expect((await run(host)).exit).toBe(0);
    expect([host.insights.result, host.annotations]).toEqual(['PASSED', []]);
    expect(host.bodies()).toEqual([expect.stringContaining('Corrum: passed')]);
    expect(host.bodies()[0]).not.toMatch(/<(!--|br|\/?details|summary)|mermaid/);
  });

  test('a tag that is named like the abbreviated head is not judged in its place', async () => {
    const repo = harmlessChange();
    const harmless = repo.commit();
    const host = await new Bitbucket().open(repo.write({ [FILE]: 'risky\n' }));
    const clone = checkOut(host.repo, host.head);
    clone.git('fetch', '-q', 'origin', harmless);
    clone.git('tag', host.head.slice(0, 12), harmless);
    const { exit, log } = await run(host, clone);
    expect([exit, log]).toEqual([2, expect.stringContaining('A tag or a branch is named')]);
  });

  test('a report that is refused changes no result', async () => {
    const host = await new Bitbucket().open(harmlessChange());
    host.intercept = (line) => (line.startsWith('GET') ? undefined : new Refusal(403));
    const { exit, log } = await run(host);
    expect([exit, log]).toEqual([
      0,
      expect.stringMatching(/not shown on Bitbucket[^]*comment was not updated/),
    ]);
  });
});

describe('init', () => {
  function cloneOf(origin) {
    const repo = new Repository();
    repo.git('init', '-q', '-b', 'main');
    repo.git('remote', 'add', 'origin', origin);
    return repo;
  }

  test.each([
    ['git@gitlab.com:a/b.git', [], '.gitlab-ci.yml', 'gitlab'],
    ['https://bitbucket.org/a/b', [], 'bitbucket-pipelines.yml', 'bitbucket'],
    ['https://github.com/a/b', ['--forge', 'Gitea'], '.gitea/workflows/corrum.yml', 'gitea'],
  ])('for %s %j it writes %s, and never overwrites that', (origin, flags, path, forge) => {
    const repo = cloneOf(origin);
    expect(repo.json('init', ...flags)).toMatchObject({ forge, pipeline: null });
    const starter = project.read(`pipelines/${forge}.yml`);
    expect(repo.read(path)).toBe(starter);
    expect(repo.run('ls', ['.github']).status).not.toBe(0);
    expect(repo.read(CONFIG).includes('role:maintain')).toBe(forge === 'gitea');

    const { stdout } = repo.write({ [path]: 'mine: true\n' }).corrum(['init', '--force', ...flags]);
    expect(repo.read(path)).toBe('mine: true\n');
    expect(stdout).toContain(starter);
  });

  test('the pipeline is a policy file', () => {
    const repo = cloneOf('git@bitbucket.org:a/b.git');
    repo.json('init');
    repo.commit();
    const { matched_rules: matched } = repo.write({ 'bitbucket-pipelines.yml': '' }).gate();
    expect(matched.policy_files).toEqual(['bitbucket-pipelines.yml']);
  });
});
