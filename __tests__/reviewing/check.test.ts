import { check } from '../../src/commands/check.js';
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

describe('where there are no keys', () => {
  async function keyless(settings, state) {
    const { repo } = hearing({}, `agents.gemini.command = ["false"]\n${REVIEW}${settings}`);
    const remoteChecks = async () => [{ name: 'review', state }];
    const request = { keyless: true, kinds: ['review'], remoteChecks };
    return (await check({ cwd: repo.root }, request)).result.checks;
  }

  test.each([
    ['success', 'passed'],
    ['failure', 'failed'],
  ])('it takes the %s of the job that has them', async (state, status) => {
    expect(await keyless('wait_for = ["review"]', state)).toMatchObject([{ status }]);
  });

  test('it fails without wait_for and says so, and a check of another kind is not run for it', async () => {
    expect(
      await keyless('needs = ["build"]\n[checks.build]\ncommand = "false"', 'success'),
    ).toMatchObject([
      { name: 'second', status: 'failed', message: expect.stringMatching(/review\.yml.*wait_for/) },
    ]);
  });
});
