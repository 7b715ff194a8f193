// Where each agent keeps its hooks, servers and commands. The tools are those of `hook/hosts.ts`.
import { stringify } from 'smol-toml';
import { parseLayer, valueAt } from '../../config/layer.js';
import type { EditedFile, EditedFiles } from './edited-file.js';
import { GEMINI_COMMAND, importRules, INSTRUCTIONS, SKILL } from './instructions.js';
import { JsonSettings } from './json-settings.js';

interface Profile {
  hooks: {
    file: string;
    /** A person's own settings, which the agent reads beside `file`. */
    personal?: string;
    /** Each event, and the tools that it is for. */
    events: Record<string, string | undefined>;
    entry(command: string, matcher?: string): object;
    /** The setting, and its value, with which no hook runs. */
    off?: { keys: string[]; value: boolean };
  };
  command: { file: string; text: string };
  /** Adds the MCP server, and whatever else this agent needs. */
  connect(files: EditedFiles): void;
  /** The step that is left for the user to do. */
  step: string;
}

const SERVER = { command: 'corrum', args: ['mcp'] };
const SERVER_KEYS = ['mcpServers', 'corrum'];
const SHARED_SKILL = { file: '.agents/skills/corrum/SKILL.md', text: SKILL };
export const GEMINI_SETTINGS = '.gemini/settings.json';
const CURSOR_HOOKS = '.cursor/hooks.json';

const group = (command: string, matcher?: string): object => ({
  matcher,
  hooks: [{ type: 'command', command }],
});

const claude: Profile = {
  hooks: {
    file: '.claude/settings.json',
    personal: '.claude/settings.local.json',
    events: {
      SessionStart: undefined,
      PreToolUse: 'Write|Edit|MultiEdit|NotebookEdit|Bash',
      PostToolUse: 'Write|Edit|MultiEdit|NotebookEdit',
    },
    entry: group,
    off: { keys: ['disableAllHooks'], value: true },
  },
  command: { file: '.claude/skills/corrum/SKILL.md', text: SKILL },
  connect(files) {
    new JsonSettings(files.open('.mcp.json')).ensure(SERVER_KEYS, SERVER);
    importRules(files);
  },
  step: 'Start Claude Code here, trust the folder and approve the "corrum" server. Then try /corrum.',
};

const codex: Profile = {
  hooks: {
    file: '.codex/hooks.json',
    events: { SessionStart: undefined, PreToolUse: 'apply_patch|Bash', PostToolUse: 'apply_patch' },
    entry: group,
  },
  command: SHARED_SKILL,
  connect(files) {
    addTomlServer(files.open('.codex/config.toml'));
  },
  step: 'Start Codex here and trust the folder. Trust the three hooks under /hooks: it skips them until then. Then try $corrum.',
};

const gemini: Profile = {
  hooks: {
    file: GEMINI_SETTINGS,
    events: {
      SessionStart: undefined,
      BeforeTool: '^(write_file|replace|run_shell_command)$',
      AfterTool: '^(write_file|replace)$',
    },
    entry: group,
    off: { keys: ['hooksConfig', 'enabled'], value: false },
  },
  command: { file: '.gemini/commands/corrum.toml', text: GEMINI_COMMAND },
  connect(files) {
    const settings = new JsonSettings(files.open(GEMINI_SETTINGS));
    settings.ensure(SERVER_KEYS, SERVER);
    const names = ['context', 'fileName'];
    settings.ensure(names, ['GEMINI.md']);
    if (!settings.stringsAt(names).includes(INSTRUCTIONS)) settings.push(names, INSTRUCTIONS);
  },
  step: 'Start Gemini CLI here and trust the folder. Then try /corrum.',
};

const cursor: Profile = {
  hooks: {
    file: CURSOR_HOOKS,
    // Cursor can ask the user about a command at beforeShellExecution, but not at preToolUse.
    events: {
      sessionStart: undefined,
      preToolUse: 'Write|Delete',
      beforeShellExecution: undefined,
      postToolUse: 'Write|Delete',
    },
    entry: (command, matcher) => ({ command, matcher }),
  },
  command: SHARED_SKILL,
  connect(files) {
    new JsonSettings(files.open(CURSOR_HOOKS)).ensure(['version'], 1);
    const server = { type: 'stdio', ...SERVER };
    new JsonSettings(files.open('.cursor/mcp.json')).ensure(SERVER_KEYS, server);
  },
  step: 'Open this folder in Cursor, trust it and turn on the "corrum" server. Then try /corrum.',
};

export const PROFILES = { claude, codex, gemini, cursor };
export type AgentName = keyof typeof PROFILES;
export const AGENT_NAMES = Object.keys(PROFILES) as AgentName[];

function addTomlServer(file: EditedFile): void {
  const parse = (): unknown => parseLayer(file.path, Buffer.from(file.text)).values;
  if (valueAt(parse(), ['mcp_servers', 'corrum']) !== undefined) return;
  file.append(stringify({ mcp_servers: { corrum: SERVER } }));
  try {
    parse();
  } catch {
    const message =
      'A table cannot be added to "mcp_servers" as it is written. Put corrum = { command = "corrum", args = ["mcp"] } into it.';
    throw file.fault(message, Math.max(0, file.text.search(/^[ \t]*"?mcp_servers/m)));
  }
}
