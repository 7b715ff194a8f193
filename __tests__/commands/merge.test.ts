import { mkdirSync } from 'node:fs';
import { moveMain, riskyChange } from '../support/action.js';
import { noting } from '../support/checks.js';
import { MERGE, Mergeable } from '../support/mergeable.js';
import { CONFIG } from '../support/repository.js';

const TESTS = noting('tests');

async function checkedOut(config = TESTS, options = {}) {
  const pr = await Mergeable.open(config, options);
  return { pr, github: pr.github, clone: pr.clone() };
}

test('an approved change is checked, squashed, recorded, and its branch deleted', async () => {
  const change = (base) => {
    const repo = riskyChange(base);
    repo.approved('Expire reset links', 'src/auth/**');
    return repo;
  };
  const { pr, clone } = await checkedOut(noting('tests', '', 'test -z "$GITHUB_TOKEN"'), {
    change,
  });

  const run = await clone.merge('--yes');

  const commit = pr.repo.git('rev-parse', 'main');
  expect(run).toMatchObject({
    exit: 0,
    status: 'merged',
    pull_request: { number: 7, head: pr.head },
    gate: { verdict: 'pass' },
    checks: { verdict: 'pass' },
    merge_commit: commit,
    branch_deleted: true,
    warnings: [],
  });
  expect(pr.repo.git('log', '--format=%s', 'main')).toBe('squash\nBase');
  expect(pr.repo.git('diff', 'main', pr.head)).toBe('');
  expect(pr.branches).toEqual(['main']);
  expect(clone.ran()).toEqual(['tests']);
  expect(clone.runs()).toMatchObject([{ pr: 7, final_status: 'merged', merge_commit: commit }]);
});

test("the base's config chooses the method and keeps the branch", async () => {
  const { pr, clone } = await checkedOut('[merge]\nmethod = "merge"\ndelete_branch = false\n');

  expect(await clone.merge('--yes')).toMatchObject({ exit: 0, branch_deleted: false });
  expect(pr.repo.git('rev-parse', 'main^2')).toBe(pr.head);
  expect(pr.branches).toEqual(['feature', 'main']);
});

test('--dry-run gives the plan, runs no check and changes nothing', async () => {
  const { pr, clone } = await checkedOut();

  expect(await clone.merge('--dry-run', '--yes')).toMatchObject({
    exit: 0,
    status: 'planned',
    planned_checks: ['tests'],
    method: 'squash',
    delete_branch: true,
  });
  expect([pr.writes, clone.ran(), clone.runs()]).toEqual([[], [], []]);
});

describe('confirmation', () => {
  test('without a terminal it takes --yes', async () => {
    const { github, clone } = await checkedOut();

    const { exit, error } = await clone.merge();

    expect([exit, error.message]).toEqual([2, expect.stringContaining('Add --yes')]);
    expect(github.requests).toEqual([]);
  });

  test('a terminal shows the summary, and a yes merges', async () => {
    const { pr, clone } = await checkedOut();

    const { exit, stdout } = await clone.ask(() => 'y\n');

    expect(stdout).toMatch(
      /#7 Tidy the shop[^]*tests[^]*into main \(squash\), then delete the branch feature[^]*Merge #7\?[^]*Merged #7/,
    );
    expect([exit, pr.merged]).toEqual([0, true]);
  });

  test.each([
    ['an empty line', '\n'],
    ['another word', 'yesterday\n'],
    ['Ctrl-D', '\x04'],
  ])('%s is a no', async (_, keys) => {
    const { pr, clone } = await checkedOut();

    expect(await clone.ask(() => keys)).toMatchObject({ exit: 1 });
    expect(pr.writes).toEqual([]);
    expect(clone.runs()).toMatchObject([{ final_status: 'cancelled' }]);
  });

  test('Ctrl-C ends the command, with nothing merged', async () => {
    const { pr, clone } = await checkedOut();

    expect((await clone.ask(() => '\x03')).exit).not.toBe(0);
    expect(pr.writes).toEqual([]);
  });
});

