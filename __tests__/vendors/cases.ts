import { anthropicServer, googleServer, openaiServer } from '../support/model-servers.js';

const APPROVAL = { vote: 'APPROVE', summary: 'Sound.', findings: [] };
const inWords = { text: JSON.stringify(APPROVAL) };

const script = (code) => ({ tool: 'exec', input: code });

/** What differs between the vendors: the server, and how a model's steps are spelt. */
export const VENDORS = [
  {
    name: 'claude',
    server: anthropicServer,
    approve: { tool: 'StructuredOutput', input: APPROVAL },
    write: (file_path) => ({ tool: 'Write', input: { file_path, content: 'mended\n' } }),
    shell: (command) => ({ tool: 'Bash', input: { command } }),
    toolsOf: ({ tools }) => tools.map(({ name }) => name),
    tools: ['StructuredOutput'],
    key: 'ANTHROPIC_API_KEY',
    login: {
      '.claude/.credentials.json': JSON.stringify({
        claudeAiOauth: {
          accessToken: 'made-up-login',
          expiresAt: 4e12,
          scopes: ['user:inference'],
        },
      }),
    },
    instructions: '.claude/CLAUDE.md',
    settings: '.claude/settings.json',
  },
  {
    name: 'codex',
    server: openaiServer,
    approve: inWords,
    write(file) {
      const patch = `*** Begin Patch\n*** Add File: ${file}\n+mended\n*** End Patch\n`;
      return script(`text(await tools.apply_patch(${JSON.stringify(patch)}))`);
    },
    shell: (cmd) => script(`text(await tools.exec_command(${JSON.stringify({ cmd })}))`),
    toolsOf: ({ tools = [], input }) =>
      [...tools, ...input.flatMap((item) => item.tools ?? [])]
        .flatMap((tool) => tool.tools ?? tool)
        .map(({ name, type }) => name ?? type),
    // No setting removes these. "exec" runs a script that can only call Codex's other tools.
    tools: ['exec', 'wait', 'request_user_input_async', 'send_message_to_user_async'],
    key: 'OPENAI_API_KEY',
    login: {
      '.codex/auth.json': JSON.stringify({ auth_mode: 'apikey', OPENAI_API_KEY: 'made-up-login' }),
    },
    instructions: '.codex/AGENTS.md',
    settings: '.codex/hooks.json',
  },
  {
    name: 'gemini',
    server: googleServer,
    approve: inWords,
    write: (file_path) => ({ tool: 'write_file', input: { file_path, content: 'mended\n' } }),
    shell: (command) => ({ tool: 'run_shell_command', input: { command } }),
    toolsOf: ({ tools }) =>
      tools.flatMap((tool) => tool.functionDeclarations ?? tool).map(({ name }) => name),
    tools: ['list_directory'],
    key: 'GEMINI_API_KEY',
    login: { '.gemini/.env': 'GEMINI_API_KEY=made-up-login\n' },
    instructions: '.gemini/GEMINI.md',
    settings: '.gemini/settings.json',
  },
];
