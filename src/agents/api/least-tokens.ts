/** Tokenizers split text at about these places before they look anything up. */
const PIECE = /[^\s\p{L}\p{M}\p{N}]?[\p{L}\p{M}]{1,16}|\p{N}{1,3}|[^\s\p{L}\p{M}\p{N}]{1,64}/gu;

const CHARACTERS_IN_TOKEN = 5;

/**
 * A count of tokens that no model's own count of the text should be under. It is the lower of two
 * estimates, since Corrum does not have the model's tokenizer and some need few tokens.
 */
export function leastTokens(text: string): number {
  const pieces = text.match(PIECE)?.length ?? 0;
  return Math.floor(Math.min(pieces, text.length / CHARACTERS_IN_TOKEN));
}
