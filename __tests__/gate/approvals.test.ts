import { CONFIG, RECORDS, Repository } from '../support/repository.js';

const PAY = 'src/payments/charge.ts';
const AUTH = 'src/auth/reset.ts';
const LONG = Array.from({ length: 30 }, (_, line) => `line ${line}\n`).join('');

const PAYMENTS = `
[groups]
security = ["@Sec-One", "@org/security"]

[approvals.payments]
when = { paths = ["src/payments/**"] }
any = [{ from = ["security"] }]
veto = ["security"]
`;
const MAINTAINERS = 'approvals.risky.any = [{ plan = true }, { from = ["role:maintain"] }]';

const approval = (commit, login = 'sec-one') => ['--review', `${login}:approved:${commit}`];

function onMain(repo, files) {
  repo.git('switch', '-q', 'main');
  repo.commit(files);
  repo.git('switch', '-q', 'feature');
}

describe('an approval', () => {
  let repo, seen;
  beforeEach(() => {
    repo = Repository.withBase({ [CONFIG]: PAYMENTS, [PAY]: LONG, 'src/payments/tax.ts': LONG });
    seen = repo.commit({ [PAY]: `${LONG}new\n`, 'src/payments/tax.ts': `${LONG}new\n` });
  });
  const judged = () => repo.gate('--head', 'HEAD', ...approval(seen))['approvals.payments'];

  test('survives edits elsewhere, "Update branch" and a rebase', () => {
    expect(repo.gate()).toMatchObject({ exit: 1, next_action: 'escalate_human' });
    repo.commit({ 'src/cart.ts': 'more' });
    onMain(repo, { 'README.md': 'moved on', 'src/payments/other.ts': 'by someone else' });
    expect(judged().status).toBe('passed');
    repo.git('merge', '-q', 'main');
    expect(judged().status).toBe('passed');
    repo.git('rebase', '-q', 'main');
    expect(judged().status).toBe('passed');
  });

  test.each([
    ['changes', () => repo.commit({ [PAY]: `${LONG}other\n` })],
    ['joins', () => repo.commit({ 'src/payments/refund.ts': 'new' })],
    ['leaves', () => repo.commit({ [PAY]: LONG })],
    ['is deleted', () => repo.commit({ [PAY]: null })],
    ['gets a new mode', () => repo.run('chmod', ['+x', PAY]) && repo.commit()],
  ])('lapses when a file of the rule %s', (_, push) => {
    push();
    expect(judged()).toMatchObject({
      status: 'failed',
      reason: expect.stringContaining('changed since. Ask for a new approval.'),
    });
  });

  test("outlasts the base's edit of its file until the branch takes that in", () => {
    onMain(repo, { [PAY]: `first\n${LONG}` });
    repo.commit({ 'src/cart.ts': 'more' });
    expect(judged().status).toBe('passed');
    repo.git('merge', '-q', 'main');
    expect(judged().status).toBe('failed');
  });

  test('lapses when a later edit reaches the rule through a rename on the base', () => {
    onMain(repo, { 'src/fees.ts': `fees\n${LONG.toUpperCase()}` });
    repo.git('merge', '-q', 'main');
    seen = repo.commit();
    onMain(repo, { 'src/fees.ts': null, 'src/payments/fees.ts': `fees\n${LONG.toUpperCase()}` });
    repo.commit({ 'src/fees.ts': `fees\n${LONG.toUpperCase()}unseen\n` });
    expect(judged().reason).toContain('src/payments/fees.ts changed since');
  });

  test('covers nothing that is not committed, and no commit that cannot be found', () => {
    repo.write({ [PAY]: 'unseen' });
    expect(repo.gate(...approval('HEAD')).exit).toBe(1);
    for (const commit of ['unknown', 'f'.repeat(40)]) {
      const result = repo.gate('--head', 'HEAD', ...approval(commit));
      expect(result['approvals.payments'].reason).toMatch(/ask for a new approval/i);
    }
  });

  test('is in `reproduce`, with every other fact', () => {
    const facts = [
      ...['--author', 'Writer', '--review', `lead:changes_requested:${seen}`],
      ...['--review', `lead:dismissed:${seen}:boss`, ...approval(seen, 'Member')],
      ...['--member', 'lead:@org/security', '--member', 'member:@ORG/security'],
      ...['--member', 'boss:role:admin', '--member', 'stranger:unknown'],
    ];
    const { reproduce, requirements, verdict } = repo.gate(...facts);
    expect(verdict).toBe('pass');
    const again = repo.gate(...reproduce.replaceAll("'", '').split(' ').slice(2));
    expect(again.requirements).toEqual(requirements);
  });
});

test("a maintainer's Approve lets a fork's risky change in, with no plan", () => {
  const repo = Repository.withBase({
    [CONFIG]: `corrum.project_id = "a/b"\nrules.trust = "signed"\n${MAINTAINERS}`,
  });
  const head = repo.commit({ [AUTH]: 'new' });
  const blocked = repo.gate('--fork');
  expect(blocked.approval).toMatchObject({ actor: 'human', approvers: ['role:maintain'] });
  const flags = ['--fork', ...approval(head, 'lead')];
  expect(repo.gate(...flags, '--member', 'lead:role:write').exit).toBe(1);
  expect(repo.gate(...flags, '--member', 'lead:role:admin')).toMatchObject({
    exit: 0,
    approval: { status: 'passed' },
    scope: { status: 'skipped' },
  });
});

