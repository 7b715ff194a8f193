// The gate's output is pasted into shells by people and followed to the letter by agents.
import { existsSync } from 'node:fs';
import { CONFIG, PLAN, Repository } from '../support/repository.js';
import { paste } from '../support/shell.js';

const LOGIN = 'src/auth/login.ts';
const HOSTILE =
  '::error::x ##[error]y `touch ran` $(touch ran) \'; touch ran; \' "@everyone" <img src=x> *';
const failedOf = ({ requirements }) => requirements.find(({ status }) => status === 'failed');

describe("users' text stays text", () => {
  test.each([HOSTILE, '--fork', '-h', '~', '認証 \\ $HOME'])(
    'reproduce gives the same result for the title %s',
    (text) => {
      const repo = Repository.withBase();
      repo.commit({ [LOGIN]: 'x\n' });
      const flags = ['task', 'label', 'author', 'branch', 'proposal'].map(
        (name) => `--${name}=${text}`,
      );
      const { json } = repo.corrum(['gate', '--json', '--head', 'HEAD', ...flags]);

      expect(paste(repo, `${json.reproduce} --json`).json).toEqual(json);
      const words = paste(repo, json.reproduce, {
        programs: { corrum: `printf '%s\\n' "$@"` },
      }).stdout;
      expect(words.split('\n').filter((word) => word === text)).toHaveLength(flags.length);
      expect(json.reproduce).not.toContain('##[');
      expect(existsSync(repo.path('ran'))).toBe(false);
    },
  );

  test('a title of several lines gives a command of one', () => {
    const { reproduce } = Repository.withBase().gate('--task', 'Fix\n::error::x\r\u001b[2J');
    expect(reproduce).toMatch(/^corrum gate [ -~]+$/);
  });

  test('the commands propose and undo exactly the files with hostile names', () => {
    const repo = Repository.withBase();
    const planned = [`src/auth/${HOSTILE}.ts`, '--planner', '!x {a,b} '];
    for (const file of planned) repo.write({ [file]: 'x\n' });
    const { command } = repo.gate('--task', HOSTILE).approval;
    repo.vote(paste(repo, command, { input: PLAN }).json.proposal_id, 'codex', 'APPROVE');

    repo.commit({ [HOSTILE]: 'x\n', '*': 'x\n' });
    const { scope } = repo.gate();
    expect(scope.files).toEqual(['*', HOSTILE]);
    paste(repo, scope.undo_command);
    expect(repo.gate().exit).toBe(0);
    expect([...planned, 'ran'].map((file) => existsSync(repo.path(file)))).toEqual([
      true,
      true,
      true,
      false,
    ]);
  });
});

describe('from red to green on the output alone', () => {
  /** For each agent, a program that gives its vote. */
  const reviewers = (votes) =>
    Object.fromEntries(
      Object.entries(votes).map(([agent, vote]) => [`ask-${agent}`, `echo '{"vote": "${vote}"}'`]),
    );
  const project = (rules = '') => {
    const agents = ['codex', 'gemini', 'claude'].map(
      (name) => `agents.${name}.command = ["ask-${name}"]`,
    );
    return Repository.withBase({ [CONFIG]: [rules, ...agents].join('\n') });
  };

  /** An agent that knows nothing of Corrum but the output, and reviewers who answer in turn. */
  function follow(repo, answers) {
    const taken = [];
    for (let result = repo.gate(); result.exit !== 0 && taken.length < 10; result = repo.gate()) {
      const { actor, files, ...failed } = failedOf(result);
      const command = failed.undo_command ?? failed.command;
      expect(JSON.stringify(result)).not.toMatch(/\bdecide\b|corrum:skip/);
      taken.push(result.next_action);
      if (actor === 'human') break;
      if (result.next_action === 'revise_proposal')
        repo.write({ [files[0]]: `${repo.read(files[0])}\nMore.\n` });

      const programs = reviewers(command.startsWith('corrum review') ? answers.shift() : {});
      expect(paste(repo, command, { input: PLAN, programs })).toMatchObject({ status: 0 });
    }
    return taken;
  }

  test('through a proposal, a revision, an approval and a stray file', () => {
    const repo = project().write({ [LOGIN]: 'x\n' });
    expect(follow(repo, [{ codex: 'REVISE' }, { codex: 'APPROVE' }])).toEqual([
      'create_proposal',
      'request_review',
      'revise_proposal',
      'request_review',
    ]);
    repo.commit({ 'README.md': 'Edited\n', 'cart.ts': '' });
    expect(follow(repo, [])).toEqual(['fix_change']);
  });

  test('when the stray file was never added to git', () => {
    const repo = Repository.withBase().write({
      [LOGIN]: 'x\n',
      'README.md': 'Edited\n',
      'cart.ts': '',
    });
    repo.approved('Login', LOGIN);
    expect(follow(repo, [])).toEqual(['fix_change']);
  });

  test('through a split panel and its arbiter', () => {
    const repo = project('roles.default_reviewers = ["codex", "gemini"]');
    repo.write({ [LOGIN]: 'x\n' }).propose('Login', '--scope', LOGIN);
    const votes = { codex: 'APPROVE', gemini: 'REJECT', claude: 'APPROVE' };
    expect(follow(repo, [votes])).toEqual(['request_review']);
    expect(repo.gate().exit).toBe(0);
  });

  test('or to a person, when the plan is rejected', () => {
    const repo = project().write({ [LOGIN]: 'x\n' });
    repo.propose('Login', '--scope', LOGIN);
    expect(follow(repo, [{ codex: 'REJECT' }])).toEqual(['request_review', 'escalate_human']);
  });

  test('through a required verification, which the next edit of the code undoes', () => {
    const repo = project('rules.require_verification = true');
    repo.write({ [LOGIN]: 'x\n' }).approved('Login', LOGIN);
    const programs = reviewers({ codex: 'APPROVE' });
    paste(repo, repo.gate().verification.command, { programs });
    expect(repo.gate()).toMatchObject({ exit: 0, verification: { status: 'passed' } });
    expect(repo.write({ [LOGIN]: 'y\n' }).gate().exit).toBe(1);
  });

  test('an objection that an edit made lapse is a warning, until its command has the new diff verified', () => {
    const repo = project('');
    repo.write({ [LOGIN]: 'x\n' }).approved('Login', LOGIN);
    repo.json('verify', '--proposal', 'login', '--agent', 'codex', '--vote', 'REJECT');
    const { exit, warnings } = repo.write({ [LOGIN]: 'x\n\n' }).gate();
    expect([exit, warnings]).toMatchObject([0, [{ code: 'objection_lapsed' }]]);
    paste(repo, warnings[0].message.split('Run: ')[1], {
      programs: reviewers({ codex: 'APPROVE' }),
    });
    expect(repo.gate()).toMatchObject({ warnings: [], verification: { status: 'passed' } });
  });

  test('the command for an invalid config shows the fault', () => {
    const repo = Repository.withBase().write({ [CONFIG]: 'corrum.enable = true' });
    const { stdout, stderr } = paste(repo, repo.gate().config.command);
    expect(stdout + stderr).toContain(`${CONFIG}:1`);
  });
});
