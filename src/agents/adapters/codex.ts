import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import * as z from 'zod/mini';
import type { Usage } from '../../core/records.js';
import type { Adapter, Call, Launch, Reply } from '../agent.js';
import { jsonReply } from '../reply.js';
import { DONE, tokenCount, parsed, reported, unreadable } from './replies.js';
import { lendLogin } from '../credentials.js';

export const codex: Adapter = {
  variables: /^(OPENAI_|CODEX_(API_KEY|ACCESS_TOKEN|HOME|CA_CERTIFICATE)$)/,
  ask(launch, { prompt, schema }) {
    const file = join(launch.scratch, 'schema.json');
    writeFileSync(file, JSON.stringify(schema));
    const { command, env } = start(launch, ['--sandbox', 'read-only', '--output-schema', file]);
    return {
      command,
      // No setting turns the apply_patch tool off, so this gives it no machine to act on.
      env: { ...env, CODEX_EXEC_SERVER_URL: 'none' },
      input: prompt,
      read: (stdout) =>
        read(stdout, (text, usage) =>
          jsonReply(text, { model: modelIn(launch.scratch) ?? launch.agent.model, usage }),
        ),
    };
  },
  edit: (launch, prompt) => ({
    ...start(launch, ['--sandbox', 'workspace-write'], SANDBOXED_SHELL),
    input: prompt,
    read: (stdout) => read(stdout, () => DONE),
  }),
};

const FEATURES_OFF = [
  'apps',
  'browser_use',
  'computer_use',
  'goals',
  'hooks',
  'image_generation',
  'multi_agent',
  'plugins',
  'shell_snapshot',
  'shell_tool',
  'sleep_tool',
  'tool_suggest',
  'unbounded_connection_retries',
  'view_image',
];

const SETTINGS = [
  'project_doc_max_bytes=0',
  'web_search="disabled"',
  'agents.enabled=false',
  'skills.include_instructions=false',
  'skills.bundled.enabled=false',
  ...FEATURES_OFF.map((feature) => `features.${feature}=false`),
];

// It reads files only through its shell, which the sandbox keeps off the network.
const SANDBOXED_SHELL = [
  'features.shell_tool=true',
  'shell_environment_policy.inherit="core"',
  'sandbox_workspace_write.exclude_slash_tmp=true',
  'sandbox_workspace_write.exclude_tmpdir_env_var=true',
];

function start(
  { agent, env, scratch }: Launch,
  flags: string[],
  settings: string[] = [],
): Pick<Call, 'command' | 'env'> {
  const key = env.CODEX_API_KEY ?? env.OPENAI_API_KEY;
  const all = [...SETTINGS, ...gateway(env.OPENAI_BASE_URL, key), ...settings];
  if (!key) lendLogin(['auth.json'], env.CODEX_HOME ?? join(homedir(), '.codex'), scratch);
  return {
    command: [
      agent.cli ?? 'codex',
      'exec',
      '--skip-git-repo-check',
      '--ignore-user-config',
      '--ignore-rules',
      '--json',
      ...(agent.model ? ['--model', agent.model] : []),
      ...all.flatMap((setting) => ['-c', setting]),
      ...flags,
      '-',
    ],
    env: { CODEX_HOME: scratch, CODEX_API_KEY: key },
  };
}

/** Codex itself no longer reads OPENAI_BASE_URL. */
function gateway(url?: string, key?: string): string[] {
  if (!url) return [];
  const auth = key ? 'env_key="CODEX_API_KEY"' : 'requires_openai_auth=true';
  return [
    'model_provider="gateway"',
    `model_providers.gateway={name="gateway",base_url=${JSON.stringify(url)},wire_api="responses",supports_websockets=false,${auth}}`,
  ];
}

const event = z.object({
  type: z.string(),
  message: z.optional(z.string()),
  error: z.optional(z.object({ message: z.string() })),
  item: z.optional(z.object({ type: z.string(), text: z.optional(z.string()) })),
  usage: z.optional(z.object({ input_tokens: tokenCount, output_tokens: tokenCount })),
});

function read(stdout: string, reply: (text: string, usage?: Usage) => Reply): Reply {
  const events = stdout.split('\n').flatMap((line) => parsed(event, line) ?? []);
  // An "error" that is followed by the end of the turn only says that Codex is trying again.
  const end = events.findLast(({ type }) => /^(turn\.(completed|failed)|error)$/.test(type));
  if (!end) return unreadable(stdout);
  if (end.type !== 'turn.completed')
    return reported(end.error?.message ?? end.message ?? end.type, 'OPENAI_API_KEY');
  const last = events.findLast(({ item }) => item?.type === 'agent_message');
  return reply(last?.item?.text ?? '', end.usage);
}

const turn = z.object({
  type: z.literal('turn_context'),
  payload: z.object({ model: z.string() }),
});

/** Its output does not name the model, but the log of the session in its home does. */
function modelIn(home: string): string | undefined {
  const sessions = join(home, 'sessions');
  if (!existsSync(sessions)) return undefined;
  return readdirSync(sessions, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.jsonl'))
    .flatMap((file) => readFileSync(join(sessions, file), 'utf8').split('\n'))
    .flatMap((line) => parsed(turn, line)?.payload.model ?? [])
    .at(-1);
}
