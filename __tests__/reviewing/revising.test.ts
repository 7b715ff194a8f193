import { finding, hearing, objection, votesOf } from '../support/reviewing.js';

const plan = (text, scope = null) => ({ answer: { proposal: `## Plan\n\n${text}\n`, scope } });
const NO_EXPIRY = objection(finding('high', 'No expiry.'));

test('the planner answers the findings until the plan is approved, and the old text is kept', () => {
  const { repo, run, prompts, file } = hearing({
    codex: [NO_EXPIRY, 'APPROVE'],
    claude: plan('Links expire.', ['src/auth/**']),
  });
  const original = repo.read(file);

  const { json } = run('review', '--revise');
  expect(json).toMatchObject({
    status: 'approved',
    revisions: 1,
    title: 'Login',
    scope: ['src/auth/**'],
  });
  expect(prompts('claude')).toEqual([expect.stringContaining('No expiry.')]);
  expect(prompts('codex')[1]).toContain('Links expire.');
  expect(JSON.parse(repo.read('.git/corrum/revisions.jsonl')).text).toBe(original);
});

test('a plan of which no copy can be kept is not rewritten', () => {
  const { repo, run, file } = hearing({ codex: NO_EXPIRY, claude: plan('Links expire.') });
  const original = repo.write({ '.git/corrum/revisions.jsonl/in-the-way': '' }).read(file);

  expect(run('review', '--revise').json.asked.at(-1).error).toContain('corrum/revisions.jsonl');
  expect(repo.read(file)).toBe(original);
});

test('a reviewer that is never content sends it to a person', () => {
  const claude = ['One.', 'Two.', 'Three.', 'Four.'].map((text) => plan(text));
  const { json } = hearing({ codex: NO_EXPIRY, claude }).run('review', '--revise');
  expect(json.next_action).toBe('escalate_human');
  expect(votesOf(json)).toEqual(Array(json.revisions + 1).fill('codex REVISE'));
});

test.each([
  ['crash', 'exited with code 3'],
  [{ answer: { proposal: ' ', scope: null } }, 'is empty'],
  [plan('Expire reset links after one hour.'), 'changed nothing'],
])('a planner that gives %j leaves the plan as it was', (claude, cause) => {
  const { repo, run, file } = hearing({ codex: NO_EXPIRY, claude });
  const original = repo.read(file);

  expect(run('review', '--revise')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
  expect(repo.read(file)).toBe(original);
});

test('an edit that is made while the planner thinks is not written over', () => {
  const { repo, run, agents, file } = hearing({ codex: NO_EXPIRY });
  const edited = `${repo.read(file)}\nBy hand.\n`;
  agents.script('claude', { ...plan('New.'), write: { [repo.path(file)]: edited } });

  expect(run('review', '--revise').stderr).toContain('edited meanwhile');
  expect(repo.read(file)).toBe(edited);
});

test('the planner cannot choose its own family or panel', () => {
  const proposal = '---\nplanner: codex\nreviewers: [claude]\n---\n\n## Plan\n\nNew.\n';
  const { run } = hearing({ codex: [NO_EXPIRY, 'APPROVE'], claude: { answer: { proposal } } });
  const { json } = run('review', '--revise');
  expect(json.planner).toBe('claude');
  expect(votesOf(json)).toEqual(['codex REVISE', 'codex APPROVE']);
});
