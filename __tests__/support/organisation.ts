import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { pathToFileURL } from 'node:url';
import { CONFIG, ENVIRONMENT, Repository, scratchFolder } from './repository.js';

export const SOURCE = 'github:acme/policy/base.toml@main';
export const EXTENDS = `extends = "${SOURCE}"\n`;

/** A repository whose commands all get `env`. */
export class Member extends Repository {
  env = {};

  run(program, args, options = {}) {
    return super.run(program, args, { ...options, env: { ...this.env, ...options.env } });
  }

  start(args, options = {}) {
    return super.start(args, { env: { ...this.env, ...options.env } });
  }

  /** Later commits are made at this time. */
  at(time) {
    Object.assign(this.env, { GIT_AUTHOR_DATE: time, GIT_COMMITTER_DATE: time });
    return this;
  }
}

const servers = [];
afterEach(() => servers.splice(0).forEach((server) => server.close().closeAllConnections()));

/** The repositories of the owner `acme`, in a folder that stands for the server. */
export class Organisation {
  folder = scratchFolder();
  env = { GITHUB_SERVER_URL: pathToFileURL(this.folder).href };

  constructor(shared) {
    this.policy = this.repository('policy');
    this.first = this.policy.at('2020-01-01T00:00:00Z').commit({ 'base.toml': shared });
    this.policy.env = {};
  }

  repository(name) {
    const repo = new Member(join(this.folder, 'acme', name));
    mkdirSync(repo.root, { recursive: true });
    repo.git('init', '-q', '-b', 'main');
    return repo;
  }

  /** A project that extends the policy, on a branch `feature`. */
  project(own = '', files = {}) {
    const repo = Object.assign(new Member(), { env: { ...this.env } });
    repo.git('init', '-q', '-b', 'main');
    repo.commit({ [CONFIG]: EXTENDS + own, ...files }, 'Base');
    repo.git('switch', '-q', '-c', 'feature');
    return repo;
  }

  /** Serves the folder by git's own HTTP backend, to whoever has `token`. It notes each request. */
  async serve(token) {
    const requests = [];
    const wanted = `Basic ${Buffer.from(`x-access-token:${token}`).toString('base64')}`;
    const server = createServer(async (request, response) => {
      requests.push(request.url);
      if (token && request.headers.authorization !== wanted) return response.writeHead(404).end();
      const [path, query = ''] = request.url.split('?');
      const env = {
        ...ENVIRONMENT,
        ...{ GIT_PROJECT_ROOT: this.folder, GIT_HTTP_EXPORT_ALL: '1', PATH_INFO: path },
        ...{ QUERY_STRING: query, REQUEST_METHOD: request.method },
        CONTENT_TYPE: request.headers['content-type'] ?? '',
        GIT_PROTOCOL: request.headers['git-protocol'] ?? '',
      };
      const body = await buffer(request);
      const child = execFile('git', ['http-backend'], { env, encoding: 'buffer' }, (_, output) => {
        const cut = output.indexOf('\r\n\r\n');
        const type = /Content-Type: (.*)/.exec(output.toString('latin1', 0, cut))?.[1] ?? '';
        response.writeHead(200, { 'content-type': type }).end(output.subarray(cut + 4));
      });
      // Git may answer a GET and end before this is written.
      return child.stdin.on('error', () => undefined).end(body);
    });
    servers.push(server);
    await once(server.listen(0, '127.0.0.1'), 'listening');
    this.env = { GITHUB_SERVER_URL: `http://127.0.0.1:${server.address().port}` };
    return requests;
  }
}
