// The index under .git/ may only ever save time.
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { busyProject } from '../support/busy-project.js';
import { Agent } from '../support/hooks.js';
import { Mergeable } from '../support/mergeable.js';
import { CLI, CONFIG, RECORDS, Repository, scratchFolder } from '../support/repository.js';
import { makeKeys } from '../support/signing.js';
import { sha256 } from '../../src/text/hash.js';

const FOLDER = '.git/corrum/index';
const [LIST, STATS] = [`${FOLDER}/list.json`, `${FOLDER}/stats.json`];

const printed = ({ status, stdout, stderr }) => ({ status, stdout, stderr });
const answers = (repo) =>
  ['status', 'stats'].map((query) => printed(repo.corrum([query, '--json'])));
const statuses = (repo) => repo.json('list').map(({ status }) => status);
const entriesIn = (repo) => JSON.parse(JSON.parse(repo.read(LIST)).entries);

/** An edit must change the answers, and to those that there would be without an index. */
function expectToFollow(repo, edit) {
  const before = answers(repo);
  edit();
  const after = answers(repo);
  expect(after).not.toEqual(before);
  fs.rmSync(repo.path(FOLDER), { recursive: true, force: true });
  expect(answers(repo)).toEqual(after);
}

/** Makes both indexes say that what waits for a review is approved, with checksums that fit. */
function forge(repo) {
  answers(repo);
  for (const file of [LIST, STATS]) {
    const { context, entries: honest } = JSON.parse(repo.read(file));
    const entries = honest.replaceAll('pending_review', 'approved');
    repo.write({ [file]: JSON.stringify({ context, checksum: sha256(entries), entries }) });
  }
}

describe('the same records give the same answers', () => {
  const repo = busyProject(11).write({
    [`${RECORDS}/proposals/broken.md`]: '---\ntitle: [\n---\n',
    [`${RECORDS}/proposals/undated.md`]: '# Undated\n',
    [`${RECORDS}/reviews/undated-codex.md`]: 'No vote here.\n',
    [`${RECORDS}/reviews/nothing-codex.md`]: 'APPROVE\n',
  });
  const first = answers(repo);
  const both = (edit) => () => {
    for (const file of [LIST, STATS]) repo.write({ [file]: edit(repo.read(file)) });
  };
  beforeEach(() => answers(repo.write({ [FOLDER]: null })));

  test('the second time, without writing again', () => {
    const written = fs.statSync(repo.path(LIST)).ino;
    expect(first).toMatchObject([{ status: 0 }, { status: 0 }]);
    expect(answers(repo)).toEqual(first);
    expect(fs.statSync(repo.path(LIST)).ino).toBe(written);
    expect(entriesIn(repo)).toHaveLength(13);
  });

  test.each([
    ['list', '--json', '--status', 'pending'],
    ['list', '--json', '--planner', 'gemini'],
    ['list', '--json', '--since', '2026-06-20'],
    ['stats', '--json', '--since', '2026-06-20'],
  ])('%s %s %s %s, which leaves the index whole', (...query) => {
    const indexed = printed(repo.corrum(query));
    expect(printed(repo.write({ [FOLDER]: null }).corrum(query))).toEqual(indexed);
    expect(answers(repo)).toEqual(first);
  });

  test.each([
    ['is cut short', both((text) => text.slice(0, 900))],
    ['is empty', both(() => '')],
    ['is garbage', both(() => Buffer.from([0xff, 0, 0x7b, 0x80]))],
    ['is other JSON', both(() => '{"checksum": 1, "entries": [null]}')],
    ['is valid JSON with one byte changed', both((text) => text.replace('codex', 'cndex'))],
    ["is the other query's", () => repo.write({ [LIST]: repo.read(STATS) })],
    ['is a folder', () => repo.write({ [LIST]: null }).write({ [`${LIST}/file`]: '' })],
    [
      'has a file in place of its folder',
      () => repo.write({ [FOLDER]: null }).write({ [FOLDER]: '' }),
    ],
  ])('when the index %s', (_, damage) => {
    damage();
    expect(answers(repo)).toEqual(first);
    expect(answers(repo)).toEqual(first);
  });

  // Modes do not bind root, so the index's folder is also a link that leads nowhere.
  test('when the git directory cannot be written', () => {
    const copy = new Repository();
    fs.cpSync(repo.root, copy.root, { recursive: true });
    fs.rmSync(copy.path(FOLDER), { recursive: true });
    fs.symlinkSync('/dev/null/nowhere', copy.path(FOLDER));
    for (const folder of ['.git', '.git/corrum']) fs.chmodSync(copy.path(folder), 0o555);
    const said = answers(copy);
    for (const folder of ['.git', '.git/corrum']) fs.chmodSync(copy.path(folder), 0o755);
    expect(said).toEqual(first);
  });

  test('under twenty writers at once, which leave no other file', async () => {
    repo.write({ [FOLDER]: null });
    const runs = await Promise.all(
      Array.from({ length: 20 }, () => repo.start(['status', '--json'])),
    );
    expect(runs.map(printed)).toEqual(Array(20).fill(first[0]));
    expect(fs.readdirSync(repo.path(FOLDER))).toEqual(['list.json']);
    expect(answers(repo)).toEqual(first);
  });

  test('where git cannot be run', () => {
    const run = repo.corrum(['stats', '--json'], { env: { PATH: scratchFolder() } });
    expect(printed(run)).toEqual(first[1]);
  });
});

