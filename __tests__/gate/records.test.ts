import { RECORDS, Repository } from '../support/repository.js';
import { paste } from '../support/shell.js';

const LOGIN = 'src/auth/login.ts';
const proposalFile = (id) => `${RECORDS}/proposals/${id}.md`;
const reviewFile = (id) => `${RECORDS}/reviews/${id}-codex.md`;

/** An approved plan on the base, and a change within its scope. */
function withLandedPlan() {
  const repo = Repository.withBase();
  const id = repo.approved('Login', 'src/auth/**');
  repo.land().write({ [LOGIN]: 'x\n' });
  return { repo, id };
}

describe('a record on the base', () => {
  test('cannot be deleted or edited, and the command restores it', () => {
    const repo = Repository.withBase();
    const id = repo.approved('Login', LOGIN);
    repo.vote(id, 'gemini', 'REJECT');
    const file = `${RECORDS}/reviews/${id}-gemini.md`;
    const approval = repo.land().read(file).replace('REJECT', 'APPROVE');

    for (const content of [null, approval]) {
      repo.commit({ [file]: content, [LOGIN]: 'x\n' });
      const { exit, records } = repo.gate();
      expect({ exit, ...records }).toMatchObject({ exit: 1, status: 'failed', files: [file] });
      paste(repo, records.command, { cwd: 'src' });
      expect(repo.read(file)).toContain('REJECT');
    }
  });

  test('may be edited while it is an open proposal, and not once that is completed', () => {
    const { repo, id } = withLandedPlan();
    const text = repo.read(proposalFile(id));
    expect(repo.revise(id).gate().records.status).toBe('passed');
    repo.write({ [proposalFile(id)]: text }).json('complete', '--proposal', id);
    expect(repo.land().revise(id).gate().records).toMatchObject({
      status: 'failed',
      files: [proposalFile(id)],
    });
  });

  test('that approves with no digest keeps its proposal from being widened', () => {
    const repo = Repository.withBase({
      [proposalFile('login')]: '---\nscope: [docs]\n---\nExplain the login.\n',
      [reviewFile('login')]: '---\nvote: APPROVE\n---\n',
    });
    repo.write({ [proposalFile('login')]: '---\nscope: [src]\n---\nChange it.\n', [LOGIN]: '' });
    expect(repo.gate()).toMatchObject({
      exit: 1,
      records: { status: 'failed' },
      next_action: 'request_review',
    });
  });
});

describe('an approval', () => {
  test('goes stale when the scope is widened', () => {
    const { repo, id } = withLandedPlan();
    repo.write({
      [proposalFile(id)]: repo.read(proposalFile(id)).replace('src/auth/**', 'src/**'),
    });
    expect(repo.gate()).toMatchObject({
      exit: 1,
      next_action: 'request_review',
      proposals: [{ votes: [{ counts_as: null, cause: expect.stringContaining('stale') }] }],
    });
  });

  test('survives a rebase and a CRLF checkout', () => {
    const repo = Repository.withBase();
    const id = repo.approved('Login', LOGIN);
    repo.commit({ [LOGIN]: 'x\n' });
    repo.git('switch', '-q', 'main');
    repo.commit({ 'other.ts': 'x\n' });
    repo.git('rebase', '-q', 'main', 'feature');
    expect(repo.gate('--head', 'HEAD')).toMatchObject({ exit: 0, approval: { status: 'passed' } });

    const windows = new Repository();
    windows.git('clone', '-q', '-c', 'core.autocrlf=true', repo.root, '.');
    expect(windows.read(proposalFile(id))).toContain('\r\n');
    expect(windows.status(id).status).toBe('approved');
    expect(windows.gate('--base', 'origin/main')).toMatchObject({
      exit: 0,
      approval: { status: 'passed' },
    });
  });

  test('cannot be copied to another proposal of the same text', () => {
    const { repo, id } = withLandedPlan();
    repo.write({
      [proposalFile('copy')]: repo.read(proposalFile(id)),
      [reviewFile('copy')]: repo.read(reviewFile(id)).replace(id, 'copy'),
    });
    expect(repo.gate()).toMatchObject({ exit: 1, proposals: [{ status: 'pending_review' }] });
  });

  test('serves the change that completes its proposal, and no later one', () => {
    const { repo, id } = withLandedPlan();
    repo.json('complete', '--proposal', id);
    expect(repo.gate().exit).toBe(0);
    repo.land().write({ [LOGIN]: 'y\n' });
    expect(repo.gate('--proposal', id)).toMatchObject({ exit: 1, next_action: 'create_proposal' });
  });

  test('counts for a fork only once it is on the base', () => {
    const repo = Repository.withBase();
    const id = repo.approved('Login', LOGIN);
    const plan = repo.commit();
    repo.commit({ [LOGIN]: 'x\n' });
    expect(repo.gate('--fork')).toMatchObject({ exit: 1, approval: { actor: 'human' } });
    expect(repo.gate('--fork', '--base', plan, '--proposal', id).exit).toBe(0);
  });
});

describe('linking', () => {
  test('a plan on the base serves only the change that names it', () => {
    const { repo, id } = withLandedPlan();
    expect(repo.gate()).toMatchObject({ exit: 1, proposals: [] });
    expect(repo.gate('--proposal', id)).toMatchObject({
      exit: 0,
      matched_rules: { proposals: [id] },
    });
  });

  test('naming a proposal that does not exist blocks, and suggests the one that does', () => {
    const { repo, id } = withLandedPlan();
    const { exit, approval } = repo
      .write({ [LOGIN]: null, 'cart.ts': '' })
      .gate('--proposal', `${id}n`);
    expect(exit).toBe(1);
    expect(approval.reason).toContain(`"${id}"`);
  });

  test('no other record is read: the gate passes with their objects gone', () => {
    const repo = Repository.withBase({
      [proposalFile('old')]: 'Old plan\n',
      [reviewFile('old')]: 'Old vote\n',
    });
    repo.approved('Login', LOGIN);
    repo.commit({ [LOGIN]: 'x\n' });
    for (const file of [proposalFile('old'), reviewFile('old')]) {
      const id = repo.git('rev-parse', `main:${file}`);
      repo.write({ [`.git/objects/${id.slice(0, 2)}/${id.slice(2)}`]: null });
    }
    expect(repo.gate('--head', 'HEAD')).toMatchObject({ exit: 0, warnings: [] });
    expect(repo.gate('--head', 'HEAD', '--proposal', 'old').exit).toBe(2);
  });
});
