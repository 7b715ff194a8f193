import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import type { Adapter, Call, Launch, Reply, Usage } from '../agent.js';
import { jsonReply } from '../json-reply.js';
import { DONE, figure, parsed, reported, unreadable } from './output.js';

export const codex: Adapter = {
  variables: /^(OPENAI_|CODEX_(API_KEY|ACCESS_TOKEN|HOME|CA_CERTIFICATE)$)/,
  ask(launch, { prompt, schema }) {
    const file = join(launch.scratch, 'schema.json');
    writeFileSync(file, JSON.stringify(schema));
    return {
      ...start(launch, ['--sandbox', 'read-only', '--output-schema', file]),
      input: prompt,
      read: (stdout) =>
        read(stdout, (text, usage) => {
          const reply = jsonReply(text);
          return reply.answered ? { ...reply, model: launch.agent.model, usage } : reply;
        }),
    };
  },
  edit: (launch, prompt) => ({
    // It reads files only through its shell, which the sandbox keeps off the network.
    ...start(launch, ['--sandbox', 'workspace-write'], ['features.shell_tool=true']),
    input: prompt,
    read: (stdout) => read(stdout, () => DONE),
  }),
};

const NOTHING_LOADED = [
  'project_doc_max_bytes=0',
  'web_search="disabled"',
  'features.hooks=false',
  'features.shell_tool=false',
];

function start(
  { agent, env, scratch }: Launch,
  flags: string[],
  settings: string[] = [],
): Pick<Call, 'command' | 'env'> {
  const key = env.CODEX_API_KEY ?? env.OPENAI_API_KEY;
  return {
    command: [
      agent.cli ?? 'codex',
      'exec',
      '--skip-git-repo-check',
      '--ephemeral',
      '--ignore-user-config',
      '--ignore-rules',
      '--json',
      ...(agent.model ? ['--model', agent.model] : []),
      ...[...NOTHING_LOADED, ...gateway(env.OPENAI_BASE_URL, key), ...settings].flatMap(
        (setting) => ['-c', setting],
      ),
      ...flags,
      '-',
    ],
    env: key ? { CODEX_API_KEY: key, CODEX_HOME: scratch } : {},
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
  usage: z.optional(z.object({ input_tokens: figure, output_tokens: figure })),
});

function read(stdout: string, reply: (text: string, usage?: Usage) => Reply): Reply {
  const events = stdout.split('\n').flatMap((line) => parsed(event, line) ?? []);
  // An "error" that the turn outlives is a notice that it is trying again.
  const end = events.findLast(({ type }) => /^(turn\.(completed|failed)|error)$/.test(type));
  if (!end) return unreadable(stdout);
  if (end.type !== 'turn.completed')
    return reported(end.error?.message ?? end.message ?? end.type, 'OPENAI_API_KEY');
  const last = events.findLast(({ item }) => item?.type === 'agent_message');
  return reply(last?.item?.text ?? '', end.usage);
}
