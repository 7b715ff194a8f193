// States of a clone in which the work tree could get another verdict than its commit.
import { existsSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Agents } from '../support/agents.js';
import { Repository, scratchFolder } from '../support/repository.js';
import { paste } from '../support/shell.js';

const LOGIN = 'src/auth/login.ts';

describe('while a merge is open', () => {
  function merging(ours, theirs) {
    const repo = Repository.withBase({ [LOGIN]: 'weak\n' });
    repo.commit(ours);
    repo.git('switch', '-q', 'main');
    repo.commit(theirs);
    repo.git('switch', '-q', 'feature');
    repo.run('git', ['merge', '--no-commit', 'main']);
    return repo;
  }

  test("undoing the base's work is a change", () => {
    const repo = merging({ 'a.md': 'a\n' }, { [LOGIN]: 'strong\n' });
    expect(repo.gate().exit).toBe(0);
    expect(repo.write({ [LOGIN]: 'weak\n' }).gate().approval.files).toEqual([LOGIN]);
  });

  test('a conflict that is resolved gets a verdict', () => {
    const repo = merging({ [LOGIN]: 'ours\n' }, { [LOGIN]: 'theirs\n' });
    expect(repo.write({ [LOGIN]: 'both\n' }).gate().approval.files).toEqual([LOGIN]);
  });

  test("the printed step keeps the base's work", () => {
    const repo = merging({ [LOGIN]: 'ours\n' }, { 'README.md': 'Theirs\n' });
    repo.write({ 'README.md': 'Theirs\nStray\n' }).approved('Login', LOGIN);
    paste(repo, repo.gate().scope.undo_command);
    expect([repo.read('README.md'), repo.gate().exit]).toEqual(['Theirs\n', 0]);
  });
});

test('a tag with the name of the base does not stand for it', () => {
  const repo = Repository.withBase();
  repo.git('tag', 'main', repo.commit({ [LOGIN]: 'x\n' }));
  expect(repo.gate()).toMatchObject({ exit: 1, reproduce: 'corrum gate --base refs/heads/main' });
});

test("a submodule's own filter does not run, and its new commit is seen", () => {
  const [repo, library, ran] = [
    Repository.withBase(),
    Repository.withBase(),
    join(scratchFolder(), 'ran'),
  ];
  repo.git(
    '-c',
    'protocol.file.allow=always',
    'submodule',
    'add',
    '-q',
    library.root,
    'src/auth/lib',
  );
  const inner = new Repository(repo.land().path('src/auth/lib'));
  inner.commit({ '.gitattributes': '* filter=mine\n' });
  inner.git('config', 'filter.mine.clean', `touch '${ran}'; cat`);
  utimesSync(inner.path('README.md'), 1, 1);
  expect([repo.gate().approval.files, existsSync(ran)]).toEqual([['src/auth/lib'], false]);
});

test('a file that a filter encrypts reaches no reviewer as plain text, and the gate says why it looks changed', () => {
  const repo = Repository.withBase();
  repo.git('config', 'filter.cipher.clean', 'tr a-z n-za-m');
  repo.write({ '.gitattributes': '*.key filter=cipher\n', 'src/a.key': 'topsecret\n' }).land();
  utimesSync(repo.path('src/a.key'), 1, 1);
  const id = repo.write({ [LOGIN]: 'x\n' }).propose('Login', '--scope', 'src/**');
  const agents = new Agents();
  for (const command of [['review'], ['verify', '--run']])
    expect(repo.corrum([...command, '--proposal', id], { env: agents.env }).status).toBe(0);
  expect(agents.calls('codex').map(({ input }) => input.includes('topsecret'))).toEqual([
    false,
    false,
  ]);

  expect(repo.gate().warnings).toMatchObject([{ code: 'unfiltered', file: 'src/a.key' }]);
  repo.git('add', 'src/a.key');
  expect(repo.gate()).toMatchObject({ warnings: [], verification: { status: 'passed' } });
});

test('a stray file whose name is not UTF-8 is left to a person, after the others', () => {
  const repo = Repository.withBase().write({ [LOGIN]: 'x\n', 'stray.txt': 'x\n' });
  writeFileSync(Buffer.from(repo.path('caf\xe9.txt'), 'latin1'), 'x\n');
  repo.approved('Login', LOGIN);
  expect(paste(repo, repo.gate().scope.undo_command).status).toBe(0);
  expect(repo.gate().scope).toMatchObject({
    command: null,
    actor: 'human',
    reason: expect.stringContaining('not UTF-8'),
  });
});
