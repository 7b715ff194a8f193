import { OWN_LABELS } from '../../src/core/labels.js';
import { addConfig, edit, examine, GATE, including, installed, lines } from '../support/doctor.js';
import { GitLab } from '../support/forges/gitlab.js';
import { GitHub, REPOSITORY, TOKEN } from '../support/github-server.js';
import { CONFIG, PROJECT, Repository } from '../support/repository.js';
import { project } from '../support/setup.js';

const CHECK = 'corrum / result';
const OWNERS = '.github/CODEOWNERS';
const OWNED = '/.github/ @ana\n/.corrum-config.toml @ana\n/.intentignore @ana\n';
const corrum = new Repository(PROJECT);
const HOME = JSON.parse(corrum.read('package.json')).repository.replace('github:', '');

const requiring = (...names) => ({
  type: 'required_status_checks',
  parameters: { required_status_checks: names.map((context) => ({ context })) },
});
const OWNERS_RULE = { type: 'pull_request', parameters: { require_code_owner_review: true } };

/** An installation that has followed every step, under classic protection. */
async function finished(...flags) {
  const repo = installed(...flags);
  repo.commit({ [OWNERS]: OWNED });
  const github = await GitHub.start();
  const { settings } = github;
  github.knownLabels = [...OWN_LABELS, 'corrum:skip'];
  settings.protection.main = { checks: [CHECK], ownersReview: true };
  const ask = (env = {}, ...words) => {
    settings.tips.main ??= repo.git('rev-parse', 'main');
    const forge = { GITHUB_API_URL: github.url, GITHUB_REPOSITORY: REPOSITORY, GH_TOKEN: TOKEN };
    return examine(repo, { ...forge, ...env }, ...words);
  };
  const refuse = (
    pattern,
    status,
    message = 'Resource not accessible by personal access token',
  ) => {
    github.intercept = (line) => (pattern.test(line) ? { status, data: { message } } : undefined);
  };
  return { repo, github, settings, ask, refuse };
}

