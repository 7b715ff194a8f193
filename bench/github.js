// As much of GitHub as a run of the gate asks for, on loopback, with a list of what it was asked.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';

export async function serve(pull) {
  const user = { login: 'github-actions[bot]' };
  const comments = [];
  const routes = {
    'GET pulls/1': () => pull,
    'GET issues/1/labels': () => pull.labels,
    'POST issues/1/labels': ({ labels }) => {
      pull.labels.push(...labels.map((name) => ({ name })));
      return pull.labels;
    },
    'GET issues/1/comments': () => comments,
    'POST issues/1/comments': ({ body }) => {
      comments.push({ id: comments.length + 1, body, user });
      return comments.at(-1);
    },
    'POST /graphql': () => ({ data: { viewer: user } }),
  };

  const calls = [];
  const server = createServer(async (request, response) => {
    const call = `${request.method} ${request.url.replace(/^\/repos\/shop\/web\/|\?.*/g, '')}`;
    calls.push(call);
    const reply = routes[call]?.(JSON.parse((await text(request)) || '{}'));
    response.writeHead(reply ? 200 : 404, { 'content-type': 'application/json' });
    response.end(JSON.stringify(reply ?? { message: 'Not Found' }));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}`, calls };
}
