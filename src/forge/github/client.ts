// Requests to GitHub's API: sending them, and trying again.
import { setTimeout as sleep } from 'node:timers/promises';
import type { getOctokit } from '@actions/github';
import * as z from 'zod/mini';
import { CorrumError, TransientError } from '../../errors.js';
import { explain, faultOf, isRateLimit, isTransient, pauseAskedFor, type Fault } from './faults.js';

export { objectId, time } from '../shapes.js';

/** Later versions drop `merge_commit_sha`, which ties a push to its pull request. */
const API_VERSION = '2022-11-28';
const TIMEOUT_MS = 15_000;
const MAX_ATTEMPTS = 3;
/** How long one run may spend on failed requests and on waiting, before it stops retrying. */
const PATIENCE_MS = 90_000;
/** The longest page of a list that GitHub gives. */
export const PAGE = 100;
/** A longer list is refused: a verdict on a part of it could be wrong. */
const MAX_PAGES = 100;

export const userSchema = z.nullish(z.object({ login: z.string() }));
const viewerSchema = z.object({ viewer: z.object({ login: z.string() }) });

type Octokit = ReturnType<typeof getOctokit>;
type Fields = Record<string, unknown>;
type Send<T> = (octokit: Octokit, signal: AbortSignal) => Promise<T>;
/** When a request is sent again. Only a rate limit shows that GitHub refused it and did nothing. */
type Retry = 'always' | 'if refused' | 'by the caller';

interface Options {
  /** The line under `permissions:` that allows the request. */
  needs: string;
  /** A 404 or 410 is then no failure, and the request gives undefined. */
  mayBeGone?: boolean;
  /** The same for a token that lacks the permission. */
  mayBeDenied?: boolean;
  /** What to do about a refusal that means something special on this route. */
  advice?: (status: number | undefined, said: string) => string | undefined;
}

interface ListOptions<T> extends Options {
  item: z.ZodMiniType<T>;
  /** The list's name, for messages. */
  what: string;
  /** The field of the reply that holds the list, where the reply is not the list itself. */
  within?: string;
  /** No page is read after the one with such an item. */
  until?: (item: T) => boolean;
}

interface Reply {
  data: unknown;
  headers: { location?: string; etag?: string; link?: string };
}

/** For a caller that goes on after some refusals. */
export class RequestFailure extends CorrumError {
  constructor(
    detail: string,
    readonly fault: Fault,
  ) {
    super('github_failed', detail);
  }
}

/** GitHub's API for one repository. Every failure is a `github_failed` that names its cause. */
export class Client {
  #octokit?: Octokit;
  #patience = PATIENCE_MS;
  #hasAnswered = false;
  /** The last reply to each request that is polled. */
  readonly #polled = new Map<string, Reply | undefined>();

  constructor(
    private readonly token: string,
    /** `owner/name`. */
    readonly repository: string,
    /** Where the token came from, for messages. */
    private readonly tokenSource = 'the input "token"',
  ) {}

  /** `route` is as in GitHub's reference, without the leading `/repos/{owner}/{repo}`. */
  async call(route: string, fields: Fields, options: Options): Promise<unknown> {
    // A post or a merge that got no answer may have been carried out, and must not be sent twice.
    const retry = /^(POST|PUT)/.test(route) ? 'if refused' : 'always';
    return (await this.#retrying(options, retry, this.#rest(route, fields)))?.data;
  }

  /** Reads every page of a list, whether GitHub counts its pages or gives a cursor. */
  async list<T>(route: string, fields: Fields, options: ListOptions<T>): Promise<T[]> {
    const { item, what, within, until = () => false } = options;
    const items: T[] = [];
    let place: Fields = {};
    for (let page = 1; page <= MAX_PAGES; page++) {
      const send = this.#rest(route, { ...fields, per_page: PAGE, ...place });
      const reply = await this.#retrying(options, 'always', send);
      if (!reply) return [];
      const data = within ? (Object(reply.data) as Fields)[within] : reply.data;
      const read = shaped(z.array(item), data, what);
      items.push(...read);
      // Only the query is taken, so the token goes to no address that a reply names.
      const next = /\?([^>]*)>; rel="next"/.exec(reply.headers.link ?? '')?.[1];
      if (!next || read.some(until)) return items;
      place = Object.fromEntries(new URLSearchParams(next));
    }
    const message = `${what} has more than ${MAX_PAGES} pages, which is more than Corrum reads.`;
    throw new CorrumError('github_failed', message);
  }

  /**
   * For a caller that asks again and again, and so is told of passing trouble by a `TransientError`.
   * The request is conditional, since GitHub's "304 Not Modified" does not count against its limit.
   */
  async poll(route: string, fields: Fields, options: Options): Promise<unknown> {
    const key = JSON.stringify([route, fields]);
    const last = this.#polled.get(key);
    const send = this.#rest(route, fields, { etag: last?.headers.etag });
    const reply = await this.#retrying(options, 'by the caller', (octokit, signal) =>
      send(octokit, signal).catch((thrown: unknown) => {
        if (last && faultOf(thrown).status === 304) return last;
        throw thrown;
      }),
    );
    this.#polled.set(key, reply);
    return reply?.data;
  }

