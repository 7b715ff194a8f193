// A receipt is a git note on a merge, with the facts that its verdict used and that git lacks.
// Stored receipts depend on this format and on what the signature covers.
import * as z from 'zod/mini';
import { isCommitId } from '../text/shared-source.js';
import type { Signature } from './signature.js';

export const NOTES_REF = 'refs/notes/corrum';
export const MAX_RECEIPT_BYTES = 4 * 2 ** 20;

const commit = z.string().check(z.refine(isCommitId));
const texts = z.array(z.string());

const receiptSchema = z.object({
  version: z.literal(1),
  commit,
  base: commit,
  /** What the merge put on the main line, the oldest first. Only a rebase merge has several. */
  commits: z.array(commit),
  pull_request: z.object({
    number: z.int(),
    title: z.string(),
    summary: z.string(),
    author: z.optional(z.string()),
    branch: z.string(),
    head: commit,
    fork: z.boolean(),
    base_branch: z.string(),
    commits: z.array(z.object({ id: commit, email: z.string(), message: z.string() })),
  }),
  proposals: texts,
  labels: z.array(z.object({ name: z.string(), by: z.optional(z.string()) })),
  /** These three are written as the gate's flags are. */
  reviews: texts,
  members: texts,
  contributors: texts,
  /** For each approved commit, what it did not show. The commit itself may be long gone. */
  changed_since: z.array(z.object({ commit, files: texts, records: texts })),
  fingerprint: z.string(),
  shared_policy: z.array(z.object({ source: z.string(), commit })),
});

export type Receipt = z.output<typeof receiptSchema>;

export type ReadReceipt =
  | { receipt: Receipt; signed?: Signature; fault?: undefined }
  | { receipt?: undefined; fault: string };

/** `noted` is the commit that the note is on. Whatever the schema does not name is not believed. */
export function readReceipt(text: string, noted: string): ReadReceipt {
  let written: unknown;
  try {
    written = JSON.parse(text);
  } catch {
    return { fault: 'It is not JSON.' };
  }
  const { data: receipt, error } = receiptSchema.safeParse(written);
  if (!receipt) {
    const field = error.issues[0]?.path.join('.');
    if (field === 'version')
      return { fault: 'It has no version that this Corrum reads. A newer one may.' };
    return { fault: field ? `Its field "${field}" is missing or wrong.` : 'It is no receipt.' };
  }
  if (receipt.commit !== noted) return { fault: `It was written for ${receipt.commit}.` };
  const { signature, ...unsigned } = written as Record<string, unknown>;
  if (typeof signature !== 'string') return { receipt };
  return {
    receipt,
    signed: { signature, message: (project) => receiptMessage(project, unsigned) },
  };
}

/** What is signed. Its first line differs from a record's, so that neither can pass for the other. */
export function receiptMessage(projectId: string, unsigned: object): string {
  return ['corrum receipt 1', projectId, JSON.stringify(unsigned)].join('\n');
}

export function receiptText(unsigned: object, signature?: string): string {
  return `${JSON.stringify({ ...unsigned, signature }, null, 2)}\n`;
}
