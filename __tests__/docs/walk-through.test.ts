// Follows the README and each guide, as support/reader.ts says. What a page has people do on
// GitHub is done here, between its blocks.
import { mkdirSync } from 'node:fs';
import { load } from 'js-yaml';
import { checkOut, runAction } from '../support/action.js';
import { auditOf } from '../support/audit.js';
import { TEAMS_TOKEN } from '../support/github-server.js';
import { PAGES, readPage } from '../support/manual.js';
import { Organisation } from '../support/organisation.js';
import { Reader } from '../support/reader.js';
import { PROJECT, Repository } from '../support/repository.js';

const BLOCKED = { exit: 1, outputs: { verdict: 'blocked' } };
const PASSED = { exit: 0, outputs: { verdict: 'pass' } };
const WITH_TEAMS = { env: { CORRUM_TEAMS_TOKEN: TEAMS_TOKEN } };

/** Where most guides start. */
async function installedInProject(reader) {
  await reader.install();
  reader.publish();
}

const GUIDES = {
  async solo(reader) {
    await reader.follow();
    expect(reader.output).toMatch(/-reset-links: [^]*implemented[^]*claude .*APPROVE/);
    expect(reader.agents.calls('claude')).toHaveLength(1);
    await reader.type(`git switch -c more
echo 'export const minutes = 5;' > src/auth/reset.js
corrum gate --proposal "$(basename docs/corrum/proposals/*.md .md)" # blocked
`);
  },

  async team(reader) {
    await installedInProject(reader);
    await reader.follow();
    expect(reader.output).toMatch(/✗ approval [^]*✓ approvals.payments[^]*✓ owners/);

    const pull = await reader.openPullRequest();
    const { people } = pull.github;
    people.teams['@acme/payments'] = ['owner', 'objector'];
    people.roles.lead = 'maintain';
    expect(await pull.run(WITH_TEAMS)).toMatchObject(BLOCKED);
    expect(pull.github.ownComments).toEqual([expect.stringContaining('acme/payments')]);
    people.approve('owner');
    people.label('corrum:skip', 'contributor');
    expect(await pull.run(WITH_TEAMS)).toMatchObject(BLOCKED);
    people.approve('lead');
    expect(await pull.run(WITH_TEAMS)).toMatchObject(PASSED);
    people.requestChanges('objector');
    expect(await pull.run(WITH_TEAMS)).toMatchObject(BLOCKED);
  },

  async 'open-source'(reader) {
    await installedInProject(reader);
    await reader.follow({ until: 'corrum set-aside' });
    expect(reader.output).toMatch(/\$ corrum set-aside .*-reset-links-maintainer\.md/);
    await reader.follow({ until: '--pull-request' });
    expect(reader.output).toContain('from anyone with the role write or above');

    reader.repo.git('push', '-q', 'origin', 'reset-links');
    const pull = await reader.openPullRequest({ fork: true });
    pull.github.readOnly = true;
    const first = await pull.run();
    expect(first).toMatchObject(BLOCKED);
    expect(first.summary).toContain('Expire reset links after an hour.');
    pull.github.people.approve('collaborator');
    expect(await pull.run()).toMatchObject(PASSED);
    await reader.follow();

    pull.github.pull.head.sha = reader.repo.commit({
      'src/auth/reset.js': 'export const minutes = 9;\n',
    });
    reader.repo.git('push', '-q', 'origin', 'reset-links');
    expect(await pull.run()).toMatchObject(BLOCKED);
  },

  async plans(reader) {
    await installedInProject(reader);
    await reader.follow();
    // The plan, the amendment and the diff: neither the tick nor the archiving cost a review.
    expect(reader.agents.calls('codex')).toHaveLength(3);
    reader.repo.git('push', '-q', 'origin', 'lockout');
    expect(await (await reader.openPullRequest()).run()).toMatchObject(PASSED);

    // The plan binds a change that no signal calls risky.
    await reader.type(`git switch -c cart main && mkdir -p openspec/changes/add-cart src
echo 'Add \`src/cart.js\`.' > openspec/changes/add-cart/proposal.md
corrum review
echo 'export {};' > src/prices.js
corrum gate # blocked
`);
  },

  async organisation(reader) {
    const acme = new Organisation('');
    await acme.serve();
    Object.assign(reader.env, acme.env);
    const policy = acme.policy.root;
    acme.policy.git('config', 'receive.denyCurrentBranch', 'updateInstead');
    const clones = reader.repo;
    mkdirSync(clones.path('shop'));
    reader.repo = new Repository(clones.path('shop'));
    await installedInProject(reader);
    clones.git('clone', '-q', policy);
    reader.repo = new Repository(clones.path('policy'));
    await reader.follow({ until: 'corrum audit' });
    expect(reader.output).toMatch(/approvals.payments.any \(locked\) +github:acme\/policy/);
    const starter = new Repository(PROJECT).read('workflows-templates/corrum-receipt.yml');
    expect(load(starter)).toMatchObject(
      load(reader.repo.read('.github/workflows/corrum-receipt.yml')),
    );

    await reader.type(`git switch -c refunds
mkdir -p src/payments && echo 'Refunds take 30 days.' > src/payments/README.md
git add -A && git commit -m 'Explain refunds' && git push origin refunds
`);
    const pull = await reader.openPullRequest();
    const { github } = pull;
    reader.repo.git('switch', '-q', 'main');
    github.otherGit = acme.env.GITHUB_SERVER_URL;
    github.people.teams['@acme/security'] = ['guard'];
    expect(await pull.run(WITH_TEAMS)).toMatchObject(BLOCKED);
    github.people.approve('guard');
    expect(await pull.run(WITH_TEAMS)).toMatchObject(PASSED);

    const before = reader.origin.git('rev-parse', 'main');
    pull.merge();
    // The receipt takes the policy as it was at the merge, so that has to be after its commit.
    github.pull.merged_at = new Date().toISOString();
    github.people.event('merged', 'guard', { created_at: github.pull.merged_at });
    const after = github.pull.merge_commit_sha;
    const receipt = await runAction({
      ...{ github, name: 'push', clone: checkOut(reader.origin, after), ...WITH_TEAMS },
      event: { ref: 'refs/heads/main', before, after, repository: { default_branch: 'main' } },
      inputs: { command: 'receipt' },
    });
    expect(receipt.exit).toBe(0);
    await reader.follow();
    expect(reader.repo.read('audit.html')).toContain('guard');
  },

  async 'from-policy-bot'(reader) {
    await installedInProject(reader);
    await reader.follow();
    expect(reader.output).toMatch(
      /✗ approvals.migrations .*1 more approval[^]*✓ approvals.migrations/,
    );
  },

  async emergency(reader) {
    const earlier = new Reader('docs/guides/solo.md');
    await earlier.follow();
    reader.repo = earlier.repo;
    await installedInProject(reader);

    await reader.follow({ until: 'corrum rollback' });
    expect(reader.output).toContain('Passed by an override.');
    const fix = await reader.openPullRequest();
    expect(await fix.run()).toMatchObject(BLOCKED);
    fix.github.people.label('corrum:skip', 'lead');
    expect(await fix.run()).toMatchObject(PASSED);

    await reader.follow({ until: 'corrum audit' });
    const revert = await reader.openPullRequest();
    expect(await revert.run()).toMatchObject(PASSED);
    revert.merge();
    await reader.follow();
    expect(auditOf(reader.repo).totals).toMatchObject({ approved: 1, overridden: 1 });
    expect(reader.repo.git('ls-files', 'src/auth')).toBe('');
    expect(reader.agents.calls('claude')).toEqual([]);
  },
};