test("the base's CODEOWNERS counts, in its first place, file by file and for records too", () => {
  const repo = Repository.withBase({
    [CONFIG]: 'rules.codeowners = true',
    '.github/CODEOWNERS': `\uFEFF/lib/ @lib-owner\r\n/${RECORDS}/decisions/ @boss\r\n!x @a\r\n`,
    CODEOWNERS: '* @anyone',
  });
  const seen = repo.commit({ 'lib/a.ts': '1', 'lib/b.ts': '1', '.github/CODEOWNERS': '' });
  expect(repo.gate(...approval(seen, 'anyone')).owners.files).toEqual(['lib/a.ts', 'lib/b.ts']);
  const passed = repo.gate(...approval(seen, 'lib-owner'));
  expect(passed).toMatchObject({ exit: 0, warnings: [{ code: 'owners_line_skipped', line: 3 }] });
  repo.commit({ 'lib/b.ts': '2', [`${RECORDS}/decisions/old.md`]: 'Approved' });
  expect(repo.gate(...approval(seen, 'lib-owner')).owners).toMatchObject({
    files: ['lib/b.ts', `${RECORDS}/decisions/old.md`],
    approvers: ['@lib-owner', '@boss'],
  });
});

test("a layer of a stack meets the trunk's rules, whatever the layer below makes of them", () => {
  const repo = Repository.withBase({ [CONFIG]: PAYMENTS });
  const below = repo.commit({ [CONFIG]: '' });
  repo.commit({ [PAY]: 'new' });
  expect(repo.gate('--base', below).exit).toBe(0);
  const layer = repo.gate('--base', below, '--trunk', 'main');
  expect(layer['approvals.payments'].files).toEqual([PAY]);
  expect(layer.reproduce).toContain('--trunk main');
});

test('`when.base` goes by the branch that names the base, and applies where none does', () => {
  const rule =
    'approvals.release = { when = { base = ["release/*"] }, any = [{ from = ["@lead"] }] }';
  const repo = Repository.withBase({ [CONFIG]: rule });
  const base = repo.git('rev-parse', 'HEAD');
  repo.git('branch', 'release/1');
  repo.commit({ 'src/cart.ts': 'new' });
  expect(repo.gate().exit).toBe(0);
  expect(repo.gate('--base', 'release/1').reproduce).toContain('--base-branch release/1');
  expect(repo.gate('--base', base)['approvals.release'].reason).toContain('In doubt');
  expect(repo.gate('--base', base, '--base-branch', 'main').exit).toBe(0);
});

test.each([
  [1, 'Co-authored-by: Codex <noreply@openai.com>', 'pass'],
  [2, 'Co-authored-by: Codex <noreply@openai.com>', 'blocked'],
  [2, '    Co-authored-by: Codex <noreply@openai.com>', 'blocked'],
  [2, 'Assisted-by: an editor (model: gpt-5)', 'blocked'],
  [2, 'Co-authored-by: Claude <noreply@anthropic.com>', 'pass'],
  [2, 'Co-authored-by: Codex Fan <fan@example.invalid>', 'pass'],
])('in edition %i, a plan that codex approved and "%s" give %s', (edition, trailer, verdict) => {
  const repo = Repository.withBase({ [CONFIG]: `corrum.edition = ${edition}` });
  const id = repo.approved('Reset links', AUTH);
  repo.commit({ [AUTH]: 'new' }, `Expire links\n\n${trailer}`);
  const result = repo.gate();
  expect(result.verdict).toBe(verdict);
  if (verdict === 'pass') return;
  expect(result.approval.command).toContain('--agent gemini');
  repo.vote(id, 'gemini', 'APPROVE');
  expect(repo.gate().verdict).toBe('pass');
});

test('an agent with no logins approves by the verification that the gate prints', () => {
  const repo = Repository.withBase({
    [CONFIG]: 'agents.lead = {}\napprovals.all.any = [{ from = ["lead"] }]',
  });
  repo.commit({ 'src/cart.ts': 'new' });
  expect(repo.gate().next_action).toBe('create_proposal');
  const id = repo.propose('Cart', '--scope', 'src/cart.ts');
  expect(repo.gate()['approvals.all'].command).toContain(`verify --proposal ${id} --agent lead`);
  repo.json('verify', '--proposal', id, '--agent', 'lead', '--vote', 'APPROVE');
  expect(repo.gate().exit).toBe(0);
  repo.write({ 'src/cart.ts': 'newer' });
  expect(repo.gate().exit).toBe(1);
});