describe('the required check', () => {
  test('is found in classic protection, and then nothing is left unseen', async () => {
    const { ask } = await finished('--vendors', 'none');
    expect(await ask()).toMatchObject({
      ...{ faults: [], warnings: [], unseen: [] },
      ok: including(
        /"corrum \/ result" is a required check of main/,
        /gives .github\/ an owner/,
        /needs the code owners' review/,
        /The labels exist/,
      ),
    });
  });

  test("is found in a ruleset, on any page, with no admin's token", async () => {
    const { ask, settings } = await finished('--vendors', 'none');
    const others = Array.from({ length: 100 }, () => ({ type: 'deletion' }));
    Object.assign(settings, { protection: {}, isAdmin: false });
    settings.rules.main = [...others, requiring('build', CHECK), OWNERS_RULE];
    expect(await ask()).toMatchObject({ faults: [], warnings: [], unseen: [] });
  });

  test('is missed on a branch with no protection', async () => {
    const { ask, settings } = await finished();
    settings.protection = {};
    expect((await ask()).faults).toEqual(
      lines(/"corrum \/ result" is not a required check/, /needs no review by code owners/),
    );
  });

  test("goes by the job's name", async () => {
    const { ask, repo } = await finished();
    edit(repo, GATE, '  corrum:\n', '  corrum:\n    name: Policy\n');
    expect((await ask()).faults).toEqual(
      lines(/"Policy \/ result" is not a required check.*asks only for "corrum \/ result"/),
    );
  });

  test('of a copy of gate.yml is the job that always runs, and not one that can be skipped', async () => {
    const { ask, repo, settings } = await finished();
    repo.write({ '.github/workflows/copy.yml': corrum.read('.github/workflows/gate.yml') });
    edit(repo, GATE, /\S+gate.yml@v\d+/, './.github/workflows/copy.yml');
    expect(await ask()).toMatchObject({
      faults: [],
      warnings: [],
      ok: including(/is a required check/),
    });
    settings.protection.main.checks = ['corrum / checks'];
    expect((await ask()).faults).toEqual(lines(/"corrum \/ result" is not a required check/));
  });

  test('may be a later job, if that runs after a failure and reads the results', async () => {
    const { ask, repo, settings } = await finished();
    settings.protection.main.checks = ['all'];
    const job = '  all:\n    needs: corrum\n    if: always()\n    steps:\n      - run: echo done\n';
    repo.commit({ [GATE]: repo.read(GATE) + job });
    expect((await ask()).faults).toEqual(lines(/is not a required check/));
    edit(repo, GATE, 'echo done', 'test ${{ needs.corrum.result }} = success');
    expect((await ask()).ok).toEqual(including(/"all" is a required check/));
  });

  test.each([
    ['faults', 'failure()', { run: 'echo blocked' }],
    ['faults', 'always()', { run: 'echo "${{ needs.corrum.result }}"' }],
    ['unseen', 'failure()', { run: './notify' }],
    ['unseen', 'failure()', { run: 'exit 1', 'continue-on-error': true }],
    ['unseen', 'always()', { run: 'test ${{ needs.labels.result }} = success' }],
    ['ok', 'failure()', { run: 'exit 1' }],
    ['ok', 'always()', { if: "contains(needs.*.result, 'failure')", run: 'exit 1' }],
  ])('is among the %s as a later job with %s and %j', async (status, condition, step) => {
    const { ask, repo, settings } = await finished();
    settings.protection.main.checks = ['all'];
    const job = JSON.stringify({ needs: ['corrum'], if: condition, steps: [step] });
    repo.commit({ [GATE]: `${repo.read(GATE)}  all: ${job}\n` });
    const seen = await ask();
    const told = ['ok', 'unseen', 'faults'].filter((each) =>
      seen[each].some((line) => line.startsWith('required_check')),
    );
    expect(told).toEqual([status]);
  });

  test("must not be joined by a name that the gate's job does not always report", async () => {
    const { ask, repo, settings } = await finished();
    settings.protection.main.checks.push('corrum / gate', 'corrum / checks (default)', 'corrum');
    expect((await ask()).faults).toEqual(
      lines(/"corrum \/ checks \(default\)" is a/, /"corrum" is a/),
    );
    settings.protection.main.checks = [CHECK, 'corrum'];
    edit(repo, GATE, / {2}corrum:\n[^]*/, `  corrum:\n    steps: [{ uses: ${HOME}@v1 }]\n`);
    expect((await ask()).faults).toEqual(lines(/"corrum \/ result" is a required check, but/));
  });

  test('must not be joined by one that never reports', async () => {
    const { ask, settings } = await finished();
    settings.protection.main.checks.push('relay', 'labels / create');
    expect((await ask()).faults).toEqual(lines(/"relay" is a required/, /"labels \/ create" is a/));
  });

  test('must report in a merge queue', async () => {
    const { ask, repo, settings } = await finished();
    edit(repo, GATE, '  merge_group:\n', '');
    settings.rules.main = [{ type: 'merge_queue' }];
    expect((await ask()).faults).toEqual(lines(/The merge queue waits for ever/));
  });

  test('is asked of the branch that --base names', async () => {
    const { ask, repo, settings } = await finished();
    repo.git('branch', 'release/1');
    settings.tips['release/1'] = repo.git('rev-parse', 'main');
    expect((await ask({}, '--base', 'release/1')).faults).toEqual(
      including(/merged into release\/1/),
    );
  });

  test('may be a workflow that a ruleset requires', async () => {
    const { ask, repo, settings } = await finished();
    repo.commit({ '.github/workflows': null });
    settings.rules.main = [
      { type: 'workflows', parameters: { workflows: [{ path: 'policy.yml' }] } },
    ];
    expect(await ask()).toMatchObject({
      faults: [],
      unseen: including(/whether the required workflow policy.yml runs the gate/),
    });
  });
});

