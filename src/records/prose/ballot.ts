import type { Review } from '../../core/records.js';
import { listed } from '../../text/phrases.js';
import type { Answer } from '../vocabulary.js';

export interface Remark {
  line: number;
  /** Undefined when a vote is announced, but in words that are none. */
  answer?: Answer;
  /** Whether it is about the whole review, rather than one step or finding. */
  overall: boolean;
  /** The label that it was given under, as it is spoken. */
  label?: string;
}

const CHOICE = '"vote: " and one of APPROVE, REVISE or REJECT';
const MAX_LINES = 5;

/**
 * An objection to the whole stands, whatever was said of its parts. An approval stands only when
 * nothing anywhere speaks against it.
 */
export function ballotOf(remarks: readonly Remark[]): Pick<Review, 'vote' | 'unreadable'> {
  const overall = remarks.filter((remark) => remark.overall);
  const votes = new Set(
    overall.flatMap(({ answer }) => (answer === 'hedged' ? [] : (answer ?? []))),
  );
  const [vote] = votes;
  if (vote && !votes.has('APPROVE')) return { vote: votes.size === 1 ? vote : 'REVISE' };

  // With no vote on the whole, asking for changes to a part is asking for changes.
  const isAsked = remarks.some(({ answer }) => answer === 'REVISE');
  if (isAsked && overall.length === 0 && remarks.every(({ answer }) => answer !== 'APPROVE'))
    return { vote: 'REVISE' };

  const against = remarks.filter(({ answer, overall }) =>
    answer ? answer !== 'APPROVE' : overall,
  );
  if (vote === 'APPROVE' && against.length === 0) return { vote };
  if (remarks.length === 0)
    return { unreadable: `No vote can be read in it. Add one line: ${CHOICE}.` };

  const cause = vote
    ? `${linesOf([...overall.filter(({ answer }) => answer === vote).slice(0, 1), ...against, ...overall])} do not agree on one outright vote`
    : `there is no outright vote on the whole at ${linesOf(remarks)}`;
  return {
    unreadable: `No vote can be read in it: ${cause}. Settle it with one line of front matter, at the top between two lines of "---": ${CHOICE}.`,
  };
}

function linesOf(remarks: readonly Remark[]): string {
  const lines = [...new Set(remarks.map(({ line }) => line))].slice(0, MAX_LINES);
  return `${lines.length > 1 ? 'lines' : 'line'} ${listed(lines.sort((a, b) => a - b).map(String))}`;
}
