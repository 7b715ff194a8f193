import * as z from 'zod/mini';
import { queryOf, Rest, tokenIn } from '../rest.js';

/** An account goes by its UUID, since anyone can take another's nickname. */
export const accountSchema = z.pipe(
  z.nullish(z.object({ uuid: z.string() })),
  z.transform((account) => account?.uuid.replace(/[{}]/g, '').toLowerCase()),
);

export function clientFor(env: NodeJS.ProcessEnv): Rest {
  const scopes = 'an access token of the repository that may write pull requests';
  return new Rest({
    name: 'Bitbucket',
    url: env.BITBUCKET_API_URL || 'https://api.bitbucket.org/2.0',
    token: tokenIn(env, 'BITBUCKET_TOKEN', scopes),
    tokenName: 'BITBUCKET_TOKEN',
    // The list of pull requests refuses a longer page.
    firstPage: { pagelen: 50 },
    readPage({ data }) {
      const { values, next } = Object(data) as { values?: unknown; next?: string };
      return { items: values, next: queryOf(next) };
    },
  });
}
