import { existsSync } from 'node:fs';
import { CLI, CONFIG, RECORDS } from '../support/repository.js';
import { finding, hearing, LOGIN, objection } from '../support/reviewing.js';

const writes = (write) => ({ text: 'Done.', write });
const mends = (text = 'mended\n') => writes({ [LOGIN]: text });
const CRITICAL = objection(finding('critical'));
const MIXED = objection(finding('critical'), finding('high'), finding('low'));
const CHECK = `checks.tests.command = "grep mended ${LOGIN}"\n`;

test('critical findings go to the planner, and its diff is checked and verified again', () => {
  const { run, prompts } = hearing({ codex: [MIXED, 'APPROVE'], claude: mends() }, CHECK);

  const { status, json } = run('verify', '--fix');
  expect(status).toBe(0);
  expect(json).toMatchObject({
    verified: true,
    checks: { verdict: 'pass' },
    repairs: [{ agent: 'claude', findings: [finding('critical')], files_changed: [LOGIN] }],
  });
  expect(prompts('claude')).toEqual([expect.stringContaining('A critical fault.')]);
  expect(prompts('claude')[0]).not.toMatch(/A (high|low) fault/);
  expect(prompts('codex')[1]).toContain('+mended');
});

test('a high finding is only listed, until --yes hands it over', () => {
  const findings = [finding('high'), finding('low')];
  const { run } = hearing({ codex: [objection(...findings), 'APPROVE'], claude: mends() });

  expect(run('verify', '--fix')).toMatchObject({ status: 1, json: { findings, repairs: [] } });
  expect(run('verify', '--fix', '--yes')).toMatchObject({
    status: 0,
    json: { repairs: [{ findings: [finding('high')] }] },
  });
});

test('a terminal is asked about each high finding, and only a yes hands it over', () => {
  const [kept, handed] = [finding('high', 'No lockout.'), finding('high', 'No expiry.')];
  const { repo, id, agents, prompts } = hearing({
    codex: [objection(kept, handed), 'APPROVE'],
    claude: mends(),
  });
  // script(1) gives it a real terminal.
  const words = [process.execPath, CLI, 'verify', '--fix', '--proposal', id];
  const args =
    process.platform === 'darwin'
      ? ['-q', '/dev/null', ...words]
      : ['-qec', words.map((word) => `'${word}'`).join(' '), '/dev/null'];

  const { status, stdout } = repo.run('script', args, { env: agents.env, input: 'n\ny\n' });
  expect(stdout).toMatch(/No lockout\..*\[y\/N\].*No expiry\..*\[y\/N\].*handed 1 finding/s);
  expect(status).toBe(0);
  expect(prompts('claude')).toEqual([expect.stringContaining('No expiry.')]);
  expect(prompts('claude')[0]).not.toContain('No lockout.');
});

test('it stops after max_fix_rounds', () => {
  const claude = ['a', 'b', 'c'].map((text) => mends(text));
  const { run, prompts } = hearing({ codex: CRITICAL, claude }, 'routine.max_fix_rounds = 2');
  expect(run('verify', '--fix')).toMatchObject({ status: 1, json: { verified: false } });
  expect([prompts('claude').length, prompts('codex').length]).toEqual([2, 3]);
});

test('a check that fails after the fix makes it exit 1, this time and the next', () => {
  const { run } = hearing({ codex: [CRITICAL, 'APPROVE'], claude: mends('broken') }, CHECK);
  const blocked = { status: 1, json: { passed: false, checks: { verdict: 'blocked' } } };
  expect(run('verify', '--fix')).toMatchObject(blocked);
  expect(run('verify', '--fix')).toMatchObject(blocked);
});

test('a planner that changes nothing, or crashes, ends the run', () => {
  const { run, agents, prompts } = hearing({ codex: CRITICAL, claude: writes({}) });
  expect(run('verify', '--fix')).toMatchObject({
    status: 1,
    json: { repairs: [{ files_changed: [] }] },
  });
  agents.script('claude', 'crash');
  expect(run('verify', '--fix')).toMatchObject({ status: 2, json: { passed: false } });
  expect(prompts('codex')).toHaveLength(1);
});

