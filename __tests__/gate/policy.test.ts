import { CONFIG, Repository } from '../support/repository.js';

const LOGIN = 'src/auth/login.ts';

describe('the base makes the rules', () => {
  test.each([
    ['empties the triggers', { [CONFIG]: '[triggers]\nfile_patterns = []\nkeywords = []\n' }],
    ['sets enabled = false', { [CONFIG]: 'corrum.enabled = false\n' }],
    ['exempts itself', { [CONFIG]: '[[exempt]]\npaths = ["**"]\n' }],
    ['deletes the config', { [CONFIG]: null }],
    ['edits what the config extends', { 'team.toml': 'corrum.mode = "warn"\n' }],
    ['adds an .intentignore', { '.intentignore': '*\n' }],
  ])('a change that %s is blocked', (_, files) => {
    const repo = Repository.withBase({ [CONFIG]: 'extends = "team.toml"\n', 'team.toml': '' });
    repo.commit({ ...files, [LOGIN]: 'x\n' });
    expect(repo.gate()).toMatchObject({
      exit: 1,
      enforced: true,
      matched_rules: { file_patterns: ['**/auth/**'], policy_files: Object.keys(files) },
    });
  });

  test('a reviewer that the change itself appoints has no vote', () => {
    const repo = Repository.withBase();
    repo.write({ [CONFIG]: 'roles.default_reviewers = ["friend"]\n[agents.friend]\n' });
    repo.vote(repo.propose('Appoint', '--scope', CONFIG), 'friend', 'APPROVE');
    expect(repo.gate()).toMatchObject({ exit: 1, proposals: [{ reviewers: ['codex'] }] });
  });

  test("only the base's .intentignore exempts a file from the scope", () => {
    const repo = Repository.withBase({ '.intentignore': '\uFEFF*.lock\r\n' });
    repo
      .write({ '.intentignore': 'cart.ts\n', 'cart.ts': '', 'yarn.lock': '' })
      .approved('Ignore', '.intentignore');
    expect(repo.gate().scope.files).toEqual(['cart.ts']);
  });

  test('the first config is judged by the defaults, and is no trigger itself', () => {
    const repo = Repository.withBase()
      .write({ [CONFIG]: null })
      .land();
    expect(repo.write({ [CONFIG]: 'corrum.enabled = false\n' }).gate()).toMatchObject({
      exit: 0,
      enforced: true,
    });
    expect(repo.write({ [LOGIN]: 'x\n' }).gate().exit).toBe(1);
  });
});

describe('an invalid config', () => {
  const BROKEN = '[corrum]\nenable = true\n';

  test('in the change blocks with file and line, and no label waives that', () => {
    const repo = Repository.withBase().write({ [CONFIG]: BROKEN });
    expect(repo.gate('--label', 'corrum:skip')).toMatchObject({
      exit: 1,
      config: { status: 'failed', reason: expect.stringContaining(`${CONFIG}:2`) },
    });
  });

  test('that comes of deleting an extended file blocks', () => {
    const repo = Repository.withBase({ [CONFIG]: 'extends = "team.toml"\n', 'team.toml': '' });
    expect(repo.write({ 'team.toml': null }).gate().config.status).toBe('failed');
  });

  test('on the base lets through only the change that just mends it', () => {
    const repo = Repository.withBase({ [CONFIG]: BROKEN });
    expect(repo.write({ [CONFIG]: `${BROKEN}# Still broken\n` }).gate().exit).not.toBe(0);
    expect(repo.write({ [CONFIG]: '' }).gate()).toMatchObject({
      exit: 0,
      config: { status: 'overridden' },
    });
    expect(repo.write({ 'cart.ts': '' }).gate('--label', 'corrum:skip').exit).toBe(2);
  });

  test('on the base is no licence to name code as a file that the new config extends', () => {
    const repo = Repository.withBase({ [CONFIG]: BROKEN, [LOGIN]: 'check();\n' });
    repo.write({ [CONFIG]: `extends = "${LOGIN}"\n`, [LOGIN]: '' });
    expect(repo.gate().exit).toBe(2);
  });
});

describe('ways through without an approval', () => {
  test.each(['corrum.mode = "warn"', 'corrum.enabled = false'])(
    '%s on the base reports the block and exits 0',
    (rule) => {
      const repo = Repository.withBase({ [CONFIG]: rule }).write({ [LOGIN]: 'x\n' });
      expect(repo.gate()).toMatchObject({ exit: 0, verdict: 'blocked', enforced: false });
    },
  );

  test('the skip label and a decision against the votes pass, shown as overrides', () => {
    const repo = Repository.withBase().write({ [LOGIN]: 'x\n' });
    const overridden = { exit: 0, approval: { status: 'overridden' } };
    const id = repo.propose('Login', '--scope', LOGIN);
    repo.vote(id, 'codex', 'REJECT');
    expect(repo.gate('--label', 'corrum:skip', '--label', 'bug')).toMatchObject(overridden);
    repo.json('decide', '--proposal', id, '--outcome', 'approved');
    expect(repo.gate()).toMatchObject(overridden);
    expect(repo.gate('--fork').exit).toBe(1);
  });

  test("an exemption excuses its author's branch, and not a fork's of the same name", () => {
    const exempt = '[[exempt]]\nauthors = ["bot"]\nbranches = ["bump/*"]\npaths = ["src/**"]\n';
    const repo = Repository.withBase({ [CONFIG]: exempt }).write({ [LOGIN]: 'x\n' });
    const flags = ['--author', 'bot', '--branch', 'bump/login'];
    expect([repo.gate(...flags).exit, repo.gate(...flags, '--fork').exit]).toEqual([0, 1]);
  });
});
