import { chmodSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import parseToml from '@iarna/toml/parse-string.js';
import { parse } from 'jsonc-parser';
import { Agent } from '../support/hooks.js';
import { withIntent } from '../support/intents.js';
import { Repository } from '../support/repository.js';
import { project } from '../support/setup.js';

const ALL = ['claude', 'codex', 'gemini', 'cursor'];
const CLAUDE = '.claude/settings.json';
const GEMINI = '.gemini/settings.json';
const SERVER = { command: 'corrum', args: ['mcp'] };

const install = (repo, ...agents) => repo.json('init', '--agent', ...agents);
const changed = ({ files }) => files.filter(({ action }) => action !== 'kept');
const settings = (repo, file) => JSON.parse(repo.read(file));

test('each agent gets the server and a command, and a second run changes nothing', () => {
  const repo = project();
  install(repo, ...ALL);

  for (const file of ['.mcp.json', GEMINI, '.cursor/mcp.json'])
    expect(settings(repo, file).mcpServers.corrum).toMatchObject(SERVER);
  expect(parseToml(repo.read('.codex/config.toml')).mcp_servers.corrum).toMatchObject(SERVER);
  for (const folder of ['.claude', '.agents'])
    expect(repo.read(`${folder}/skills/corrum/SKILL.md`)).toMatch(/^---\nname: corrum\n/);
  expect(parseToml(repo.read('.gemini/commands/corrum.toml')).prompt).toContain('corrum review');
  expect(repo.read('CLAUDE.md')).toBe('@AGENTS.md\n');
  expect(settings(repo, GEMINI).context.fileName).toEqual(['GEMINI.md', 'AGENTS.md']);

  repo.commit();
  expect(changed(install(repo, ...ALL))).toEqual([]);
  expect(repo.git('status', '--porcelain')).toBe('');
});

test('a project that ran init before gets only the named agent, and is told what is left', () => {
  const repo = project();
  repo.json('init');
  repo.commit();
  const { stdout } = repo.corrum(['init', '--agent', 'Codex']);

  expect(repo.git('status', '--porcelain')).toBe('?? .agents/\n?? .codex/\n?? AGENTS.md');
  expect(stdout).toMatch(/For your agents:\n.*"corrum" on PATH.*\n.*under \/hooks/);
});

test.each([
  ['claude', CLAUDE],
  ['codex', '.codex/hooks.json'],
  ['gemini', GEMINI],
  ['cursor', '.cursor/hooks.json'],
])('what is installed for %s matches the edits that its hook denies and traces', (name, file) => {
  const repo = withIntent();
  install(repo, name);
  repo.json('intent', 'select', 'INT-1');
  const agent = new Agent(repo, name);
  const { start, before, after, shell, write } = agent.words;
  const { hooks } = settings(repo, file);
  const matches = (event, tool) => new RegExp(hooks[event][0].matcher).test(tool);

  for (const event of [start, before, after])
    expect(JSON.stringify(hooks[event])).toContain(`"command":"corrum hook ${name}"`);
  const { tool_name: editor } = write('a', 'b');
  expect([matches(before, editor), matches(after, editor)]).toEqual([true, true]);
  expect([matches(before, shell), matches(after, shell)]).toEqual([name !== 'cursor', false]);
  expect('beforeShellExecution' in hooks).toBe(name === 'cursor');
  expect(agent.asks('src/other.js').decision).toBe('deny');
});

const THEIRS = `{
\t// Ours, café
\t"mcpServers": { "db": { "command": "db" } },
\t"context": { "fileName": "RULES.md" },
\t"hooks": {
\t\t"BeforeTool": [
\t\t\t{ "hooks": [{ "type": "command", "command": "audit" }] } // keep this last
\t\t]
\t}
}
`;

test('other hooks and servers, comments and layout stay as they were', () => {
  const repo = project({ [GEMINI]: THEIRS });
  chmodSync(repo.path(GEMINI), 0o600);
  expect(install(repo, 'gemini').files).toContainEqual({ path: GEMINI, action: 'updated' });

  const text = repo.read(GEMINI);
  expect(text).toContain(
    '{\n\t// Ours, café\n\t"mcpServers": { "db": { "command": "db" }, "corrum"',
  );
  expect(text).toContain('\t"context": { "fileName": ["RULES.md", "AGENTS.md"] },\n');
  expect(text).toContain('"audit" }] }, // keep this last\n\t\t\t{\n\t\t\t\t"matcher"');
  expect(Object.keys(parse(text).hooks)).toEqual(['BeforeTool', 'SessionStart', 'AfterTool']);
  expect(statSync(repo.path(GEMINI)).mode & 0o777).toBe(0o600);
});

describe('a file is saved again as it was:', () => {
  let clean;
  beforeAll(() => {
    const repo = project({ [GEMINI]: THEIRS });
    install(repo, 'gemini');
    clean = repo.read(GEMINI);
  });

  test.each([
    ['CRLF', (text) => Buffer.from(text.replaceAll('\n', '\r\n')), false],
    ['a byte order mark', (text) => Buffer.from(`\uFEFF${text}`), true],
    ['UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le'), true],
    ['big-endian UTF-16', (text) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16(), true],
  ])('%s', (_, save, isTold) => {
    const repo = project({ [GEMINI]: save(THEIRS) });
    const [first] = install(repo, 'gemini').agent_steps;

    expect(readFileSync(repo.path(GEMINI))).toEqual(save(clean));
    expect(first.startsWith(`Save ${GEMINI} as UTF-8`)).toBe(isTold);
  });
});

