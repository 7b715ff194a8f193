// One file out of a zip archive that anyone may have made.
import { addAbortSignal } from 'node:stream';
import { HttpClient } from '@actions/http-client';
import { unzipSync } from 'fflate';
import { decodeText } from '../text/decode.js';

export const MAX_ARCHIVE_BYTES = 256 * 2 ** 10;
const MAX_FILE_BYTES = 2 ** 20;
const TIMEOUT_MS = 15_000;

type Failure = 'oversized' | 'corrupt' | 'unavailable';

export async function zippedText(url: string, name: string): Promise<{ text: string } | Failure> {
  // The address is signed, and an error may quote it.
  const archive = await download(url).catch(() => 'unavailable' as const);
  if (typeof archive === 'string') return archive;
  try {
    return extract(archive, name);
  } catch {
    return 'corrupt';
  }
}

/** With no credential. Unlike `fetch`, this client goes through the runner's proxy. */
async function download(url: string): Promise<Buffer | Failure> {
  const client = new HttpClient('corrum', [], { allowRedirects: false, socketTimeout: TIMEOUT_MS });
  const { message: response } = await client.get(url);
  if (response.statusCode !== 200) {
    response.destroy();
    return 'unavailable';
  }
  const parts: Buffer[] = [];
  let size = 0;
  addAbortSignal(AbortSignal.timeout(TIMEOUT_MS), response);
  for await (const part of response as AsyncIterable<Buffer>) {
    size += part.length;
    if (size > MAX_ARCHIVE_BYTES) return 'oversized';
    parts.push(part);
  }
  return Buffer.concat(parts);
}

/** fflate keeps no more than the size that an entry declares, so a false one costs no memory. */
function extract(archive: Buffer, name: string): { text: string } | Failure {
  const sizes: number[] = [];
  const files = unzipSync(archive, {
    filter: (entry) =>
      entry.name === name &&
      sizes.push(entry.originalSize) === 1 &&
      entry.originalSize <= MAX_FILE_BYTES,
  });
  if (sizes.length !== 1) return 'corrupt';
  const bytes = files[name];
  return bytes ? { text: decodeText(bytes) } : 'oversized';
}
