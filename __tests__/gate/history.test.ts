import { readdirSync, rmSync } from 'node:fs';
import { Repository, scratchFolder } from '../support/repository.js';
import { paste, pathWith } from '../support/shell.js';

const LOGIN = 'src/auth/login.ts';
const failure = (code, advice = '') => ({
  exit: 2,
  error: { code, message: expect.stringContaining(advice) },
});

/** Commits `files` on main while the feature branch stays where it is. */
function advanceMain(repo, files) {
  repo.git('switch', '-q', 'main');
  repo.commit(files);
  repo.git('switch', '-q', 'feature');
}

describe('nothing passes by accident', () => {
  test('a base that does not exist is an error', () => {
    expect(Repository.withBase().gate('--base', 'mian')).toEqual(failure('git_failed', '"mian"'));
  });

  test('a base that looks like an option is not given to git as one', () => {
    const repo = Repository.withBase();
    expect(repo.gate('--base=--all').exit).toBe(2);
  });

  test('a folder that is no repository is an error', () => {
    expect(new Repository().gate('--base', 'main')).toEqual(
      failure('git_failed', 'not a git repository'),
    );
  });

  test('a head that shares no history with the base is an error', () => {
    const repo = Repository.withBase();
    repo.git('checkout', '-q', '--orphan', 'stranger');
    repo.commit({}, 'The same files');
    expect(repo.gate('--base', 'main', '--head', 'HEAD')).toEqual(
      failure('no_merge_base', '--base'),
    );
  });

  test('a config that git cannot read is not taken for a missing one', () => {
    const repo = Repository.withBase({ '.corrum-config.toml': 'triggers.file_patterns = ["**"]' });
    repo.commit({ 'cart.ts': 'x\n' });
    const id = repo.git('rev-parse', 'main:.corrum-config.toml');
    rmSync(repo.path(`.git/objects/${id.slice(0, 2)}/${id.slice(2)}`));
    expect(repo.gate('--head', 'HEAD')).toEqual(failure('git_failed'));
  });

  test.each([
    ['merge-base', 'exit 128'],
    ['merge-tree', 'exit 1'],
    ['diff-tree', 'exit 1'],
    ['diff-tree', 'kill -9 $$'],
    ['cat-file', 'exit 128'],
    ['add', 'exit 128'],
  ])('git %s ending in silence with "%s" is an error', (verb, end) => {
    const repo = Repository.withBase();
    repo.commit({ 'cart.ts': 'x\n' });
    advanceMain(repo, { 'other.ts': 'x\n' });
    const real = repo.run('sh', ['-c', 'command -v git']).stdout.trim();
    const PATH = pathWith({
      git: `case " $* " in *" ${verb} "*) ${end};; esac; exec '${real}' "$@"`,
    });
    const { status, json } = repo
      .write({ 'cart.ts': 'y\n' })
      .corrum(['gate', '--json'], { env: { PATH } });
    expect({ exit: status, ...json }).toEqual(failure('git_failed'));
  });

  test('a failure waits for the git that is still writing, and leaves no scratch folder', () => {
    const repo = Repository.withBase();
    repo.commit({ 'cart.ts': 'x\n' });
    advanceMain(repo, { 'other.ts': 'x\n' });
    const real = repo.run('sh', ['-c', 'command -v git']).stdout.trim();
    const late = 'sleep 0.5; mkdir -p "$GIT_OBJECT_DIRECTORY/late"';
    const PATH = pathWith({
      git: `case " $* " in *" merge-base "*) exit 128;; *" add "*) ${late};; esac; exec '${real}' "$@"`,
    });
    const TMPDIR = scratchFolder();
    const { status, json } = repo.corrum(['gate', '--json'], { env: { PATH, TMPDIR } });
    expect({ exit: status, ...json }).toEqual(failure('git_failed'));
    expect(readdirSync(TMPDIR)).toEqual([]);
  });

  test('a panel with nobody on it blocks and asks for a person', () => {
    const repo = Repository.withBase({ '.corrum-config.toml': 'roles.default_reviewers = []' });
    repo.write({ [LOGIN]: 'x\n' }).approved('Login', LOGIN);
    expect(repo.gate()).toMatchObject({ exit: 1, next_action: 'escalate_human' });
  });
});

describe('a base that moved', () => {
  test("adds no one else's files to the change", () => {
    const repo = Repository.withBase();
    repo.commit({ 'cart.ts': 'x\n' });
    advanceMain(repo, { [LOGIN]: 'x\n', 'docs/corrum/reviews/old-codex.md': 'Vote: REJECT\n' });
    const clean = { exit: 0, requires_corrum: false, proposals: [] };
    expect(repo.gate('--head', 'HEAD')).toMatchObject(clean);
    expect(repo.gate()).toMatchObject(clean);
  });

  test('brings its new rules', () => {
    const repo = Repository.withBase();
    repo.commit({ 'cart.ts': 'x\n' });
    advanceMain(repo, { '.corrum-config.toml': 'triggers.file_patterns = ["cart.ts"]' });
    expect(repo.gate('--head', 'HEAD')).toMatchObject({
      exit: 1,
      approval: { files: ['cart.ts'] },
    });
  });

  test('brings an objection that the branch has not seen', () => {
    const repo = Repository.withBase();
    const id = repo.approved('Login', LOGIN);
    repo.land().commit({ [LOGIN]: 'x\n' });
    advanceMain(repo, { [`docs/corrum/reviews/${id}-codex.2.md`]: '---\nvote: REJECT\n---\n' });
    expect(repo.gate('--proposal', id)).toMatchObject({
      exit: 1,
      proposals: [{ status: 'rejected' }],
    });
  });

  test('has an edit judged at the path that it moved the file to', () => {
    const code = 'one\ntwo\nthree\n';
    const repo = Repository.withBase({ 'login.ts': code });
    repo.commit({ 'login.ts': `${code}four\n` });
    advanceMain(repo, { 'login.ts': null, [LOGIN]: code });
    expect(repo.gate('--head', 'HEAD')).toMatchObject({ exit: 1, approval: { files: [LOGIN] } });
  });

  test('and conflicts is an error that names the file', () => {
    const repo = Repository.withBase();
    repo.commit({ 'README.md': 'Ours\n' });
    advanceMain(repo, { 'README.md': 'Theirs\n' });
    expect(repo.gate('--head', 'HEAD')).toEqual(failure('merge_conflict', 'README.md'));
  });
});

test('a shallow clone 60 commits from its base is told how to deepen, and is then judged', () => {
  const origin = Repository.withBase();
  origin.commit({ [LOGIN]: 'x\n' });
  origin.run('sh', ['-c', 'for n in $(seq 60); do git commit -q --allow-empty -m $n; done']);
  const clone = new Repository();
  clone.git('clone', '-q', '--depth=1', '--no-single-branch', `file://${origin.root}`, '.');

  const shallow = clone.gate('--base', 'origin/main');
  expect(shallow).toEqual(failure('shallow_history'));
  expect(paste(clone, /"(git [^"]+)"/.exec(shallow.error.message)[1]).status).toBe(0);
  expect(clone.gate('--base', 'origin/main')).toMatchObject({
    exit: 1,
    approval: { files: [LOGIN] },
  });
});
