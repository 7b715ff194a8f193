// What the vendors' adapters share in reading their programs' output.
import * as z from 'zod/mini';
import { quoted } from '../../text/phrases.js';
import type { Reply } from '../agent.js';

/** The reply to an edit, which has no value. */
export const DONE: Reply = { answered: true, value: undefined };

/** A count of tokens. A missing or malformed one is read as 0, so that the vote still counts. */
export const tokenCount = z.catch(z.number().check(z.nonnegative()), 0);

/** Parses `text` as JSON of this shape. Returns undefined if it is anything else. */
export function parsed<T>(shape: z.ZodMiniType<T>, text: string): T | undefined {
  try {
    return shape.safeParse(JSON.parse(text)).data;
  } catch {
    return undefined;
  }
}

export function unreadable(stdout: string): Reply {
  const text = stdout.trim();
  const cause = text
    ? `Its output is not in the form that Corrum knows, so try a version that docs/adapters.md lists: ${quoted(text, 200)}`
    : 'It answered nothing.';
  return { answered: false, cause };
}

export function reported(error: string, key: string): Extract<Reply, { answered: false }> {
  const advice = /auth|log ?in|api.?key|\b40[13]\b/i.test(error) ? ` Log in, or set ${key}.` : '';
  return { answered: false, cause: `It reported an error: ${quoted(error, 300)}${advice}` };
}

/** These programs also call a small helper model. The model that wrote most gave the answer. */
export function mainModel<T>(
  models: Record<string, T>,
  written: (usage: T) => number,
): string | undefined {
  return Object.entries(models).sort(([, a], [, b]) => written(b) - written(a))[0]?.[0];
}
