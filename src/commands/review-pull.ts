import type { NewFile } from '../core/records.js';
import type { Warning } from '../core/result.js';
import type { Location } from '../project/location.js';
import { workTreeAt } from '../project/project.js';
import { MAX_RECORD_BYTES } from '../records/front-matter.js';
import type { Asked, ReviewOptions } from '../reviewing/review-run.js';
import { decodeText } from '../text/decode.js';
import { askForDueVotes } from './due-votes.js';
import type { Judged } from './gate.js';

interface PullReviewRequest extends Pick<ReviewOptions, 'onAsk'> {
  base: string;
  /** The pull request's head, which must be checked out. */
  head: string;
}

interface PullReview {
  asked: Asked[];
  /** The votes that this run wrote, unsigned. */
  records: NewFile[];
  /** Why a vote that was due did not come. */
  failures: string[];
  warnings: Warning[];
}

/** Asks, by the base's rules, for the votes that are due, and gives them for another job to sign. */
export async function reviewPull(
  location: Location,
  { base, head, onAsk }: PullReviewRequest,
  judged: Judged,
): Promise<PullReview> {
  const request = { head, onAsk, signedLater: true };
  const { asked, faults, warnings } = await askForDueVotes({ ...location, base }, request, judged);
  const failures = faults.map(({ message }) => message);
  const records: NewFile[] = [];
  const tree = workTreeAt(location);
  for (const { agent, file, error } of asked) {
    const bytes = file === null ? undefined : await tree.read(file, MAX_RECORD_BYTES);
    if (file && bytes) records.push({ file, text: decodeText(bytes) });
    else failures.push(`${agent} gave no vote. ${error ?? 'Its record is gone.'}`);
  }
  return { asked, records, failures, warnings };
}
