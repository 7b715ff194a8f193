import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { PLAN, RECORDS, Repository, scratchFolder } from '../support/repository.js';
import { paste } from '../support/shell.js';

const ids = ['20260101-reset-links', '20260102-reset-codes', '20260103-認証'];
const repo = Repository.withBase({
  'src/deep/a.ts': '',
  ...Object.fromEntries(ids.map((id) => [`${RECORDS}/proposals/${id}.md`, PLAN])),
});

/** script(1) gives the command a real terminal. */
function onTerminal(line, env = {}) {
  const script =
    process.platform === 'darwin'
      ? `script -q /dev/null ${line}`
      : `script -qec '${line}' /dev/null`;
  return paste(repo, script, { env: { TERM: 'xterm', ...env } }).stdout;
}

test('an answer is coloured text on a terminal, plain under NO_COLOR, and JSON in a pipe', () => {
  const coloured = onTerminal('corrum next --proposal links');
  expect(coloured).toContain('\u001b[33mpending_review');
  expect(onTerminal('corrum next --proposal links', { NO_COLOR: '1' })).toBe(
    stripVTControlCharacters(coloured),
  );
  expect(repo.corrum(['next', '--proposal', 'links']).json.proposal_id).toBe(ids[0]);
});

test('columns line up, wide characters too', () => {
  const rows = repo
    .corrum(['status'])
    .stdout.split('\n')
    .filter((line) => line.includes('pending_review'));
  const columns = rows.map((row) => row.replace(/[認証]/g, '..').indexOf('pending_review'));
  expect(columns).toEqual([22, 22, 22]);
});

test('every command has help with an example', () => {
  const commands = [...repo.corrum(['--help']).stdout.matchAll(/^ {2}([a-z][a-z-]+) /gm)].map(
    ([, name]) => name,
  );
  expect(commands).toEqual(expect.arrayContaining(['init', 'gate', 'add-review']));
  const lacking = commands.filter(
    (name) => name !== 'help' && !/\$ .*corrum /.test(repo.corrum([name, '--help']).stdout),
  );
  expect(lacking).toEqual([]);
});

test.each([
  [['stauts'], /Did you mean .*status/],
  [['status', '--proposal', '20260101-reset-lnks'], /Did you mean "20260101-reset-links"/],
  [['status', '--proposal', 'reset-lnks'], /Did you mean "20260101-reset-links"/],
  [['status', '--proposal', 'reset'], /fits 20260101-reset-links and 20260102-reset-codes/],
])('%j is refused with a way forward', (words, message) => {
  expect(repo.corrum(words)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringMatching(message),
  });
});

test("a title cannot move the terminal's cursor", () => {
  const other = Repository.withBase({
    [`${RECORDS}/proposals/x.md`]: `---\ntitle: "a\\e[2Jb"\n---\n${PLAN}`,
  });
  expect(other.corrum(['status', '--proposal', 'x', '--text']).stdout).toContain('a\\u001b[2Jb');
});

test('commands work from a subfolder of a linked work tree, and write only there', () => {
  const linked = new Repository(join(scratchFolder(), 'linked'));
  repo.git('worktree', 'add', '-q', '-b', 'linked', linked.root, 'main');
  linked.write({ 'src/auth/a.ts': 'a' });
  const run = (...words) => linked.corrum([...words, '--json'], { cwd: 'src/deep' }).json;

  expect(run('gate').verdict).toBe('blocked');
  run('propose', '--title', 'rotate', '--content', PLAN, '--scope', 'src/auth/**');
  run('add-review', '--proposal', 'rotate', '--agent', 'codex', '--vote', 'APPROVE');
  expect(run('verify', '--proposal', 'rotate').files).toEqual(['src/auth/a.ts']);
  expect(run('complete', '--proposal', 'rotate').status).toBe('implemented');
  expect(run('gate').verdict).toBe('pass');
  expect(repo.git('status', '--porcelain')).toBe('');
});

test('the help starts with the everyday commands, and leaves none ungrouped', () => {
  const { stdout } = repo.corrum(['--help']);
  expect(stdout).toMatch(/display help for command\n\nEveryday commands:\n {2}gate /);
  expect(stdout).toMatch(/\nOther commands:\n {2}help .*\n$/);
});
