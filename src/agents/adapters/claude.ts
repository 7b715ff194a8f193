import * as z from 'zod/mini';
import { sum } from '../../collections.js';
import type { Adapter, Call, Launch, Reply } from '../agent.js';
import { jsonReply } from '../reply.js';
import { DONE, tokenCount, mainModel, parsed, reported, unreadable } from './replies.js';

export const claude: Adapter = {
  // The other CLAUDE_* variables are withheld. They would tie the reviewer to a session of Claude
  // Code that is running Corrum.
  variables: /^(ANTHROPIC_|CLAUDE_CONFIG_DIR$|CLAUDE_CODE_(OAUTH_TOKEN$|USE_|SKIP_\w+_AUTH$))/,
  ask: (launch, { prompt, schema }) => ({
    ...start(launch, ['--tools', '', '--json-schema', JSON.stringify(schema)]),
    input: prompt,
    read: (stdout) => read(stdout, answerOf),
  }),
  edit: (launch, prompt) => ({
    ...start(launch, ['--tools', 'Read,Edit,Write,Glob,Grep', '--permission-mode', 'acceptEdits']),
    input: prompt,
    read: (stdout) => read(stdout, () => DONE),
  }),
};

function start({ agent, env, scratch }: Launch, flags: string[]): Pick<Call, 'command' | 'env'> {
  const hasKey = env.ANTHROPIC_API_KEY ?? env.ANTHROPIC_AUTH_TOKEN ?? env.CLAUDE_CODE_OAUTH_TOKEN;
  return {
    command: [
      agent.cli ?? 'claude',
      '-p',
      '--safe-mode',
      ...['--setting-sources', 'user'],
      '--strict-mcp-config',
      '--no-session-persistence',
      ...['--output-format', 'json'],
      ...(agent.model ? ['--model', agent.model] : []),
      ...flags,
    ],
    env: {
      // Otherwise "@path" in a diff sends that file to the model.
      CLAUDE_CODE_DISABLE_ATTACHMENTS: '1',
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
      ...(hasKey && { CLAUDE_CONFIG_DIR: scratch }),
    },
  };
}

const result = z.object({
  type: z.literal('result'),
  subtype: z.string(),
  is_error: z.optional(z.boolean()),
  result: z.nullish(z.string()),
  errors: z.catch(z.array(z.string()), []),
  structured_output: z.optional(z.unknown()),
  total_cost_usd: z.catch(z.optional(z.number()), undefined),
  modelUsage: z.catch(
    z.record(
      z.string(),
      z.object({
        inputTokens: tokenCount,
        cacheReadInputTokens: tokenCount,
        cacheCreationInputTokens: tokenCount,
        outputTokens: tokenCount,
      }),
    ),
    {},
  ),
});
type Result = z.output<typeof result>;

// With "verbose" in the user's settings, the result is the last of a list of messages.
const lastMessage = z.transform((json: unknown): unknown => [json].flat().at(-1));
const output = z.pipe(lastMessage, result);

function read(stdout: string, reply: (result: Result) => Reply): Reply {
  const said = parsed(output, stdout);
  if (!said) return unreadable(stdout);
  // An error of the API comes with the subtype "success".
  if (!said.is_error && said.subtype === 'success') return reply(said);
  return reported(said.result ?? [said.subtype, ...said.errors].join(': '), 'ANTHROPIC_API_KEY');
}

function answerOf(said: Result): Reply {
  const text = said.structured_output ? JSON.stringify(said.structured_output) : said.result;
  const models = Object.values(said.modelUsage);
  return jsonReply(text ?? '', {
    model: mainModel(said.modelUsage, (used) => used.outputTokens),
    usage: {
      input_tokens: sum(
        models.map((m) => m.inputTokens + m.cacheReadInputTokens + m.cacheCreationInputTokens),
      ),
      output_tokens: sum(models.map((used) => used.outputTokens)),
      ...(said.total_cost_usd !== undefined && {
        cost_usd: Number(said.total_cost_usd.toFixed(6)),
      }),
    },
  });
}
