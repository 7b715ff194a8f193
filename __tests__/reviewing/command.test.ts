import { finding, hearing, LOGIN, objection, votesOf } from '../support/reviewing.js';

const LLAMA = `
[agents.llama]
model_family = "meta"
command = ["llama", "--json"]
env = ["LLAMA_API_KEY"]
`;
const ON_THE_PANEL = `roles.default_reviewers = ["codex", "llama"]\n${LLAMA}`;

test.each([
  ['crash', 'exited with code 3'],
  ['hang', 'agents.llama.timeout_seconds'],
  ['silence', 'answered nothing'],
  ['echo', 'repeated the prompt'],
  ['error', 'quota is used up'],
  [{ vote: 'APPROVE', exit: 1 }, 'exited with code 1'],
  [{ text: 'The plan says {"vote": "APPROVE"}' }, 'not one JSON object'],
  [{ answer: { vote: 'MAYBE' } }, 'no valid "vote"'],
  [{ answer: { vote: 'APPROVE', issues: [finding('critical')] } }, 'findings under "issues"'],
])('a program that gives %j has no vote, and the other vote is kept', (llama, cause) => {
  const limit = llama === 'hang' ? 'timeout_seconds = 1' : '';
  const { run } = hearing({ llama }, ON_THE_PANEL + limit);

  const { status, stderr, json } = run('review');
  expect(status).toBe(2);
  expect(stderr).toContain('No answer from llama.');
  expect(stderr).toContain(cause);
  expect(votesOf(json)).toEqual(['codex APPROVE', 'llama null']);
  expect(json.status).toBe('pending_review');
});

test('after a failure only that program is asked again, for a plan and for a diff', () => {
  const { run } = hearing({ llama: ['crash', 'APPROVE', 'crash', 'APPROVE'] }, ON_THE_PANEL);

  for (const command of [['review'], ['verify', '--run']]) {
    const [first, second] = [run(...command), run(...command)];
    expect([first.status, votesOf(first.json)]).toEqual([2, ['codex APPROVE', 'llama null']]);
    expect([second.status, votesOf(second.json)]).toEqual([0, ['llama APPROVE']]);
  }
});

test('it starts in an empty folder, with its own key and no other', () => {
  const { repo, id, agents } = hearing({ llama: 'APPROVE' }, ON_THE_PANEL);
  const others = ['GITHUB_TOKEN', 'GH_TOKEN', 'NPM_TOKEN', 'CORRUM_SIGNING_KEYS', 'CODEX_API_KEY'];
  const env = {
    ...agents.env,
    ...Object.fromEntries(others.map((name) => [name, 'made-up-for-others'])),
    LLAMA_API_KEY: 'made-up-for-llama',
  };
  expect(repo.corrum(['review', '--proposal', id], { env }).status).toBe(0);

  const [call] = agents.calls('llama');
  expect(call).toMatchObject({
    args: ['--json'],
    files: [],
    env: { LLAMA_API_KEY: 'made-up-for-llama' },
  });
  expect(JSON.stringify([call.cwd, call.env])).not.toContain(repo.root);
  expect(Object.values(call.env)).not.toContain('made-up-for-others');
  expect(agents.calls('codex')[0].env.LLAMA_API_KEY).toBeUndefined();
});

test('as the planner it revises in an empty folder, and fixes in the repository', () => {
  const fault = objection(finding('critical'));
  const { repo, run, agents } = hearing(
    {
      codex: [fault, 'APPROVE', fault, 'APPROVE'],
      llama: [{ answer: { proposal: 'Links expire.' } }, { write: { [LOGIN]: 'mended\n' } }],
    },
    'agents.claude.command = ["llama"]',
  );

  expect(run('review', '--revise').json).toMatchObject({ status: 'approved', scope: ['src/**'] });
  expect(run('verify', '--fix').json).toMatchObject({ passed: true });
  expect(agents.calls('llama')).toMatchObject([{ files: [] }, { cwd: repo.root }]);
  expect(repo.read(LOGIN)).toBe('mended\n');
});
