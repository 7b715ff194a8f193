// Requests to a forge's REST API: sending them to that forge alone, paging, and trying again.
import { setTimeout as sleep } from 'node:timers/promises';
import { getProxyForUrl } from 'proxy-from-env';
import { Agent, fetch, ProxyAgent, type Dispatcher } from 'undici';
import * as z from 'zod/mini';
import { CorrumError, TransientError } from '../errors.js';
import { quoted } from '../text/phrases.js';
import { withoutValues } from '../text/redact.js';

const TIMEOUT_MS = 30_000;
const MAX_ATTEMPTS = 3;
const LONGEST_PAUSE_MS = 60_000;
/** A longer list is refused: a verdict on a part of it could be wrong. */
const MAX_PAGES = 200;

export type Query = Record<string, string | number>;

export interface Reply {
  /** 0 when no answer came. `data` then says why. */
  status: number;
  headers: { get(name: string): string | null };
  data: unknown;
}

export interface Access {
  /** The forge's name, for messages. */
  name: string;
  /** The API's base URL. */
  url: string;
  token: string;
  /** The variable that the token came from. */
  tokenName: string;
  /** Default: `Authorization`, as a bearer. */
  header?: string;
  /** The query for a list's first page. */
  firstPage: Query;
  /** A page's items, and the query for the next. `read` counts the items before this page. */
  readPage(reply: Reply, query: Query, read: number): { items: unknown; next?: Query };
}

export interface Request {
  query?: Query;
  body?: unknown;
  /** These refusals are no failure, and the request gives undefined. */
  accepts?: readonly number[];
  /** What to do about a refusal that means something special on this route. */
  advice?: Partial<Record<number, string>>;
}

export class Rest {
  readonly #dispatcher: Dispatcher;

  constructor(private readonly access: Access) {
    const proxy = getProxyForUrl(access.url);
    this.#dispatcher = proxy ? new ProxyAgent({ uri: proxy, proxyTunnel: false }) : new Agent();
  }

  /** `route` is a method and a path, such as "GET /user". */
  async read<T>(route: string, schema: z.ZodMiniType<T>, request: Request = {}): Promise<T> {
    return this.#shaped(schema, (await this.send(route, request))?.data, route);
  }

  /** The same for something that may not exist. */
  async find<T>(route: string, schema: z.ZodMiniType<T>): Promise<T | undefined> {
    const reply = await this.send(route, { accepts: [404] });
    return reply && this.#shaped(schema, reply.data, route);
  }

  async list<T>(route: string, item: z.ZodMiniType<T>, request: Request = {}): Promise<T[]> {
    const items: T[] = [];
    for await (const page of this.pages(route, item, request)) items.push(...page);
    return items;
  }

  async *pages<T>(
    route: string,
    item: z.ZodMiniType<T>,
    request: Request = {},
  ): AsyncGenerator<T[]> {
    let query: Query | undefined = { ...request.query, ...this.access.firstPage };
    for (let page = 1, read = 0; query; page++) {
      if (page > MAX_PAGES)
        throw failure(
          `${route} has more than ${MAX_PAGES} pages, which is more than Corrum reads.`,
        );
      const reply = await this.send(route, { ...request, query });
      if (!reply) return;
      const listed = this.access.readPage(reply, query, read);
      const items = this.#shaped(z.array(item), listed.items, route);
      yield items;
      read += items.length;
      query = listed.next;
    }
  }

  async send(route: string, request: Request = {}): Promise<Reply | undefined> {
    for (let attempt = 1; ; attempt++) {
      const reply = await this.#once(route, request);
      const { status, headers } = reply;
      if (status >= 200 && status < 300) return reply;
      if (request.accepts?.includes(status)) return undefined;
      const message = this.#explain(reply, route, request);
      // A write that got no answer may have been carried out. Only a rate limit shows that it was not.
      const mayRepeat =
        status === 429 || (route.startsWith('GET') && (status === 0 || status >= 500));
      if (!mayRepeat) throw failure(message);
      const pause = Number(headers.get('retry-after') ?? NaN) * 1000 || attempt * 400;
      if (attempt === MAX_ATTEMPTS || pause > LONGEST_PAUSE_MS)
        throw new TransientError('forge_failed', message, pause);
      await sleep(pause);
    }
  }

  async #once(route: string, { query = {}, body }: Request): Promise<Reply> {
    const { url, token, header } = this.access;
    const [method, path = ''] = route.split(' ');
    const address = new URL(url + path);
    for (const [key, value] of Object.entries(query)) address.searchParams.set(key, String(value));
    try {
      const response = await fetch(address, {
        method,
        headers: {
          accept: 'application/json',
          ...(body !== undefined && { 'content-type': 'application/json' }),
          ...(header ? { [header]: token } : { authorization: `Bearer ${token}` }),
        },
        body: body === undefined ? undefined : JSON.stringify(body),
        // A redirect would take the token to another address.
        redirect: 'manual',
        dispatcher: this.#dispatcher,
        signal: AbortSignal.timeout(TIMEOUT_MS),
      });
      const { status, headers } = response;
      const text = await response.text();
      const isJson = text !== '' && headers.get('content-type')?.includes('json');
      return { status, headers, data: isJson ? JSON.parse(text) : text };
    } catch (thrown) {
      const { message } = ((thrown as Error).cause ?? thrown) as Error;
      return { status: 0, headers: new Headers(), data: message };
    }
  }

  #explain({ status, data }: Reply, route: string, { advice = {} }: Request): string {
    const { name, url, token, tokenName } = this.access;
    const { message, error } = Object(data) as { message?: unknown; error?: { message?: string } };
    const words = typeof data === 'string' ? data : (message ?? error?.message ?? error ?? '');
    const said = quoted(
      withoutValues(typeof words === 'string' ? words : JSON.stringify(words), [token]),
      200,
    );
    if (status === 0) return `${name} could not be reached at ${new URL(url).origin}: ${said}.`;
    const usual: Request['advice'] = {
      401: `It does not accept ${tokenName}, which may have expired.`,
      403: `${tokenName} lacks the scope or the role for that.`,
      404: `It does not exist, or ${tokenName} may not see it.`,
      429: 'The token is over the rate limit. Try again later.',
    };
    const otherwise = status < 400 ? "It has moved: mend the server's URL or the remote's." : '';
    const cure =
      advice[status] ?? usual[status] ?? (status >= 500 ? 'Try again later.' : otherwise);
    return `${name} answered ${status} to ${route}, ${said}. ${cure}`.trimEnd();
  }

  /** Checks what was sent, so that a proxy's error page is not read as "no labels". */
  #shaped<T>(schema: z.ZodMiniType<T>, data: unknown, route: string): T {
    const parsed = schema.safeParse(data);
    if (parsed.success) return parsed.data;
    const field = parsed.error.issues[0]?.path.join('.');
    const fault = field ? `has no valid "${field}"` : 'is not in the form that it documents';
    throw failure(`${this.access.name}'s reply to ${route} ${fault}.`);
  }
}

/** Only the query is taken, so the token goes to no address that a reply names. */
export function queryOf(link: string | undefined): Query | undefined {
  return link ? Object.fromEntries(new URLSearchParams(link.split('?')[1])) : undefined;
}

export function failure(message: string): CorrumError {
  return new CorrumError('forge_failed', message);
}

/** The token in a variable. `scopes` says what it must be able to do. */
export function tokenIn(env: NodeJS.ProcessEnv, variable: string, scopes: string): string {
  const token = env[variable]?.trim();
  if (token) return token;
  throw failure(`This takes a token in ${variable}: ${scopes}.`);
}
