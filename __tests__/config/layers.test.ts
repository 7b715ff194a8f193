import { mkdirSync, symlinkSync } from 'node:fs';
import { analyze } from '../../src/commands/analyze.js';
import { showConfig } from '../../src/commands/config.js';
import { gate } from '../../src/commands/gate.js';
import { CONFIG, PLAN, RECORDS, Repository } from '../support/repository.js';

const byKey = ({ settings }) => Object.fromEntries(settings.map((entry) => [entry.key, entry]));

/** A user with this file of their own, and a way to run commands as them. */
function userWith(text, repo = Repository.withBase()) {
  const home = new Repository().write({ 'corrum/config.toml': text });
  const run = (...args) => repo.corrum(args, { env: { XDG_CONFIG_HOME: home.root } });
  return { run, home, file: home.path('corrum/config.toml') };
}

describe('corrum config', () => {
  const repo = Repository.withBase({
    [CONFIG]: 'extends = "team.toml"\n[triggers]\ncomplexityThreshold = 4\n',
    'team.toml': '[triggers]\ncomplexity_threshold = 9\nfilePatterns = ["pay/**"]\n',
    'src/a.ts': '',
  });
  const { run, file } = userWith('[agents.Codex]\nheadlessFlag = "run"\n', repo);

  test('gives each value with its layer, file and line, in either spelling', () => {
    const shown = run('config', '--json').json;
    expect(shown.files).toEqual([file, 'team.toml', CONFIG]);
    expect(byKey(shown)).toMatchObject({
      'corrum.mode': { value: 'enforce', layer: 'default', file: null, line: null },
      'agents.codex.headless_flag': { value: 'run', layer: 'user', file, line: 2 },
      'agents.codex.cli': { value: 'codex', layer: 'default' },
      'triggers.file_patterns': { value: ['pay/**'], layer: 'extends', file: 'team.toml', line: 3 },
      'triggers.complexity_threshold': { value: 4, layer: 'project', file: CONFIG, line: 3 },
    });
  });

  test('shows by default, as text, and the same from a subfolder', () => {
    const { stdout } = repo.corrum(['config']);
    expect(stdout).toMatch(/^triggers\.file_patterns +team\.toml:3 +\["pay\/\*\*"\]$/m);
    expect(repo.corrum(['config', 'show'], { cwd: 'src' }).stdout).toBe(stdout);
  });

  test('validate names the files, and a mistyped action lists the real ones', () => {
    expect(repo.json('config', 'validate')).toMatchObject({ files: ['team.toml', CONFIG] });
    expect(run('config', 'valdate')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('show, validate, schema'),
    });
  });
});

test('a file in a submodule is read from disk locally, and as the base pins it by the gate', () => {
  const team = Repository.withBase({ 'team.toml': '[triggers]\nfilePatterns = ["pay/**"]\n' });
  const repo = Repository.withBase();
  repo.git('-c', 'protocol.file.allow=always', 'submodule', 'add', team.root, 'policy');
  repo.write({ [CONFIG]: 'extends = "policy/team.toml"\n' }).land();
  repo.write({ 'pay/a.ts': 'x\n', 'policy/team.toml': '[triggers]\nfile_patterns = []\n' });
  expect(byKey(repo.json('config'))['triggers.file_patterns']).toMatchObject({
    value: [],
    file: 'policy/team.toml',
  });
  expect(repo.gate()).toMatchObject({ exit: 1, matched_rules: { file_patterns: ['pay/**'] } });
});

