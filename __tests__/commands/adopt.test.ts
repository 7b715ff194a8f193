import { symlinkSync } from 'node:fs';
import { Agents } from '../support/agents.js';
import { Agent } from '../support/hooks.js';
import { CONFIG, Repository, scratchFolder } from '../support/repository.js';

const LOGIN = 'src/auth/login.ts';
const FOLDER = 'openspec/changes/add-lockout';
const ARCHIVED = 'openspec/changes/archive/2026-01-31-add-lockout';
const TASKS =
  '## Tasks\n\n- [ ] Count failures in `src/auth/login.ts`\n- [ ] Add `src/auth/lockout.ts`\n';
const OPENSPEC = {
  [`${FOLDER}/proposal.md`]: '# Change: Lock accounts\n\nLock an account after five failures.\n',
  [`${FOLDER}/tasks.md`]: TASKS,
  [`${FOLDER}/specs/auth/spec.md`]: '## ADDED Requirements\n\nAn account locks.\n',
};
const ticked = (text) => text.replaceAll('[ ]', '[x]');

function adopted(base = {}, files = { ...OPENSPEC, [LOGIN]: 'locks\n' }, from = FOLDER) {
  const repo = Repository.withBase(base).write(files);
  const { proposal_id: id, file } = repo.json('propose', '--from', from);
  repo.vote(id, 'codex', 'APPROVE');
  return { repo, id, file };
}

test('the title is the plan’s, the scope is the diff’s, and the plan’s files are not held to it', () => {
  const { repo, id, file } = adopted();
  expect(id).toMatch(/^\d{8}-add-lockout$/);
  expect(repo.read(file)).toContain('title: Lock accounts\n');
  expect(repo.status(id).scope).toEqual([LOGIN]);
  expect(repo.gate().exit).toBe(0);
  repo.write({ 'openspec/changes/add-lockout-2/run.sh': 'x' });
  expect(repo.gate().scope.files).toEqual(['openspec/changes/add-lockout-2/run.sh']);
});

test('with no code yet, the scope is the files that the plan names', () => {
  const { repo, id } = adopted({ [LOGIN]: 'open\n' }, OPENSPEC, `${FOLDER}/tasks.md`);
  expect(repo.status(id).scope).toEqual(['src/auth/lockout.ts', LOGIN]);
});

test('a plan that names no file covers none', () => {
  const { repo } = adopted({}, { 'notes/idea.md': '# Idea\n\nLock accounts.\n' }, 'notes/idea.md');
  expect(repo.write({ [LOGIN]: 'locks\n' }).gate().scope.files).toEqual([LOGIN]);
});

test('ticking and archiving keep the votes, and the merged specs are the plan’s own', () => {
  const { repo } = adopted();
  repo.commit({ [`${FOLDER}/tasks.md`]: ticked(TASKS) });
  repo.run('mkdir', ['-p', 'openspec/changes/archive']);
  repo.git('mv', FOLDER, ARCHIVED);
  repo.commit({ 'openspec/specs/auth/spec.md': 'An account locks.\n' });
  expect(repo.gate('--head', 'HEAD')).toMatchObject({ exit: 0, approval: { status: 'passed' } });
});

test.each([
  ['an edit', { [`${FOLDER}/tasks.md`]: `${TASKS}- [ ] Log the password\n` }],
  ['a new file', { [`${FOLDER}/design.md`]: 'Log the password.\n' }],
  ['a removed file', { [`${FOLDER}/tasks.md`]: null }],
])('%s makes the votes stale', (_, edit) => {
  const { repo, id } = adopted();
  repo.write(edit);
  expect(repo.status(id).status).toBe('pending_review');
  expect(repo.gate()).toMatchObject({ exit: 1, next_action: 'request_review' });
});