describe('what the planner may not touch is put back, and nothing is verified', () => {
  test('a vote that it alters, a decision that it adds, and the config', () => {
    const { repo, id, run, agents } = hearing({ codex: CRITICAL });
    const vote = run('verify', '--run').json.asked[0].file;
    const original = repo.read(vote);
    const decision = `${RECORDS}/decisions/${id}.md`;
    repo.write({ '.git/info/exclude': 'decisions/\n' });
    agents.script(
      'claude',
      writes({
        [vote]: original.replaceAll('REVISE', 'APPROVE').replaceAll('critical', 'low'),
        [decision]: '---\noutcome: approved\n---\n',
        [CONFIG]: 'agents.codex.command = ["true"]',
      }),
    );

    const { status, stderr } = run('verify', '--fix');
    expect(status).toBe(2);
    for (const file of [vote, decision, CONFIG]) expect(stderr).toContain(file);
    expect([repo.read(vote), repo.read(CONFIG), existsSync(repo.path(decision))]).toEqual([
      original,
      '',
      false,
    ]);
    expect(repo.read('.git/corrum/undone.jsonl')).toContain('outcome: approved');
    expect(run('verify').json.verified).toBe(false);
  });

  test('the copy keeps the byte order mark and the line endings', () => {
    const { repo, id, run, agents } = hearing({ codex: CRITICAL });
    const file = `${RECORDS}/decisions/${id}.md`;
    const text = '\uFEFFoutcome: approved\r\n';
    agents.script('claude', writes({ [file]: text }));

    expect(run('verify', '--fix').status).toBe(2);
    expect(JSON.parse(repo.read('.git/corrum/undone.jsonl'))).toEqual({ file, text });
  });

  test('where no copy can be written, the error holds the text that was undone', () => {
    const { repo, id, run, agents } = hearing({ codex: CRITICAL });
    const decision = `${RECORDS}/decisions/${id}.md`;
    repo.write({ '.git/corrum/undone.jsonl/in-the-way': '' });
    agents.script('claude', writes({ [decision]: 'outcome: approved\n::error::x\n' }));

    const { status, stderr } = run('verify', '--fix');
    expect([status, existsSync(repo.path(decision))]).toEqual([2, false]);
    expect(stderr).toContain('No copy could be written');
    expect(stderr).toContain(String.raw`"text":"outcome: approved\n::error::x\n"`);
  });

  test.each(['.intentignore', `${RECORDS}/proposals`])(
    'a decision that its code adds, when it also leaves a link at %s',
    (link) => {
      const decision = `${RECORDS}/decisions/forged.md`;
      const script = `mkdir -p ${RECORDS}/decisions; echo approved >${decision}; rm -rf ${link}; ln -s nowhere ${link}`;
      const { repo, run, file } = hearing(
        { codex: [CRITICAL, 'APPROVE'], claude: mends(script) },
        `checks.tests.command = "sh ${LOGIN}"`,
      );
      const plan = repo.read(file);
      const { status, stderr } = run('verify', '--fix');
      expect([existsSync(repo.path(decision)), repo.read(file)]).toEqual([false, plan]);
      expect([status, stderr]).toEqual([2, expect.stringContaining(link)]);
      expect(run('verify').json.verified).toBe(false);
    },
  );

  test('a vote that its code removes while the checks run', () => {
    const claude = mends(`rm ${RECORDS}/verifications/*.md`);
    const { run } = hearing(
      { codex: [CRITICAL, 'APPROVE'], claude },
      `checks.tests.command = "sh ${LOGIN}"`,
    );
    expect(run('verify', '--fix')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('while the checks ran'),
    });
  });
});

test('it refuses to run in a workflow', () => {
  const { repo, id, agents } = hearing();
  const env = { ...agents.env, GITHUB_ACTIONS: 'true' };
  expect(repo.corrum(['verify', '--fix', '--proposal', id], { env })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Use --run'),
  });
});

test('when the checks pass and the diff is not verified, the text does not end in "Passed"', () => {
  const { repo, id, agents } = hearing(
    { codex: objection(finding('low')) },
    'checks.tests.command = "true"\n',
  );
  const { stdout } = repo.corrum(['verify', '--fix', '--proposal', id, '--text'], {
    env: agents.env,
  });
  expect(stdout).toMatch(/Passed\.[^]*Next: Mend what/);
});
