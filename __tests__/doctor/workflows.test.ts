import { readdirSync } from 'node:fs';
import { ASKED_BY } from '../../src/core/doctor/permissions.js';
import { describeWorkflow } from '../release/interface.js';
import { addConfig, edit, examine, GATE, including, installed, lines } from '../support/doctor.js';
import { CONFIG, PROJECT, Repository } from '../support/repository.js';
import { project } from '../support/setup.js';

const corrum = new Repository(PROJECT);
const { version, repository } = JSON.parse(corrum.read('package.json'));
const HOME = repository.replace('github:', '');
const APPROVALS = '.github/workflows/corrum-approvals.yml';
const RELAY = '.github/workflows/corrum-relay.yml';
const TYPES = / {4}types: .*\n/;
const RUNS = /The gate runs on every pull request/;
const RUNS_AGAIN = /A review on a pull request runs the gate again/;
const OWN_JOB = `name: Corrum
on:
  pull_request:
    types: [opened, synchronize, reopened, edited, labeled, unlabeled]
  merge_group:
jobs:
  corrum:
    runs-on: ubuntu-latest
    permissions: { contents: read, pull-requests: write }
    steps:
      - uses: ${HOME}@v${version}
`;

const withFilter = (filter) => [GATE, '  pull_request:\n', `  pull_request:\n    ${filter}\n`];
const running = (script, more = '') => [
  GATE,
  /[^]+/,
  OWN_JOB.replace(/uses: .*/, () => `{ run: ${JSON.stringify(script)}${more} }`),
];

test.each([...ASKED_BY])('the permissions of %s.yml are those that it asks for', (name, asked) => {
  expect(describeWorkflow(corrum.read(`.github/workflows/${name}.yml`)).permissions).toEqual(asked);
});

test('all the starters together have no fault and no warning', async () => {
  const starters = readdirSync(corrum.path('workflows-templates'))
    .filter((name) => name.endsWith('.yml'))
    .map((name) => [`.github/workflows/${name}`, corrum.read(`workflows-templates/${name}`)]);
  const repo = installed();
  repo.commit({ ...Object.fromEntries(starters), '.github/workflows/other.yml': 'jobs: [' });
  expect(await examine(repo)).toMatchObject({ faults: [], warnings: [] });
});

