import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer, request as httpRequest } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { artifactHandlers } from './github-artifacts.js';
import { answerGraphQl } from './github-graphql.js';
import { checkRequest, fullReply, operationFor } from './github-schema.js';
import { mergeHandlers } from './github-merging.js';
import { People } from './github-people.js';
import { runHandlers } from './github-runs.js';
import { Settings } from './github-settings.js';
import { ENVIRONMENT } from './repository.js';

export const REPOSITORY = 'shop/web';
export const TOKEN = 'made-up-token';
/** The only one that may read teams. */
export const TEAMS_TOKEN = 'made-up-token-for-teams';
export const BOT = 'github-actions[bot]';

const running = [];
afterEach(() => {
  const servers = running.splice(0);
  for (const server of servers) server.stop();
  expect(servers.flatMap(({ violations }) => violations)).toEqual([]);
});

const refusal = (status, message, headers = {}) => ({ status, headers, data: { message } });
const DENIED = [403, 'Resource not accessible by integration'];
const MAY_NOT_CREATE_LABELS = [
  403,
  'You do not have permission to create labels on this repository.',
];

/**
 * GitHub on loopback, for one repository with one pull request. It stops when the test ends, and
 * fails the test if a request or reply strayed from GitHub's OpenAPI description.
 */
export class GitHub {
  /** Title, body, base and head, in the API's form. */
  pull;
  labels = [];
  /** The repository's labels, if they are not all there. A new repository has `[]`. */
  knownLabels;
  comments = [];
  /** Each with the `head_sha` of its commit. */
  checkRuns = [];
  /** Each with its `id`, `head_sha`, `workflow_id` and `event`. */
  workflowRuns = [];
  /** The latest of each context, with the `sha` of its commit. */
  statuses = [];
  /** What `Artifacts` has uploaded, the newest first. */
  artifacts = [];
  /** Whom the token acts as. */
  login = BOT;
  readOnly = false;
  /** Which of "issues: write", "actions: read" and "workflows" the token has. gate.yml's has none. */
  granted = [];
  /** How many more requests the hour allows. */
  remaining = 1000;
  /** How many of the next requests get a 502. */
  badGateways = 0;
  /** What a rule says that refuses a new commit on the pull request's branch. */
  branchRule;
  /** The commits that GitHub made, and so would have signed. */
  signedCommits = [];
  /** Reviews, pushes, roles and teams. */
  people = new People(this);
  /** Protection, rulesets and secrets. */
  settings = new Settings(this);
  /** The role of whoever is not in `people.roles`. */
  permission = 'write';
  /** Other open pull requests, which are only listed. */
  otherPulls = [];
  /** May answer a request in GitHub's place, with `{ status, headers, data }`. */
  intercept = () => undefined;
  /** A git repository to serve at `/shop/web`, to the token alone. */
  gitRoot;
  /** Whether git may ask it for commits without their files. */
  filters = true;
  /** The ids that each fetch so far asked for. */
  fetches = [];
  /** It fails a fetch that asks for one of these ids, and the one at this place in `fetches`. */
  withheld = [];
  failingFetch;
  /** The URL of a server that has the repositories of other owners. */
  otherGit;
  /** Each API request so far, as "METHOD /path". */
  requests = [];
  violations = [];
  url;
  #lastId = 0;
  #server = createServer((request, response) => void this.#serve(request, response));

