/**
 * A file as people save it, read as clean text: UTF-8, UTF-16 (which Windows PowerShell writes
 * for `>`) or a Western code page, with no byte order mark and with LF line endings.
 */
export function decodeText(bytes: Uint8Array): string {
  return cleanText(decode(Buffer.isBuffer(bytes) ? bytes : Buffer.from(bytes)).text);
}

export function cleanText(text: string): string {
  const bare = text.startsWith(MARK) ? text.replace(/^\uFEFF+/, '') : text;
  return bare.includes('\r') ? bare.replace(/\r\n?/g, '\n') : bare;
}

export interface SavedText {
  /** With its own line endings, and without a byte order mark. */
  text: string;
  newline: string;
  encoding: Encoding;
  hasMark: boolean;
  encode(text: string): Buffer;
}

/** For a file that is to be changed, and saved again the way that it was. */
export function asSaved(bytes: Buffer): SavedText {
  const { text, encoding } = decode(bytes);
  const hasMark = bytes.toString('utf8', 0, 3) === MARK || text.startsWith(MARK);
  return {
    text: text.replace(/^\uFEFF+/, ''),
    newline: /\r\n?|\n/.exec(text)?.[0] ?? '\n',
    encoding,
    hasMark,
    encode(changed) {
      const whole = hasMark && encoding !== 'latin1' ? MARK + changed : changed;
      return encoding === 'utf16be'
        ? Buffer.from(whole, 'utf16le').swap16()
        : Buffer.from(whole, encoding);
    },
  };
}

type Encoding = 'utf8' | 'utf16le' | 'utf16be' | 'latin1';

const MARK = '\uFEFF';
const strictUtf8 = new TextDecoder('utf-8', { fatal: true });

function decode(bytes: Buffer): { text: string; encoding: Encoding } {
  const { 0: first, 1: second } = bytes;
  if (bytes.length % 2 === 0) {
    if ((first === 0xff && second === 0xfe) || (first && second === 0)) {
      return { text: bytes.toString('utf16le'), encoding: 'utf16le' };
    }
    if ((first === 0xfe && second === 0xff) || (first === 0 && second)) {
      return { text: Buffer.from(bytes).swap16().toString('utf16le'), encoding: 'utf16be' };
    }
  }
  try {
    return { text: strictUtf8.decode(bytes), encoding: 'utf8' };
  } catch {
    // Every byte keeps a character of its own, so two different files never share a digest.
    return { text: bytes.toString('latin1'), encoding: 'latin1' };
  }
}