test.each([
  [/not run on edited, labeled or unlabeled.*types: \[opened/, GATE, TYPES, ''],
  [/not run on synchronize,/, GATE, 'synchronize, ', ''],
  [/"paths" keeps the gate from.*pending for ever/, ...withFilter('paths: [src/**]')],
  [/"paths-ignore" keeps/, ...withFilter('paths-ignore: [docs/**]')],
  [/keeps the gate from pull requests into main/, ...withFilter('branches: [master]')],
  [/keeps the gate from pull requests into main/, ...withFilter("branches-ignore: ['ma*']")],
  [
    /keeps the gate from pull requests into main/,
    ...withFilter('branches: [master, "release-**"]'),
  ],
  [/keeps the gate from pull requests into main/, ...withFilter('branches: ["**", "!m**"]')],
  [/With "if: false"/, GATE, '  corrum:\n', '  corrum:\n    if: ${{ false }}\n'],
  [
    /preset "nosuch", which.*It has hotfix/,
    GATE,
    '    secrets:',
    '    with: { preset: nosuch }\n    secrets:',
  ],
  [/passes when the gate blocks/, ...running('corrum gate && corrum check || true')],
  [/passes when the gate blocks/, ...running('corrum ci 2>&1 | tee gate.log')],
  [/relay.yml .*does not start on dismissed/, RELAY, ', dismissed', ''],
  [/relay.yml .*does not start on submitted or dismissed/, RELAY, TYPES, '    types: [edited]\n'],
  [/approvals.yml .*does not start on completed/, APPROVALS, 'completed', 'requested'],
  [/approvals.yml .*Remove "branches"/, APPROVALS, TYPES, '    branches: [main]\n'],
  [/No pull request starts the gate/, GATE, '  pull_request:', '  push:'],
  [/"corrum" lacks "statuses: read", so GitHub does not start/, GATE, '      statuses: read\n', ''],
  [/lacks "pull-requests: write"/, GATE, 'pull-requests: write', 'pull-requests: read'],
  [/corrum.yml:\d+ This is not valid YAML/, GATE, 'jobs:', 'jobs: ['],
  [
    /names another workflow.*workflow: corrum.yml$/,
    APPROVALS,
    'workflow: corrum.yml',
    'workflow: ci.yml',
  ],
  [/does not follow the relay. Add "Relay"/, RELAY, 'name: Corrum relay', 'name: Relay'],
  [/no workflow starts on pull_request_review/, RELAY, 'pull_request_review:', 'issues:'],
])('the fault %s is found', async (fault, ...change) => {
  expect((await examine(edit(installed(), ...change))).faults).toEqual(lines(fault));
});

test.each([
  [/A merge queue would wait for ever/, GATE, '  merge_group:\n', ''],
  [/runs the gate alone/, GATE, /[^]+/, `${OWN_JOB}        with: { command: gate }\n`],
  [/concurrency group can drop/, GATE, 'jobs:', 'concurrency: corrum\njobs:'],
  [/An "if" can skip the gate/, GATE, '  corrum:\n', "  corrum:\n    if: github.actor != 'x'\n"],
  [/skipped when one that it needs fails/, GATE, '  corrum:\n', '  corrum:\n    needs: labels\n'],
  [
    /does not replace the one that failed/,
    GATE,
    '  merge_group:',
    '  merge_group:\n  pull_request_review:',
  ],
  [/fork's pull request gets no comment. Add "Gate"/, GATE, 'name: Corrum', 'name: Gate'],
  [
    /corrum.yml:\d+ CI runs Corrum v0, and this command is.*Move it to/,
    GATE,
    /gate.yml@v\d+/,
    'gate.yml@v0',
  ],
  [
    /CI runs Corrum v99.0.0.*Install the same/,
    GATE,
    /gate.yml@.*/,
    `gate.yml@${'a'.repeat(40)} # v99.0.0`,
  ],
])('the warning %s is given', async (warning, ...change) => {
  const seen = await examine(edit(installed(), ...change));
  expect(seen).toMatchObject({ faults: [], warnings: lines(warning) });
});

test.each([
  withFilter("branches: ['**', '!wip/*']"),
  withFilter("branches: ['release-**', 'm**']"),
  running('npm ci\nnpx corrum ci \\\n  --task "a | b" # judges'),
  [RELAY, TYPES, ''],
  [GATE, '    secrets:', '    with: { preset: "${{ vars.PRESET }}" }\n    secrets:'],
  [GATE, / {4}permissions:\n {6}contents[^]*?statuses: read\n/, '    permissions: write-all\n'],
  [GATE, 'jobs:', 'concurrency: { group: a, queue: max }\njobs:'],
  [GATE, `${HOME}/.github/workflows/gate`, `copy/${HOME.split('/')[1]}/.github/workflows/gate`],
  [GATE, /[^]+/, OWN_JOB],
  [GATE, /[^]+/, OWN_JOB.replace(/uses: .*/, 'run: npx corrum gate && npx corrum check')],
])('%s with %s as %j is sound', async (...change) => {
  expect(await examine(edit(installed(), ...change))).toMatchObject({
    faults: [],
    warnings: [],
    ok: including(RUNS, RUNS_AGAIN),
  });
});

test.each([
  [/filter on branches takes in/, RUNS, ...withFilter("branches: ['mai?n']")],
  [/script that runs the gate/, RUNS, ...running('corrum ci | tee log', ', shell: bash')],
  [/script that runs the gate/, RUNS, ...running('set +e\ncorrum ci\necho done')],
  [/script that runs the gate/, RUNS, ...running('corrum ci &')],
  [/script that runs the gate/, RUNS, ...running('echo corrum ci')],
  [/script that runs the gate/, RUNS, ...running('exit 0\ncorrum ci')],
  [/relay.yml .*each review runs/, RUNS_AGAIN, RELAY, "!= 'commented'", "== 'approved'"],
  [
    /approvals.yml .*each review runs/,
    RUNS_AGAIN,
    APPROVALS,
    '  approvals:',
    '  approvals:\n    if: vars.ON',
  ],
])(
  '%s is unseen in a shape that is not known, in place of %s',
  async (unseen, claim, ...change) => {
    const seen = await examine(edit(installed(), ...change));
    expect(seen).toMatchObject({ faults: [], unseen: including(unseen) });
    expect(seen.ok).not.toEqual(including(claim));
  },
);

test('the cures for a renamed gate name the second gate, and come to an end', async () => {
  const repo = installed();
  const renamed = { '.github/workflows/ci.yml': repo.read(GATE) };
  repo.commit({ ...renamed, [GATE]: null, [APPROVALS]: null, [RELAY]: null });
  expect((await examine(repo)).faults).toEqual(lines(/delete any corrum.yml.*corrum init$/));
  repo.json('init');
  repo.commit();
  expect(await examine(repo)).toMatchObject({
    faults: lines(/Keep one gate/),
    warnings: lines(/ci.yml and .*corrum.yml each run the gate/),
  });
  repo.commit({ [GATE]: null });
  expect((await examine(repo)).faults).toEqual(lines(/write: workflow: ci.yml$/));
  edit(repo, APPROVALS, 'workflow: corrum.yml', 'workflow: ci.yml');
  expect(await examine(repo)).toMatchObject({ faults: [], warnings: [] });
});

test('one workflow with no config is no fault, and is told the name of its own check', async () => {
  const repo = project();
  repo.commit({ [GATE]: OWN_JOB });
  expect(await examine(repo)).toMatchObject({
    faults: [],
    warnings: lines(/no config, so the defaults apply/),
    unseen: including(/The check to require is "corrum"\./),
  });
  expect(repo.corrum(['init']).stdout).toMatch(/corrum.yml was kept.*another name/);
});

test.each([
  [/which version of Corrum "main" is/, /gate.yml@v\d+/, 'gate.yml@main'],
  [
    /whether "acme\/ci\/.github\/workflows\/corrum.yml@v1" runs the gate/,
    /\S+gate.yml@v\d+/,
    'acme/ci/.github/workflows/corrum.yml@v1',
  ],
  [/default permissions suffice/, /[^]+/, OWN_JOB.replace(/ +permissions.*\n/, '')],
])('%s cannot be told', async (unseen, ...change) => {
  const seen = await examine(edit(installed(), GATE, ...change));
  expect(seen).toMatchObject({ faults: [], unseen: including(unseen) });
});

test('a step that may fail is a fault', async () => {
  const repo = edit(installed(), GATE, /[^]+/, `${OWN_JOB}        continue-on-error: true\n`);
  expect((await examine(repo)).faults).toEqual(lines(/passes when the gate blocks/));
});

test('the approvals workflow and the events for labels are needed only where they count', async () => {
  const repo = installed().write({ [APPROVALS]: null, [RELAY]: null });
  edit(repo, GATE, ', labeled, unlabeled', '');
  expect((await examine(repo)).faults).toEqual(
    lines(/not run on labeled or unlabeled/, /no workflow calls approvals.yml.*corrum init$/),
  );
  repo.commit({ [CONFIG]: 'github.skip_label = ""\n' });
  expect((await examine(repo)).faults).toEqual([]);
});

test('a secret that a rule needs must be passed on', async () => {
  const repo = edit(installed(), GATE, / +CORRUM_TEAMS_TOKEN: .*\n/, '');
  expect((await examine(repo)).faults).toEqual([]);
  addConfig(repo, '[approvals.auth]\nany = [{ from = ["@shop/security"] }]');
  expect((await examine(repo)).faults).toEqual(
    lines(
      /"corrum" is not given CORRUM_TEAMS_TOKEN, which it needs for the rules that name @shop\/security/,
    ),
  );
  for (const own of ['secrets.GITHUB_TOKEN', 'github.token']) {
    edit(
      repo,
      GATE,
      / {4}secrets:[^]*/,
      `    secrets:\n      CORRUM_TEAMS_TOKEN: \${{ ${own} }}\n`,
    );
    expect((await examine(repo)).faults).toEqual(lines(/A job's own token cannot read teams/));
  }
  edit(repo, GATE, / {4}secrets:[^]*/, '    secrets: inherit\n');
  expect(await examine(repo)).toMatchObject({
    faults: [],
    unseen: including(/whether these secrets exist: CORRUM_TEAMS_TOKEN/),
  });
});

const GITEA = '.gitea/workflows/corrum.yml';
test.each([
  ['gitea', /Add "pull_request_review:"/, GITEA, '  pull_request_review:\n', ''],
  ['gitea', /--status "Gate \/ gate \(pull_request\)"/, GITEA, 'name: Corrum', 'name: Gate'],
  ['gitea', /not given GITEA_TEAMS_TOKEN.*role:maintain/, GITEA, / +GITEA_TEAMS_TOKEN.*\n/, ''],
  [
    'gitlab',
    /With "allow_failure"/,
    '.gitlab-ci.yml',
    '  needs:',
    '  allow_failure: true\n  needs:',
  ],
  ['gitlab', /With "changes"/, '.gitlab-ci.yml', '  needs:', '      changes: [src/*]\n  needs:'],
  [
    'gitlab',
    /Nothing in CI runs the gate.*--forge gitlab$/,
    '.gitlab-ci.yml',
    '- corrum ci',
    '- make',
  ],
  ['gitlab', /passes when the gate blocks/, '.gitlab-ci.yml', 'corrum ci', 'corrum ci || true'],
  [
    'bitbucket',
    /passes when the gate/,
    'bitbucket-pipelines.yml',
    'corrum ci',
    'corrum ci || exit 0',
  ],
  ['bitbucket', /No pull request starts/, 'bitbucket-pipelines.yml', 'pull-requests:', 'branches:'],
])('on %s the fault %s is found', async (forge, fault, ...change) => {
  expect((await examine(edit(installed('--forge', forge), ...change))).faults).toEqual(
    lines(fault),
  );
});

test("the remote's forge must be the one that has the pipeline", async () => {
  const repo = installed();
  const env = {
    CORRUM_REMOTE: 'http://127.0.0.1:1/shop/web.git',
    GITLAB_URL: 'http://127.0.0.1:1',
  };
  expect((await examine(repo, env)).faults).toEqual(lines(/Nothing in CI runs the gate/));
  repo.commit({ '.gitlab-ci.yml': 'include: ci/gate.yml\n' });
  expect(await examine(repo, env)).toMatchObject({
    faults: [],
    unseen: including(/whether an included file runs the gate/, /takes a token in GITLAB_TOKEN/),
  });
});
