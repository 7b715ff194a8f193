import { CorrumError } from '../errors.js';
import { decodeText } from '../text/decode.js';
import { MAX_PATTERNS } from '../text/glob.js';
import { IGNORE_FILE } from './defaults.js';
import { MAX_CONFIG_BYTES } from './layer.js';
import type { ReadFile } from './load.js';

/** The text of `.intentignore`, within the limits that keep matching quick. Empty if there is none. */
export async function loadIgnoreList(read: ReadFile): Promise<string> {
  const text = decodeText((await read(IGNORE_FILE, MAX_CONFIG_BYTES)) ?? new Uint8Array());
  let patterns = 0;
  for (const [index, line] of text.split('\n').entries()) {
    if (/^\s*(#|$)/.test(line)) continue;
    const fault = ++patterns > MAX_PATTERNS ? `${MAX_PATTERNS} patterns` : overLimit(line);
    if (fault) {
      const message = `This is over the limit of ${fault}. Shorten it.`;
      throw new CorrumError('invalid_config', message, { file: IGNORE_FILE, line: index + 1 });
    }
  }
  return text;
}

function overLimit(pattern: string): string | undefined {
  if (pattern.length > 256) return '256 characters';
  const crowded = pattern.split('/').some((segment) => segment.split('*').length > 4);
  return crowded ? '3 "*" in one segment' : undefined;
}