test("an approval on the forge outlasts an edit of the code, and not one of the plan's files", () => {
  const config = 'agents.lead.logins = ["lead"]\nroles.default_reviewers = ["lead"]\n';
  const repo = Repository.withBase({ [CONFIG]: config }).write({ ...OPENSPEC, [LOGIN]: 'locks\n' });
  repo.json('propose', '--from', FOLDER);
  const seen = repo.commit();
  const exitAfter = (edit) =>
    repo.gate('--head', repo.commit(edit), '--review', `lead:approved:${seen}`).exit;
  expect(exitAfter({ [LOGIN]: 'locks at once\n' })).toBe(0);
  expect(exitAfter({ [`${FOLDER}/tasks.md`]: `${TASKS}- [ ] Log the password\n` })).toBe(1);
  expect(exitAfter({ [`${FOLDER}/tasks.md`]: TASKS })).toBe(0);
  expect(exitAfter({ [`${FOLDER}/design.md`]: 'Log the password.\n' })).toBe(1);
});

test('a vote with no digest goes stale too', () => {
  const { repo, id } = adopted();
  repo.write({ [`docs/corrum/reviews/${id}-codex.md`]: 'Vote: APPROVE\n' });
  expect(repo.status(id).status).toBe('approved');
  repo.write({ [`${FOLDER}/design.md`]: 'Log the password.\n' });
  expect(repo.status(id).status).toBe('pending_review');
});

test('a missing plan approves nothing, even by a decision', () => {
  const { repo, id } = adopted();
  repo.write({ [FOLDER]: null });
  repo.write({ [`docs/corrum/decisions/${id}.md`]: '## Outcome: APPROVED\n' });
  const { exit, approval } = repo.gate();
  expect([exit, approval.reason]).toEqual([1, expect.stringContaining(`${FOLDER}: It is missing`)]);
});

test('a later change is linked by ticking the plan off, and the hook lets it', () => {
  const { repo } = adopted({ [LOGIN]: 'open\n' }, OPENSPEC);
  repo.land().write({ [LOGIN]: 'locks\n' });
  expect(repo.gate().next_action).toBe('create_proposal');
  repo.write({ [`${FOLDER}/tasks.md`]: ticked(TASKS) });
  expect(repo.gate().exit).toBe(0);
  const agent = new Agent(repo);
  expect(agent.asks(`${FOLDER}/specs/auth/spec.md`).decision).toBeUndefined();
  expect(agent.asks(LOGIN).decision).toBeUndefined();
  repo.write({ [`${FOLDER}/design.md`]: 'Log the password.\n' });
  expect(agent.asks(LOGIN).decision).toBe('deny');
});

test('a verification outlasts a tick, and no edit of the code', () => {
  const { repo, id } = adopted({ [CONFIG]: 'rules.require_verification = true\n' });
  repo.json('verify', '--proposal', id, '--agent', 'codex', '--vote', 'APPROVE');
  expect(repo.write({ [`${FOLDER}/tasks.md`]: ticked(TASKS) }).gate().exit).toBe(0);
  expect(repo.write({ [LOGIN]: 'other\n' }).gate().verification.status).toBe('failed');
});

test('the reviewer reads every file of the plan, which Corrum does not rewrite', () => {
  const repo = Repository.withBase().write({ ...OPENSPEC, [LOGIN]: 'locks\n' });
  const id = repo.json('propose', '--from', FOLDER).proposal_id;
  const agents = new Agents({ codex: 'REVISE' });
  const { json } = repo.corrum(['review', '--proposal', id, '--revise', '--json'], {
    env: agents.env,
  });
  for (const text of Object.values(OPENSPEC))
    expect(agents.calls('codex')[0].input).toContain(text.trim());
  expect(agents.calls('claude')).toEqual([]);
  expect(json.instructions).toContain(`Edit ${FOLDER}`);
});

test('the gate points to the plan that the change carries', () => {
  const repo = Repository.withBase({ 'docs/plans/old.md': '- [ ] Old\n' });
  repo.write({ ...OPENSPEC, [LOGIN]: 'locks\n', 'docs/plans/old.md': '- [x] Old\n' });
  expect(repo.gate().approval).toMatchObject({
    command: 'corrum review',
    reason: expect.stringContaining(FOLDER),
  });
  repo.write({ 'docs/plans/new.md': '# New\n' });
  expect(repo.gate().approval.command).toBe('corrum propose --from docs/plans/new.md');
});

