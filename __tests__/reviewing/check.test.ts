import { checkedPull } from '../support/checked-pull.js';
import { CONFIG } from '../support/repository.js';
import { finding, hearing, objection } from '../support/reviewing.js';

const REVIEW = '[checks.second]\nkind = "review"\nagent = "gemini"\n';

function checked(gemini, settings = '') {
  const { repo, agents, prompts } = hearing({ gemini }, REVIEW + settings);
  const { status, json } = repo.corrum(['check', '--json'], { env: agents.env });
  return { exit: status, ...json.checks[0], prompts: prompts('gemini') };
}

test('the agent reads the diff without the plan, and a finding below the severity passes', () => {
  const { prompts, ...report } = checked(objection(finding('medium')));
  expect(report).toMatchObject({ exit: 0, findings: [finding('medium')] });
  expect(prompts).toEqual([expect.stringContaining('+first draft')]);
  expect(prompts[0]).not.toContain('Expire reset links');
});

test.each([
  [{ vote: 'APPROVE', findings: [finding('high')] }, '', 'severity high or above'],
  [objection(finding('low')), 'severity = "low"', 'severity low or above'],
  ['REJECT', '', 'voted REJECT'],
  ['silence', '', 'No answer from gemini'],
  ['hang', 'timeout_seconds = 0.5', 'timed out after 0.5 s'],
])('the answer %j fails it', (gemini, settings, cause) => {
  expect(checked(gemini, settings)).toMatchObject({
    exit: 1,
    message: expect.stringContaining(cause),
  });
});

test('the agent gets its own key, which commands do not', () => {
  const { repo, agents } = hearing(
    {},
    `${REVIEW}[checks.env]\ncommand = 'test -z "$GEMINI_API_KEY"'`,
  );
  const env = { ...agents.env, GEMINI_API_KEY: 'made-up-key' };
  expect(repo.corrum(['check'], { env }).status).toBe(0);
  expect(agents.calls('gemini')[0].env.GEMINI_API_KEY).toBe('made-up-key');
});

test('an agent that the config lacks is a fault of the config', () => {
  const { repo } = hearing();
  repo.write({ [CONFIG]: REVIEW.replace('gemini', 'gemni') });
  expect(repo.corrum(['config', 'validate']).stderr).toMatch(/:3: .*"gemni".*Did you mean/);
});

test.each([
  ['levels = ["thorough"]', 'Remove its levels'],
  ['enabled = false\n[presets.p]\nchecks.second.enabled = true', 'Set enabled in [checks]'],
  ['[presets.p]\nchecks.second.severity = "low"', 'Set severity in [checks]'],
  ['[presets.p]\nchecks.second.enabled = false', ''],
])('a review that waits, with %j, cannot ask for more than that job did', (settings, advice) => {
  const { repo } = hearing();
  repo.write({ [CONFIG]: `${REVIEW}wait_for = ["review"]\n${settings}\n` });
  expect(repo.corrum(['config', 'validate'])).toMatchObject({
    status: advice ? 2 : 0,
    stderr: expect.stringContaining(advice),
  });
});

test('where checks have no keys, it takes the result of the job that has them', async () => {
  const job = 'corrum-review / review';
  const { github, run } = await checkedPull(
    `agents.gemini.command = ["false"]\n${REVIEW}wait_for = ["${job}"]\ntimeout_seconds = 5\n`,
  );
  const after = (state) => {
    github.statuses = [{ sha: github.pull.head.sha, context: job, state }];
    return run({ inputs: { command: 'check' } });
  };

  expect(await after('success')).toMatchObject({ exit: 0, errors: [] });
  expect(await after('failure')).toMatchObject({
    exit: 1,
    errors: [expect.stringContaining('ended as failure')],
  });
});
