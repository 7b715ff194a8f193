import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as z from 'zod/mini';
import type { Adapter, Call, Launch, Reply } from '../agent.js';
import { jsonReply } from '../json-reply.js';
import { DONE, figure, mainModel, parsed, reported, sum, unreadable } from './output.js';

const FILE_TOOLS = ['read_file', 'list_directory', 'glob', 'grep_search', 'write_file', 'replace'];

export const gemini: Adapter = {
  variables: /^(GOOGLE_|GEMINI_(API_KEY|CLI_HOME|MODEL)$)/,
  ask: (launch, { prompt }) => ({
    ...start(launch, prompt, []),
    read: (stdout) => read(stdout, answerOf),
  }),
  edit: (launch, prompt) => ({
    ...start(launch, prompt, FILE_TOOLS),
    read: (stdout) => read(stdout, () => DONE),
  }),
};

function start(
  { agent, env, scratch }: Launch,
  prompt: string,
  tools: string[],
): Omit<Call, 'read'> {
  const settings = join(scratch, 'settings.json');
  writeFileSync(
    settings,
    JSON.stringify({
      tools: { core: tools },
      hooksConfig: { enabled: false },
      skills: { enabled: false },
      context: { fileName: 'no-instructions-for-corrum.md' },
      privacy: { usageStatisticsEnabled: false },
      ...(env.GEMINI_API_KEY && { security: { auth: { selectedType: 'gemini-api-key' } } }),
    }),
  );
  return {
    command: [
      agent.cli ?? 'gemini',
      ...['--output-format', 'json'],
      ...['--extensions', 'none'],
      ...['--allowed-mcp-server-names', 'none'],
      ...['--approval-mode', tools.length > 0 ? 'auto_edit' : 'default'],
      ...(agent.model ? ['--model', agent.model] : []),
      ...['-p', 'Do as the text above asks.'],
    ],
    env: {
      GEMINI_CLI_SYSTEM_SETTINGS_PATH: settings,
      GEMINI_CLI_TRUST_WORKSPACE: 'true',
      ...(env.GEMINI_API_KEY && { GEMINI_CLI_HOME: scratch }),
    },
    input: prompt,
  };
}

const output = z.object({
  response: z.optional(z.string()),
  error: z.optional(z.object({ message: z.catch(z.string(), 'No details given.') })),
  stats: z.catch(
    z.object({
      models: z.record(
        z.string(),
        z.object({ tokens: z.object({ prompt: figure, candidates: figure, thoughts: figure }) }),
      ),
    }),
    { models: {} },
  ),
});
type Output = z.output<typeof output>;

function read(stdout: string, reply: (output: Output) => Reply): Reply {
  const said = parsed(output, stdout);
  if (said?.error) return reported(said.error.message, 'GEMINI_API_KEY');
  return said?.response === undefined ? unreadable(stdout) : reply(said);
}

function answerOf({ response = '', stats: { models } }: Output): Reply {
  const reply = jsonReply(response);
  if (!reply.answered) return reply;
  const used = Object.values(models).map(({ tokens }) => tokens);
  return {
    ...reply,
    model: mainModel(models, ({ tokens }) => tokens.candidates + tokens.thoughts),
    usage: {
      input_tokens: sum(used.map(({ prompt }) => prompt)),
      output_tokens: sum(used.map(({ candidates, thoughts }) => candidates + thoughts)),
    },
  };
}
