import { statementsOf, type Statement } from '../records.js';
import type { Warning } from '../result.js';
import { lacksRequiredDigest } from '../trust.js';
import type { GateFacts } from './facts.js';

/** Nothing on the base tells that a record came from a fork, so once merged it counts like any. */
export function unsignedForkVotes(facts: GateFacts): Warning[] {
  const { config, pull, proposals } = facts;
  if (!pull.fork || config.rules.trust === 'signed') return [];
  const warning = (file: string, what: string): Warning => {
    const message = `${what} Unless you stand behind it, have it removed before you merge.`;
    return { code: 'fork_vote', message, file };
  };
  const unsigned = (kind: string, records: readonly Statement[]): Warning[] =>
    records
      .filter((record) => record.origin === 'fork' && !record.signed)
      // One for another version counts as soon as the plan is edited to fit it.
      .filter((record) => !lacksRequiredDigest(record, config))
      .map(({ file }) =>
        warning(file, `A fork adds this unsigned ${kind}, and merging makes it count.`),
      );

  const read = new Set(
    proposals
      .flatMap((records) => [records.proposal, ...statementsOf(records)])
      .map(({ file }) => file),
  );
  for (const { file } of facts.brokenProposals) read.add(file);
  const unread =
    'A fork adds this record to a plan that is missing or broken. If it is a vote, merging makes it count once that plan is there.';
  return [
    ...proposals.flatMap(({ reviews, decisions, verifications }) => [
      ...unsigned(
        'approval',
        reviews.filter(({ vote }) => vote === 'APPROVE'),
      ),
      ...unsigned(
        'decision',
        decisions.filter(({ outcome }) => outcome),
      ),
      ...unsigned(
        'verification',
        verifications.filter(({ vote }) => vote === 'APPROVE'),
      ),
    ]),
    ...[...facts.touchedRecords].flatMap((file) => (read.has(file) ? [] : warning(file, unread))),
  ];
}
