import * as z from 'zod/mini';
import { CorrumError } from '../errors.js';

export const objectId = z.string().check(z.regex(/^([0-9a-f]{40}|[0-9a-f]{64})$/));
export const account = z.nullish(z.object({ login: z.string() }));
export const labelList = z.array(z.object({ name: z.string() }));

/** What GitHub sent, checked: a proxy's error page must not read as "no labels". */
export function shaped<T>(schema: z.ZodMiniType<T>, data: unknown, what: string): T {
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  const field = parsed.error.issues[0]?.path.join('.');
  const fault = field ? `has no valid "${field}"` : 'is not in the form that GitHub documents';
  throw new CorrumError('github_failed', `${what} ${fault}.`);
}