describe('what a token may not read', () => {
  test('is the rest of classic protection, though its checks show', async () => {
    const { ask, settings } = await finished('--vendors', 'none');
    settings.isAdmin = false;
    expect(await ask()).toMatchObject({
      faults: [],
      ok: including(/is a required check/),
      unseen: lines(/owners' review is required.*404.*"administration: read"/),
    });
  });

  const PARTS = [
    [/rules\/branches/, /is a required check/],
    [/web\/branches/, /is a required check/],
    [/labels/, /the labels exist/],
    [/actions\/secrets/, /there is a secret CODEX_API_KEY/],
    [/organization-secrets/, /there is a secret CODEX_API_KEY/],
  ];
  test.each([403, 404].flatMap((status) => PARTS.map((part) => [status, ...part])))(
    'with a %i for %s is neither fine nor a fault',
    async (status, route, part) => {
      const { ask, refuse, github, settings } = await finished('--ci-review');
      [settings.protection, github.knownLabels] = [{}, []];
      refuse(route, status);
      const { ok, faults, warnings, unseen } = await ask();
      expect(unseen).toEqual(including(`${part.source}.*answered ${status}.*takes a token with`));
      const topic = unseen.find((line) => part.test(line)).split(' ')[0];
      expect([...ok, ...faults, ...warnings].filter((line) => line.startsWith(topic))).toEqual([]);
    },
  );

  test('on a plan without rulesets is put down to the plan', async () => {
    const { ask, refuse, settings } = await finished();
    settings.protection = {};
    refuse(
      /rules/,
      403,
      'Upgrade to GitHub Pro or make this repository public to enable this feature.',
    );
    expect((await ask()).unseen).toEqual(including(/can require neither a check nor a review/));
  });

  test.each([
    [{ GH_TOKEN: 'expired' }, /does not accept GH_TOKEN/],
    [{ GITHUB_REPOSITORY: 'shop/hidden' }, /the repository shop\/hidden, GitHub answered 404/],
    [{ GITHUB_API_URL: 'http://127.0.0.1:1' }, /could not be reached/],
    [{ GH_TOKEN: '' }, /or GH_TOKEN\. If .*\. GH_TOKEN=\$\(gh auth token\) corrum doctor$/],
  ])('with %j is everything, which is said once', async (env, cause) => {
    const { ask } = await finished('--vendors', 'none');
    expect(await ask(env)).toMatchObject({ faults: [], unseen: lines(cause) });
  });

  test('is no excuse for judging an old copy of the base in silence', async () => {
    const { ask, settings } = await finished();
    settings.tips.main = 'f'.repeat(40);
    expect((await ask()).unseen).toEqual(including(/its main is at another commit/));
  });
});

describe('owners', () => {
  test.each([
    [null, /Nobody owns .github\/, so.*Add "\/.github\/ @OWNER" to .github\/CODEOWNERS on main/],
    ['/.github/* @ana\n', /Nobody owns .github\/,/],
    [`* @ana\n/${GATE}\n`, /Nobody owns .github\/workflows\/corrum.yml,/],
    ['/.github/workflows/ @ana\n', /Nobody owns .github\/CODEOWNERS,/],
    ['\n* ana\n', /CODEOWNERS:2 GitHub refuses the line/],
  ])('by %j leave the workflow open', async (text, fault) => {
    const { ask, repo, settings } = await finished();
    repo.commit({ [OWNERS]: text });
    if (text === null) settings.ownerErrors = undefined;
    expect((await ask()).faults).toEqual(lines(fault));
  });

  test('must be known to GitHub, on the line that counts', async () => {
    const { ask, settings } = await finished();
    settings.ownerErrors = [{ path: OWNERS, line: 9, kind: 'Unknown owner' }];
    expect((await ask()).faults).toEqual([]);
    settings.ownerErrors[0].line = 1;
    expect((await ask()).faults).toEqual(lines(/CODEOWNERS:1 .*\(Unknown owner\)/));
    settings.ownerErrors = undefined;
    expect((await ask()).unseen).toEqual(including(/whether GitHub accepts the owners/));
  });

  test("are only advised in a person's repository, as init says", async () => {
    const { ask, repo, settings } = await finished();
    repo.commit({ [OWNERS]: null });
    settings.ownerType = 'User';
    settings.protection.main.ownersReview = false;
    expect(await ask()).toMatchObject({
      faults: [],
      warnings: including(/Nobody owns .github/, /If you work alone, leave it off/),
    });
    expect(project().corrum(['init']).stdout).toMatch(/If you work alone, leave out step 3/);
  });

  test('count only on the base', async () => {
    const { ask, repo } = await finished();
    repo.commit({ [OWNERS]: null });
    repo.write({ [OWNERS]: OWNED });
    expect(await ask()).toMatchObject({
      faults: lines(/Nobody owns .github/),
      warnings: lines(/Nobody owns .corrum-config.toml and .intentignore/),
    });
  });
});

test('missing labels are a fault only if nothing creates them', async () => {
  const { ask, repo, github } = await finished();
  github.knownLabels = ['Corrum:Blocked'];
  expect(await ask()).toMatchObject({
    faults: [],
    warnings: lines(/lacks the label "corrum:skip".*gh label create -- corrum:skip$/),
  });
  edit(repo, GATE, / {2}labels:[^]*?labels.yml.*\n/, '');
  expect((await ask()).faults).toEqual(
    lines(/lacks corrum:approved.*for name in corrum:approved /),
  );
  addConfig(repo, '[github]\nlabels = false\nskip_label = ""');
  expect(await ask()).toMatchObject({ faults: [], warnings: [] });
});

describe('secrets', () => {
  test("are the repository's or the organization's, on any page", async () => {
    const { ask, settings } = await finished('--ci-review');
    expect(await ask()).toMatchObject({
      faults: lines(
        /no secret CODEX_API_KEY or OPENAI_API_KEY, for the reviewer codex.*gh secret set CODEX_API_KEY$/,
      ),
      warnings: lines(/GEMINI_API_KEY/, /ANTHROPIC_API_KEY/, /CORRUM_APP_KEY/),
    });
    const others = Array.from({ length: 100 }, (_, at) => `OTHER_${at}`);
    settings.secrets = [...others, 'OPENAI_API_KEY', 'CORRUM_APP_KEY'];
    settings.organizationSecrets = ['GEMINI_API_KEY', 'ANTHROPIC_API_KEY'];
    expect(await ask()).toMatchObject({ faults: [], warnings: [], ok: including(/^secrets: /) });
  });

  test("of a person's repository are not looked for in an organization", async () => {
    const { ask, settings } = await finished('--ci-review');
    settings.ownerType = 'User';
    expect((await ask()).faults).toEqual(lines(/no secret CODEX_API_KEY/));
  });

  test('of an environment reach only a job that names it, under any name', async () => {
    const { ask, repo, settings } = await finished();
    repo.write({ [OWNERS]: '* @shop/security\n', [CONFIG]: 'rules.codeowners = true\n' }).commit();
    settings.environments['for gates'] = ['TEAMS', 'CORRUM_TEAMS_TOKEN'];
    expect((await ask()).faults).toEqual(lines(/no secret CORRUM_TEAMS_TOKEN.*@shop\/security/));

    const job = `  corrum:
    name: ${CHECK}
    environment: { name: for gates }
    permissions: write-all
    steps:
      - uses: ${HOME}@v1
        env: { CORRUM_TEAMS_TOKEN: '\${{ secrets.teams }}' }
`;
    edit(repo, GATE, / {2}corrum:\n[^]*/, job);
    expect(await ask()).toMatchObject({ faults: [], ok: including(/^secrets: /) });
    settings.environments['for gates'] = [];
    expect((await ask()).faults).toEqual(lines(/no secret TEAMS,/));
  });
});

test.each([
  [true, 'ok', /needs a pipeline that succeeded/],
  [false, 'faults', /Turn on "Pipelines must succeed"/],
  [undefined, 'unseen', /does not show that setting/],
])('GitLab with "Pipelines must succeed" %s is among the %s', async (setting, status, finding) => {
  const repo = installed('--forge', 'gitlab');
  const host = await new GitLab().open(repo);
  host.routes['GET /projects/{id}'] = () => ({
    default_branch: 'main',
    only_allow_merge_if_pipeline_succeeds: setting,
  });
  const seen = await examine(repo, host.env);
  expect(seen[status]).toEqual(including(finding));
  expect(seen.unseen).toEqual(including(/^owners: /));
});
