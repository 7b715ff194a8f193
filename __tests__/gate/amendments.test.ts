import { Agents } from '../support/agents.js';
import { Agent, SILENT } from '../support/hooks.js';
import { CONFIG, RECORDS, Repository } from '../support/repository.js';
import { makeKeys } from '../support/signing.js';

const LOGIN = 'src/auth/login.ts';
const MAIL = 'src/auth-mail/reset.ts';
const WHY = 'The mail must say when the link expires.';
const TRIGGERS = 'triggers.file_patterns = ["src/**"]\n';
const fileOf = (id) => `${RECORDS}/proposals/${id}.md`;

/** A change within the scope of an approved plan. */
function planned(config = '', ...flags) {
  const repo = Repository.withBase({ [CONFIG]: TRIGGERS + config });
  const id = repo.propose('Reset', '--scope', 'src/auth/**', ...flags);
  repo.write({ [LOGIN]: 'login\n' }).vote(id, 'codex', 'APPROVE');
  const amend = (path = MAIL, ...more) =>
    repo.json('amend', '--proposal', id, '--scope', path, '--reason', WHY, ...more).proposal_id;
  const widen = (path = MAIL) => {
    const amendment = amend(path);
    repo.vote(amendment, 'codex', 'APPROVE');
    return amendment;
  };
  return { repo, id, amend, widen };
}