  static async start(port = 0) {
    const github = new GitHub();
    await once(github.#server.listen(port, '127.0.0.1'), 'listening');
    github.url = `http://127.0.0.1:${github.#server.address().port}`;
    running.push(github);
    return github;
  }

  stop() {
    this.#server.close().closeAllConnections();
  }

  comment(login, body) {
    const comment = { id: ++this.#lastId, user: { login }, body };
    this.comments.push(comment);
    return comment;
  }

  /** The bodies of the token's own comments. */
  get ownComments() {
    return this.comments.filter(({ user }) => user.login === this.login).map(({ body }) => body);
  }

  get livePull() {
    return { ...this.people.dated(this.pull), labels: this.#labelList() };
  }

  /** How many requests so far match. */
  count(pattern) {
    return this.requests.filter((line) => pattern.test(line)).length;
  }

  #labelList() {
    return this.labels.map((name) => ({ name }));
  }

  async #serve(request, response) {
    const url = new URL(request.url, this.url);
    if (this.otherGit && url.pathname.startsWith('/acme/')) {
      const { method, headers } = request;
      const relay = (reply) => reply.pipe(response.writeHead(reply.statusCode, reply.headers));
      return request.pipe(httpRequest(this.otherGit + request.url, { method, headers }, relay));
    }
    const input = await buffer(request);
    if (url.pathname.startsWith(`/${REPOSITORY}/`))
      return this.#git(request, unzipped(request, input), response);
    const line = `${request.method} ${url.pathname}`;
    this.requests.push(line);
    let answer;
    try {
      const body = JSON.parse(String(input) || 'null');
      answer = this.intercept(line) ?? this.#metered(request, () => this.#api(request, url, body));
    } catch (error) {
      this.violations.push(error.message);
      answer = refusal(422, error.message);
    }
    response.writeHead(answer.status, { 'content-type': 'application/json', ...answer.headers });
    return response.end(JSON.stringify(answer.data));
  }

  /** What stands in front of the API: its outages, its rate limit and its ETags. */
  #metered({ method, headers }, respond) {
    if (this.badGateways > 0) {
      this.badGateways--;
      return refusal(502, 'Server Error');
    }
    if (this.remaining === 0) {
      const reset = String(Math.round(Date.now() / 1000) + 3600);
      const spent = { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': reset };
      return refusal(403, 'API rate limit exceeded for installation.', spent);
    }
    const answer = respond();
    if (method === 'GET' && answer.status === 200) {
      const etag = `W/"${createHash('sha256').update(JSON.stringify(answer.data)).digest('hex')}"`;
      if (headers['if-none-match'] === etag) return { status: 304, headers: { etag } };
      answer.headers = { ...answer.headers, etag };
    }
    this.remaining--;
    return answer;
  }

  #api({ method, headers }, url, body) {
    const seesTeams = headers.authorization === `token ${TEAMS_TOKEN}`;
    if (!seesTeams && headers.authorization !== `token ${TOKEN}`)
      return refusal(401, 'Bad credentials');
    this.people.notice();
    if (url.pathname === '/graphql')
      return { status: 200, data: answerGraphQl(this, REPOSITORY, body) };
    const operation = operationFor(method, url.pathname);
    const query = Object.fromEntries(url.searchParams);
    checkRequest(operation, query, body);
    if (!headers['x-github-api-version']) throw new Error(`${operation.route} names no version`);
    if (body?.body?.length > 65_536) throw new Error('The comment is too long');
    if (method !== 'GET' && this.readOnly) return refusal(...DENIED);

    const { owner, repo, ...path } = operation.path;
    const number = Number(path.pull_number ?? path.issue_number ?? this.pull?.number);
    if (path.org && !seesTeams) return refusal(...DENIED);
    // A fork has its own log of pushes.
    const home = operation.route.endsWith('/activity') ? this.pull.head.repo.full_name : REPOSITORY;
    const exists =
      path.org || (`${owner}/${repo}` === home && (!number || number === this.pull?.number));
    const handler = this.#handlers[operation.route.replace('/repos/{owner}/{repo}', '')];
    const fields = exists && handler({ ...path, ...query, ...body });
    if (!fields) return refusal(404, 'Not Found');
    if (fields.refused) return refusal(...fields.refused);
    if (fields.location) return { status: operation.status, headers: fields };
    const next = `${this.url}${url.pathname}?${new URLSearchParams({ ...query, ...fields.next })}`;
    const link = fields.next ? { link: `<${next}>; rel="next"` } : {};
    return { status: operation.status, headers: link, data: fullReply(operation, fields) };
  }

