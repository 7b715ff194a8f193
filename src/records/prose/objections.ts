// Objections in free words. They are read more readily than approvals, as a wrong one merges nothing.
import { spoken } from '../vocabulary.js';
import type { Block } from './markdown.js';
import { isBorrowed, sectionOf } from './sections.js';

const UNREADY = new RegExp(
  [
    '(?:\\b(?:is|are)|:) not (?:yet )?\\W?(?:(?:production|implementation|merge) ready|(?:ready|safe|good enough) (?:for|to) (?:merge|production|ship|implement))',
    '[-–—] not (?:production )?ready\\b',
    '\\bbut (?:needs|requires) (?:\\w+ ){0,2}(?:changes|fixes|revisions?|(?:re)?work) (?:before|to)\\b',
    '\\bshould not (?:be merged|merge|ship) (?:as is|in its current)',
  ].join('|'),
);
const REFUSED = new RegExp(
  [
    '\\b(?:is|are) not (?:yet )?(?:approved|mergeable|ready(?=[.,]| as| yet| until| in its))',
    '\\b(?:cannot|should not|must not) be (?:approved|merged|accepted)\\b',
    "(?:^|[.:] )\\W*(?:do not|don't) (?:merge|ship|approve)(?: (?:this|it|yet|as|until)\\b|\\W*$|[.,])",
    "\\b(?:i|we) (?:(?:cannot|can't|do not|don't) (?:approve|recommend (?:merg|approv))|recommend against merging|object to this)",
    '(?:^|\\. )\\W*not ready (?:to|for) (?:merge|proceed|implement|ship|production)',
    '\\b(?:work|plan|pr|change) is rejected\\b|\\bdoes not pass review\\b',
    '(?<!\\bno |\\bnot )\\b(?:requesting changes|recommend (?:rejecting|revising))\\b',
  ].join('|'),
);
const SHOUTED =
  /(?<!\b(?:[Nn]o|NO|not|than|or|from|was) |[/|] ?|")\b(?:REQUEST(?:ED)?[ _-]CHANGES|CHANGES[ _-](?:REQUESTED|REQUIRED)|NEEDS[ _-](?:REVISION|CHANGES|WORK|FIXES)|NOT[ _](?:APPROVED|READY)|NO-GO)\b(?! ?[/|]| or )/;

/** Under a verdict's label, these object wherever in the first line they stand. */
export const isUnready = (words: string): boolean => UNREADY.test(words);

/** Where a review that casts no vote refuses the work all the same, as it sums up. */
export const refusalIn = (lines: readonly Block[]): Block | undefined =>
  lines.find((line) => {
    if (line.kind !== 'paragraph' || line.depth > 1 || sectionOf(line) === 'part') return false;
    const words = spoken(line.text);
    const refuses = UNREADY.test(words) || REFUSED.test(words) || SHOUTED.test(line.text);
    return (
      refuses &&
      !/\b(?:if|would|previous\w*|earlier)\b/.test(words) &&
      !line.headings.some(isBorrowed)
    );
  });
