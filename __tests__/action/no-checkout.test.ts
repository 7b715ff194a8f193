// `command: gate` in a job that checks nothing out.
import { readdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { harmlessChange, moveMain, NUMBER, PullRequest } from '../support/action.js';
import { CONFIG, Repository } from '../support/repository.js';

const UNREAD = ['README.md', 'src/shop/cart.ts', 'src/shop/later.ts'];
const LINES = Array.from({ length: 20 }, (_, line) => `export const line${line} = 1;\n`).join('');

function withoutCheckout(pull, { inputs, ...options } = {}) {
  pull.github.gitRoot = pull.repo.root;
  pull.github.fetches = [];
  return pull.run({ clone: new Repository(), inputs: { command: 'gate', ...inputs }, ...options });
}

/** An approved change that makes the gate read `size` files of each kind, on a base that moved on. */
async function busyPull(size) {
  const each = (file) => Object.fromEntries(Array.from({ length: size }, (_, n) => file(n)));
  const code = (text) => each((n) => [`src/auth/part${n}/login.ts`, `${text(n)}${LINES}`]);
  const repo = Repository.withBase({
    [CONFIG]: 'extends = "rules.toml"\ncorrum.edition = 2\nrules.codeowners = true\n',
    'rules.toml': 'triggers.signals = ["security"]\n',
    '.intentignore': 'notes/\n',
    CODEOWNERS: '/billing/ @teller\n',
    'src/shop/cart.ts': 'export const items = [];\n',
    ...code((n) => `export const tries = ${n};\n`),
    ...each((n) => [`src/auth/part${n}/.gitattributes`, `*.${n}.ts linguist-generated\n`]),
    ...each((n) => [`.github/workflows/ci${n}.yml`, `name: CI ${n}\n`]),
    ...each((n) => [`design/part${n}.md`, `# Part ${n}\n\nLimit the tries.\n`]),
  });
  const id = repo.json('propose', '--from', 'design', '--scope', 'src/auth/**').proposal_id;
  for (let n = 0; n < size; n++) repo.vote(id, 'codex', 'APPROVE', '--content', `Round ${n}.`);
  repo.land().write(code((n) => `export const tries = password.length + ${n};\n`));
  const pull = await PullRequest.open(repo, { body: `Corrum: ${id}` });
  pull.testMerge();
  moveMain(repo, { 'src/shop/later.ts': 'export {};\n' }, 3);
  return pull;
}

const blobsAskedFor = ({ repo, github }) =>
  github.fetches
    .map((ids) => ids.filter((id) => repo.git('cat-file', '-t', id) === 'blob'))
    .filter((ids) => ids.length > 0);

test('it gives the result of a checkout, and fetches only what it reads, once, in a few batches', async () => {
  const batches = [];
  for (const size of [2, 6]) {
    const pull = await busyPull(size);
    const { json, exit } = await withoutCheckout(pull);
    const asked = blobsAskedFor(pull);
    expect({ exit, requires: json.requires_corrum }).toEqual({ exit: 0, requires: true });
    expect(json).toEqual((await pull.run({ inputs: { command: 'gate' } })).json);

    const unread = UNREAD.map((file) => pull.repo.git('rev-parse', `main:${file}`));
    expect(asked.flat().filter((id) => unread.includes(id))).toEqual([]);
    expect(asked.flat()).toEqual([...new Set(asked.flat())]);
    batches.push(asked.length);
  }
  // The config, what it extends, workflows, the diff, records, the plan, attributes and CODEOWNERS.
  expect(batches).toEqual([8, 8]);
}, 120_000);

test('whichever file cannot be fetched, the change does not pass', async () => {
  const pull = await busyPull(1);
  expect((await withoutCheckout(pull)).exit).toBe(0);
  const blobs = blobsAskedFor(pull).flat();
  expect(blobs.length).toBeGreaterThan(10);
  for (const id of blobs) {
    pull.github.withheld = [id];
    const { exit, outputs, json } = await withoutCheckout(pull);
    expect({ id, exit, verdict: outputs.verdict, error: json.error }).toMatchObject({
      ...{ id, exit: 2, verdict: 'blocked' },
      error: { code: 'git_failed', message: expect.stringContaining('could not be fetched') },
    });
  }
  expect(pull.github.ownComments).toEqual([expect.stringContaining('could not be fetched')]);
}, 240_000);

test('a file that both sides edit is merged by its lines', async () => {
  const repo = Repository.withBase({ 'src/cart.ts': LINES });
  const pull = await PullRequest.open(repo.write({ 'src/cart.ts': `// First\n${LINES}` }));
  pull.testMerge();
  moveMain(repo, { 'src/cart.ts': `${LINES}// Last\n` });
  expect((await withoutCheckout(pull)).exit).toBe(0);

  pull.github.withheld = [repo.git('rev-parse', 'main:src/cart.ts')];
  expect((await withoutCheckout(pull)).json.error.code).toBe('git_failed');
});

test('a server without filters sends the files along', async () => {
  const pull = await busyPull(1);
  pull.github.filters = false;
  expect((await withoutCheckout(pull)).exit).toBe(0);
  expect(blobsAskedFor(pull)).toEqual([]);
});

test('an approval outlasts a rebase and not an edit, and one of a lost commit does not count', async () => {
  const rule = 'approvals.all.any = [{ from = ["@teller"] }]\n';
  const pull = await PullRequest.open(harmlessChange({ [CONFIG]: rule }));
  const { repo, github } = pull;
  const approved = github.pull.head.sha;
  github.people.approve('teller');
  repo.git('commit', '-q', '--amend', '-m', 'Rebased');
  github.people.push(repo.git('rev-parse', 'HEAD'));
  expect((await withoutCheckout(pull)).exit).toBe(0);

  github.withheld = [approved];
  expect((await withoutCheckout(pull)).exit).toBe(1);
  github.withheld = [];
  pull.push({ 'src/cart.ts': 'export const items = [1];\n' });
  expect((await withoutCheckout(pull)).exit).toBe(1);
});

test('a queue, a push and a named pull request or base are judged too', async () => {
  const pull = await PullRequest.open(Repository.withBase().write({ 'src/auth/a.ts': 'a\n' }));
  const [main, head] = [pull.repo.git('rev-parse', 'main'), pull.github.pull.head.sha];
  const merged = pull.freshMerge();
  const head_ref = `refs/heads/gh-readonly-queue/main/pr-${NUMBER}-${main}`;
  const push = { ref: 'refs/heads/feature', before: main, after: head };
  for (const job of [
    {
      ...{ name: 'merge_group', sha: merged },
      event: { merge_group: { base_sha: main, head_sha: merged, head_ref } },
    },
    { name: 'push', sha: head, event: { ...push, repository: { default_branch: 'main' } } },
    { name: 'issue_comment', sha: main, event: {}, inputs: { 'pull-request': String(NUMBER) } },
    { name: 'schedule', sha: main, event: {}, inputs: { base: 'main', head } },
  ]) {
    const run = await withoutCheckout(pull, job);
    expect([job.name, run.requirement('approval').files]).toEqual([job.name, ['src/auth/a.ts']]);
  }
});

test.each([{}, { head: 'feature' }])(
  'a head of %j is refused, since it may not be the commit that was meant',
  async (named) => {
    const pull = await PullRequest.open(harmlessChange());
    const job = { name: 'workflow_dispatch', event: {}, sha: pull.repo.git('rev-parse', 'main') };
    expect(
      await withoutCheckout(pull, { ...job, inputs: { base: 'main', ...named } }),
    ).toMatchObject({
      exit: 2,
      errors: [expect.stringContaining('Set the input "head" to a commit')],
    });
  },
);

test('it needs no test merge, and for a merged pull request no fetch at all', async () => {
  const pull = await PullRequest.open(harmlessChange());
  pull.github.withheld = [pull.sha];
  expect((await withoutCheckout(pull)).exit).toBe(0);

  pull.merge();
  expect((await withoutCheckout(pull)).json).toEqual({ status: 'merged' });
  expect(pull.github.fetches).toEqual([]);
});

test('any one fetch may fail once', async () => {
  const pull = await PullRequest.open(harmlessChange());
  pull.testMerge();
  moveMain(pull.repo, { 'src/later.ts': 'export {};\n' }, 3);
  await withoutCheckout(pull);
  const fetches = [...pull.github.fetches.keys()];
  expect(fetches.length).toBeGreaterThan(3);
  for (const place of fetches) {
    pull.github.failingFetch = place;
    expect([place, (await withoutCheckout(pull)).exit]).toEqual([place, 0]);
  }
}, 120_000);

test('it leaves no clone behind, in the workspace or beside its result', async () => {
  const clone = new Repository();
  const { outputs } = await withoutCheckout(await PullRequest.open(harmlessChange()), { clone });
  const temp = readdirSync(dirname(dirname(outputs['json-file'])), { recursive: true });
  expect(temp).toContain('event');
  expect([...readdirSync(clone.root), ...temp.filter((path) => path.includes('.git'))]).toEqual([]);
});

test.each(['all', 'check'])('"%s" still needs a checkout, and says so', async (command) => {
  const pull = await PullRequest.open(harmlessChange({ [CONFIG]: 'checks.ok.command = "true"\n' }));
  expect(await withoutCheckout(pull, { inputs: { command } })).toMatchObject({
    exit: 2,
    errors: [expect.stringContaining('Run actions/checkout first')],
  });
});
