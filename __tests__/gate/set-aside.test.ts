// The step that takes files out of a change, in the cases where plain git would lose something.
import { existsSync, readFileSync, readlinkSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { Repository } from '../support/repository.js';
import { paste } from '../support/shell.js';

const LOGIN = 'src/auth/login.ts';
const LINES = Array.from({ length: 12 }, (_, at) => `line ${at}\n`).join('');

function withApprovedWork(repo, ...scope) {
  repo.approved('Login', 'src/auth/**', ...scope);
  repo.commit({ [LOGIN]: 'x\n' });
  return repo;
}
const approvedOver = (files = {}, ...scope) =>
  withApprovedWork(Repository.withBase(files), ...scope);

/** Pastes the gate's step, and gives its JSON. */
function undo(repo, ...flags) {
  const { command, undo_command: undo = command } = repo.gate(...flags).scope;
  return paste(repo, undo.replace('set-aside', 'set-aside --json')).json;
}

function onMain(repo, files) {
  repo.git('switch', '-q', 'main');
  repo.commit(files);
  repo.git('switch', '-q', 'feature');
}

test('a file that was staged and then edited is kept in both versions', () => {
  const repo = approvedOver().write({ 'src/helper.js': 'staged\n' });
  repo.git('add', '.');
  const { folder } = undo(repo.write({ 'src/helper.js': 'edited\n', 'NOTES.txt': 'notes\n' }));
  const kept = ['staged/src/helper.js', 'files/src/helper.js', 'files/NOTES.txt'];
  expect(kept.map((file) => readFileSync(join(folder, file), 'utf8'))).toEqual([
    'staged\n',
    'edited\n',
    'notes\n',
  ]);
  expect([repo.gate().exit, repo.git('status', '--porcelain')]).toEqual([0, '']);
});

test('undoing .gitignore leaves on disk, and ignored, what either version ignores', () => {
  const repo = approvedOver({ '.gitignore': '.env\n' });
  repo.commit({ '.gitignore': '*.key\n', '.env': 'SECRET\n', 'my [1].key': 'KEY\n' });
  expect(undo(repo)).toMatchObject({ ignored_again: ['.env'], kept_ignored: ['my [1].key'] });
  repo.commit();
  expect(repo.git('ls-files')).not.toMatch(/\.env|\.key/);
  expect([repo.read('.env'), repo.read('my [1].key'), repo.gate().exit]).toEqual([
    'SECRET\n',
    'KEY\n',
    0,
  ]);
});

test('a link is moved, and nothing is written through it', () => {
  const [repo, outside] = [approvedOver({ 'lib/a.js': 'base\n' }), new Repository()];
  outside.write({ 'a.js': 'outside\n' });
  symlinkSync(outside.root, repo.write({ lib: null }).path('lib'));
  expect(readlinkSync(join(undo(repo).folder, 'files/lib'))).toBe(outside.root);
  expect([repo.read('lib/a.js'), outside.read('a.js')]).toEqual(['base\n', 'outside\n']);
});

test('a file is not put back over a folder that holds other files', () => {
  const repo = approvedOver({ tool: 'tool\n', '.gitignore': '*.log\n' });
  repo.write({ tool: null, 'tool/run.log': 'log\n' });
  expect(undo(repo).error.message).toContain('"tool/run.log" would be lost');
  expect(repo.read('tool/run.log')).toBe('log\n');
});

test('undoing a rename of a file that the base has since edited leaves no conflict', () => {
  const repo = approvedOver({ 'src/auth/a.ts': LINES });
  repo.commit({ 'src/auth/a.ts': null, 'lib/a.ts': LINES });
  onMain(repo, { 'src/auth/a.ts': `theirs\n${LINES}` });
  expect(undo(repo).files).toEqual(['lib/a.ts', 'src/auth/a.ts']);
  expect([repo.read('src/auth/a.ts'), repo.gate().exit]).toEqual([LINES, 0]);
});

test('with two merge bases, a file goes back to their merge', () => {
  const repo = Repository.withBase({ 'a.txt': LINES });
  const ours = repo.commit({ 'a.txt': `${LINES}end\n` });
  onMain(repo, { 'a.txt': `start\n${LINES}` });
  const theirs = repo.git('rev-parse', 'main');
  for (const [branch, other] of [
    ['main', ours],
    ['feature', theirs],
  ]) {
    repo.git('switch', '-q', branch);
    repo.git('merge', '-q', '--no-edit', other);
  }
  undo(withApprovedWork(repo).write({ 'a.txt': `start\n${LINES}end\nstray\n` }));
  expect([repo.read('a.txt'), repo.gate().exit]).toEqual([`start\n${LINES}end\n`, 0]);
});

test("a step from CI's comment is refused on another branch", () => {
  const repo = approvedOver();
  const head = repo.commit({ 'README.md': 'stray\n' });
  const { undo_command: command } = repo.gate(
    '--base',
    repo.git('rev-parse', 'main'),
    '--head',
    head,
  ).scope;
  repo.git('switch', '-q', 'main');
  const { status, stderr } = paste(repo.write({ 'README.md': 'other work\n' }), command);
  expect([status, repo.read('README.md')]).toEqual([2, 'other work\n']);
  expect(stderr).toContain('Switch to that branch');
});

test('a submodule goes back, and keeps its commit on a branch and its other files in place', () => {
  const repo = Repository.withBase();
  const library = Repository.withBase();
  repo.git('-c', 'protocol.file.allow=always', 'submodule', '-q', 'add', library.root, 'lib');
  withApprovedWork(repo.land());
  const inner = new Repository(repo.path('lib'));
  inner.git('switch', '-q', '--detach');
  const bump = inner.commit({ 'new.txt': 'only here\n' });
  inner.write({ 'notes.txt': 'notes\n' });
  repo.commit();

  const [{ branch }] = undo(repo).submodules;
  expect([inner.git('rev-parse', branch), inner.read('notes.txt')]).toEqual([bump, 'notes\n']);
  expect(repo.gate().exit).toBe(0);
});

test.each(['Icon\r', 'a\n', '"a"', 'a##[b]'])('a new file called %j is undone', (file) => {
  const repo = approvedOver().write({ [file]: 'x\n' });
  expect(undo(repo).files).toEqual([file]);
  expect([existsSync(repo.path(file)), repo.gate().exit]).toEqual([false, 0]);
});

test('a base file with a control character in its name can be renamed', () => {
  const repo = Repository.withBase({ 'Icon\r': 'x\n' }).write({ 'Icon\r': 'y\n' });
  expect(repo.gate().scope.reason).toContain('Rename the file');
  repo.git('mv', 'Icon\r', 'Icon');
  expect(repo.gate().exit).toBe(0);
});

test.each(['nothing.txt', 'src', '.git/config', '../x', '/a.txt', ''])('%j is refused', (file) => {
  const repo = Repository.withBase({ [LOGIN]: 'x\n' }).write({ 'a.txt': 'a\n' });
  const { status, json } = repo.corrum(['set-aside', '--json', 'a.txt', file]);
  expect([status, json.error.code, repo.read('a.txt')]).toEqual([2, 'not_found', 'a\n']);
});

test('a failure half way says where the files are', () => {
  const repo = approvedOver({ '.gitattributes': 'README.md filter=broken\n' });
  repo.git('config', 'filter.broken.smudge', 'false');
  repo.git('config', 'filter.broken.clean', 'cat');
  repo.git('config', 'filter.broken.required', 'true');
  const { stderr } = repo.write({ 'README.md': 'stray\n' }).corrum(['set-aside', 'README.md']);
  const [, folder] = /so far is in (.+)\.\n/.exec(stderr);
  expect(readFileSync(join(folder, 'files/README.md'), 'utf8')).toBe('stray\n');
});
