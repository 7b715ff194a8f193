// Reading an agent's answer, whether a program or a server gave it, and saying why there is none.
import { parseTree, type Node } from 'jsonc-parser';
import { quoted } from '../text/phrases.js';
import type { Agent, Effort, Reply } from './agent.js';

/**
 * The whole text must be JSON, bare or in one code fence. JSON found inside other text might be a
 * piece of the prompt, which the author of the change wrote. What the vendor's program reports of
 * the model and its usage wins over what the answer says.
 */
export function jsonReply(text: string, fromProgram?: Effort): Reply {
  const trimmed = text.trim();
  if (trimmed === '') return { answered: false, cause: 'It answered nothing.' };
  const bare = trimmed.startsWith('```') ? trimmed.replace(/^```\w*\s|```$/g, '') : trimmed;
  let value: unknown;
  try {
    value = JSON.parse(bare);
  } catch {
    return { answered: false, cause: `Its answer is not one JSON object: ${quoted(trimmed, 200)}` };
  }
  if (hasKeyTwice(parseTree(bare)))
    return { answered: false, cause: `Its answer gives a key twice: ${quoted(trimmed, 200)}` };
  const { error, is_error: failed, model, usage } = Object(value) as Record<string, unknown>;
  if (error ?? failed) {
    const said = typeof error === 'string' ? error : JSON.stringify(error ?? value);
    return { answered: false, cause: `It reported an error: ${quoted(said, 300)}` };
  }
  const figures = Object.entries(Object(usage) as object).filter(
    ([name, amount]) =>
      /^(input_tokens|output_tokens|cost_usd)$/.test(name) && typeof amount === 'number',
  );
  return {
    answered: true,
    value,
    model: typeof model === 'string' ? model : undefined,
    usage: figures.length > 0 ? Object.fromEntries(figures) : undefined,
    ...fromProgram,
  };
}

/** `JSON.parse` keeps the last of two, so an objection could be followed by an approval. */
function hasKeyTwice(node: Node | undefined): boolean {
  const parts = node?.children ?? [];
  const keys = new Set(parts.map(({ children }): unknown => children?.[0]?.value));
  return (node?.type === 'object' && keys.size < parts.length) || parts.some(hasKeyTwice);
}

export const CANCELLED = 'It was cancelled.';

export function overdue({ name, timeout_seconds: seconds }: Agent): string {
  return `It gave no answer in ${seconds} s. Try again, or raise agents.${name}.timeout_seconds.`;
}
