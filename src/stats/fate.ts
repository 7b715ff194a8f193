import type { Status } from '../core/result.js';

/** What became of a plan, whatever step it is at. */
export type Fate = 'approved' | 'rejected' | 'deferred' | 'pending';

const FATES: Record<Status, Fate> = {
  draft: 'pending',
  pending_review: 'pending',
  revision: 'pending',
  disputed: 'pending',
  escalated: 'pending',
  approved: 'approved',
  implemented: 'approved',
  rejected: 'rejected',
  deferred: 'deferred',
};

export function fateOf(status: Status): Fate {
  return FATES[status];
}