describe('the answers follow', () => {
  test('an edit that keeps the size and the time of the file', () => {
    const repo = Repository.withBase();
    const file = `${RECORDS}/reviews/${repo.approved('plan')}-codex.md`;
    const write = (text) => {
      repo.write({ [file]: text });
      fs.utimesSync(repo.path(file), 1e9, 1e9);
    };
    write(repo.read(file));
    expectToFollow(repo, () => write(repo.read(file).replace('APPROVE', 'REJECT ')));
  });

  test('a record that is added, renamed or removed, and old entries go', () => {
    const repo = Repository.withBase();
    const id = repo.propose('plan');
    const review = (agent) => repo.path(`${RECORDS}/reviews/${id}-${agent}.md`);
    expectToFollow(repo, () => repo.vote(id, 'codex', 'APPROVE'));
    expectToFollow(repo, () => fs.renameSync(review('codex'), review('gemini')));
    fs.rmSync(review('gemini'));
    expect([statuses(repo), entriesIn(repo).length]).toEqual([['pending_review'], 1]);
  });

  test('an edit that comes just after git has hashed the file, and is then undone', () => {
    const repo = Repository.withBase();
    const file = `${RECORDS}/reviews/${repo.approved('plan')}-codex.md`;
    const approval = repo.read(file);
    const git = repo.run('sh', ['-c', 'command -v git']).stdout.trim();
    const programs = new Repository().write({
      rejection: approval.replace('APPROVE', 'REJECT'),
      git: `#!/bin/sh\n'${git}' "$@" || exit\ncase "$*" in *hash-object*) cp "\${0%/*}/rejection" '${file}';; esac\n`,
    });
    fs.chmodSync(programs.path('git'), 0o755);
    const env = { PATH: `${programs.root}:${process.env.PATH}` };
    expect(repo.corrum(['list', '--json'], { env }).json[0].status).toBe('rejected');
    expect(statuses(repo.write({ [file]: approval }))).toEqual(['approved']);
  });

  test('an edit beside a record whose name git cannot be given', () => {
    const repo = Repository.withBase().write({ [`${RECORDS}/proposals/a\nb.md`]: '# Odd\n' });
    const id = repo.approved('plan');
    expectToFollow(repo, () => repo.revise(id));
  });

  test("an edit of the plan, in its amendment's status", () => {
    const repo = Repository.withBase();
    const id = repo.approved('plan', 'src/**');
    repo.json('amend', '--proposal', id, '--scope', 'lib/**', '--reason', 'It needs a helper.');
    expectToFollow(repo, () => repo.revise(id));
    expect(statuses(repo).sort()).toEqual(['draft', 'pending_review']);
  });

  test('the trust of the config', () => {
    const repo = Repository.withBase();
    repo.approved('plan');
    expectToFollow(repo, () => repo.write({ [CONFIG]: makeKeys().config }).land());
  });

  test('a key that is revoked, and the history of one that is retired', () => {
    const keys = makeKeys();
    const key = fs.readFileSync(`${keys.fileOf('codex')}.pub`, 'utf8').trim();
    const withdrawing = (list) => ({ [CONFIG]: `${keys.config}[keys]\n${list} = ["${key}"]\n` });
    const repo = Repository.withBase({ [CONFIG]: keys.config });
    repo.vote(repo.propose('plan'), 'codex', 'APPROVE', ...keys.flag('codex'));
    const signed = repo.land().git('rev-parse', 'HEAD');
    expect([statuses(repo), entriesIn(repo).length]).toEqual([['approved'], 1]);
    expectToFollow(repo, () => repo.write(withdrawing('revoked')).land());

    repo.git('reset', '-q', '--hard', signed);
    expect(statuses(repo.write(withdrawing('retired')).land())).toEqual(['approved']);
    // The same files and config, on a base that never held the vote before the retirement.
    const squashed = repo.git('commit-tree', '-m', 'All at once', 'HEAD^{tree}');
    expectToFollow(repo, () => repo.git('branch', '-f', 'main', squashed));
  });

  test('an edit of a plan that a proposal adopts', () => {
    const file = 'docs/plans/login.md';
    const repo = Repository.withBase({ [file]: '# Login\n\nHash each password.\n' });
    repo.vote(repo.json('propose', '--from', file).proposal_id, 'codex', 'APPROVE');
    expectToFollow(repo, () => repo.write({ [file]: '# Login\n\nLog each password.\n' }));
  });

  test('a completion that reaches the base', () => {
    const repo = Repository.withBase();
    const id = repo.propose('plan');
    repo.write({ [`${RECORDS}/completions/${id}.md`]: '---\ncompleted: 2026-01-31\n---\n' });
    expectToFollow(repo, () => repo.land());
    expect(statuses(repo)).toEqual(['implemented']);
  });

  test("the reviews of other proposals, in an arbiter's turn", () => {
    const roles = '[roles]\ndefault_reviewers = ["codex", "gemini"]\narbiters = ["a", "b"]\n';
    const repo = Repository.withBase({ [CONFIG]: `${roles}[agents.a]\n[agents.b]\n` });
    const [id, other] = [repo.approved('split'), repo.propose('other')];
    repo.vote(id, 'gemini', 'REJECT');
    const arbiter = () => repo.json('list', '--status', 'disputed')[0].arbiter;
    expect(arbiter()).toBe('a');
    repo.vote(other, 'a', 'APPROVE');
    expect([arbiter(), repo.status(id).arbiter]).toEqual(['b', 'b']);
  });

  test('another build of the same version', () => {
    const repo = Repository.withBase();
    repo.propose('plan');
    const build = scratchFolder();
    fs.cpSync(dirname(CLI), build, { recursive: true });
    const listed = () => repo.run(process.execPath, [join(build, 'index.js'), 'list', '--json']);
    forge(repo);
    expect(listed().json[0].status).toBe('approved');

    const readers = fs
      .readdirSync(build, { recursive: true, encoding: 'utf8' })
      .map((name) => join(build, name))
      .filter((file) => /js$/.test(file) && fs.readFileSync(file).includes('No vote can be read'));
    for (const file of readers) fs.appendFileSync(file, '\n// Changed.\n');
    expect(listed().json[0].status).toBe('pending_review');
  });
});

