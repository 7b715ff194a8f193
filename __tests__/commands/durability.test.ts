import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, symlinkSync, utimesSync, watch } from 'node:fs';
import { CLI, ENVIRONMENT, RECORDS, Repository, scratchFolder } from '../support/repository.js';
import { paste } from '../support/shell.js';

const REVIEWS = `${RECORDS}/reviews`;
const LONG = `${'A long review.\n'.repeat(60_000)}The end.`;

function startReview(repo, id, content) {
  const words = [
    'add-review',
    '--proposal',
    id,
    '--agent',
    'codex',
    '--vote',
    'APPROVE',
    '--content',
    '-',
  ];
  const child = spawn(process.execPath, [CLI, ...words], {
    cwd: repo.root,
    env: ENVIRONMENT,
    stdio: ['pipe', 'ignore', 'inherit'],
  });
  child.stdin.end(content);
  return child;
}

const reviewsOf = (repo) =>
  readdirSync(repo.path(REVIEWS))
    .filter((name) => name.endsWith('.md'))
    .map((name) => repo.read(`${REVIEWS}/${name}`));

test('twenty reviews at once leave twenty records', async () => {
  const repo = Repository.withBase();
  const id = repo.propose('plan');
  const notes = Array.from({ length: 20 }, (_, at) => `Note ${at}.`);
  const exits = await Promise.all(notes.map((note) => once(startReview(repo, id, note), 'exit')));

  expect(exits).toEqual(notes.map(() => [0, null]));
  expect(
    reviewsOf(repo)
      .map((text) => /Note \d+\./.exec(text)[0])
      .sort(),
  ).toEqual(notes.sort());
});

test('a writer that is killed as it starts to write leaves a whole record or none', async () => {
  const repo = Repository.withBase();
  const id = repo.propose('plan');
  mkdirSync(repo.path(REVIEWS));
  const signals = [];
  for (let round = 0; round < 5; round++) {
    const child = startReview(repo, id, LONG);
    const watcher = watch(repo.path(REVIEWS), () => child.kill('SIGKILL'));
    signals.push((await once(child, 'exit'))[1]);
    watcher.close();
  }

  expect(signals).toContain('SIGKILL');
  expect(reviewsOf(repo).filter((text) => !text.endsWith('The end.\n'))).toEqual([]);
  expect(repo.vote(id, 'codex', 'APPROVE').status).toBe('approved');
});

test("a killed writer's draft is no stray file to the gate, and a later writer removes it", () => {
  const repo = Repository.withBase().write({ 'src/auth/a.ts': 'a' });
  const id = repo.approved('plan', 'src/auth/**');
  const draft = `${REVIEWS}/.corrum-0123456789abcdef.tmp`;
  utimesSync(repo.write({ [draft]: 'half' }).path(draft), 0, 0);

  expect(repo.gate().verdict).toBe('pass');
  repo.vote(id, 'codex', 'APPROVE');
  expect(readdirSync(repo.path(REVIEWS))).toHaveLength(2);
});

test('when the disk takes only part of a record, nothing is left and the cause is named', () => {
  const repo = Repository.withBase();
  const id = repo.propose('plan');
  // A limit on file size cuts a write short as a full disk does, and needs no mount.
  const line = `ulimit -f 8; corrum add-review --proposal ${id} --agent codex --vote APPROVE --json`;
  const { status, json } = paste(repo, line, { input: LONG });

  expect([status, json.error.code]).toEqual([2, 'io_failed']);
  expect(readdirSync(repo.path(REVIEWS))).toEqual([]);
});

test.each(['../../x', '/etc/x', '..', '日本語'.repeat(100)])(
  'the title %.12s names a file in the folder',
  (title) => {
    const repo = Repository.withBase();
    expect(repo.json('propose', '--title', title).file).toMatch(
      /^docs\/corrum\/proposals\/\d{8}-[\p{L}-]+\.md$/u,
    );
  },
);

test.each([`${RECORDS}/proposals`, RECORDS, 'docs'])(
  'nothing is written through a link at %s',
  (link) => {
    const repo = Repository.withBase();
    const outside = scratchFolder();
    mkdirSync(repo.path(`${link}/..`), { recursive: true });
    symlinkSync(outside, repo.path(link));

    for (const words of [['propose', '--title', 'plan'], ['init']]) {
      expect(repo.corrum(words)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining(`${link}: It is a symbolic link`),
      });
    }
    expect(readdirSync(outside)).toEqual([]);
  },
);
