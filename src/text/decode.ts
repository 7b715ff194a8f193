// Text is UTF-8, or UTF-16 that starts with its byte order mark, as Windows PowerShell writes for
// `>`. This is the rule of https://encoding.spec.whatwg.org/#decode. Nothing else is guessed.
import { CorrumError, type ErrorCode } from '../errors.js';

const NOT_TEXT = 'It is not valid UTF-8, or UTF-16 with a byte order mark.';
const UPGRADE = `${NOT_TEXT} Save it as UTF-8: "corrum upgrade --only encoding" does that for a repository's files.`;

/** UTF-16 without its mark can be valid UTF-8, in which every other character is NUL. */
const UNMARKED = /\0.\0/s;

export function encodingOf({ 0: first, 1: second }: Uint8Array): 'utf-8' | 'utf-16le' | 'utf-16be' {
  if (first === 0xff && second === 0xfe) return 'utf-16le';
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8';
}

/** For text that is only shown or searched: a byte that is not valid becomes U+FFFD. */
export function decodeText(bytes: Uint8Array): string {
  return cleanText(new TextDecoder(encodingOf(bytes)).decode(bytes));
}

/** Without a byte order mark, and with LF line endings. */
export function cleanText(text: string): string {
  return text.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n');
}

/** Every character of a file, its mark and line endings too. Undefined when a byte is not valid. */
export function exactText(bytes: Uint8Array): string | undefined {
  try {
    const text = new TextDecoder(encodingOf(bytes), { fatal: true, ignoreBOM: true }).decode(bytes);
    return UNMARKED.test(text) ? undefined : text;
  } catch {
    return undefined;
  }
}

/** For text that decides something or is stored, where a lost character could change the meaning. */
export function requireText(bytes: Uint8Array, file: string, code: ErrorCode): string {
  const text = exactText(bytes);
  if (text !== undefined) return cleanText(text);
  throw notText(bytes, file, code);
}

export function notText(bytes: Uint8Array, file: string, code: ErrorCode): CorrumError {
  return new CorrumError(code, UPGRADE, { file, line: badLine(bytes) });
}

/** Like `requireText`, for input that `corrum upgrade` does not re-save. It keeps the mark and line endings. */
export function requireInput(bytes: Uint8Array, name: string): string {
  const text = exactText(bytes);
  if (text !== undefined) return text;
  const message = `${NOT_TEXT} Save it as UTF-8, and try again.`;
  throw new CorrumError('usage', message, { file: name, line: badLine(bytes) });
}

/** The fault of a config file that has an invalid byte on a line that is no comment. */
export function configEncodingFault(bytes: Uint8Array, file: string): CorrumError | undefined {
  const line = exactText(bytes) === undefined && badLine(bytes, /^\s*#[^\0]*$/);
  return line ? new CorrumError('invalid_config', UPGRADE, { file, line }) : undefined;
}

function badLine(bytes: Uint8Array, ignored?: RegExp): number | undefined {
  const lines = decodeText(bytes).split('\n');
  return (
    lines.findIndex((line) => /[\0\uFFFD]/.test(line) && !ignored?.test(line)) + 1 || undefined
  );
}

/** What is said of a file that `corrum upgrade` cannot re-save. */
export const NO_ENCODING_FITS = `${NOT_TEXT} No single older encoding fits it either. Mend it in an editor, or write a new proposal if it is a record on the base.`;

export function saysNotText(message: string | undefined): boolean {
  return message?.includes(NOT_TEXT) ?? false;
}

/** Whether this is the message of a fault that `corrum upgrade` cures. */
export function asksForUpgrade(message: string | undefined): boolean {
  return message?.endsWith(UPGRADE) ?? false;
}

/** Text in the encoding that a file already has. */
export function encodeLike(saved: Uint8Array, text: string): Buffer {
  const encoding = encodingOf(saved);
  const bytes = Buffer.from(text, encoding === 'utf-8' ? 'utf8' : 'utf16le');
  return encoding === 'utf-16be' ? bytes.swap16() : bytes;
}

export function newlineOf(text: string): string {
  return /\r\n?|\n/.exec(text)?.[0] ?? '\n';
}
