import { withIntent } from '../support/intents.js';
import { Repository } from '../support/repository.js';
import { answers, CART, commitOn, text, TOTAL } from '../support/tracing.js';

const LINE = `${CART}:2`;

/** A plan and its code in two commits on the branch. */
function built() {
  const repo = Repository.withBase();
  const id = repo.approved('cart total', 'src/cart/**');
  commitOn(repo, '2024-01-01', {}, 'Plan');
  const commit = commitOn(repo, '2024-01-01', { [CART]: text(TOTAL), 'notes.txt': 'Milk\n' });
  return { repo, id, commit };
}

test.each(['--no-ff', '--squash'])(
  'a merge with %s ties the lines in scope to the plan, after a move too',
  (method) => {
    const { repo, id, commit } = built();
    repo.git('switch', '-q', 'main');
    repo.git('merge', '-q', method, '--no-commit', 'feature');
    const landing = repo.commit();
    repo.commit({
      [CART]: 'let a;\n',
      'README.md': text(
        '# Shop',
        TOTAL.map((line) => `  ${line}`),
      ),
    });

    expect(repo.json('trace', 'README.md:3').spans[0]).toMatchObject({
      links: [{ id, source: 'history', certain: true }],
      edit: null,
      commit: method === '--squash' ? { id: landing, merge: null } : { id: commit, merge: landing },
    });
    expect(answers(repo, 'notes.txt')).toEqual(['']);
  },
);

test('a draft that shares a commit with the code is its reason only perhaps', () => {
  const repo = Repository.withBase();
  const id = repo.json('propose', '--title', 'later').proposal_id;
  repo.commit({ [CART]: text(TOTAL) });
  expect(answers(repo, LINE)).toEqual([`${id}? by history`]);
});

test('an open branch is tied to its plan, and a rebased one only perhaps', () => {
  const { repo, id } = built();
  expect(answers(repo, LINE)).toEqual([`${id} by history`]);
  repo.git('branch', '-f', 'main');
  expect(answers(repo, LINE)).toEqual([`${id}? by history`]);
  expect(repo.corrum(['trace', LINE]).stdout).toMatch(
    /Intent +unknown\..*\n +Perhaps +\d+-cart-total/,
  );
});

test("a commit's message names its intent, and an older plan for the same files is not taken", () => {
  const { repo } = built();
  repo.land().commit({ 'src/cart/named.ts': 'let a;\n' }, 'Add\n\nCorrum: INT-7');
  commitOn(repo, '2025-01-01', { 'src/cart/other.ts': 'let b;\n' });
  repo.land();
  expect(answers(repo, 'src/cart/named.ts')).toEqual(['INT-7 by history']);
  expect(answers(repo, 'src/cart/other.ts')).toEqual(['']);
});

test('of two plans that came with a commit and cover its file, neither is certain', () => {
  const repo = Repository.withBase();
  const ids = [repo.approved('one', 'src/**'), repo.approved('two', 'src/cart/**')];
  repo.commit({ [CART]: text(TOTAL) });
  expect(answers(repo, LINE)).toEqual([ids.map((id) => `${id}? by history`).join(', ')]);
});

test('a shallow clone does not lay old lines on its last commit', () => {
  const { repo } = built();
  repo.commit({}, 'Later\n\nCorrum: INT-7');
  const clone = new Repository();
  clone.git('clone', '-q', '--depth=1', `file://${repo.root}`, '.');
  expect(clone.json('trace', LINE).spans).toMatchObject([
    { links: [], commit: null, unknown: expect.stringContaining('git fetch --unshallow') },
  ]);
});

test('uncommitted lines are said to be so, before the first commit too, and git is left as it was', () => {
  const fresh = new Repository();
  fresh.git('init', '-q');
  for (const repo of [fresh, withIntent()]) {
    repo.write({ [CART]: text(TOTAL) });
    const state = () => [repo.git('status', '--porcelain'), repo.git('count-objects')];
    const before = state();
    expect(repo.json('trace', CART).spans).toMatchObject([
      {
        start_line: 1,
        end_line: 5,
        commit: null,
        unknown: expect.stringContaining('not committed'),
      },
    ]);
    expect(state()).toEqual(before);
  }
});