test('a repository of SHA-256 objects is indexed too', () => {
  const repo = new Repository();
  repo.git('init', '-q', '--object-format=sha256');
  repo.approved('plan');
  expect([statuses(repo), entriesIn(repo).length]).toEqual([['approved'], 1]);
});

test('a git directory that is gone is not made again', () => {
  const repo = new Repository().write({ '.git': 'gitdir: gone\n', [CONFIG]: '' });
  repo.write({ [`${RECORDS}/proposals/plan.md`]: '# Plan\n' });
  expect(repo.json('stats').proposals.total).toBe(1);
  expect(fs.existsSync(repo.path('gone'))).toBe(false);
});

describe('a forged index misleads the listings, and', () => {
  function forged(repo) {
    forge(repo);
    expect([statuses(repo), repo.json('stats').proposals.approved]).toEqual([['approved'], 1]);
    return repo;
  }
  const unreviewed = (base = {}) => {
    const repo = Repository.withBase(base).write({ 'src/auth/a.ts': 'a\n' });
    repo.propose('plan', '--scope', 'src/**');
    return repo;
  };

  test('not the gate, the hook, a writer or the next step', () => {
    const repo = forged(unreviewed());
    const [{ proposal_id: id }] = repo.json('list');
    expect(repo.gate('--proposal', id)).toMatchObject({ exit: 1, verdict: 'blocked' });
    expect(new Agent(repo).asks('src/auth/b.ts').decision).toBe('deny');
    expect(repo.corrum(['complete', '--proposal', id, '--json']).json.error.code).toBe(
      'wrong_status',
    );
    expect(repo.json('next', '--proposal', id).next_action).toBe('request_review');
    expect(repo.status(id).status).toBe('pending_review');
  });

  test('not a merge', async () => {
    const pr = await Mergeable.open('', { change: unreviewed });
    const clone = pr.clone();
    forged(clone);
    expect(await clone.merge('--yes')).toMatchObject({ exit: 1, gate: { verdict: 'blocked' } });
    expect(pr.merged).toBe(false);
  });
});
