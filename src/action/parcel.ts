// How votes get from the job that asks for them to the job that signs them: as a job's output, which
// no other job can write. Any job of a run can upload an artifact.
import { gunzipSync, gzipSync } from 'node:zlib';
import * as z from 'zod/mini';
import { CorrumError } from '../errors.js';

/** It arrives in an environment variable, and Linux starts no program with one over 128 KiB. */
const MAX_PACKED = 120_000;
const MAX_UNPACKED = 32 * 2 ** 20;

const parcel = z.object({
  head: z.string(),
  records: z.array(z.object({ file: z.string(), text: z.string() })).check(z.minLength(1)),
});

type Parcel = z.infer<typeof parcel>;

export function pack(contents: Parcel): string {
  const packed = gzipSync(JSON.stringify(contents)).toString('base64');
  if (packed.length <= MAX_PACKED) return packed;
  throw new CorrumError(
    'limit_exceeded',
    'The votes are over the limit of 90 kB, compressed, so none is handed on. Link fewer proposals, or have the reviewers answer more briefly.',
  );
}

export function unpack(packed: string | undefined): Parcel {
  if (packed === undefined) {
    throw new CorrumError(
      'usage',
      'The input "records" is empty. Give it that output of the "review" command. GitHub drops an output in which it sees a secret: if the log of "review" says so, run the whole workflow again.',
    );
  }
  try {
    const json = gunzipSync(Buffer.from(packed, 'base64'), { maxOutputLength: MAX_UNPACKED });
    return parcel.parse(JSON.parse(json.toString()));
  } catch {
    const message = 'The input "records" must be that output of the "review" command, unchanged.';
    throw new CorrumError('usage', message);
  }
}
