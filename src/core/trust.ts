import type { Config } from '../config/schema.js';
import { listed } from '../text/phrases.js';
import type { PlanSource, Statement } from './records.js';
import { isOnForge } from './roles.js';

type Signable = Pick<Statement, 'origin'> & { agent?: string };

export function needsSignature(record: Signable, config: Config): boolean {
  return signatureRule(record, config) !== undefined;
}

function signatureRule({ origin, agent }: Signable, config: Config): string | undefined {
  if (origin === 'fork') return 'It was added by a pull request from a fork';
  if (config.rules.trust === 'signed') return 'Trust is "signed"';
  return agent && isOnForge(config, agent) ? `${agent} votes by a review on the forge` : undefined;
}

/** Why a vote or a decision cannot be believed at all, whichever version it is about. */
export function distrust(record: Statement, config: Config): string | undefined {
  if (record.unreadable) return record.unreadable;
  const rule = record.signed ? undefined : signatureRule(record, config);
  return rule && `${rule}, and ${record.signatureFault ?? 'it has no signature'}.`;
}

/** Such a record counts for no version of its proposal. */
export function lacksRequiredDigest({ digest }: Statement, { rules }: Config): boolean {
  return digest === undefined && rules.trust !== 'declared';
}

/**
 * Why a record does not speak for this version of its proposal. One digest covers the proposal and
 * the plans that it has `adopted`, so it cannot tell which of them was edited.
 */
export function staleness(
  record: Statement,
  digest: string,
  config: Config,
  adopted: readonly PlanSource[] = [],
): string | undefined {
  if (lacksRequiredDigest(record, config))
    return `It has no digest, which trust "${config.rules.trust}" requires.`;
  if (record.digest === undefined || record.digest === digest) return undefined;
  const texts = [...adopted.map(({ path }) => path), 'the proposal'];
  return `It is stale: ${listed(texts, Infinity, 'or')} was edited after it.`;
}

export interface Standing<T> {
  /** The highest in the series. */
  current: T;
  /** Why the current one does not count. */
  cause?: string;
  /** The current record if it counts. If not, an earlier objection still stands. */
  counted?: T;
}

/** Finds the record that counts in one author's numbered series. */
export function standingOf<T extends Statement>(
  series: readonly T[],
  fault: (record: T) => string | undefined,
  approves: (record: T) => boolean,
): Standing<T> | undefined {
  // Two spellings of a name can share a number, and an approval must not win such a tie.
  const ordered = series.toSorted(
    (a, b) => a.sequence - b.sequence || Number(approves(b)) - Number(approves(a)),
  );
  const current = ordered.at(-1);
  if (!current) return undefined;
  const cause = fault(current);
  if (cause === undefined) return { current, counted: current };
  const earlier = ordered.findLast((record) => fault(record) === undefined);
  return { current, cause, counted: earlier && !approves(earlier) ? earlier : undefined };
}
