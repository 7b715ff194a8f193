// As much of GitHub as a run of the gate asks for, on loopback, with lists of the API's calls and
// of what git was sent.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer, text } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';

/** Answers a request of version 2 of git's protocol. */
async function uploadPack(repo, request) {
  const body = await buffer(request);
  const input = request.headers['content-encoding'] === 'gzip' ? gunzipSync(body) : body;
  const isFirst = request.method === 'GET';
  const args = ['-c', 'uploadpack.allowFilter=true', 'upload-pack', '--stateless-rpc'];
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1', GIT_PROTOCOL: 'version=2' };
  if (isFirst) args.push('--advertise-refs');
  const { stdout } = spawnSync('git', [...args, repo.root], { env, input, maxBuffer: 1 << 30 });
  const type = `application/x-git-upload-pack-${isFirst ? 'advertisement' : 'result'}`;
  return { type, bytes: stdout, isPack: input.includes('command=fetch') && input.includes('want') };
}

/** `reviews` were all given after the only push. The last reviewer alone is a maintainer. */
export async function serve(repo, pull, reviews = []) {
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
    'GET pulls/1/reviews': () => reviews,
    'GET issues/1/events': () => [],
    'GET activity': () => [
      { before: '0'.repeat(40), after: pull.head.sha, timestamp: pull.created_at },
    ],
    ...Object.fromEntries(
      reviews.map(({ user: { login } }) => [
        `GET collaborators/${login}/permission`,
        () => ({
          permission: 'write',
          role_name: login === reviews.at(-1).user.login ? 'maintain' : 'write',
        }),
      ]),
    ),
    'POST /graphql': () => ({ data: { viewer: user } }),
  };

  const calls = [];
  const sent = [];
  const server = createServer(async (request, response) => {
    if (request.url.startsWith('/shop/web/')) {
      const { type, bytes, isPack } = await uploadPack(repo, request);
      sent.push({ size: bytes.length, isPack });
      return response.writeHead(200, { 'content-type': type }).end(bytes);
    }
    const call = `${request.method} ${request.url.replace(/^\/repos\/shop\/web\/|\?.*/g, '')}`;
    calls.push(call);
    const reply = routes[call]?.(JSON.parse((await text(request)) || '{}'));
    const page = Number(/[?&]page=(\d+)/.exec(request.url)?.[1] ?? 1);
    const isList = Array.isArray(reply);
    if (isList && reply.length > page * 100)
      response.setHeader('link', `<?page=${page + 1}>; rel="next"`);
    const data = isList ? reply.slice((page - 1) * 100, page * 100) : reply;
    response.writeHead(reply ? 200 : 404, { 'content-type': 'application/json' });
    response.end(JSON.stringify(data ?? { message: 'Not Found' }));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  return { url: `http://127.0.0.1:${server.address().port}`, calls, sent };
}