  /** Gives the address that a download redirects to, since the token must not be sent there. */
  async location(route: string, fields: Fields, options: Options): Promise<string | undefined> {
    const send = this.#rest(route, fields, { redirect: 'manual' });
    return (await this.#retrying(options, 'always', send))?.headers.location;
  }

  /** `query` must be safe to send twice. */
  graphql(query: string, variables: Fields, options: Options): Promise<unknown> {
    return this.#retrying(options, 'always', (octokit, signal) =>
      octokit.graphql(query, { ...variables, request: { signal } }),
    );
  }

  /** Whom the token acts as. REST's `/user` refuses the tokens of workflows and apps. */
  async login(): Promise<string> {
    const reply = await this.graphql('{ viewer { login } }', {}, { needs: 'contents: read' });
    return shaped(viewerSchema, reply, "The token's account").viewer.login;
  }

  #rest(
    route: string,
    fields: Fields,
    { etag, redirect = 'follow' }: { etag?: string; redirect?: 'follow' | 'manual' } = {},
  ): Send<Reply> {
    const [owner, repo] = this.repository.split('/');
    const ofRepository = !route.includes(' /orgs/');
    const fullRoute = ofRepository ? route.replace(' ', ' /repos/{owner}/{repo}') : route;
    const headers = { 'x-github-api-version': API_VERSION, ...(etag && { 'if-none-match': etag }) };
    return (octokit, signal) =>
      octokit.request(fullRoute, {
        ...(ofRepository && { owner, repo }),
        ...fields,
        headers,
        request: { signal, redirect },
      });
  }

  async #retrying<T>(options: Options, retry: Retry, send: Send<T>): Promise<T | undefined> {
    if (!this.token) throw new CorrumError('github_failed', 'The input "token" is empty.');
    this.#octokit ??= (await import('@actions/github')).getOctokit(this.token);
    for (let attempt = 1; ; attempt++) {
      const started = performance.now();
      try {
        const reply = await send(this.#octokit, AbortSignal.timeout(TIMEOUT_MS));
        this.#hasAnswered = true;
        return reply;
      } catch (thrown) {
        const fault = faultOf(thrown);
        if (fault.status !== undefined) this.#hasAnswered = true;
        if (isExpected(fault, options)) return undefined;
        const advice = options.advice?.(fault.status, fault.message);
        const said = explain(fault, { ...options, advice, tokenSource: this.tokenSource });
        // A server that has never answered is more likely a wrong address than an outage.
        if (retry === 'by the caller' && isTransient(fault) && this.#hasAnswered)
          throw new TransientError('github_failed', said, pauseAskedFor(fault));
        this.#patience -= performance.now() - started;
        const pause = pauseAfter(fault, attempt, retry);
        if (attempt === MAX_ATTEMPTS || pause > this.#patience)
          throw new RequestFailure(said, fault);
        this.#patience -= pause;
        await sleep(pause);
      }
    }
  }
}

/** Checks what GitHub sent, so that a proxy's error page is not read as "no labels". */
export function shaped<T>(schema: z.ZodMiniType<T>, data: unknown, what: string): T {
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  const field = parsed.error.issues[0]?.path.join('.');
  const fault = field ? `has no valid "${field}"` : 'is not in the form that GitHub documents';
  throw new CorrumError('github_failed', `${what} ${fault}.`);
}

function isExpected(fault: Fault, { mayBeGone = false, mayBeDenied = false }: Options): boolean {
  if (fault.status === 403) return mayBeDenied && !isRateLimit(fault);
  return mayBeGone && (fault.status === 404 || fault.status === 410);
}

/** Gives the milliseconds to wait before another attempt, or Infinity if there is to be none. */
function pauseAfter(fault: Fault, attempt: number, retry: Retry): number {
  if (isRateLimit(fault)) return pauseAskedFor(fault);
  return isTransient(fault) && retry !== 'if refused' ? attempt * 400 : Infinity;
}