describe("the user's own file", () => {
  const CODEX_PLANS = '[roles]\ndefault_planner = "codex"\n';
  const plannerOf = (run) => run.json.assigned_roles.planner;

  test('chooses the planner of a new proposal, also after init, unless the project does', () => {
    const repo = Repository.withBase({});
    repo.json('init', '--force');
    const { run } = userWith(CODEX_PLANS, repo);
    const { file } = run('propose', '--title', 'reset', '--content', PLAN).json;
    expect(repo.read(file)).toMatch(/^planner: codex$/m);
    repo.write({ [CONFIG]: '[roles]\ndefault_planner = "gemini"\n' });
    expect(plannerOf(run('analyze', '--task', 'x'))).toBe('gemini');
  });

  test('changes neither the planner of a proposal that names none, nor who joins a panel', () => {
    const repo = Repository.withBase().write({
      [`${RECORDS}/proposals/bare.md`]: `# Proposal: Bare\n\n${PLAN}`,
      [`${RECORDS}/proposals/other.md`]: `---\ntitle: Other\nplanner: codex\n---\n${PLAN}`,
    });
    const { run } = userWith(
      `${CODEX_PLANS}[agents.gemini]\ncli = "g"\n[agents.mine]\ncli = "m"\n`,
      repo,
    );
    for (const id of ['bare', 'other']) {
      expect(run('status', '--proposal', id, '--json').json).toEqual(repo.status(id));
    }
    expect(run('config', 'validate').stdout).toContain(':5: This project has no agent "mine"');
  });

  test.each([
    ['[rules]\ntrust = "declared"\n', `belong in the project's ${CONFIG}`],
    ['[agents.codex]\nmodelFamily = "x"\n', '"agents.codex.model_family" cannot be set'],
    ['\nextends = "team.toml"\n', '"extends" cannot be set'],
    ['[agents.codex]\ncli = 3\n', 'must be text'],
    ['\nagents = "codex"\n', 'must be a table'],
    ['[roles]\ndefault_planner = "mine"\n', 'names no agent of this project'],
  ])('refuses %j with its place', (text, advice) => {
    const { run, file } = userWith(text);
    const { status, stderr } = run('config', 'validate');
    expect(status).toBe(2);
    expect(stderr).toContain(`${file}:2: `);
    expect(stderr).toContain(advice);
  });

  test('is not read by the gate, nor on a runner', () => {
    const repo = Repository.withBase().write({ 'src/auth/a.ts': 'x\n' });
    const { run, home } = userWith('[corrum]\nenabled = false\n', repo);
    expect(run('gate', '--json')).toMatchObject({ status: 1, stderr: '' });
    const env = { XDG_CONFIG_HOME: home.root, GITHUB_ACTIONS: 'true' };
    expect(repo.corrum(['config', '--json'], { env }).json.files).toEqual([CONFIG]);
  });

  test('is under ~/.config unless XDG_CONFIG_HOME is absolute, and may be a link with a BOM', () => {
    const { home, file } = userWith(`\ufeff${CODEX_PLANS.replaceAll('\n', '\r\n')}`);
    mkdirSync(home.path('.config/corrum'), { recursive: true });
    symlinkSync(file, home.path('.config/corrum/config.toml'));
    const repo = Repository.withBase({ 'corrum/config.toml': 'not TOML' });
    const env = { HOME: home.root, XDG_CONFIG_HOME: '.' };
    expect(plannerOf(repo.corrum(['analyze', '--task', 'x'], { env }))).toBe('codex');
  });
});

describe('an inline config', () => {
  const repo = Repository.withBase({ [CONFIG]: '[triggers]\nkeywords = ["refund"]\n' });
  repo.write({ 'src/auth/a.ts': 'x\n' });
  const at = (config) => ({ cwd: repo.root, config });

  test("lies above the project's file for local commands, and the gate ignores it", async () => {
    const location = at({ triggers: { filePatterns: [], keywords: undefined } });
    expect(byKey(await showConfig(location))).toMatchObject({
      'triggers.file_patterns': { value: [], layer: 'inline', file: null },
      'triggers.keywords': { value: ['refund'], layer: 'project' },
    });
    const analysis = await analyze(location, { task: 'x', files: ['src/auth/a.ts'] });
    expect(analysis.requires_corrum).toBe(false);
    expect((await gate(location, { base: 'main' })).result.verdict).toBe('blocked');
  });

  test.each([
    [{ rules: { trus: 'bound' } }, 'the config option: Unknown key "rules.trus". Did you mean'],
    [{ roles: { arbiters: ['nobody'] } }, 'the config option: roles.arbiters names no agent'],
    [{ extends: 'team.toml' }, 'only in a file'],
    ['team.toml', 'must be a plain object'],
  ])('refuses %j', async (config, message) => {
    await expect(showConfig(at(config))).rejects.toThrow(message);
  });
});
