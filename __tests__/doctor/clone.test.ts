import { createHash } from 'node:crypto';
import { existsSync, lstatSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { programFindings } from '../../src/core/doctor/versions.js';
import {
  addConfig,
  edit,
  examine,
  GATE,
  including,
  installed,
  lines,
  pathWith,
} from '../support/doctor.js';
import { GitHub, REPOSITORY, TOKEN } from '../support/github-server.js';
import { CONFIG, RECORDS, Repository, scratchFolder } from '../support/repository.js';
import { project } from '../support/setup.js';

const CLEAN = { faults: [], warnings: [] };

describe('a new installation', () => {
  test.each([
    '--edition 1',
    '--vendors none',
    '--vendors codex',
    '--vendors claude gemini',
    '--ci-review',
    '--agent claude codex gemini cursor',
    '--forge gitlab',
    '--forge gitea',
    '--forge bitbucket',
  ])('by init %s has no fault and no warning', async (flags) => {
    const seen = await examine(installed(...flags.split(' ')));
    expect(seen).toMatchObject({
      ...CLEAN,
      ok: including(/CI runs Corrum v\d+, which fits/, /The gate runs on every pull request/),
      unseen: including(/^required_check: Could not see whether the gate is a required check/),
    });
  });

  test('is told of the doctor by the last line of init', () => {
    expect(project().corrum(['init', '--agent', 'claude']).stdout).toMatch(/\$ corrum doctor\n$/);
  });

  test('with a vendor is not told that it has no model', () => {
    const { stdout } = project().corrum(['init', '--vendors', 'claude']);
    expect(stdout).toContain('stands in for a plan, and needs no model.');
  });

  test('is followed from the disk to the remote', async () => {
    const repo = project();
    expect((await examine(repo)).faults).toEqual(
      lines(/There is no config.*corrum init$/, /Nothing in CI runs the gate/),
    );
    repo.commit({ 'README.md': '' });
    const remote = scratchFolder();
    repo.git('init', '-q', '--bare', remote);
    repo.git('remote', 'add', 'origin', remote);
    repo.json('init');
    expect(await examine(repo)).toMatchObject({
      faults: lines(/corrum-config.toml.* are not committed, so Corrum does not guard main yet/),
      unseen: including(/has fetched no default branch from "origin"/),
    });
    repo.git('push', '-q', 'origin', 'main');
    repo.commit();
    expect((await examine(repo)).faults).toEqual(
      lines(/committed only here, so Corrum does not guard origin\/main yet\. Push or merge/),
    );
    repo.git('push', '-q', 'origin', 'main');
    expect(await examine(repo)).toMatchObject(CLEAN);
    addConfig(repo, '# A note');
    expect(await examine(repo)).toMatchObject({
      faults: [],
      warnings: lines(/corrum-config.toml is committed only here, so origin\/main differs/),
    });
  });
});

describe('the config', () => {
  test('that is broken is located once, and the rest is still checked', async () => {
    const repo = edit(installed(), GATE, ', edited', '');
    repo.commit({ [CONFIG]: '\n[rules]\ntrsut = "bound"\n' });
    expect(await examine(repo)).toMatchObject({
      faults: lines(
        /^config: .corrum-config.toml:3 The config on disk is invalid.*trust/,
        /not run on edited/,
      ),
      unseen: including(/what the config needs of records/),
    });
  });

  test('that is broken only on the base is a fault there', async () => {
    const repo = installed();
    const good = repo.read(CONFIG);
    repo.commit({ [CONFIG]: '[rules' });
    expect((await examine(repo.write({ [CONFIG]: good }))).faults).toEqual(
      lines(/The config on main is invalid.*Merge a change that mends only the config/),
    );
  });

  test('of the base is checked on a branch from before the installation', async () => {
    const repo = project({ 'README.md': '' });
    repo.git('branch', 'old', repo.commit());
    repo.json('init');
    repo.commit();
    repo.git('switch', '-q', 'old');
    expect(await examine(repo)).toMatchObject({
      faults: [],
      warnings: lines(/The work tree has no config, so the config and the workflows of main/),
    });
  });

  test('on a branch with an unusual name needs --base', async () => {
    const repo = installed();
    repo.git('branch', '-m', 'trunk');
    expect(await examine(repo)).toMatchObject({ ...CLEAN, unseen: including(/--base REF/) });
    expect((await examine(repo, {}, '--base', 'trunk')).ok).toEqual(including(/those of trunk/));
    expect(repo.corrum(['doctor', '--base', 'trnuk'])).toMatchObject({ status: 2, stdout: '' });
  });

  test('that only reports draws a warning', async () => {
    const repo = edit(installed(), CONFIG, 'mode = "enforce"', 'mode = "warn"');
    expect((await examine(repo)).warnings).toEqual(lines(/blocks nothing.*corrum.mode/));
  });

  test('under which nothing calls for review draws a warning', async () => {
    const repo = installed();
    const idle = 'corrum.edition = 2\ntriggers = { signals = [], file_patterns = [] }\n';
    repo.commit({ [CONFIG]: `${idle}[approvals.risky]\n` });
    expect((await examine(repo)).warnings).toEqual(lines(/no change of the code calls for review/));
    expect(await examine(addConfig(repo, '[approvals.all]'))).toMatchObject(CLEAN);
  });

  test('that counts owners needs CODEOWNERS on the base', async () => {
    const repo = edit(installed(), CONFIG, '[rules]', '[rules]\ncodeowners = true');
    expect((await examine(repo)).faults).toEqual(lines(/has no CODEOWNERS/));
  });

  test('is checked outside a repository', async () => {
    const folder = new Repository();
    folder.json('init');
    expect(await examine(folder)).toMatchObject({
      faults: lines(/not a git repository. Run "git init"/),
      ok: including(/config on disk is valid/, /The gate runs on every pull request/),
    });
  });

  test('is unseen when its shared policy cannot be fetched', async () => {
    const repo = installed();
    repo.commit({ [CONFIG]: 'extends = "github:acme/policy/corrum.toml@main"\n' });
    expect(await examine(repo)).toMatchObject({
      faults: [],
      unseen: including(/whether the config on disk is valid.*could not be fetched/),
    });
  });
});

describe('git', () => {
  test('that ignores records is a fault at its rule, with a command that adds them', async () => {
    const repo = installed();
    repo.commit({ '.gitignore': 'dist/\nreviews/\n' });
    expect((await examine(repo)).faults).toEqual(
      lines(
        /^records: .gitignore:2 "reviews\/" makes git ignore new records in docs\/corrum\/reviews\//,
      ),
    );
    const id = repo.approved('Reset links');
    const [, { command }] = repo
      .corrum(['doctor', '--json'])
      .json.findings.filter(({ topic }) => topic === 'records');
    repo.run('sh', ['-c', command]);
    expect(repo.git('ls-files', RECORDS)).toContain(`${id}-codex.md`);
  });

  test('that takes the records back in is sound', async () => {
    const repo = installed();
    repo.commit({ '.gitignore': `*.md\n!${RECORDS}/**/*.md\n` });
    expect(await examine(repo)).toMatchObject(CLEAN);
  });

  test('that ignores the config gets a command that works from any folder', () => {
    const repo = project({ '.gitignore': '*.toml\n', 'src/a.js': '' });
    repo.json('init');
    repo.commit();
    const { findings } = repo.corrum(['doctor', '--json'], { cwd: 'src' }).json;
    const { command } = findings.find(({ message }) => message.includes('ignored by git'));
    repo.run('sh', ['-c', command], { cwd: 'src' });
    expect(repo.git('ls-files', CONFIG)).toBe(CONFIG);
  });

  test('that is missing or old is a fault', async () => {
    const repo = installed();
    const PATH = pathWith(['codex'], []);
    expect((await examine(repo, { PATH })).faults).toEqual(
      including(/^versions: Git cannot be run/),
    );
    const old = '#!/bin/sh\n[ "$3" = --version ] && echo git version 2.9.5\n';
    writeFileSync(join(PATH, 'git'), old, { mode: 0o755 });
    expect((await examine(repo, { PATH })).faults).toEqual(
      including(/git 2.9.5 is too old. Install git 2.38/),
    );
  });
});

test('an old Node is a fault', () => {
  const findings = (node) =>
    programFindings({ corrum: '1.0.0', node, leastNode: '20.19', git: '2.38.0' });
  expect(findings('20.9.0')).toMatchObject([
    { status: 'fault', cure: 'Install Node 20.19 or later.' },
  ]);
  expect(findings('22.0.0')).toMatchObject([{ status: 'ok' }]);
});

test('it changes no byte, starts no agent, and only reads from the forge', async () => {
  const server = scratchFolder();
  const policy = new Repository(join(server, 'acme/policy')).write({
    'corrum.toml': 'notifications.enabled = true\n',
  });
  policy.git('init', '-q', '-b', 'main');
  policy.commit();
  const repo = installed('--ci-review', '--agent', 'claude');
  repo.commit({
    [CONFIG]: `extends = "github:acme/policy/corrum.toml@main"\n${repo.read(CONFIG)}`,
  });
  repo.write({ 'README.md': '# Shop\n', 'new.txt': '' });
  const github = await GitHub.start();
  github.settings.tips.main = repo.git('rev-parse', 'main');
  const state = () =>
    readdirSync(repo.root, { recursive: true }).map((file) => {
      const stats = lstatSync(repo.path(file));
      const bytes = stats.isFile() ? readFileSync(repo.path(file)) : '';
      return [file, stats.mode, stats.mtimeMs, createHash('sha256').update(bytes).digest('hex')];
    });
  const before = state();
  const [PATH, TMPDIR, HOME] = [pathWith(), scratchFolder(), scratchFolder()];
  const forge = { GITHUB_API_URL: github.url, GITHUB_REPOSITORY: REPOSITORY, GH_TOKEN: TOKEN };

  const seen = await examine(repo, {
    PATH,
    TMPDIR,
    HOME,
    ...forge,
    GITHUB_SERVER_URL: `file://${server}`,
  });

  expect(seen.faults).toEqual(including(/no secret CORRUM_SLACK_WEBHOOK or/));
  expect(seen.stdout).not.toContain(TOKEN);
  expect(state()).toEqual(before);
  expect([readdirSync(TMPDIR), readdirSync(HOME), existsSync(join(PATH, 'ran'))]).toEqual([
    [],
    [],
    false,
  ]);
  expect([...new Set(github.requests.map((line) => line.split(' ')[0]))]).toEqual(['GET']);
});

test('the text ends with the faults and their cures, and keeps a name as text', () => {
  const repo = installed();
  repo.commit({ '.gitignore': 'review[s\u001b]/\n' });
  const { status, stdout } = repo.corrum(['doctor'], { env: { PATH: pathWith() } });
  expect(status).toBe(1);
  expect(stdout).toMatch(/^✓ This is Corrum /);
  expect(stdout).toMatch(
    /\n✗ .gitignore:1: "review\[s\\u001b\]\/" makes .*\n {2}Narrow .*\n\nFound 1 fault\. 2 things could not be seen\.\n$/,
  );
});
