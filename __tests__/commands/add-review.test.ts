import { CONFIG, Repository } from '../support/repository.js';

const CRITICAL = '## Findings\n\n- **Critical**: the token is logged (src/auth/reset.ts:12)\n';

test('an approval with an open critical finding counts as REVISE, and the finding is on the checklist', () => {
  const repo = Repository.withBase();
  expect(repo.vote(repo.propose('plan'), 'codex', 'APPROVE', '--content', CRITICAL)).toMatchObject({
    status: 'revision',
    consensus: false,
    checklist: [expect.stringContaining('the token is logged')],
  });
});

test.each([
  ['critical=0,high=1', CRITICAL, 'approved'],
  ['{"Critical": 1}', 'Fine.', 'revision'],
])('--severity %s stands in for what was detected', (counts, content, status) => {
  const repo = Repository.withBase();
  expect(
    repo.vote(repo.propose('plan'), 'codex', 'APPROVE', '--content', content, '--severity', counts)
      .status,
  ).toBe(status);
});

test.each(['critical', 'crtical=1', 'high=-1'])('--severity %s is refused', (counts) => {
  const repo = Repository.withBase();
  expect(() => repo.vote(repo.propose('plan'), 'codex', 'APPROVE', '--severity', counts)).toThrow(
    /"usage"/,
  );
});

test("an approved plan's checklist has its acceptance criteria and its open boxes", () => {
  const repo = Repository.withBase();
  const content = '---\nacceptance: [Links expire]\n---\n- [x] Read the code\n- [ ] Add tests\n';
  const { proposal_id: id } = repo.json('propose', '--title', 'plan', '--content', content);
  expect(repo.vote(id, 'codex', 'APPROVE').checklist).toEqual(['Links expire', 'Add tests']);
});

test.each([
  ['specific', ['ann', 'ann', 'ann']],
  ['round-robin', ['bot', 'ann', 'bot']],
  ['least-used', ['ann', 'ann', 'bot']],
])('after one review by bot, the strategy %s asks %j', (strategy, expected) => {
  const roles = `default_reviewers = ["codex", "gemini"]\narbiters = ["ann", "bot"]\narbiter_strategy = "${strategy}"`;
  const repo = Repository.withBase({ [CONFIG]: `[roles]\n${roles}\n[agents.ann]\n[agents.bot]\n` });
  repo.vote(repo.propose('earlier'), 'bot', 'APPROVE');
  const asked = expected.map((_, round) => {
    const id = repo.propose(`plan-${round}`);
    repo.vote(id, 'codex', 'APPROVE');
    const { agent } = repo.vote(id, 'gemini', 'REJECT');
    expect(repo.vote(id, agent, 'APPROVE')).toMatchObject({ status: 'approved', arbiter: agent });
    return agent;
  });
  expect(asked).toEqual(expected);
});
