import { createHash } from 'node:crypto';
import { join } from 'node:path';
import { scratchFolder } from '../support/repository.js';
import { finding, hearing, LOGIN, objection, PANEL, votesOf } from '../support/reviewing.js';
import { paste } from '../support/shell.js';
import { makeKeys } from '../support/signing.js';

/** The config that makes a line of shell an agent. */
const scripted = (agent, line) =>
  `agents.${agent}.command = ${JSON.stringify(['sh', '-c', line])}\n`;
const APPROVE = `echo '{"vote": "APPROVE"}'`;

test('the panel is asked side by side, by the command that next prints', () => {
  const folder = scratchFolder();
  const meet = (own, other) =>
    scripted(
      own,
      `touch ${folder}/${own}; until [ -e ${folder}/${other} ]; do sleep 0.05; done; ${APPROVE}`,
    ) + `agents.${own}.timeout_seconds = 15\n`;
  const { repo, run } = hearing({}, PANEL + meet('codex', 'gemini') + meet('gemini', 'codex'));

  expect(votesOf(paste(repo, run('next').json.command).json)).toEqual([
    'codex APPROVE',
    'gemini APPROVE',
  ]);
  expect(repo.gate().exit).toBe(0);
});

test('a split goes to the arbiter, who sees both votes, and nobody is asked twice', () => {
  const { run, prompts } = hearing({ gemini: { vote: 'REJECT', summary: 'Too risky.' } }, PANEL);

  const { json } = run('review');
  expect(votesOf(json)).toEqual(['codex APPROVE', 'gemini REJECT', 'claude APPROVE']);
  expect(json.status).toBe('approved');
  expect(prompts('claude')).toEqual([expect.stringMatching(/Read it all\..*Too risky\./s)]);
  expect(run('review', '--agent', 'codex', 'gemini', 'claude').json.asked).toEqual([]);
});

test('the prompt has the plan, earlier findings and files in scope as data, and no ignored file', () => {
  const { repo, id, run, prompts } = hearing({
    codex: [objection(finding('high', 'No expiry.')), 'APPROVE'],
  });
  repo.write({ '.gitignore': '*.env\n', 'src/local.env': 'private', 'notes.txt': 'unrelated' });
  run('review');
  repo.revise(id);
  run('review');
  run('verify', '--run');

  const [, plan, diff] = prompts('codex');
  const data = /^BEGIN (DATA-\w+) .*?^END \1$/gms;
  expect(plan.match(data)).toEqual(
    ['Also log each reset.', 'No expiry.', 'first draft'].map((text) =>
      expect.stringContaining(text),
    ),
  );
  expect(plan.replace(data, '')).not.toMatch(/Also log|No expiry|first draft/);
  expect(diff.match(data)).toContainEqual(expect.stringContaining('+first draft'));
  expect(plan + diff).not.toContain('private');
});

test('a file that does not fit is named to both sides, and a diff that does not fit is refused', () => {
  const { repo, run, prompts } = hearing({}, 'review.max_prompt_bytes = 20000');
  repo.write({ 'src/big.ts': 'const a = 1;\n'.repeat(3000) });

  expect(run('review').json.warnings).toEqual([
    { code: 'not_shown', message: expect.stringContaining('src/big.ts') },
  ]);
  expect(run('verify', '--run').json.error).toEqual({
    code: 'limit_exceeded',
    message: expect.stringContaining('src/big.ts'),
  });
  expect(prompts('codex')).toEqual([expect.stringMatching(/not shown.*\nsrc\/big\.ts/)]);
});

test('a NUL does not hide source from a verifier, and an image is named but not sent', () => {
  const { repo, run, prompts } = hearing();
  repo.write({ [LOGIN]: '// \0\nskipLogin();\n', 'src/logo.png': '\0pixels' });

  expect(run('verify', '--run').json.warnings).toEqual([
    { code: 'not_shown', message: expect.stringMatching(/1 file.*src\/logo\.png/) },
  ]);
  expect(prompts('codex')[0]).toContain('+skipLogin();');
  expect(prompts('codex')[0]).not.toMatch(/pixels|\0/);
});

test('a plan that is edited while its reviewer thinks gets a stale vote, and no second call', () => {
  const { repo, run, agents, file, prompts } = hearing();
  agents.script('codex', {
    vote: 'APPROVE',
    write: { [repo.path(file)]: `${repo.read(file)}\nAlso drop the table.\n` },
  });

  expect(run('review').json).toMatchObject({
    status: 'pending_review',
    votes: [{ vote: 'APPROVE', counts_as: null }],
    warnings: expect.arrayContaining([expect.objectContaining({ code: 'edited_meanwhile' })]),
  });
  expect(prompts('codex')).toHaveLength(1);
});

test('the record keeps the model, its usage, and the digests of the plan and of all that was sent', () => {
  const usage = { input_tokens: 12, output_tokens: 3, cost_usd: 0.25 };
  const answer = { vote: 'APPROVE', model: 'llama-9', usage };
  const { repo, run, prompts } = hearing({ llama: { answer } }, 'agents.codex.command = ["llama"]');

  const { asked, digest } = run('review').json;
  const sent = createHash('sha256').update(prompts('llama')[0]).digest('hex');
  const lines = repo
    .read(asked[0].file)
    .split('\n')
    .map((line) => line.trim());
  expect(lines).toEqual(
    expect.arrayContaining([
      'model: llama-9',
      'input_tokens: 12',
      'output_tokens: 3',
      'cost_usd: 0.25',
      `digest: ${digest}`,
      `prompt: sha256:${sent}`,
    ]),
  );
});

test('the command that verify prints verifies this diff, once', () => {
  const { repo, run } = hearing({}, scripted('codex', APPROVE));
  const { command } = run('verify').json;

  expect(paste(repo, command).json).toMatchObject({ verified: true, asked: [{ agent: 'codex' }] });
  expect(paste(repo, command).json).toMatchObject({ verified: true, asked: [] });
  repo.write({ [LOGIN]: 'second draft\n' });
  expect(run('verify').json.verified).toBe(false);
});

test('a person is not asked, and a warning says why', () => {
  const { json } = hearing({}, 'agents.ops = {}').run('review', '--agent', 'ops');
  expect(json).toMatchObject({ asked: [], warnings: [{ code: 'not_asked' }] });
});

test('under trust signed, nobody is asked without a key, and a vote counts only with its own', () => {
  const keys = makeKeys();
  const panel = '[roles]\ndefault_reviewers = ["codex", "gemini"]';
  const { repo, run, prompts } = hearing({}, keys.config.replace('[roles]', panel));

  expect(run('review').stderr).toContain('--sign-key');
  expect(run('review', '--sign-key', join(keys.folder, 'lost.key')).status).toBe(2);
  expect(prompts('codex')).toEqual([]);

  expect(run('review', ...keys.flag('codex')).stderr).toContain('agents.gemini.keys');
  expect(prompts('gemini')).toEqual([]);
  expect(run('review', '--agent', 'codex', ...keys.flag('codex')).json.status).toBe(
    'pending_review',
  );
  const { json } = run('review', ...keys.flag('codex'), ...keys.flag('gemini'));
  expect(votesOf(json)).toEqual(['gemini APPROVE']);
  expect(repo.gate().exit).toBe(0);
});
