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
    paste(repo, scope.command);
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
  /** An agent that knows nothing of Corrum but the output, and reviewers who answer in turn. */
  function follow(repo, answers) {
    const taken = [];
    for (let result = repo.gate(); result.exit !== 0 && taken.length < 10; result = repo.gate()) {
      const { command, reason, actor, files } = failedOf(result);
      expect(JSON.stringify(result)).not.toMatch(/\bdecide\b|corrum:skip/);
      taken.push(result.next_action);
      if (actor === 'human') break;
      if (result.next_action === 'revise_proposal')
        repo.write({ [files[0]]: `${repo.read(files[0])}\nMore.\n` });

      const reviewer = `echo 'Vote: ${answers[0]}'`;
      const run = paste(repo, command, {
        input: PLAN,
        programs: { codex: reviewer, gemini: reviewer, claude: reviewer },
      });
      expect(run).toMatchObject({ status: 0 });
      const record = /corrum add-review .*/.exec(reason)?.[0];
      if (record) {
        const filled = record.replace('VOTE', answers.shift()).replace('ANSWER', `'${run.stdout}'`);
        expect(paste(repo, filled)).toMatchObject({ status: 0 });
      }
    }
    return taken;
  }

  test('through a proposal, a revision, an approval and a stray file', () => {
    const repo = Repository.withBase().write({ [LOGIN]: 'x\n' });
    expect(follow(repo, ['REVISE', 'APPROVE'])).toEqual([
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
    const repo = Repository.withBase({ [CONFIG]: 'roles.default_reviewers = ["codex", "gemini"]' });
    repo.write({ [LOGIN]: 'x\n' }).propose('Login', '--scope', LOGIN);
    expect(follow(repo, ['APPROVE', 'REJECT', 'APPROVE'])).toEqual([
      'request_review',
      'request_review',
      'invoke_arbiter',
    ]);
  });

  test('or to a person, when the plan is rejected', () => {
    const repo = Repository.withBase().write({ [LOGIN]: 'x\n' });
    repo.propose('Login', '--scope', LOGIN);
    expect(follow(repo, ['REJECT'])).toEqual(['request_review', 'escalate_human']);
  });

  test('through a required verification, which the next edit of the code undoes', () => {
    const repo = Repository.withBase({ [CONFIG]: 'rules.require_verification = true' });
    repo.write({ [LOGIN]: 'x\n' }).approved('Login', LOGIN);
    const { instructions } = paste(repo, repo.gate().verification.command).json;
    paste(repo, /corrum verify .*/.exec(instructions)[0].replace('VOTE', 'APPROVE'));
    expect(repo.gate()).toMatchObject({ exit: 0, verification: { status: 'passed' } });
    expect(repo.write({ [LOGIN]: 'y\n' }).gate().exit).toBe(1);
  });

  test('the command for an invalid config shows the fault', () => {
    const repo = Repository.withBase().write({ [CONFIG]: 'corrum.enable = true' });
    const { stdout, stderr } = paste(repo, repo.gate().config.command);
    expect(stdout + stderr).toContain(`${CONFIG}:1`);
  });
});
