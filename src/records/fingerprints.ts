// Stored records depend on these two hashes: a change here makes every vote stale.
import { idKey } from '../core/records.js';
import { cleanText } from '../text/decode.js';
import { labelledHash } from '../text/hash.js';

/** The text without what editors and checkouts change unasked. */
export function normalised(text: string): string {
  const clean = cleanText(text);
  // Most texts have no line that ends in white space, and need not be split.
  if (!/\n(?<=[^\S\n]\n)/.test(clean)) return clean.trimEnd();
  return clean
    .split('\n')
    .map((line) => line.trimEnd())
    .join('\n')
    .trimEnd();
}

/** The version of a proposal that a vote is about. */
export function digestOf(id: string, text: string): string {
  return labelledHash(`${idKey(id)}\n${normalised(text)}`);
}

interface ChangedPath {
  path: string;
  before: { mode: string; id: string };
  after: { mode: string; id: string };
}

/** The diff that a verification is about. Never the patch text, which settings can alter. */
export function fingerprintOf(changes: readonly ChangedPath[]): string {
  const entries = changes.map(
    ({ path, before, after }) => `${path}\0${before.mode} ${after.mode} ${before.id} ${after.id}\0`,
  );
  return labelledHash(entries.sort().join(''));
}

export function isFingerprint(text: string): boolean {
  return /^sha256:[\da-f]{64}$/.test(text);
}
