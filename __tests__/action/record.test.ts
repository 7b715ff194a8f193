import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { ENVIRONMENT, RECORDS, Repository } from '../support/repository.js';
import { reviewedPull } from '../support/reviewed-pull.js';

const OTHER = `sha256:${'a'.repeat(64)}`;

/** A pull request, and a valid vote on it to hand to `record`. */
async function voted() {
  const story = await reviewedPull();
  const { repo, id, pull } = story;
  const text = `---\nformat: 1\nvote: APPROVE\ndigest: ${repo.status(id).digest}\n---\n\nFine.\n`;
  const vote = { file: `${RECORDS}/reviews/${id}-codex.md`, text };
  const pack = (...records) =>
    gzipSync(JSON.stringify({ head: pull.github.pull.head.sha, records })).toString('base64');
  return { ...story, vote, pack };
}

const refused = (cause) => ({ exit: 2, errors: [expect.stringContaining(cause)] });

test('one record that is not a new, valid vote keeps all from being committed', async () => {
  const { id, vote, pack, record, pushed } = await voted();
  const file = `${RECORDS}/reviews/${id}-gemini.md`;
  const edited = (from, to) => ({ file, text: vote.text.replace(from, to) });
  const faults = [
    [{ file: 'src/auth/b.md' }, 'not named as a review'],
    [{ file: `${RECORDS}/decisions/${id}.md` }, 'not named as a review'],
    [{ file: `${RECORDS}/reviews/${id}-nobody.md` }, 'no program'],
    [{ file: `${RECORDS}/reviews/other-gemini.md` }, 'digest'],
    [edited(/sha256:\w+/, OTHER), 'digest'],
    [edited('APPROVE', 'perhaps'), 'no vote'],
    [{ file: `${RECORDS}/verifications/${id}-gemini.aaaaaaaaaaaa.md` }, 'another diff'],
    [{}, 'twice'],
  ];
  for (const [fault, cause] of faults)
    expect(await record(pack(vote, { ...vote, ...fault }))).toMatchObject(refused(cause));
  expect(pushed()).toEqual([]);
}, 60_000);

test('a vote is neither overwritten nor recorded a second time', async () => {
  const { vote, pack, record, pushed, synchronize } = await voted();
  expect((await record(pack(vote))).exit).toBe(0);
  synchronize();

  expect(await record(pack(vote))).toMatchObject(refused('has that file already'));
  const next = { ...vote, file: vote.file.replace('.md', '.2.md') };
  expect(await record(pack(next))).toMatchObject(refused('voted on this version already'));
  expect(pushed()).toEqual([]);
});

test('nothing is written through a link', async () => {
  const { repo, pull, vote, pack, record, pushed } = await voted();
  mkdirSync(repo.path(RECORDS), { recursive: true });
  symlinkSync('../../src', repo.path(`${RECORDS}/reviews`));
  pull.push();
  expect(await record(pack(vote))).toMatchObject(refused('symbolic link'));
  expect(pushed()).toEqual([]);
});

test('a vote whose signature would not count is not committed', async () => {
  const { vote, pack, record, pushed, privateKey } = await voted();
  for (const secret of ['', privateKey('gemini')])
    expect(await record(pack(vote), secret)).toMatchObject(refused('CORRUM_SIGNING_KEYS'));
  expect(pushed()).toEqual([]);
});

test('a head that has moved, on or back, is left where it is', async () => {
  const { repo, pull, vote, pack, record } = await voted();
  const before = repo.git('rev-parse', 'HEAD');
  pull.push({ 'src/b.ts': '' });
  const records = pack(vote);
  for (const head of [repo.commit({ 'src/c.ts': '' }), before]) {
    repo.git('reset', '-q', '--hard', head);
    expect(await record(records)).toMatchObject(refused('The head has moved'));
    expect(repo.git('rev-parse', 'feature')).toBe(head);
  }
});

test('a commit that arrives just before the push is not overwritten', async () => {
  const { repo, pull, vote, pack, record, secret } = await voted();
  const late = repo.commit({ 'src/late.ts': '' });
  repo.git('reset', '-q', '--hard', pull.github.pull.head.sha);
  const bin = new Repository();
  const racingGit = `#!/bin/sh
PATH='${ENVIRONMENT.PATH}'
case " $* " in *' push '*) git -C '${repo.root}' reset -q --hard ${late} ;; esac
exec git "$@"
`;
  writeFileSync(bin.path('git'), racingGit, { mode: 0o755 });

  const result = await record(pack(vote), secret, { PATH: `${bin.root}:${ENVIRONMENT.PATH}` });

  expect(result).toMatchObject(refused('Could not push'));
  expect(repo.git('rev-parse', 'feature')).toBe(late);
});

test("a failure of `review` or `record` leaves the gate's comment and labels alone", async () => {
  const { pull, review, record } = await voted();
  await pull.run({ inputs: { command: 'gate' } });
  for (const { exit, requests } of [await record(''), await review({ level: 'none' })]) {
    expect(exit).toBe(2);
    expect(JSON.stringify(requests)).not.toMatch(/\/comments|\/labels/);
  }
});

test('a push that the server refuses is reported with its cause', async () => {
  const { repo, vote, pack, record, pushed } = await voted();
  const hook = '#!/bin/sh\necho The branch is locked; exit 1\n';
  mkdirSync(repo.path('.git/hooks'), { recursive: true });
  writeFileSync(repo.path('.git/hooks/pre-receive'), hook, { mode: 0o755 });
  expect(await record(pack(vote))).toMatchObject(refused('The branch is locked'));
  expect(pushed()).toEqual([]);
});

test('an output that was dropped or garbled is named as the cause', async () => {
  const { record } = await voted();
  expect(await record('')).toMatchObject(refused('is empty'));
  expect(await record('***')).toMatchObject(refused('unchanged'));
});
