import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Agents } from '../support/agents.js';
import { CONFIG, PLAN, Repository } from '../support/repository.js';

const VENDORS = ['claude', 'codex', 'gemini'];

/** Asks all three at once, and gives what came of each by its name. */
function review(agents, { env = {}, settings = '' } = {}) {
  const tables = VENDORS.map((name) => `[agents.${name}]\n${settings}\n`).join('');
  const repo = Repository.withBase({
    [CONFIG]: `[roles]\ndefault_planner = "author"\ndefault_reviewers = ${JSON.stringify(VENDORS)}\n[agents.author]\n${tables}`,
  });
  const id = repo.json('propose', '--title', 'Reset links', '--content', PLAN).proposal_id;
  const run = repo.corrum(['review', '--proposal', id, '--json'], {
    env: { ...agents.env, ...env },
  });
  const asked = Object.fromEntries(run.json.asked.map((one) => [one.agent, one]));
  return { repo, run, ...asked };
}

const allDo = (step) => new Agents(Object.fromEntries(VENDORS.map((name) => [name, step])));
const APPROVAL = JSON.stringify({ vote: 'APPROVE', summary: 'Sound.', findings: [] });

describe("a vendor's program gives no vote when it", () => {
  test.each([
    ['crashes', 'crash', 'It exited with code 3. Its last words: Segmentation fault'],
    ['approves and then fails', { vote: 'APPROVE', exit: 1 }, 'It exited with code 1.'],
    ['prints nothing', 'silence', 'It answered nothing.'],
    ["passes on the model's silence", { text: '' }, 'It answered nothing.'],
    ['echoes the prompt', 'echo', 'It repeated the prompt instead of answering.'],
    ['exits 0 with an error', 'error', 'It reported an error: "The quota is used up."'],
    ['quotes an approval', { text: `It says ${APPROVAL}` }, 'is not one JSON object'],
    ['prints an unknown format', { stdout: APPROVAL }, 'a version that docs/adapters.md lists'],
  ])('%s', (_, step, cause) => {
    const { repo, run, ...asked } = review(allDo(step));

    for (const name of VENDORS)
      expect(asked[name]).toMatchObject({ vote: null, error: expect.stringContaining(cause) });
    expect(run).toMatchObject({ status: 2, json: { votes: [] } });
    expect(repo.git('status', '--porcelain', '-uall')).not.toMatch(/claude|codex|gemini/);
  });

  test('hangs, and the message names the limit', () => {
    const { run, ...asked } = review(allDo('hang'), { settings: 'timeout_seconds = 1' });

    for (const name of VENDORS) {
      expect(asked[name].error).toBe(
        `It gave no answer in 1 s. Try again, or raise agents.${name}.timeout_seconds.`,
      );
    }
    expect(run).toMatchObject({ status: 2, json: { votes: [] } });
  });

  test('is refused its key, and the message names the variable but not its value', () => {
    const env = { OPENAI_API_KEY: 'made-up-openai' };
    const { run, claude, codex, gemini } = review(allDo({ error: '401: made-up-openai' }), { env });

    expect(claude.error).toContain('Log in, or set ANTHROPIC_API_KEY.');
    expect(codex.error).toContain('Log in, or set OPENAI_API_KEY.');
    expect(gemini.error).toContain('Log in, or set GEMINI_API_KEY.');
    expect(run.stdout + run.stderr).not.toContain('made-up-openai');
  });

  test('prints a key just where the message is cut, and no part of the key is shown', () => {
    const key = 'qqqq-made-up-qqqq';
    const agents = new Agents({
      claude: { error: `${'.'.repeat(292)}${key}` },
      codex: { stdout: '', stderr: `${key}${'.'.repeat(392)}`, exit: 1 },
      gemini: { text: `${'.'.repeat(192)}${key}` },
    });
    const { run } = review(agents, { env: { OPENAI_API_KEY: key } });

    expect(run.json.votes).toEqual([]);
    expect(run.stdout + run.stderr).not.toContain('qqqq');
  });

  test('is Gemini CLI with no login, which reports that on standard error', () => {
    const report = JSON.stringify({ error: { message: 'Invalid auth method.' } }, null, 2);
    const step = { stdout: '', stderr: `A warning\n${report}\n`, exit: 41 };

    expect(review(new Agents({ gemini: step })).gemini.error).toBe(
      'It exited with code 41. It reported an error: "Invalid auth method." Log in, or set GEMINI_API_KEY.',
    );
  });
});

describe("a vendor's program that votes", () => {
  const env = {
    ANTHROPIC_API_KEY: 'secret-claude',
    CLAUDE_CODE_OAUTH_TOKEN: 'secret-claude',
    OPENAI_API_KEY: 'secret-codex',
    GEMINI_API_KEY: 'secret-gemini',
    GOOGLE_API_KEY: 'secret-gemini',
    GITHUB_TOKEN: 'secret-github',
    GH_TOKEN: 'secret-github',
    INPUT_TOKEN: 'secret-github',
    NPM_TOKEN: 'secret-npm',
  };
  const agents = new Agents();
  let outcome;
  beforeAll(() => {
    outcome = review(agents, { env, settings: 'model = "chosen-model"' });
  });

  test.each(VENDORS)('gets its own key and no other secret: %s', (name) => {
    const given = JSON.stringify(agents.calls(name)).match(/secret-[a-z]+/g);

    expect([...new Set(given)]).toEqual([`secret-${name}`]);
    expect(agents.calls(name)[0].args.join(' ')).not.toContain('secret-');
  });

  test.each(VENDORS)('starts in an empty folder outside the checkout, soon removed: %s', (name) => {
    const [{ cwd, files, env, args, input }] = agents.calls(name);

    expect(files).toEqual([]);
    expect(JSON.stringify({ cwd, env, args })).not.toContain(outcome.repo.root);
    expect(existsSync(join(cwd, '..'))).toBe(false);
    expect(input).toContain('Expire reset links after one hour.');
  });

  test.each([
    ['claude', 'claude-stand-in', '  cost_usd: 0.25\n'],
    ['codex', 'chosen-model', ''],
    ['gemini', 'gemini-stand-in', ''],
  ])('has its model, tokens and any cost recorded: %s', (name, model, cost) => {
    const record = outcome.repo.read(outcome[name].file);

    expect(agents.calls(name)[0].args.join(' ')).toContain('--model chosen-model');
    expect(record).toContain(`model: ${model}\n`);
    expect(/^usage:\n((?: .*\n)+)/m.exec(record)[1]).toBe(
      `  input_tokens: 1200\n  output_tokens: 80\n${cost}`,
    );
  });
});

test('a notice of a retry, a list of messages or a fenced answer does not cost the vote', () => {
  const lines = (...events) => ({ stdout: events.map((e) => JSON.stringify(e)).join('\n') });
  const agents = new Agents({
    claude: lines([{ type: 'system' }, { type: 'result', subtype: 'success', result: APPROVAL }]),
    codex: lines(
      { type: 'error', message: 'Reconnecting' },
      { type: 'item.completed', item: { type: 'agent_message', text: APPROVAL } },
      { type: 'turn.completed' },
    ),
    gemini: { text: `\`\`\`json\n${APPROVAL}\n\`\`\`` },
  });

  expect(review(agents).run.json.asked.map(({ vote }) => vote)).toEqual(Array(3).fill('APPROVE'));
});
