import { RECORDS, Repository } from '../support/repository.js';

const LOGIN = 'src/auth/login.ts';
const PROPOSAL = `${RECORDS}/proposals/login.md`;
const times = (amount, make) => Array.from({ length: amount }, (_, at) => make(at));

/** Commits the same text at many paths without writing them to disk. */
function commitMany(repo, paths, text = 'x\n') {
  const header = `blob\nmark :1\ndata ${text.length}\n${text}
commit refs/heads/feature\ncommitter Test <test@example.invalid> 0 +0000\ndata 0\nfrom ${repo.commit()}\n`;
  const input = header + paths.map((path) => `M 100644 :1 ${path}\n`).join('');
  expect(repo.run('git', ['fast-import', '--quiet'], { input }).status).toBe(0);
  return repo;
}

function expectRefusal(repo, limit) {
  const result = repo.gate('--head', 'HEAD');
  expect(result.exit).not.toBe(0);
  expect(result.error?.message ?? result.records.reason).toContain(limit);
}

test('one stray file among 5,000 is found', () => {
  const repo = Repository.withBase();
  repo.approved('Rewrite', 'src/**');
  commitMany(repo, [...times(4999, (at) => `src/${at % 50}/${at}.ts`), 'zone/stray.ts']);
  expect(repo.gate('--head', 'HEAD')).toMatchObject({
    exit: 1,
    scope: { files: ['zone/stray.ts'] },
  });
});

test('a change of more than 100,000 files is refused', () => {
  const paths = times(100_001, (at) => `docs/${Math.floor(at / 300)}/${at % 300}.md`);
  expectRefusal(commitMany(Repository.withBase(), paths), 'limit of 100,000 files');
});

test('a change may link 100 proposals and no more', () => {
  const linking = (amount) =>
    commitMany(
      Repository.withBase(),
      times(amount, (at) => `${RECORDS}/proposals/p${at}.md`),
    );
  expect(linking(100).gate('--head', 'HEAD').proposals).toHaveLength(100);
  expectRefusal(linking(101), 'limit of 100');
});

test('a proposal with more than 500 records is refused', () => {
  const votes = times(500, (at) => `${RECORDS}/reviews/login-codex.${at + 2}.md`);
  const repo = Repository.withBase().write({ [PROPOSAL]: 'Plan\n', [LOGIN]: '' });
  expectRefusal(commitMany(repo, votes, '---\nvote: APPROVE\n---\n'), 'limit of 500 records');
});

test.each([
  ['1 MiB', 'x'.repeat(1024 * 1024 + 1)],
  ['64 KiB', `---\ntitle: ${'x'.repeat(64 * 1024)}\n---\nPlan\n`],
  ['aliases', '---\nscope: &all [src]\nconstraints: *all\n---\nPlan\n'],
  ['500 patterns', `---\nscope: [${times(501, () => 'src')}]\n---\nPlan\n`],
  ['256 characters', `---\nscope: [src, ${'x'.repeat(257)}]\n---\nPlan\n`],
  ['3 "*"', '---\nscope: [src, "*a*a*a*"]\n---\nPlan\n'],
])('an approved proposal past the limit on %s is refused by name', (limit, text) => {
  const repo = Repository.withBase();
  repo.commit({
    [PROPOSAL]: text,
    [`${RECORDS}/reviews/login-codex.md`]: '---\nvote: APPROVE\n---\n',
    [LOGIN]: '',
  });
  expectRefusal(repo, limit);
});

test('a review over 1 MiB is not read as far as its APPROVE', () => {
  const repo = Repository.withBase();
  const review = `---\nvote: APPROVE\n---\n${'x'.repeat(1024 * 1024)}`;
  repo.commit({ [PROPOSAL]: 'Plan\n', [`${RECORDS}/reviews/login-codex.md`]: review, [LOGIN]: '' });
  expectRefusal(repo, '1 MiB');
});
