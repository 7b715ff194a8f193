import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { stringify } from 'smol-toml';
import * as z from 'zod/mini';
import { sum } from '../../collections.js';
import type { Adapter, Call, Launch, Reply } from '../agent.js';
import { jsonReply } from '../reply.js';
import { DONE, tokenCount, mainModel, parsed, reported, unreadable } from './replies.js';
import { lendLogin } from '../credentials.js';

const KEY = 'GEMINI_API_KEY';

const FILE_TOOLS = ['read_file', 'list_directory', 'glob', 'grep_search', 'write_file', 'replace'];

const LOGIN_FILES = ['oauth_creds.json', 'google_accounts.json', 'gemini-credentials.json', '.env'];

export const gemini: Adapter = {
  variables: /^(GOOGLE_|GEMINI_(API_KEY|CLI_HOME|MODEL)$)/,
  ask: (launch, { prompt }) => ({
    // With no tools it would send an empty list, which the API may refuse. This one is harmless,
    // since the folder is empty.
    ...start(launch, prompt, ['list_directory']),
    read: (stdout) => read(stdout, answerOf),
  }),
  edit: (launch, prompt) => ({
    ...start(launch, prompt, FILE_TOOLS),
    read: (stdout) => read(stdout, () => DONE),
  }),
  causeIn(log) {
    // The report comes last, after any warnings and stack traces.
    const { error } = parsed(output, log.slice(log.lastIndexOf('\n{') + 1)) ?? {};
    return error && reported(error.message, KEY).cause;
  },
};

function start(launch: Launch, prompt: string, tools: string[]): Omit<Call, 'read'> {
  const { agent, scratch } = launch;
  return {
    command: [
      agent.cli ?? 'gemini',
      ...['--output-format', 'json'],
      ...['--extensions', 'none'],
      ...['--allowed-mcp-server-names', 'none'],
      ...['--policy', prepareHome(launch, tools)],
      ...(agent.model ? ['--model', agent.model] : []),
      ...['-p', 'Do as the text above asks.'],
    ],
    env: { GEMINI_CLI_HOME: scratch, GEMINI_CLI_TRUST_WORKSPACE: 'true' },
    input: prompt,
  };
}

/** Writes its settings and returns the path of a policy, which a checkout cannot override. */
function prepareHome({ env, scratch }: Launch, tools: string[]): string {
  const usual = join(env.GEMINI_CLI_HOME ?? homedir(), '.gemini');
  const fresh = join(scratch, '.gemini');
  mkdirSync(fresh);
  if (!env.GEMINI_API_KEY) lendLogin(LOGIN_FILES, usual, fresh);
  const settings = {
    tools: { core: tools },
    hooksConfig: { enabled: false },
    skills: { enabled: false },
    experimental: { enableAgents: false },
    context: { fileName: 'no-instructions-for-corrum.md' },
    advanced: { ignoreLocalEnv: true },
    privacy: { usageStatisticsEnabled: false },
    security: { auth: { selectedType: env.GEMINI_API_KEY ? 'gemini-api-key' : loginKind(usual) } },
  };
  writeFileSync(join(fresh, 'settings.json'), JSON.stringify(settings));

  const rule = [
    { toolName: '*', decision: 'deny', priority: 998 },
    ...tools.map((toolName) => ({ toolName, decision: 'allow', priority: 999 })),
  ];
  const policy = join(scratch, 'policy.toml');
  writeFileSync(policy, stringify({ rule }));
  return policy;
}

function loginKind(home: string): string | undefined {
  const file = join(home, 'settings.json');
  // The file may hold comments, which JSON.parse refuses.
  return existsSync(file)
    ? /"selectedType"\s*:\s*"([\w-]+)"/.exec(readFileSync(file, 'utf8'))?.[1]
    : undefined;
}

const output = z.object({
  response: z.optional(z.string()),
  error: z.optional(z.object({ message: z.catch(z.string(), 'No details given.') })),
  stats: z.catch(
    z.object({
      models: z.record(
        z.string(),
        z.object({
          tokens: z.object({ prompt: tokenCount, candidates: tokenCount, thoughts: tokenCount }),
        }),
      ),
    }),
    { models: {} },
  ),
});
type Output = z.output<typeof output>;

function read(stdout: string, reply: (output: Output) => Reply): Reply {
  const said = parsed(output, stdout);
  if (said?.error) return reported(said.error.message, KEY);
  return said?.response === undefined ? unreadable(stdout) : reply(said);
}

function answerOf({ response = '', stats: { models } }: Output): Reply {
  const used = Object.values(models).map(({ tokens }) => tokens);
  return jsonReply(response, {
    model: mainModel(models, ({ tokens }) => tokens.candidates + tokens.thoughts),
    usage: {
      input_tokens: sum(used.map(({ prompt }) => prompt)),
      output_tokens: sum(used.map(({ candidates, thoughts }) => candidates + thoughts)),
    },
  });
}
