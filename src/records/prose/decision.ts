import type { Outcome } from '../../core/result.js';
import type { Document } from '../front-matter.js';
import { fieldsOf } from './fields.js';
import { blocksOf, STRUCK } from './markdown.js';

const WORDS: readonly [Outcome, RegExp][] = [
  ['approved', /\b(approved?|accepted)\b/i],
  ['rejected', /\b(reject(ed)?|declined)\b/i],
  ['deferred', /\b(defer(red)?|postponed)\b/i],
];

/** An approval is the word alone, or the word and then a remark that sets no condition. */
const PLAIN_APPROVAL =
  /^[^\w[{<]*(approved?|accepted)(\s*$|\s*[^\w\s?/|]| (by|on|unanimously|for implementation)\b)/i;
const HEDGE =
  /\b(if|once|when|after|until|unless|pending|provided|subject|condition\w*|but|not|no|only|with)\b|[?❌✗]|\[ \]/i;

export interface DecisionProse {
  /** Set when every statement of one agrees. */
  outcome?: Outcome;
  /** Where an outcome is stated, or seems to be. */
  lines: number[];
  by?: string;
}

export function readDecisionProse(document: Document): DecisionProse {
  const fields = fieldsOf(blocksOf(document));
  const statements = fields.filter(
    ({ label, value }) =>
      /^(final )?outcome$/.test(label) ||
      // "Decision: Upload limits" is a title.
      (/^(final )?(decision|status|verdict|result)$/.test(label) &&
        WORDS.some(([, word]) => word.test(value))),
  );
  const outcomes = new Set(statements.map(({ value }) => outcomeOf(value)));
  return {
    outcome: outcomes.size === 1 ? [...outcomes][0] : undefined,
    lines: statements.map(({ line }) => line),
    by: fields.find(({ label }) => /^(decided )?by$/.test(label))?.value,
  };
}

function outcomeOf(value: string): Outcome | undefined {
  const [outcome, ...others] = WORDS.filter(([, word]) => word.test(value)).map(([name]) => name);
  if (others.length > 0 || value.includes(STRUCK)) return undefined;
  if (outcome === 'approved')
    return PLAIN_APPROVAL.test(value) && !HEDGE.test(value) ? outcome : undefined;
  return /\bnot (be )?(reject|declin|defer|postpon)/i.test(value) ? undefined : outcome;
}
