// Where each reviewer on the forge stands, and whether an approval is still about the present files.
import { groupBy } from '../../collections.js';
import { listed, shortCommit } from '../../text/phrases.js';
import type { GateFacts } from '../gate/facts.js';
import type { SinceApproval } from '../result.js';
import type { RuleFiles } from './conditions.js';
import type { People, PullReview } from './people.js';

export interface Reviewer {
  login: string;
  /** The last review that approves or requests changes. It replaces all before it. */
  review: PullReview;
  dismissal?: PullReview;
}

export function reviewersOf({ reviews }: People): Reviewer[] {
  return [...groupBy(reviews, ({ login }) => login)].map(([login, own]) => {
    const at = own.findLastIndex(({ state }) => state !== 'dismissed');
    // Where only the dismissal is told, it may have been of a request for changes.
    const review = own[at] ?? { login, state: 'changes_requested' };
    return { login, review, dismissal: own[at + 1] };
  });
}

export function isStandingApproval({ review, dismissal }: Reviewer): boolean {
  return review.state === 'approved' && !dismissal;
}

export function requestsChanges({ review, dismissal }: Reviewer): boolean {
  return review.state === 'changes_requested' && !dismissal;
}

/** What the latest approval that still stands did not see. */
export function sinceApproval({ people, sinceReview }: GateFacts): SinceApproval | undefined {
  const standing = reviewersOf(people).filter(isStandingApproval);
  const latest = people.reviews.findLast((one) => standing.some(({ review }) => review === one));
  if (latest?.commit === undefined) return undefined;
  const files = sinceReview.get(latest.commit)?.map(({ path }) => path) ?? [];
  return files.length > 0 ? { by: latest.login, commit: latest.commit, files } : undefined;
}

/** Why this is no approval of these files as they are now. */
export function lapseOf(
  { review, dismissal }: Reviewer,
  files: RuleFiles,
  { sinceReview }: GateFacts,
): string | undefined {
  if (dismissal) return 'The review was dismissed.';
  if (review.state !== 'approved') return 'The review requests changes.';
  const again = 'Ask for a new approval.';
  const { commit, doubt = 'It cannot be told which commit was approved.' } = review;
  if (commit === undefined) return `${doubt} ${again}`;
  const changed = sinceReview.get(commit);
  if (!changed) {
    return `The approved commit, ${shortCommit(commit)}, is not here or shares no history with the base. Fetch it, or ask for a new approval.`;
  }
  const unseen = changed.filter(files.includes).map(({ path }) => path);
  if (unseen.length === 0) return undefined;
  return `The approval was of ${shortCommit(commit)}, and ${listed(unseen, 3)} changed since. ${again}`;
}
