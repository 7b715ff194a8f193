import { once } from 'node:events';
import { createServer } from 'node:http';
import { text as textOf } from 'node:stream/consumers';

export const TOKENS = { input: 1200, output: 80 };

/**
 * A model on loopback. Each request for a turn takes one step, and the last step repeats: `{ text }`,
 * `{ tool, input }` to call a tool, `{ status }` to fail, or a function from the request's body to a step.
 */
async function modelServer({ isTurn, events }, steps) {
  const requests = [];
  const server = createServer(async (request, response) => {
    const sent = await textOf(request);
    if (request.method !== 'POST' || !isTurn.test(request.url))
      return response.writeHead(404).end();
    const body = JSON.parse(sent);
    const next = steps[Math.min(requests.length, steps.length - 1)];
    requests.push({ url: request.url, headers: request.headers, body });
    const step = typeof next === 'function' ? next(body) : next;
    if (step.status) {
      const error = { type: 'api_error', code: step.status, message: 'The model is out of order.' };
      response.writeHead(step.status, { 'content-type': 'application/json' });
      return response.end(JSON.stringify({ type: 'error', error }));
    }
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const event of events(step, body, requests.length)) {
      const name = event.type ? `event: ${event.type}\n` : '';
      response.write(`${name}data: ${JSON.stringify(event)}\n\n`);
    }
    response.end();
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}

const MESSAGES = {
  isTurn: /^\/v1\/messages(\?|$)/,
  events: ({ text, tool, input }, { model }, turn) => [
    {
      type: 'message_start',
      message: {
        id: `msg_${turn}`,
        type: 'message',
        role: 'assistant',
        model,
        content: [],
        usage: { input_tokens: TOKENS.input, output_tokens: 0 },
      },
    },
    {
      type: 'content_block_start',
      index: 0,
      content_block: tool
        ? { type: 'tool_use', id: `toolu_${turn}`, name: tool, input: {} }
        : { type: 'text', text: '' },
    },
    {
      type: 'content_block_delta',
      index: 0,
      delta: tool
        ? { type: 'input_json_delta', partial_json: JSON.stringify(input) }
        : { type: 'text_delta', text },
    },
    { type: 'content_block_stop', index: 0 },
    {
      type: 'message_delta',
      delta: { stop_reason: tool ? 'tool_use' : 'end_turn' },
      usage: { output_tokens: TOKENS.output },
    },
    { type: 'message_stop' },
  ],
};

function responseItem({ text, tool, input }, turn) {
  if (!tool)
    return { type: 'message', role: 'assistant', content: [{ type: 'output_text', text }] };
  const call = { name: tool, call_id: `call_${turn}` };
  return typeof input === 'string'
    ? { type: 'custom_tool_call', ...call, input }
    : { type: 'function_call', ...call, arguments: JSON.stringify(input) };
}

const RESPONSES = {
  isTurn: /^\/v1\/responses$/,
  events: (step, _, turn) => [
    { type: 'response.created', response: { id: `resp_${turn}` } },
    { type: 'response.output_item.done', item: responseItem(step, turn) },
    {
      type: 'response.completed',
      response: {
        id: `resp_${turn}`,
        usage: {
          input_tokens: TOKENS.input,
          output_tokens: TOKENS.output,
          total_tokens: TOKENS.input + TOKENS.output,
        },
      },
    },
  ],
};

const CONTENT = {
  isTurn: /:streamGenerateContent/,
  events: ({ text, tool, input }) => [
    {
      candidates: [
        {
          content: {
            role: 'model',
            parts: [tool ? { functionCall: { name: tool, args: input } } : { text }],
          },
          finishReason: 'STOP',
        },
      ],
      usageMetadata: { promptTokenCount: TOKENS.input, candidatesTokenCount: TOKENS.output },
    },
  ],
};

/** Each gives the `requests` that it got, and the `env` that leads its vendor's program to it. */
export async function anthropicServer(...steps) {
  const { url, requests } = await modelServer(MESSAGES, steps);
  return { requests, env: { ANTHROPIC_BASE_URL: url, ANTHROPIC_API_KEY: 'made-up-anthropic' } };
}

export async function openaiServer(...steps) {
  const { url, requests } = await modelServer(RESPONSES, steps);
  return { requests, env: { OPENAI_BASE_URL: `${url}/v1`, OPENAI_API_KEY: 'made-up-openai' } };
}

export async function googleServer(...steps) {
  const { url, requests } = await modelServer(CONTENT, steps);
  return { requests, env: { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: 'made-up-google' } };
}
