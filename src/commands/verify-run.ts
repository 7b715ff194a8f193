import { withChange } from '../change/change.js';
import { interruptible } from '../process/interruption.js';
import type { Location } from '../project/location.js';
import { ReviewRun } from '../reviewing/review-run.js';
import {
  verifyDiff,
  type RunVerificationRequest,
  type VerificationRun,
} from '../reviewing/verify-diff.js';

/** Has the panel check the diff against its plan, and records the answers. */
export function runVerification(
  location: Location,
  request: RunVerificationRequest,
): Promise<VerificationRun> {
  const { base, head, added } = request;
  return interruptible((signal) =>
    withChange(location, { base, head, added }, async (change) => {
      const run = new ReviewRun(await change.project(), change.repository, request, signal);
      return verifyDiff(change, run, request);
    }),
  );
}
