// Models on loopback, in the three APIs. `reviewing/api-shapes.test.ts` holds them to the vendors' types.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text as textOf } from 'node:stream/consumers';
import { CONFIG, RECORDS, Repository } from './repository.js';

export const KEY = 'made-up-0123456789';
export const MODEL = 'model-2026-01';

const openai = {
  path: '/v1/chat/completions',
  keyIn: (headers) => headers.authorization?.replace('Bearer ', ''),
  error: (message) => ({ error: { message, type: 'error', param: null, code: null } }),
  reply: ({ text = null, calls, end }, tokens) => ({
    id: 'chatcmpl-1',
    object: 'chat.completion',
    created: 1,
    model: MODEL,
    choices: [
      {
        index: 0,
        logprobs: null,
        finish_reason: end === 'cut' ? 'length' : calls ? 'tool_calls' : 'stop',
        message: {
          role: 'assistant',
          content: end === 'refusal' ? null : text,
          refusal: end === 'refusal' ? text : null,
          tool_calls: calls?.map(([name, input], at) => ({
            id: `call_${at}`,
            type: 'function',
            function: { name, arguments: JSON.stringify(input) },
          })),
        },
      },
    ],
    ...(tokens && {
      usage: { prompt_tokens: tokens, completion_tokens: 50, total_tokens: tokens + 50 },
    }),
  }),
};

const anthropic = {
  path: '/v1/messages',
  keyIn: (headers) => headers['x-api-key'],
  error: (message) => ({ type: 'error', request_id: null, error: { type: 'api_error', message } }),
  reply({ text, calls, end }, tokens, body) {
    // The SDK gets a structured answer from a model that it does not know by forcing a tool call.
    const isForced = body.tools?.some(({ name }) => name === 'json') && /^\{.*\}$/.test(text);
    const used = isForced && !end ? [['json', JSON.parse(text)]] : calls;
    return {
      id: 'msg_1',
      type: 'message',
      role: 'assistant',
      model: MODEL,
      content: used?.map(([name, input], at) => ({
        type: 'tool_use',
        id: `toolu_${at}`,
        name,
        input,
      })) ?? [{ type: 'text', text }],
      stop_reason:
        { cut: 'max_tokens', refusal: 'refusal' }[end] ?? (used ? 'tool_use' : 'end_turn'),
      stop_sequence: null,
      usage: { input_tokens: tokens, output_tokens: 50 },
    };
  },
};

const google = {
  path: '/v1/models/model:generateContent',
  keyIn: (headers) => headers['x-goog-api-key'],
  error: (message, code) => ({ error: { code, message, status: 'UNKNOWN' } }),
  reply: ({ text, calls, end }, tokens) => ({
    modelVersion: MODEL,
    candidates: [
      {
        content: {
          role: 'model',
          parts: calls?.map(([name, args]) => ({ functionCall: { name, args } })) ?? [{ text }],
        },
        finishReason: { cut: 'MAX_TOKENS', refusal: 'SAFETY' }[end] ?? 'STOP',
      },
    ],
    usageMetadata: { promptTokenCount: tokens, candidatesTokenCount: 50 },
  }),
};

const PROTOCOLS = { openai, anthropic, google };
export const APIS = Object.keys(PROTOCOLS);

export const votes = (vote, ...findings) => ({
  text: JSON.stringify({ vote, summary: 'Read it all.', findings }),
});
export const calls = (...list) => ({ calls: list });

/**
 * Each request takes one step, and the last step repeats. A step is `votes(…)`, `calls(…)`, `{ text }`,
 * `{ status, message, headers }`, `{ raw }` for exactly this body, 'hang', 'drop' or 'drop midway' to
 * close the connection, or a function from the request's body to a step.
 * `end` may be 'cut' or 'refusal', and `tokens` is what the prompt counted.
 */
export async function apiServer(api, ...steps) {
  const protocol = PROTOCOLS[api];
  const requests = [];
  const server = createServer(async (request, response) => {
    const sent = await textOf(request);
    const json = { 'content-type': 'application/json' };
    // A request to a proxy has the whole URL.
    if (new URL(request.url, 'http://127.0.0.1').pathname !== protocol.path)
      return response.writeHead(404).end('404 page not found');
    const body = JSON.parse(sent);
    const next = steps[Math.min(requests.length, steps.length - 1)];
    const seen = {
      url: request.url,
      key: protocol.keyIn(request.headers),
      sent,
      body,
      at: Date.now(),
    };
    requests.push(seen);
    const step = await (typeof next === 'function' ? next(body) : next);
    if (step === 'hang') return undefined;
    if (step === 'drop') return response.destroy();
    if (step === 'drop midway')
      return response.writeHead(200, json).write('{"id":', () => response.destroy());
    const { status = 200, message = 'Out of order.', headers, raw } = step;
    const { tokens = Math.ceil(sent.length / 4) } = step;
    seen.tokens = tokens;
    seen.reply =
      status === 200 ? protocol.reply(step, tokens, body) : protocol.error(message, status);
    return response
      .writeHead(status, { ...json, ...headers })
      .end(raw ?? JSON.stringify(seen.reply));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const url = `http://127.0.0.1:${server.address().port}/v1`;
  const table = (name, more = '') =>
    `[agents.${name}]\napi = "${api}"\nbase_url = "${url}"\nmodel = "model"\nmodel_family = "${name}"\n${more}\n`;
  return { url, requests, table };
}

export const LOGIN = 'src/auth/login.ts';
export const LIMITS = 'src/limits.ts';

/** A risky change with a proposal, whose one reviewer, `local`, is a server that takes these steps. */
export async function reviewedOver(api, steps, { agent = '', top = '', base = {} } = {}) {
  const server = await apiServer(api, ...steps);
  const repo = Repository.withBase({
    [CONFIG]: `roles.default_reviewers = ["local"]\n${top}\n${server.table('local', `key_env = "GATEWAY"\n${agent}`)}`,
    [LIMITS]: '// Limits\nexport const TRIES = 3;\n',
    ...base,
  }).write({ [LOGIN]: 'first draft\n' });
  const id = repo.propose('Login', '--scope', 'src/**');
  const run = (args, env) => repo.start([...args, '--json'], { env: { GATEWAY: KEY, ...env } });
  return {
    ...server,
    repo,
    id,
    run,
    review: (env) => run(['review', '--proposal', id], env),
    verify: () => run(['verify', '--proposal', id, '--run']),
    record: () => repo.read(`${RECORDS}/reviews/${id}-local.md`),
  };
}
