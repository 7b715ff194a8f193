import { quoted } from '../text/phrases.js';
import type { Reply } from './agent.js';

/**
 * The whole text must be JSON, bare or in one fence. JSON found inside other text might be a piece
 * of the prompt, which the author of the change wrote.
 */
export function jsonReply(text: string): Reply {
  const trimmed = text.trim();
  if (trimmed === '') return { answered: false, cause: 'It answered nothing.' };
  const bare = trimmed.startsWith('```') ? trimmed.replace(/^```\w*\s|```$/g, '') : trimmed;
  let value: unknown;
  try {
    value = JSON.parse(bare);
  } catch {
    return { answered: false, cause: `Its answer is not one JSON object: ${quoted(trimmed, 200)}` };
  }
  const { error, is_error: failed, model, usage } = Object(value) as Record<string, unknown>;
  if (error ?? failed) {
    return {
      answered: false,
      cause: `It reported an error: ${quoted(typeof error === 'string' ? error : JSON.stringify(error ?? value), 300)}`,
    };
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
  };
}