describe('what is not merged', () => {
  test.each(['', 'mode = "warn"', 'enabled = false'])(
    'a change that the gate blocks, with %j',
    async (setting) => {
      const config = `[corrum]\n${setting}\n${TESTS}`;
      const { pr, clone } = await checkedOut(config, { change: riskyChange });

      expect(await clone.merge('--yes')).toMatchObject({ exit: 1, status: 'blocked' });
      expect([pr.writes, clone.ran()]).toEqual([[], []]);
      expect(clone.runs()).toMatchObject([{ final_status: 'blocked' }]);
    },
  );

  test('a change whose check fails, in warn mode too', async () => {
    const config = `[corrum]\nmode = "warn"\n${noting('tests', '', 'exit 3')}`;
    const { pr, clone } = await checkedOut(config);

    expect(await clone.merge('--yes')).toMatchObject({ exit: 1, checks: { verdict: 'blocked' } });
    expect(pr.writes).toEqual([]);
    expect(clone.runs()).toMatchObject([{ final_status: 'blocked' }]);
  });

  test.each([
    ['a draft', ({ github }) => (github.pull.draft = true), /is a draft/],
    ['a head that is not checked out', ({ clone }) => clone.commit(), /Push or pull/],
    ['a work tree with a new file', ({ clone }) => clone.write({ 'fix.ts': '' }), /"fix.ts"/],
  ])('%s', async (_, arrange, message) => {
    const made = await checkedOut();
    arrange(made);

    const { exit, error } = await made.clone.merge('--yes');

    expect([exit, error.message]).toEqual([2, expect.stringMatching(message)]);
    expect([made.pr.writes, made.clone.ran()]).toEqual([[], []]);
  });

  test('a head that passed only once a check had rewritten it', async () => {
    const { pr, clone } = await checkedOut(noting('tests', '', 'echo >> src/cart.ts'));

    expect((await clone.merge('--yes')).exit).not.toBe(0);
    expect([pr.writes, clone.ran()]).toEqual([[], ['tests']]);
  });

  test.each([
    ['a push', (pr) => pr.pull.push({ 'src/auth/open.ts': '' }), /The head moved/],
    ['another base', (pr) => (pr.github.pull.base.ref = 'release'), /The base changed/],
    ['a new label', (pr) => pr.github.labels.push('urgent'), /labels changed/],
    ['new rules', (pr) => moveMain(pr.repo, { [CONFIG]: noting('lint') }), /config changed/],
  ])('a pull request that gets %s while the question stands', async (_, happen, message) => {
    const { pr, clone } = await checkedOut();

    const { exit, stdout } = await clone.ask(() => (happen(pr), 'y\n'));

    expect([exit, stdout]).toEqual([2, expect.stringMatching(message)]);
    expect(pr.writes).toEqual([]);
  });

  test('one whose skip label someone else sets anew while the question stands', async () => {
    const config = 'github.skip_label_from = ["@lead"]\n';
    const { pr, github, clone } = await checkedOut(config, { change: riskyChange });
    github.people.label('corrum:skip', 'lead');

    const { exit, stdout } = await clone.ask(() => {
      github.people.event('unlabeled', 'lead', { label: { name: 'corrum:skip' } });
      github.people.label('corrum:skip', 'contributor');
      return 'y\n';
    });

    expect([exit, stdout]).toEqual([2, expect.stringContaining('the gate now blocks')]);
    expect(pr.writes).toEqual([]);
  });

  test('a head that moves at the last moment', async () => {
    const { pr, clone } = await checkedOut();
    pr.before(MERGE, () => pr.pull.push({ 'src/auth/open.ts': '' }));

    const { exit, error } = await clone.merge('--yes');

    expect([exit, error.message]).toEqual([2, expect.stringContaining('The head moved')]);
    expect([pr.merged, pr.writes]).toEqual([false, [MERGE]]);
    expect(clone.runs()).toMatchObject([{ final_status: 'blocked' }]);
  });

  test.each([
    [405, { message: 'Squash merges are not allowed on this repository.' }, /merge\.method/],
    [405, { message: 'At least 1 approving review is required.' }, /branch protection/],
    [502, { message: 'Bad gateway' }, /502/],
    [200, { merged: false }, /has not merged/],
  ])('one that GitHub answers with %i %j, asked once', async (status, data, message) => {
    const { pr, github, clone } = await checkedOut('');
    github.intercept = (line) => (line === MERGE ? { status, data } : undefined);

    const { exit, error } = await clone.merge('--yes');

    expect([exit, error.message]).toEqual([2, expect.stringMatching(message)]);
    expect(pr.writes).toEqual([MERGE]);
  });
});

describe('after the merge', () => {
  const stacked = ({ github }) => {
    const { base, head } = github.livePull;
    const sides = { base: { ...base, ref: 'feature' }, head: { ...head, ref: 'next' } };
    github.otherPulls.push({ ...github.livePull, number: 8, ...sides });
  };
  const pushed = (pr) => pr.before('/git/ref/heads%2Ffeature', () => pr.repo.commit());

  test.each([
    ['another pull request builds on', stacked, /would close #8/],
    ['has a later commit', pushed, /commits that were not merged/],
  ])('a branch that %s is kept', async (_, arrange, message) => {
    const { pr, clone } = await checkedOut('');
    arrange(pr);

    expect(await clone.merge('--yes')).toMatchObject({
      exit: 0,
      branch_deleted: false,
      warnings: [{ message: expect.stringMatching(message) }],
    });
    expect(pr.branches).toContain('feature');
  });

  test("a fork's branch does not take ours of the same name with it", async () => {
    const { pr, clone } = await checkedOut('', { fork: true });

    expect(await clone.merge('--yes', '--pull-request', '7')).toMatchObject({ status: 'merged' });
    expect(pr.writes).toEqual([MERGE]);
  });

  test('a history that cannot be written is a warning', async () => {
    const { clone } = await checkedOut('');
    mkdirSync(clone.path('.git/corrum/runs.jsonl'), { recursive: true });

    expect(await clone.merge('--yes')).toMatchObject({
      exit: 0,
      warnings: [{ code: 'run_not_recorded' }],
    });
  });
});

test.each(['--assume-unchanged', '--skip-worktree'])(
  'an edit that %s hides is not checked in place of the head',
  async (flag) => {
    const { clone } = await checkedOut();
    clone.git('update-index', flag, 'README.md');
    clone.write({ 'README.md': 'Mended here only\n' });
    expect((await clone.merge('--yes')).error.message).toMatch(
      /"README.md".*--no-assume-unchanged/,
    );
  },
);
