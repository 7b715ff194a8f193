import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

const running = [];
afterEach(() => {
  for (const server of running.splice(0)) server.close().closeAllConnections();
});

/** The Actions cache on loopback, in both versions of its protocol. It stops when the test ends. */
export class CacheServer {
  /** Oldest first. */
  entries = [];
  requests = [];
  /** May answer in the cache's place, with `[status, body]`, or leave a request hanging with `[]`. */
  intercept = () => undefined;
  url;
  #reserved = [];

  static async start() {
    const cache = new CacheServer();
    const server = createServer((request, response) => void cache.#serve(request, response));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    cache.url = `http://127.0.0.1:${server.address().port}/`;
    running.push(server);
    return cache;
  }

  /** The runner's variables. The toolkit uses version 2 only beside github.com or *.localhost. */
  env(version = 1) {
    const token = { ACTIONS_RUNTIME_TOKEN: 'made-up-runtime-token' };
    if (version === 1) return { ...token, ACTIONS_CACHE_URL: this.url };
    const host = { GITHUB_SERVER_URL: 'http://github.localhost' };
    return { ...token, ...host, ACTIONS_RESULTS_URL: this.url, ACTIONS_CACHE_SERVICE_V2: 'true' };
  }

  async #serve(request, response) {
    const url = new URL(request.url, this.url);
    const line = `${request.method} ${url.pathname.split('/').at(-1)}`;
    const bytes = await buffer(request);
    const body = request.method === 'POST' ? JSON.parse(String(bytes)) : undefined;
    this.requests.push(line);
    const [status, data] = this.intercept(line) ?? this.#answer(line, url.searchParams, body);
    if (!status) return;
    response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(data));
  }

  #answer(line, query, body) {
    const archive = `${this.url}account/container/archive`;
    const find = (prefix, version) =>
      this.entries.findLast((entry) => entry.version === version && entry.key.startsWith(prefix));
    if (line === 'GET cache') {
      const entry = find(query.get('keys').split(',')[0], query.get('version'));
      return entry ? [200, { cacheKey: entry.key, archiveLocation: archive }] : [204];
    }
    if (line === 'POST GetCacheEntryDownloadURL') {
      const entry = find(body.key, body.version);
      return [200, { ok: !!entry, matched_key: entry?.key, signed_download_url: archive }];
    }
    if (line === 'POST caches') return [201, { cacheId: this.#reserved.push(body) }];
    if (line === 'POST CreateCacheEntry') return [200, { ok: true, signed_upload_url: archive }];
    if (line === 'PUT archive') return [201];
    if (line === 'POST FinalizeCacheEntryUpload') {
      return [200, { ok: true, entry_id: String(this.entries.push(body)) }];
    }
    const [, method, id] = /^(PATCH|POST) (\d+)$/.exec(line) ?? [];
    if (method === 'POST') this.entries.push(this.#reserved[id - 1]);
    return [method ? 204 : 404];
  }
}
