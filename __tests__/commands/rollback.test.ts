import { chmodSync, existsSync } from 'node:fs';
import { CLI, CONFIG, RECORDS, Repository } from '../support/repository.js';
import { makeKeys } from '../support/signing.js';

const CODE = 'src/auth/reset.ts';
const TRACE = '.orchestration/agent_trace.jsonl';

/** A plan and its code in two commits, merged into main by `method`. */
function merged(method = 'merge', base = {}) {
  const repo = Repository.withBase({ [CODE]: 'old\n', ...base });
  const id = repo.approved('reset links', 'src/auth/**');
  repo.commit({}, 'Plan');
  repo.commit({ [CODE]: 'new\n', 'src/auth/added.ts': 'added\n', [TRACE]: '{}\n' }, 'Build it');
  repo.git('switch', '-q', 'main');
  repo.git(
    'merge',
    '-q',
    { merge: '--no-ff', squash: '--squash', rebase: '--ff-only' }[method],
    'feature',
  );
  if (method === 'squash') repo.commit({}, 'Reset links');
  const refused = (...flags) => {
    const state = () => [repo.git('status', '--porcelain', '--branch'), repo.git('for-each-ref')];
    const before = state();
    const { status, stderr } = repo.corrum(['rollback', '--proposal', id, ...flags]);
    expect([status, state()]).toEqual([2, before]);
    return stderr;
  };
  return {
    repo,
    id,
    refused,
    rollBack: (...flags) => repo.json('rollback', '--proposal', id, ...flags),
  };
}

test.each(['merge', 'squash'])(
  'a %s is undone, its records stay, and the printed way leads through the gate',
  (method) => {
    const { repo, id, rollBack } = merged(method);
    const { command, gate, title } = rollBack('--summary', 'Locks users out');

    expect(repo.git('diff', '--name-status', 'main', `rollback/${id}`).split('\n')).toEqual([
      `A\t${RECORDS}/decisions/${id}.md`,
      'D\tsrc/auth/added.ts',
      `M\t${CODE}`,
    ]);
    expect(repo.read(CODE)).toBe('old\n');
    expect(repo.read(`${RECORDS}/decisions/${id}.md`)).toMatch(
      /outcome: "?rejected[^]*Locks users out/,
    );
    expect([gate.verdict, repo.gate('--task', title).exit]).toEqual(['blocked', 1]);
    expect(repo.gate().approval.reason).toContain(
      'rolls that plan back, give it a plan of its own',
    );

    const env = { NODE: process.execPath, CLI };
    const plan = repo.run('bash', ['-c', `corrum() { "$NODE" "$CLI" "$@"; }; ${command}`], { env })
      .json.proposal_id;
    if (method === 'merge') repo.vote(plan, 'codex', 'APPROVE');
    else repo.json('decide', '--proposal', plan, '--outcome', 'approved');
    expect(repo.gate('--task', title).exit).toBe(0);
  },
);

test('the commits of a rebase merge are listed rather than guessed, and --commit settles it', () => {
  const { repo, refused, rollBack } = merged('rebase');
  expect(refused()).toMatch(/Perhaps part of it: \w{12} "Build it".*--commit/);
  expect(refused('--commit', 'nowhere')).toContain('not in the first-parent history');
  rollBack('--commit', 'main');
  expect(repo.read(CODE)).toBe('old\n');
});

test('a plan that spans merges is undone whole, and other work stays', () => {
  const { repo, id, rollBack } = merged();
  repo.commit({ 'src/cart.ts': 'cart\n' }, `Other work\n\nCorrum: ${id}-v2`);
  repo.git('switch', '-q', '-c', 'second');
  repo.commit({ [CODE]: 'newer\n' }, `Go on\n\nCorrum: ${id}`);
  repo.git('switch', '-q', 'main');
  repo.git('merge', '-q', '--no-ff', 'second');
  expect(rollBack().commits).toHaveLength(2);
  expect([repo.read(CODE), repo.read('src/cart.ts')]).toEqual(['old\n', 'cart\n']);
});

test('a dry run changes nothing, and a second rollback finds the work done', () => {
  const { repo, id, refused, rollBack } = merged();
  expect(repo.corrum(['rollback', '--proposal', id, '--dry-run']).stdout).toMatch(
    /Would undo 1 commit[^]*The gate blocks/,
  );
  expect([repo.git('branch', '--list', 'rollback/*'), repo.git('status', '-s')]).toEqual(['', '']);
  rollBack();
  repo.land();
  expect(refused()).toContain(`The branch rollback/${id} exists`);
  expect(refused('--branch', 'again')).toContain('is undone already');
});

test('uncommitted work, a refusing hook and a conflict each stop it and lose nothing', () => {
  const { repo, id, refused } = merged();
  repo.write({ 'notes.txt': 'mine' });
  expect(refused()).toContain('uncommitted changes: notes.txt');
  repo.write({
    'notes.txt': null,
    '.git/hooks/pre-commit': '#!/bin/sh\necho Not today >&2; exit 1\n',
  });
  chmodSync(repo.path('.git/hooks/pre-commit'), 0o755);
  expect(refused()).toContain('Not today');
  expect(existsSync(repo.path(`${RECORDS}/decisions/${id}.md`))).toBe(false);
  repo.commit({ '.git/hooks/pre-commit': null, [CODE]: 'later\n' });
  expect(refused('--commit', 'main~1')).toContain(`conflicts with later work in ${CODE}`);
});

test('under trust signed the decision counts with a key, and a missing key leaves no branch', () => {
  const keys = makeKeys();
  const { repo, id, refused, rollBack } = merged('merge', { [CONFIG]: keys.config });
  expect(refused()).toContain('--sign-key FILE');
  expect(refused('--sign-key', 'missing.key')).toContain('Nothing was changed');
  rollBack(...keys.flag('maintainer'));
  expect(repo.status(id).status).toBe('rejected');
});

test('a harmless change that was completed is undone from a folder that goes with it, and passes', () => {
  const repo = Repository.withBase();
  const id = repo.approved('guide', 'guide/**');
  repo.json('complete', '--proposal', id);
  repo.commit({ 'guide/start.md': 'Start here.\n' }, 'Write the guide');
  repo.git('switch', '-q', 'main');
  repo.git('merge', '-q', '--no-ff', 'feature');
  const { json, stderr } = repo.corrum(['rollback', '--proposal', id, '--json'], { cwd: 'guide' });
  expect(stderr).toBe('');
  expect(json).toMatchObject({
    files: ['guide/start.md'],
    gate: { verdict: 'pass' },
    command: `git push --set-upstream origin rollback/${id}`,
  });
  expect(repo.read(json.decision_file)).toMatch(/outcome: "?rejected/);
  expect(repo.status(id).status).toBe('implemented');
});

test('a proposal that was never merged has nothing to roll back', () => {
  const repo = Repository.withBase();
  const id = repo.propose('plan');
  expect(repo.corrum(['rollback', '--proposal', id]).stderr).toContain('is not on main');
});
