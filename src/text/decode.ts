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

function decode(bytes: Buffer): string {
  const [first, second] = bytes;
  if (bytes.length % 2 === 0) {
    if ((first === 0xff && second === 0xfe) || (first && second === 0)) {
      return bytes.toString('utf16le');
    }
    if ((first === 0xfe && second === 0xff) || (first === 0 && second)) {
      return Buffer.from(bytes).swap16().toString('utf16le');
    }
  }
  try {
    return strictUtf8.decode(bytes);
  } catch {
    // Every byte keeps a character of its own, so two different files never share a digest.
    return bytes.toString('latin1');
  }
}
