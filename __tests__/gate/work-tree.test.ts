import { Repository } from '../support/repository.js';

const LOGIN = 'src/auth/login.ts';

test('with no --head, staged, unstaged, deleted and new files count, and ignored ones do not', () => {
  const [deleted, edited, fresh, staged] = ['deleted', 'edited', 'new', 'staged'].map(
    (name) => `src/auth/${name}.ts`,
  );
  const repo = Repository.withBase({ [deleted]: 'x\n', [edited]: 'x\n', '.gitignore': '*.log\n' });
  repo.write({
    [deleted]: null,
    [edited]: 'y\n',
    [fresh]: '',
    [staged]: '',
    'src/auth/debug.log': '',
  });
  repo.git('add', staged);
  expect(repo.gate()).toMatchObject({
    exit: 1,
    approval: { files: [deleted, edited, fresh, staged] },
  });
  expect(repo.gate('--head', 'HEAD').exit).toBe(0);
});

test('judging the work tree leaves the index, the objects and every other file as they were', () => {
  const repo = Repository.withBase();
  repo.git('switch', '-q', 'main');
  repo.commit({ 'other.ts': 'x\n' });
  repo.git('switch', '-q', 'feature');
  repo.write({ [LOGIN]: 'x\n', 'README.md': 'Staged\n' }).approved('Login', '**');
  repo.git('add', 'README.md');
  const everything = () => repo.run('sh', ['-c', 'find . -type f -exec cksum {} + | sort']).stdout;

  const before = everything();
  expect(repo.gate()).toMatchObject({ exit: 0, approval: { status: 'passed' } });
  expect(before).toContain('.git/index');
  expect(everything()).toBe(before);
});

test('with --head, votes that are not committed do not count', () => {
  const repo = Repository.withBase();
  repo.commit({ [LOGIN]: 'x\n' });
  repo.approved('Login', LOGIN);
  expect([repo.gate().exit, repo.gate('--head', 'HEAD').exit]).toEqual([0, 1]);
});

test('the whole change is judged from any folder, and from a linked work tree', () => {
  const repo = Repository.withBase({ 'web/page.ts': 'x\n' });
  const linked = new Repository();
  repo.git('worktree', 'add', '-q', linked.root);
  const { json } = linked.write({ [LOGIN]: 'x\n' }).corrum(['gate', '--json'], { cwd: 'web' });
  expect(json.requirements).toContainEqual(
    expect.objectContaining({ status: 'failed', files: [LOGIN] }),
  );
});

test('files that a sparse checkout leaves out are not taken for deleted', () => {
  const repo = Repository.withBase({ [LOGIN]: 'x\n', 'web/page.ts': 'x\n' });
  repo.git('sparse-checkout', 'set', 'web');
  expect(repo.write({ 'web/page.ts': 'y\n' }).gate()).toMatchObject({
    exit: 0,
    requires_corrum: false,
  });
});
