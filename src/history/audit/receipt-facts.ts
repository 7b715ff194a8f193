// From a verdict's facts to a receipt, and back.
import { flagsOf, peopleFrom } from '../../core/approvals/flags.js';
import type { CommitSummary } from '../../core/approvals/writers.js';
import type { ChangedPath, GateFacts } from '../../core/gate/facts.js';
import { sameLabel } from '../../core/labels.js';
import type { PullRequest } from '../../core/pull-request.js';
import type { Receipt } from '../../records/receipt.js';
import { distinct } from '../../collections.js';
import { summaryOf } from '../../text/summary.js';

/** The pull request that a receipt is about, and the commits that its merge made. */
interface ReceiptSubject extends Pick<Receipt, 'commit' | 'base' | 'commits' | 'labels'> {
  pull: PullRequest;
  pullCommits: CommitSummary[];
}

export function receiptOf(subject: ReceiptSubject, facts: GateFacts): Receipt {
  const { commit, base, commits, labels, pull, pullCommits } = subject;
  const { number, title, author, branch, head, fork } = pull;
  const flags = flagsOf({ ...facts, pull });
  const paths = (changed: readonly ChangedPath[], wanted: boolean): string[] =>
    changed.flatMap(({ path, isRecord }) => (isRecord === wanted ? path : []));
  return {
    ...{ version: 1, commit, base, commits },
    pull_request: {
      ...{ number, title, summary: summaryOf(pull.description), author, branch, head, fork },
      base_branch: pull.baseBranch,
      commits: pullCommits,
    },
    proposals: [...facts.named],
    labels,
    reviews: [...(flags.reviews ?? [])],
    members: [...(flags.members ?? [])],
    contributors: [...(flags.contributors ?? [])],
    changed_since: [...facts.sinceReview].map(([approved, changed]) => ({
      commit: approved,
      files: paths(changed, false),
      records: paths(changed, true),
    })),
    fingerprint: facts.fingerprint,
    shared_policy: distinct([...facts.sharedPolicy, ...facts.proposedSharedPolicy]),
  };
}

export function pullIn({ pull_request: pull, labels }: Receipt): Partial<PullRequest> {
  const { number, title, author, branch, fork } = pull;
  return { number, title, author, branch, fork, labels: labels.map(({ name }) => name) };
}

export function peopleIn(
  receipt: Receipt,
  skipLabel: string,
): Pick<GateFacts, 'people' | 'sinceReview'> {
  const skipLabelBy = receipt.labels.find(({ name }) => sameLabel(name, skipLabel))?.by;
  const changed = receipt.changed_since.map(({ commit, files, records }) => {
    const paths = [
      ...files.map((path) => ({ path, isRecord: false })),
      ...records.map((path) => ({ path, isRecord: true })),
    ];
    return [commit, paths] as const;
  });
  return { people: peopleFrom({ ...receipt, skipLabelBy }), sinceReview: new Map(changed) };
}