// A guide with no entry above fails here, and so does one that is not followed to its end.
test.each(PAGES.filter(({ file }) => file.startsWith('docs/guides/')))(
  '$file leads to its result',
  async ({ file, indented }) => {
    const walk = GUIDES[file.replace(/^docs\/guides\/|\.md$/g, '')];
    expect(walk).toBeDefined();
    const reader = new Reader(file);
    await walk(reader);
    expect([...reader.blocks, ...indented]).toEqual([]);
  },
);

test("the README's steps lead to a blocked pull request, and by either way to a passing one", async () => {
  const reader = new Reader('README.md');
  // demo.test.ts runs the demo, and workflows/one-job.test.ts the workflow.
  const [demo, ...steps] = readPage('README.md').blocks.filter(({ info }) => info !== 'yaml');
  expect(demo.content).toMatch(/^npm run demo .*\nnpm ci && npm test .*\n$/);
  reader.blocks = steps;
  reader.publish();

  await reader.follow({ until: 'corrum review' });
  const pull = await reader.openPullRequest();
  const { people } = pull.github;
  expect(await pull.run()).toMatchObject(BLOCKED);

  people.roles.lead = 'maintain';
  const approval = people.approve('lead');
  expect(await pull.run()).toMatchObject(PASSED);
  people.dismiss(approval, 'lead');
  expect(await pull.run()).toMatchObject(BLOCKED);

  await reader.follow();
  pull.github.pull.head.sha = reader.origin.git('rev-parse', 'reset-links');
  expect(await pull.run()).toMatchObject(PASSED);
  expect(pull.github.labels).toEqual(['corrum:approved']);
  expect(reader.agents.calls('codex')).toHaveLength(1);
});

test.each([
  ['a command that fails', 'sh', 'false && true\n', 'failed'],
  ['a command that is not blocked', 'sh', 'true # blocked\n', 'failed'],
  ['output that is not printed', 'text', 'Passed.\n', 'Passed.'],
  ['commands in another language', 'bash', 'true\n', 'cannot be run'],
  ['an edit of lines that are not there', 'diff', '# a\n-two\n+three\n', 'two'],
])('%s would be noticed', async (_, info, content, message) => {
  const reader = new Reader('README.md', new Repository().write({ a: '\none\n' }));
  reader.blocks = [{ info, content }];
  await expect(reader.follow()).rejects.toThrow(message);
});
