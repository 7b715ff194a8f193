import { Agents } from '../support/agents.js';
import { CLI, CONFIG, RECORDS, Repository } from '../support/repository.js';
import {
  CARRIED,
  CARRIED_PLAN,
  finding,
  LOGIN,
  objection,
  PANEL,
  votesOf,
} from '../support/reviewing.js';

const VERIFIED = 'rules.require_verification = true\n';

/** A risky change with no plan yet, and stand-in agents that follow `scripts`. */
function riskyChange(scripts = {}, config = '') {
  const repo = Repository.withBase({ [CONFIG]: config }).write({ [LOGIN]: 'first draft\n' });
  const agents = new Agents(scripts);
  const { env } = agents;
  return {
    repo,
    agents,
    review: (...flags) => repo.corrum(['review', ...flags], { env, cwd: 'src' }),
    /** script(1) gives the command a real terminal. */
    reviewAndType(input) {
      const words = [process.execPath, CLI, 'review'];
      const args =
        process.platform === 'darwin'
          ? ['-q', '/dev/null', ...words]
          : ['-qec', words.join(' '), '/dev/null'];
      return repo.run('script', args, { env, input });
    },
    calls: () => ['claude', 'codex', 'gemini'].map((name) => agents.calls(name).length),
  };
}

test('one command gets the votes, the arbiter and the verification, and none of them twice', () => {
  const config = `${PANEL}roles.arbiters = ["claude"]\nroles.planner_may_arbitrate = true\n${VERIFIED}`;
  const { repo, review, calls } = riskyChange({ gemini: ['REJECT', 'APPROVE'] }, config);
  repo.propose('Login', '--scope', 'src/**');

  const { status, json } = review('--json');

  expect([status, json.verdict]).toEqual([0, 'pass']);
  expect(votesOf(json)).toEqual([
    ...['codex APPROVE', 'gemini REJECT', 'claude APPROVE'],
    ...['codex APPROVE', 'gemini APPROVE'],
  ]);
  expect(json).toMatchObject(repo.json('gate'));
  expect(review()).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Passed/) });
  expect(calls()).toEqual([1, 2, 2]);

  repo.write({ [LOGIN]: 'second draft\n' });
  const files = review('--json').json.asked.map(({ file }) => file);
  expect(files).toEqual(Array(2).fill(expect.stringContaining('/verifications/')));
});

test.each([
  ['the plan', ['REJECT'], 1],
  ['the diff', ['APPROVE', 'REJECT'], 2],
])('a rejection of %s blocks, is shown each time, and is paid for once', (_, votes, paid) => {
  const steps = votes.map((vote) => ({ vote, findings: [finding('low', `Said with ${vote}.`)] }));
  const { repo, review, calls } = riskyChange({ codex: steps }, VERIFIED);
  repo.propose('Login', '--scope', 'src/**');

  for (const { status, stdout } of [review(), review()]) {
    expect(status).toBe(1);
    expect(stdout).toMatch(/^Blocked/m);
    expect(stdout).toContain('Said with REJECT.');
  }
  expect(calls()).toEqual([0, paid, 0]);
});

test('--revise lets the planner answer an objection that an earlier run got', () => {
  const { repo, review } = riskyChange({
    codex: [objection(finding('high')), 'APPROVE'],
    claude: { answer: { proposal: 'Expire links, and log each reset.' } },
  });
  repo.propose('Login', '--scope', 'src/**');
  expect([review().status, review('--revise').status]).toEqual([1, 0]);
});

test('a reviewer that fails is an error beside the verdict, and alone is asked again', () => {
  const { repo, review, calls } = riskyChange({ gemini: ['crash', 'APPROVE'] }, PANEL);
  repo.propose('Login', '--scope', 'src/**');

  const { status, json, stderr } = review('--json');

  expect([status, json.verdict, json.error.code]).toEqual([2, 'blocked', 'agent_failed']);
  expect(stderr).toContain('No answer from gemini');
  expect(review().status).toBe(0);
  expect(calls()).toEqual([0, 1, 2]);
});

test('the family that wrote the commits is not paid for a vote that could not count', () => {
  const { repo, review, calls } = riskyChange({}, 'rules.detect_authors = true\n');
  repo.propose('Login', '--scope', 'src/**');
  repo.commit({}, 'Log in\n\nCo-authored-by: Codex <noreply@openai.com>');

  review();

  expect(calls()[2]).toBe(1);
  expect(repo.gate().verdict).toBe('pass');
});