test.each([
  ['approvals.a.any = [{ from = ["securty"] }]', 'Did you mean "security"?'],
  ['approvals.a.veto = ["someone"]', 'write "@someone" for a login'],
  ['approvals.a.any = [{}]', 'is an empty route'],
  ['approvals.a.any = [{ plan = false }]', 'is an empty route'],
  ['approvals.a.any = [{ when = {} }]', 'is an empty route'],
  ['approvals.a.any = []', 'must not be empty'],
  ['approvals.a.any = [{ plan = true, count = 2 }]', 'counts nobody'],
  ['approvals.a.any = [{ from = ["security", "@ONE"], count = 2 }]', 'only 1 approval'],
  ['approvals.a.any = [{ from = ["bot", "@bot[bot]"], count = 2 }]', 'only 1 approval'],
  ['approvals.a.any = [{ from = ["role:owner"] }]', 'read, triage, write'],
  ['approvals.a.when = { path = ["src"] }', 'Did you mean "paths"?'],
  ['approvals.a.when = { not = {} }', 'is empty'],
  ['approvals.risky.when = { paths = ["src"] }', 'fits when [triggers] do'],
  ['approvals.a.when = { not = { paths = ["!docs"] } }', 'only excludes'],
  ['approvals.a.when = { authors = ["securty"] }', 'Did you mean "security"?'],
  ['groups.more = ["security"]', 'holds the group security'],
  ['groups.codex = ["@two"]', "has an agent's name"],
  ['agents.twin.logins = ["Bot[bot]"]', 'Keep one'],
  ['github.skip_label_from = ["nobody"]', 'names no group or agent'],
  ['corrum.edition = 3', '2 at most'],
])('%s is a located error', (line, cause) => {
  const repo = new Repository().write({
    [CONFIG]: `groups.security = ["@one"]\nagents.bot.logins = ["bot[bot]"]\n${line}\n`,
  });
  const { status, json } = repo.corrum(['config', 'validate', '--json']);
  expect(status).toBe(2);
  expect(json.error.message).toContain(`${CONFIG}:3`);
  expect(json.error.message).toContain(cause);
});

test.each([
  ['--review', 'lead:approved'],
  ['--review', 'lead:lgtm:HEAD'],
  ['--member', 'lead:maintain'],
])('%s %s is refused, with the right form', (...flags) => {
  expect(Repository.withBase().gate(...flags)).toMatchObject({
    exit: 2,
    error: { code: 'usage', message: expect.stringContaining('must be LOGIN:') },
  });
});

test('a NUL byte hides no lines from a limit on size', () => {
  const repo = Repository.withBase({
    [CONFIG]: 'approvals.all.any = [{ when = { not = { min_lines = 10 } } }]',
  });
  expect(repo.write({ 'a.js': 'short\n' }).gate().exit).toBe(0);
  expect(repo.write({ 'a.js': `\0${LONG}` }).gate().exit).toBe(1);
});

test('a contributor counts unless the config says otherwise', () => {
  const exits = ['', 'rules.contributors_may_approve = false'].map((setting) => {
    const repo = Repository.withBase({ [CONFIG]: setting + PAYMENTS });
    const head = repo.commit({ [PAY]: 'new' });
    return ['Sec-One', 'unknown', 'other'].map(
      (login) => repo.gate(...approval(head), '--contributor', login).exit,
    );
  });
  expect(exits).toEqual([
    [0, 0, 0],
    [1, 1, 0],
  ]);
});

test.each([
  ['approvals.risky.any = [{ plan = true }, { from = ["@lead"] }]', AUTH, true],
  ['approvals.risky.any = [{ from = ["@lead"] }]', AUTH, false],
  ['approvals.pay.when = { paths = ["src/payments"] }', PAY, true],
  ['approvals.pay.when = { paths = ["src/payments"] }', 'src/cart.ts', false],
  [PAYMENTS, PAY, false],
])('under %s, the hook asks for a plan before an edit of %s: %s', (config, file, asks) => {
  const repo = Repository.withBase({ [CONFIG]: config });
  const call = {
    hook_event_name: 'PreToolUse',
    cwd: repo.root,
    tool_name: 'Write',
    tool_input: { file_path: repo.path(file), content: 'new' },
  };
  const { stdout, stderr } = repo.corrum(['hook', 'claude'], { input: JSON.stringify(call) });
  expect(stderr).toBe('');
  expect(stdout.includes('only under an approved proposal')).toBe(asks);
  if (file !== AUTH)
    expect(repo.json('analyze', '--task', 'Work', '--files', file).requires_corrum).toBe(asks);
});

test('an approval by someone who is not an approver is named, with the role that falls short', () => {
  const repo = Repository.withBase({
    [CONFIG]: `${MAINTAINERS}\nrules.codeowners = true\n${PAYMENTS}`,
    CODEOWNERS: '/src/ @owner\n',
  });
  const head = repo.commit({ [AUTH]: 'new\n', [PAY]: 'new\n' });
  const flags = [...approval(head, 'helper'), '--member', 'helper:role:write'];
  const note = 'helper: Has the role write, and is not among the approvers.';
  const result = repo.gate(...flags);
  for (const name of ['approval', 'approvals.payments', 'owners'])
    expect(result[name]).toMatchObject({ status: 'failed', reason: expect.stringContaining(note) });
  expect(repo.corrum(['gate', ...flags]).stdout.split(note)).toHaveLength(4);
});