  /** Each gives the reply's fields, or nothing for a 404. */
  #handlers = {
    ...mergeHandlers(this),
    ...this.people.handlers(pageOf),
    ...this.settings.handlers(pageOf),
    ...artifactHandlers(this, pageOf),
    ...runHandlers(this, pageOf),
    'GET /pulls/{pull_number}': () => this.livePull,
    'GET /commits/{commit_sha}/pulls': () =>
      // A list tells of a merge only by its time.
      this.pull ? [JSON.parse(JSON.stringify({ ...this.livePull, merged: undefined }))] : [],
    'GET /commits/{ref}/check-runs': (asked) => {
      const runs = this.checkRuns.filter(({ head_sha }) => head_sha === asked.ref);
      return { total_count: runs.length, check_runs: pageOf(runs, asked) };
    },
    'GET /actions/runs': (asked) => {
      if (!this.granted.includes('actions: read')) return { refused: DENIED };
      const runs = this.workflowRuns.filter(({ head_sha }) => head_sha === asked.head_sha);
      return { total_count: runs.length, workflow_runs: pageOf(runs, asked) };
    },
    'GET /commits/{ref}/status': (asked) => {
      const all = this.statuses.flatMap(({ sha, ...status }) => (sha === asked.ref ? status : []));
      return { total_count: all.length, statuses: pageOf(all, asked) };
    },
    'GET /issues/{issue_number}/comments': (asked) => pageOf(this.comments, asked),
    'POST /issues/{issue_number}/comments': ({ body }) => this.comment(this.login, body),
    'PATCH /issues/comments/{comment_id}': ({ comment_id, body }) => {
      const comment = this.comments.find(({ id }) => id === Number(comment_id));
      return comment && Object.assign(comment, { body });
    },
    'DELETE /issues/comments/{comment_id}': ({ comment_id }) => {
      const index = this.comments.findIndex(({ id }) => id === Number(comment_id));
      return index >= 0 && this.comments.splice(index, 1);
    },
    'GET /issues/{issue_number}/labels': (asked) => pageOf(this.#labelList(), asked),
    'POST /labels': ({ name }) => {
      if (!this.granted.includes('issues: write')) return { refused: DENIED };
      if (this.knownLabels?.includes(name) ?? true) return { refused: [422, 'Validation Failed'] };
      this.knownLabels.push(name);
      return { name };
    },
    'POST /issues/{issue_number}/labels': ({ labels }) => {
      const missing = labels.filter((name) => this.knownLabels?.includes(name) === false);
      if (missing.length > 0 && !this.granted.includes('issues: write'))
        return { refused: MAY_NOT_CREATE_LABELS };
      this.knownLabels?.push(...missing);
      this.labels = [...new Set([...this.labels, ...labels])];
      return this.#labelList();
    },
    'DELETE /issues/{issue_number}/labels/{name}': ({ name }) => {
      if (!this.labels.includes(name)) return undefined;
      this.labels = this.labels.filter((label) => label !== name);
      return this.#labelList();
    },
  };

  /** Version 2 of git's protocol. Like GitHub, it refuses a second Authorization header. */
  #git({ method, url, headersDistinct }, input, response) {
    // The scheme may be in any letter case, and actions/checkout sends it in lower case.
    const login = String(headersDistinct.authorization).replace(/^basic /i, 'Basic ');
    if (login !== `Basic ${btoa(`x-access-token:${TOKEN}`)}`) {
      return response.writeHead(403).end();
    }
    const first = method === 'GET';
    const service = url.endsWith('git-receive-pack') ? 'receive-pack' : 'upload-pack';
    const wanted = [...String(input).matchAll(/want (\w{40})/g)].map(([, id]) => id);
    const isFailing = wanted.length > 0 && this.fetches.push(wanted) - 1 === this.failingFetch;
    if (isFailing || wanted.some((id) => this.withheld.includes(id)))
      return response.writeHead(500).end();
    const args = ['-c', `uploadpack.allowFilter=${this.filters}`, service, '--stateless-rpc'];
    if (first) args.push('--advertise-refs');
    const env = { ...ENVIRONMENT, GIT_PROTOCOL: 'version=2' };
    const type = `application/x-git-${service}-${first ? 'advertisement' : 'result'}`;
    const { stdout } = spawnSync('git', [...args, this.gitRoot], { env, input });
    response.writeHead(200, { 'content-type': type });
    // A push has no version 2, and the older protocol starts with the service's name.
    if (first && service === 'receive-pack') response.write('001f# service=git-receive-pack\n0000');
    return response.end(stdout);
  }
}

/** Git compresses a long request. */
function unzipped({ headers }, input) {
  return headers['content-encoding'] === 'gzip' ? gunzipSync(input) : input;
}

function pageOf(items, { page = 1, per_page: asked = 30 }) {
  const size = Math.min(asked, 100);
  const next = page * size < items.length && { page: Number(page) + 1 };
  return Object.assign(items.slice((page - 1) * size, page * size), { next });
}
