// The action judges the files that `git merge` would change in the base as it is now.
import fc from 'fast-check';
import { checkOut, forkOf, PullRequest } from '../support/action.js';
import { CONFIG, Repository } from '../support/repository.js';

const FILES = ['a.ts', 'b.ts', 'c.ts', 'd.ts'];
const BASES = ['main', 'parent'];
const BRANCHES = [...BASES, 'feature'];

/** A step on one of `branches`. With so few texts, two branches often make the same edit. */
function stepOn(branches) {
  const on = fc.constantFrom(...branches);
  const edit = fc.record({
    on,
    edit: fc.constantFrom(...FILES),
    text: fc.constantFrom('one\n', 'one\n', 'one\n', 'two\n', 'start\n'),
  });
  const join = fc.record({
    on,
    git: fc.constantFrom('merge', 'merge', 'rebase', 'squash'),
    other: fc.constantFrom(...BRANCHES),
  });
  return fc.oneof({ arbitrary: edit, weight: 3 }, { arbitrary: join, weight: 2 });
}

const stories = fc.record({
  beforePush: fc.array(stepOn(BRANCHES), { maxLength: 10, size: 'max' }),
  base: fc.constantFrom(...BASES),
  afterPush: fc.array(stepOn(BASES), { maxLength: 3 }),
  retarget: fc.boolean(),
  rerun: fc.boolean(),
  checkedOut: fc.constantFrom('test merge', 'test merge', 'head', "fork's main"),
  depth: fc.constantFrom(['--depth=1'], ['--depth=1'], ['--depth=2'], []),
});

/** Three branches, each on top of the one before and with a file of its own. */
function stack() {
  const config = '[triggers]\nfile_patterns = ["**"]\n';
  const repo = Repository.withBase({
    [CONFIG]: config,
    ...Object.fromEntries(FILES.map((file) => [file, 'start\n'])),
  });
  repo.git('branch', 'parent', repo.commit({ 'parent.ts': 'parent\n' }));
  repo.commit({ 'feature.ts': 'feature\n' });
  return repo;
}

function take(repo, { on, edit, text, git, other }) {
  repo.git('switch', '-q', on);
  if (edit) repo.commit({ [edit]: text });
  else if (git === 'rebase') orAbort(repo, ['rebase', '-X', 'theirs', other]);
  else if (git === 'merge') orAbort(repo, ['merge', '-X', 'theirs', '--no-edit', other]);
  else {
    repo.git('merge', '-X', 'theirs', '--squash', other);
    repo.commit();
  }
}

function orAbort(repo, args) {
  if (repo.run('git', args).status !== 0) repo.git(args[0], '--abort');
}

/** What a real merge in a work tree changes, or "merge_conflict". */
function merging(repo, base, head) {
  repo.git('switch', '-q', '--detach', base);
  if (repo.run('git', ['merge', '--no-edit', head]).status !== 0) return 'merge_conflict';
  return repo.git('diff', '--name-only', '--no-renames', base, 'HEAD').split('\n').filter(Boolean);
}

async function judgedAndMerged(story, { checksOut }) {
  const repo = stack();
  for (const step of story.beforePush) take(repo, step);
  repo.git('switch', '-q', 'feature');
  const fork = story.checkedOut === "fork's main";
  const pull = await PullRequest.open(repo, { base: story.base, fork });
  const { github } = pull;
  const head = github.pull.head.sha;
  github.gitRoot = repo.root;
  if (fork) github.pull.head.ref = 'main';
  const origin = fork ? forkOf(pull) : repo;
  const firstEvent = pull.event();

  for (const step of story.afterPush) take(repo, step);
  if (story.retarget) pull.retarget(BASES.find((name) => name !== story.base));
  const commit = (story.checkedOut === 'test merge' && pull.testMerge()) || head;
  const { json } = await pull.run({
    ...(story.rerun
      ? { event: firstEvent, attempt: 2 }
      : { event: pull.event({ action: 'labeled' }) }),
    ...(checksOut
      ? { clone: checkOut(origin, commit, story.depth) }
      : { clone: new Repository(), sha: pull.sha ?? head }),
    inputs: { command: 'gate' },
  });
  const approval = json.requirements?.find(({ name }) => name === 'approval');
  return [json.error?.code ?? approval.files ?? [], merging(repo, github.pull.base.ref, head)];
}

test.each([
  ['in a checkout', { checksOut: true }],
  ['with no checkout', { checksOut: false }],
])(
  'over random histories, %s, it judges what would merge, and refuses only a conflict',
  async (_, job) => {
    const property = fc.asyncProperty(stories, async (story) => {
      const [judged, merged] = await judgedAndMerged(story, job);
      expect(judged).toEqual(merged);
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  },
  600_000,
);
