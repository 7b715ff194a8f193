/**
 * A file as people save it, read as clean text: UTF-8, UTF-16 (which Windows PowerShell writes
 * for `>`) or a Western code page, with no byte order mark and with LF line endings.
 */
export function decodeText(bytes: Uint8Array): string {
  return cleanText(decode(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength)));
}

export function cleanText(text: string): string {
  return text.replace(/^\uFEFF+/, '').replace(/\r\n?/g, '\n');
}

const strictUtf8 = new TextDecoder('utf-8', { fatal: true });

function byteOrderOf(bytes: Uint8Array): 'little' | 'big' | undefined {
  const [first, second] = bytes;
  if (bytes.length % 2 !== 0) return undefined;
  if ((first === 0xff && second === 0xfe) || (first && second === 0)) return 'little';
  return (first === 0xfe && second === 0xff) || (first === 0 && second) ? 'big' : undefined;
}

function decode(bytes: Buffer): string {
  const order = byteOrderOf(bytes);
  if (order) return (order === 'big' ? Buffer.from(bytes).swap16() : bytes).toString('utf16le');
  try {
    return strictUtf8.decode(bytes);
  } catch {
    // Every byte keeps a character of its own, so two different files never share a digest.
    return bytes.toString('latin1');
  }
}

/** `text` in the encoding and line endings of `file`. Undefined if its code page lacks a character. */
export function encodeLike(file: Uint8Array, text: string): Buffer | undefined {
  const bytes = Buffer.from(file);
  const saved = decode(bytes);
  const ended = text.replaceAll('\n', /\r\n?|\n/.exec(saved)?.[0] ?? '\n');
  const order = byteOrderOf(bytes);
  if (order) {
    const wide = Buffer.from(ended, 'utf16le');
    return order === 'big' ? wide.swap16() : wide;
  }
  // Only what is not UTF-8 fails to come back the same.
  if (Buffer.from(bytes.toString()).equals(bytes)) return Buffer.from(ended);
  return /[^\0-\xff]/.test(ended) ? undefined : Buffer.from(ended, 'latin1');
}