describe('a file outside the scope', () => {
  test('goes from red to green by the gate’s commands, and only the addition is asked about', () => {
    const { repo, id } = planned('rules.require_verification = true');
    const agents = new Agents();
    const run = (...args) => repo.corrum([...args, '--json'], { env: agents.env });
    const { scope } = repo.write({ [MAIL]: 'mail\n' }).gate();
    expect(scope.command).toBe(`corrum amend --proposal ${id} --scope ${MAIL} --reason REASON`);
    expect(scope.undo_command).toBe(`corrum set-aside --base main -- ${MAIL}`);
    expect(run(...scope.command.split(' ').slice(1)).json.error.code).toBe('usage');

    const amended = run('amend', '--scope-from-diff', '--reason', WHY).json;
    expect(amended).toMatchObject({ amends: id, scope: [MAIL], status: 'pending_review' });
    expect(repo.gate().scope.command).toBe(amended.review_command);
    expect(repo.status('reset')).toMatchObject({ proposal_id: id, status: 'approved' });

    expect(run('review').status).toBe(0);
    const [review, verification, ...more] = agents.calls('codex').map(({ input }) => input);
    expect(more).toEqual([]);
    expect(review).toContain('vote on the amendment in question alone');
    expect(review).toMatch(
      /The plan that is amended[^]*Expire reset links[^]*in question[^]*The mail/,
    );
    expect(review).toContain(`File ${MAIL}`);
    expect(review).not.toContain(`File ${LOGIN}`);
    expect(verification).toMatch(/"The plan, [^]*An amendment that widens the plan[^]*The mail/);
    expect(repo.gate().verdict).toBe('pass');
  });

  test('is denied by the hook, which names the amendment and then its review', () => {
    const { repo, id, amend } = planned();
    const agent = new Agent(repo);
    expect(agent.asks(MAIL).reason).toContain(`corrum amend --proposal ${id} --scope ${MAIL}`);
    const amendment = amend();
    expect(agent.asks(MAIL).reason).toContain(`corrum review --proposal ${amendment}`);
    expect(agent.asks(LOGIN)).toMatchObject(SILENT);
    repo.vote(amendment, 'codex', 'APPROVE');
    expect(agent.asks(MAIL)).toMatchObject(SILENT);
    expect(repo.json('intent', 'select', amendment).intent).toMatchObject({
      id,
      scope: ['src/auth/**', MAIL],
    });
  });

  test('is to be undone first in a fork, whose votes on an amendment do not count', () => {
    const { repo, id, widen } = planned();
    repo.land().write({ [MAIL]: 'mail\n' });
    expect(repo.gate('--fork', '--proposal', id).scope.command).toMatch(/^corrum set-aside/);
    widen();
    expect(repo.gate('--fork').scope).toMatchObject({ status: 'failed', actor: 'human' });
    expect(repo.gate().verdict).toBe('pass');
  });
});

describe('an amendment', () => {
  test('that waits, is rejected or is broken blocks only its own files', () => {
    const { repo, id, amend } = planned();
    const amendment = amend();
    expect(repo.gate().verdict).toBe('pass');
    repo.vote(amendment, 'codex', 'REJECT');
    repo.land().write({ [LOGIN]: 'more\n' });
    expect(repo.gate('--proposal', id)).toMatchObject({
      verdict: 'pass',
      proposals: [{ proposal_id: id }],
    });
    const { scope } = repo.write({ [MAIL]: 'mail\n' }).gate('--proposal', id);
    expect(scope.reason).toMatch(/rejected by codex.*set-aside/);
    const again = repo.corrum([
      'amend',
      '--json',
      '--proposal',
      id,
      '--scope',
      MAIL,
      '--reason',
      'Please.',
    ]);
    expect(again.json.error.message).toContain(`${amendment} asks for those paths already`);
    expect(amend()).toBe(amendment);

    repo.write({ [MAIL]: null, [fileOf(amendment)]: Buffer.from([0xc3, 0x28]) }).land();
    expect(repo.write({ [LOGIN]: 'yet more\n' }).gate('--proposal', id).verdict).toBe('pass');
  });

  test('merges with the very same one from another branch, and each links the other way too', () => {
    const { repo, id, widen } = planned();
    repo.land();
    const first = widen();
    repo.commit();
    repo.git('switch', '-q', '-c', 'other', 'main');
    expect(widen()).not.toBe(first);
    repo.commit();
    repo.git('merge', '-q', '--no-edit', 'feature');
    repo.land().write({ [LOGIN]: 'more\n', [MAIL]: 'mail\n' });
    for (const named of [id, first]) expect(repo.gate('--proposal', named).verdict).toBe('pass');
  });

  test('covers nothing once its plan is edited, loses its approval or is gone', () => {
    const { repo, id, widen } = planned();
    const amendment = widen();
    repo.write({ [MAIL]: 'mail\n', [LOGIN]: null }).vote(id, 'codex', 'REVISE');
    expect(repo.gate().approval.reason).toContain(`${id}: A revision was asked for`);
    expect(repo.status(amendment).instructions).toContain(`Edit ${fileOf(id)}`);

    repo.revise(id).vote(id, 'codex', 'APPROVE');
    expect(repo.gate().scope.command).toMatch(/^corrum amend/);
    expect(repo.status(amendment).reason).toContain('an earlier version');
    expect(widen()).not.toBe(amendment);
    expect(repo.gate().verdict).toBe('pass');
    expect(repo.write({ [fileOf(id)]: null }).gate().approval.status).toBe('failed');
  });

  test('is completed, counted and traced with its plan', () => {
    const { repo, id, amend, widen } = planned();
    const [amendment, waiting] = [widen(), amend('src/other.ts')];
    expect(repo.json('complete', '--proposal', amendment).proposal_id).toBe(id);
    expect(repo.write({ [MAIL]: 'mail\n' }).gate().verdict).toBe('pass');
    repo.land();
    expect(repo.json('stats')).toMatchObject({ proposals: { total: 1 }, reviews: { total: 2 } });
    expect(repo.status(waiting).status).toBe('implemented');
    expect(repo.json('trace', MAIL).intents.map((intent) => intent.id)).toEqual([id]);
    expect(repo.json('rollback', '--proposal', amendment, '--dry-run').proposal_id).toBe(id);

    expect(repo.write({ [MAIL]: 'more\n' }).gate('--proposal', amendment).verdict).toBe('blocked');
    const late = repo.corrum([
      'amend',
      '--json',
      '--proposal',
      id,
      '--scope',
      'x',
      '--reason',
      WHY,
    ]);
    expect(late.json.error.code).toBe('wrong_status');
  });

  test.each([LOGIN, MAIL])(
    'is spent by a change of %s, and its plan’s renewal is not its own',
    (file) => {
      const { repo, id, widen } = planned('rules.spend_plans = true');
      const amendment = widen();
      repo.write({ [LOGIN]: null }).land();
      expect(repo.write({ [file]: 'first\n' }).gate('--proposal', id).verdict).toBe('pass');
      repo.land().write({ [MAIL]: 'second\n' });
      expect(repo.gate('--proposal', amendment).verdict).toBe('blocked');
      repo.vote(id, 'codex', 'APPROVE');
      expect(repo.gate().scope.command).toMatch(/^corrum amend/);
      widen();
      expect(repo.gate().verdict).toBe('pass');
    },
  );

  test('is no more than an unknown key without a digest, and is broken under another name', () => {
    const { repo, id, widen } = planned();
    const text = repo.read(fileOf(widen()));
    repo.write({ [fileOf('old')]: text.replace(/^amends_digest.*\n/m, '') });
    expect(repo.vote('old', 'codex', 'APPROVE')).not.toHaveProperty('amends');
    const { records } = repo.write({ [fileOf('renamed')]: text }).gate();
    expect(records.reason).toContain(`It amends "${id}", unlike its file name`);
  });
});

describe('an amendment is no cheaper than a plan', () => {
  test('it needs the plan’s whole panel, whoever claims to have written it', () => {
    const { repo, id, amend } = planned('[agents.ada]', '--reviewers', 'ada');
    repo.vote(id, 'ada', 'APPROVE');
    const amendment = amend(MAIL, '--planner', 'ada');
    const text = repo.read(fileOf(amendment)).replace(/^reviewers:\n.*\n/m, '');
    repo.write({ [fileOf(amendment)]: text, [MAIL]: 'mail\n' });
    repo.vote(amendment, 'claude', 'APPROVE');
    repo.vote(amendment, 'codex', 'APPROVE');
    expect(repo.gate().scope.reason).toContain('It needs the vote of ada');
  });

  test('neither its author nor the planner reviews it', () => {
    const { repo, amend } = planned();
    const amendment = amend(MAIL, '--planner', 'codex');
    repo.vote(amendment, 'claude', 'APPROVE');
    expect(repo.vote(amendment, 'codex', 'APPROVE')).toMatchObject({
      status: 'pending_review',
      reviewers: ['gemini'],
    });
  });

  test('it covers only what it names, and a policy file only by its path', () => {
    const { repo, amend, widen } = planned('rules.name_policy_files = true');
    const amendment = amend();
    const text = repo.read(fileOf(amendment)).replace(/^scope:\n.*\n/m, '');
    repo.write({ [fileOf(amendment)]: text, [MAIL]: 'mail\n' }).vote(amendment, 'codex', 'APPROVE');
    expect(repo.gate().scope.files).toEqual([MAIL]);
    widen('**');
    expect(repo.write({ [CONFIG]: '' }).gate().scope.files).toEqual([CONFIG]);
  });

  test('it meets a rule that asks for a plan only if reviewers approved that plan', () => {
    const rule = '[approvals.mail]\nwhen.paths = ["src/auth-mail/**"]\nany = [{ plan = true }]';
    const { repo, id, widen } = planned(rule);
    const mail = () => repo.gate()['approvals.mail'];
    repo.write({ [MAIL]: 'mail\n' });
    expect(mail().command).toMatch(/^corrum amend/);
    widen();
    expect(mail().status).toBe('passed');
    repo.vote(id, 'codex', 'REJECT');
    repo.json('decide', '--proposal', id, '--outcome', 'approved');
    expect(mail().reason).toContain('Only a decision approves');
  });

  test('a verification against it alone does not count', () => {
    const { repo, id, widen } = planned('rules.require_verification = true');
    const amendment = widen();
    const vote = ['--agent', 'codex', '--vote', 'APPROVE'];
    const { verification_file: file } = repo.json('verify', '--proposal', amendment, ...vote);
    expect(repo.gate().verdict).toBe('pass');
    const moved = repo
      .read(file)
      .replaceAll(id, amendment)
      .replace(repo.status(id).digest, repo.status(amendment).digest);
    repo.write({ [file]: null, [file.replace(id, amendment)]: moved });
    expect(repo.gate().verification.command).toContain(`--proposal ${id} `);
  });

  test('under signed trust it needs a signed vote of its own', () => {
    const keys = makeKeys();
    const repo = Repository.withBase({ [CONFIG]: keys.config }).write({
      [LOGIN]: 'a',
      [MAIL]: 'b',
    });
    const id = repo.propose('Reset', '--scope', LOGIN);
    repo.vote(id, 'codex', 'APPROVE', ...keys.flag('codex'));
    const amendment = repo.json('amend', '--scope', MAIL, '--reason', WHY).proposal_id;
    const vote = (about) => `${RECORDS}/reviews/${about}-codex.md`;
    const copied = repo
      .read(vote(id))
      .replaceAll(id, amendment)
      .replace(repo.status(id).digest, repo.status(amendment).digest);
    expect(repo.write({ [vote(amendment)]: copied }).gate().verdict).toBe('blocked');
    repo.vote(amendment, 'codex', 'APPROVE', ...keys.flag('codex'));
    expect(repo.gate().verdict).toBe('pass');
  });
});

test('corrum amend says what is wrong with a request, and writes nothing', () => {
  const { repo, id } = planned();
  const refusal = (...flags) =>
    repo.corrum(['amend', '--json', '--reason', WHY, ...flags]).json.error.message;
  const pending = repo.propose('Pending', '--scope', 'lib/**');
  const other = repo.approved('Other', 'docs/**');
  repo.commit();
  expect(refusal('--scope', MAIL)).toContain(other);
  expect(refusal('--proposal', id)).toContain('must add a path');
  expect(refusal('--proposal', id, '--scope', '../x')).toContain('has ".."');
  expect(refusal('--proposal', id, '--scope-from-diff')).toContain('Every changed file');
  expect(refusal('--proposal', pending, '--scope', MAIL)).toContain(
    `"scope" in ${fileOf(pending)}`,
  );
  expect(repo.git('status', '--short')).toBe('');
});