test('settings in a Western code page are refused, and keep every byte', () => {
  const saved = Buffer.from(THEIRS, 'latin1');
  const repo = project({ [GEMINI]: saved });
  const { status, stderr } = repo.corrum(['init', '--agent', 'gemini']);

  expect([status, readFileSync(repo.path(GEMINI))]).toEqual([2, saved]);
  expect(stderr).toMatch(/settings\.json:\d+: It is not valid UTF-8.*Save it as UTF-8/);
});

test.each(['', '// none yet', '{}', '{ // none\n}', '{"hooks":{"PreToolUse":[]},"hooks":{}}'])(
  'the settings %j get the three hooks',
  (text) => {
    const repo = project({ [CLAUDE]: text });
    install(repo, 'claude');
    const errors = [];
    const { hooks } = parse(repo.read(CLAUDE), errors);

    expect(errors).toEqual([]);
    expect(Object.keys(hooks)).toEqual(['SessionStart', 'PreToolUse', 'PostToolUse']);
  },
);

test('a hook, a server, an import and a command that the project made its own are left', () => {
  const own = {
    '.mcp.json': '{"mcpServers":{"corrum":{"command":"npx","args":["corrum","mcp"]}}}',
    'CLAUDE.md': 'See @./AGENTS.md first.\n',
    '.claude/skills/corrum/SKILL.md': 'Our own way.\n',
  };
  const PreToolUse = [{ hooks: [{ type: 'command', command: 'npx corrum@1 hook claude' }] }];
  const repo = project({ ...own, [CLAUDE]: { hooks: { PreToolUse } } });
  install(repo, 'claude');

  for (const [file, text] of Object.entries(own)) expect(repo.read(file)).toBe(text);
  expect(settings(repo, CLAUDE).hooks.PreToolUse).toEqual(PreToolUse);
});

test('only the marked lines of AGENTS.md are written anew', () => {
  const text = '# Ours\n<!-- corrum:start -->\nOutdated.\n<!-- corrum:end -->\nMore.';
  const repo = project({ 'AGENTS.md': text, 'CLAUDE.md': 'Never write ` @AGENTS.md ` here.' });
  install(repo, 'claude');

  expect(repo.read('AGENTS.md')).toMatch(/^# Ours\n<!--.*\n\n## Corrum\n[^]*-->\nMore\.$/);
  expect(repo.read('AGENTS.md')).not.toContain('Outdated');
  expect(repo.read('CLAUDE.md')).toMatch(/here\.\n\n@AGENTS\.md\n$/);
});

test.each([
  ['CLAUDE.md', 'AGENTS.md'],
  ['AGENTS.md', 'CLAUDE.md'],
])('%s as a link to %s stays a link, and does not import itself', (link, file) => {
  const repo = project({ [file]: '# Ours\n' });
  symlinkSync(file, repo.path(link));
  install(repo, 'claude');

  expect(lstatSync(repo.path(link)).isSymbolicLink()).toBe(true);
  expect(repo.read(link)).toMatch(/^# Ours\n\n<!-- corrum:start[^@]*$/);
});

test('a link that leads out of the project is refused', () => {
  const [repo, beside] = [project(), new Repository()];
  symlinkSync(beside.root, repo.path('.claude'));

  expect(repo.corrum(['init', '--agent', 'claude']).stderr).toContain('A link leads from here');
  expect(readdirSync(beside.root)).toEqual([]);
});

test('the person is told of settings with which the hooks would not run', () => {
  const repo = project({ [CLAUDE]: '{ "disableAllHooks": true } // for now', [GEMINI]: THEIRS });
  const steps = install(repo, 'claude', 'gemini').agent_steps;

  expect(steps.filter((step) => step.startsWith('Remove'))).toEqual([
    `Remove the comments from ${CLAUDE}, or the agent may not read it.`,
    `Remove "disableAllHooks" from ${CLAUDE}: it turns every hook off.`,
  ]);
});

test.each([
  [GEMINI, '{\n  "a": 1\n  "b": 2\n}', '3: This is not valid JSON: comma expected.'],
  [CLAUDE, '{\r\n  "a": 1,\r\n}', '2: Remove the comma after the last item.'],
  ['.mcp.json', '[]', '1: Make the whole file an object'],
  ['.cursor/hooks.json', '{\n"hooks": []}', '2: Make "hooks" an object'],
  ['.codex/hooks.json', '{"hooks": {\n"PreToolUse": {}}}', '2: Make "hooks.PreToolUse" a list'],
  ['.codex/config.toml', 'a = 1\nb = \n', '2: '],
  ['.codex/config.toml', 'a = 1\nmcp_servers = {}\n', '2: A table cannot be added'],
  ['AGENTS.md', '# Ours\n<!-- corrum:start -->\nOurs too.\n', "2: Corrum's lines belong between"],
])('%s holding %j is named with its line, and nothing is written', (file, text, message) => {
  const repo = project({ [file]: text });
  repo.commit();
  const { status, stderr } = repo.corrum(['init', '--agent', ...ALL]);

  expect(stderr).toContain(`${file}:${message}`);
  expect(status).toBe(2);
  expect(repo.git('status', '--porcelain')).toBe('');
});

test('an unknown agent is refused with the nearest name', () => {
  const repo = project();
  expect(repo.corrum(['init', '--agent', 'claud']).stderr).toContain('Did you mean "claude"?');
  expect(readdirSync(repo.root)).toEqual(['.git']);
});
