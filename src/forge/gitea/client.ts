import * as z from 'zod/mini';
import { Rest, tokenIn } from '../rest.js';

export const userSchema = z.nullish(z.object({ login: z.string() }));

/** A server may be set to give fewer. */
const PAGE = 50;

export function clientFor(server: string, env: NodeJS.ProcessEnv, tokenName: string): Rest {
  const scopes = 'an access token that may write the repository and its issues, and read its user';
  return new Rest({
    name: 'Gitea',
    url: `${server}/api/v1`,
    token: tokenIn(env, tokenName, scopes),
    tokenName,
    firstPage: { limit: PAGE, page: 1 },
    // Gitea takes out of a page what the token may not see, so a short or empty one need not be the last.
    readPage({ data, headers }, query, read) {
      const items = data ?? [];
      const amount = Array.isArray(items) ? items.length : 0;
      const total = Number(headers.get('x-total-count') ?? NaN);
      const page = Number(query.page);
      const isLast = read + amount >= total || (amount === 0 && !(page * PAGE < total));
      return { items, next: isLast ? undefined : { ...query, page: page + 1 } };
    },
  });
}