test('a plain folder gives no cover to the code in it', () => {
  const files = { 'src/auth/plan.md': '# Plan\n\nLock accounts.\n', [LOGIN]: 'locks\n' };
  const repo = Repository.withBase().write(files);
  const id = repo.json('propose', '--from', 'src/auth', '--scope', 'docs/**').proposal_id;
  repo.vote(id, 'codex', 'APPROVE');
  expect(repo.gate().scope.files).toEqual([LOGIN]);
});

test('code that is deleted from a plan’s folder is held to the scope', () => {
  const [guard, notes] = [`${FOLDER}/auth/guard.js`, `${FOLDER}/notes.md`];
  const repo = Repository.withBase({ ...OPENSPEC, [guard]: 'check();\n', [notes]: 'Notes\n' });
  repo.git('rm', '-q', guard, notes);
  const { proposal_id: id } = repo.json('propose', '--from', FOLDER, '--scope', LOGIN);
  repo.vote(id, 'codex', 'APPROVE');
  expect(repo.gate().scope.files).toEqual([guard]);
});

test('a picture is the plan’s own, and the reviewer is told that it is not shown', () => {
  const picture = `${FOLDER}/auth/flow.png`;
  const repo = Repository.withBase().write({ ...OPENSPEC, [picture]: 'unlock();\n' });
  const agents = new Agents();
  expect(repo.corrum(['review'], { env: agents.env }).status).toBe(0);
  expect(agents.calls('codex')[0].input).toMatch(new RegExp(`not shown.*\\n${picture}\\n`));
});

test('--scope-from-diff names the changed files, and not their folder', () => {
  const files = Array.from({ length: 16 }, (_, at) => `backend/${at}.py`);
  const repo = Repository.withBase({ 'backend/keys.py': 'x' });
  repo.write(Object.fromEntries(files.map((file) => [file, 'x'])));
  expect(repo.status(repo.propose('Many', '--scope-from-diff')).scope).toEqual(files.sort());
});

describe('adoption is refused', () => {
  const repo = Repository.withBase({ '.gitignore': '.cursor/\n' }).write({
    ...OPENSPEC,
    '.cursor/plans/a.plan.md': '# A\n',
    'docs/plans/long.md': 'word '.repeat(220_000),
    'docs/plans/latin.md': Buffer.from('# Caf\xe9\n', 'latin1'),
    'specs/001-linked/spec.md': '# Linked\n',
    'notes.txt': 'A plan',
    'docs/plans/empty.md': '\n',
  });
  const outside = new Repository(scratchFolder()).write({ 'plan.md': '# Outside\n' });
  symlinkSync(outside.path('plan.md'), repo.path('specs/001-linked/plan.md'));
  symlinkSync(outside.root, repo.path('elsewhere'));
  beforeAll(() => repo.json('propose', '--from', FOLDER));

  test.each([
    ['docs/plans/none.md', /no such file/],
    ['.cursor/plans/a.plan.md', /git add --force/],
    ['docs/plans/long.md', /limit of 1 MiB/],
    ['docs/plans/latin.md', /Save it as UTF-8/],
    ['specs/001-linked', /plan\.md: It is a link/],
    ['elsewhere/plan.md', /It is a link/],
    ['../plan.md', /outside the repository/],
    ['notes.txt', /A plan is a markdown file/],
    ['docs/plans/empty.md', /It is empty/],
    ['docs', /own records/],
    [FOLDER, /adopts it already/],
  ])('for %s', (from, message) => {
    const { status, stderr } = repo.corrum(['propose', '--from', from]);
    expect([status, stderr]).toEqual([2, expect.stringMatching(message)]);
    expect(repo.git('ls-files', '-o', 'docs/corrum').split('\n')).toHaveLength(1);
  });
});