test("with no plan it prints the gate's command that makes one, and writes nothing", () => {
  const { repo, review, calls } = riskyChange();
  const { status, stdout } = review();
  expect(status).toBe(1);
  expect(stdout.match(/(?<=\$ ).*/g)).toEqual([repo.gate().approval.command]);
  expect(calls()).toEqual([0, 0, 0]);
  expect(repo.git('status', '--porcelain')).toBe('?? src/');
  expect(review('--agent', 'codex').stderr).toContain('--agent needs --proposal');
});

test('in warn mode a blocked change exits 0, as the gate does', () => {
  const { status, json } = riskyChange({}, 'corrum.mode = "warn"\n').review('--json');
  expect([status, json.verdict]).toEqual([0, 'blocked']);
});

test('plans that each cover a part of the change are all reviewed', () => {
  const { repo, review, calls } = riskyChange();
  repo.write({ 'lib/prices.ts': 'monthly\n' });
  repo.propose('Login', '--scope', 'src/**');
  repo.propose('Prices', '--scope', 'lib/**');
  expect(review().status).toBe(0);
  expect(calls()).toEqual([0, 2, 0]);
});

test('of two plans for the same files, only the one that a person picks is reviewed', () => {
  const { repo, review, reviewAndType, calls } = riskyChange();
  const ids = [
    repo.propose('First', '--scope', 'src/**'),
    repo.propose('Second', '--scope', LOGIN),
  ];

  const { status, json } = review('--json');
  expect([status, json.error.code]).toEqual([2, 'usage']);
  for (const id of ids) expect(json.error.message).toContain(`"corrum review --proposal ${id}"`);
  expect(reviewAndType('3\n').status).toBe(2);
  expect(calls()).toEqual([0, 0, 0]);

  expect(reviewAndType('2\n').stdout).toContain(`${RECORDS}/reviews/${ids[1]}-codex.md`);
  expect(review().status).toBe(0);
  expect(calls()).toEqual([0, 1, 0]);
});

test('a carried plan is adopted once, and only an edit of its words is reviewed again', () => {
  const { repo, agents, review, calls } = riskyChange({}, VERIFIED);
  repo.write(CARRIED);

  const { status, json } = review('--json');

  expect([status, json.adopted.from]).toEqual([0, CARRIED_PLAN]);
  expect(json.proposals).toMatchObject([{ file: json.adopted.file, scope: [LOGIN] }]);
  expect(agents.calls('codex')[0].input).toContain('Refuse a link after an hour');

  repo.commit({ [CARRIED_PLAN]: repo.read(CARRIED_PLAN).replace('[ ]', '[x]') });
  expect(review('--json').json).toMatchObject({ verdict: 'pass', adopted: null, asked: [] });

  repo.write({ [CARRIED_PLAN]: repo.read(CARRIED_PLAN).replace('an hour', 'a year') });
  expect(review('--json').json).toMatchObject({ verdict: 'pass', adopted: null });
  expect(calls()).toEqual([0, 4, 0]);
});

test('a carried plan that was rejected is not adopted a second time', () => {
  const { repo, review, calls } = riskyChange({ codex: ['REJECT', 'APPROVE'] });
  repo.write(CARRIED);
  expect([review().status, review().status]).toEqual([1, 1]);
  expect(calls()).toEqual([0, 1, 0]);
});

test('of two carried plans, only the one that a person picks is adopted', () => {
  const { repo, review, reviewAndType, calls } = riskyChange();
  const other = 'docs/plans/sessions.md';
  repo.write({ ...CARRIED, [other]: '# Sessions\n\nEnd them at night.\n' });

  const { status, stderr } = review();
  expect(status).toBe(2);
  for (const plan of [CARRIED_PLAN, other])
    expect(stderr).toContain(`"corrum propose --from ${plan}"`);
  expect(repo.json('status').proposals).toEqual([]);

  expect(reviewAndType('2\n').stdout).toContain(`Adopted ${other}`);
  expect(review().status).toBe(0);
  expect(calls()).toEqual([0, 1, 0]);
});

test('nobody is paid for a record that git would ignore', () => {
  const { repo, review, calls } = riskyChange();
  repo.write({ ...CARRIED, '.git/info/exclude': `${RECORDS}/\n` });
  expect([review().status, review().status]).toEqual([1, 1]);
  expect(repo.json('status').proposals).toHaveLength(1);
  expect(calls()).toEqual([0, 0, 0]);
});

test('a plan is reviewed before its code, and an objection is then the next step', () => {
  const { repo, review } = riskyChange({ codex: objection(finding('high')) });
  repo.write({ [LOGIN]: null, [CARRIED_PLAN]: `# Reset links\n\nAdd \`${LOGIN}\`.\n` });
  const { status, stdout } = review();
  expect(status).toBe(0);
  expect(stdout).toMatch(/high: A high fault.*^Next: .*-codex\.md/ms);
});
