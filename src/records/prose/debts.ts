// Finds work that a review puts ahead of the merge, which makes any approval in it conditional.
import { makesDemand } from '../qualifiers.js';
import { spoken } from '../vocabulary.js';
import type { Block } from './markdown.js';
import { MAX_LABEL } from './statements.js';

export const NO_CONDITIONS =
  /^\W*(?:none\b|n\/a|no (?:\w+ )?(?:conditions|blockers|changes|fixes|issues|findings|items)|0\b|nothing\b|all (?:conditions )?(?:are )?met\b)/i;
const BEFORE =
  '(?:before|prior to|ahead of) (?:you |we |anyone |(?:it|this) (?:is |can be |can )?|the |(?:the )?(?:branch|pr|final) )?';
const BEFORE_MERGE =
  `${BEFORE}(?:merg(?:e|es|ed|ing)|approv(?:al|ing)|ship(?:s|ped|ping)?|land(?:s|ing| it)|goes in(?! \\w)|proceeding|coding|implementation)\\b` +
  '(?! (?:the|of|sort|step|conflicts?|to (?:the )?next)\\b)';
/** The title of a list of what is owed, unless `OPTIONAL` says otherwise. */
const WORK_SECTION = new RegExp(
  `${BEFORE_MERGE}|[([]must fix[)\\]]|^[\\W\\d]*(?:top \\d+ )?(?:must (?:fix|address)|(?:required|mandatory) (?:actions?|changes|fixes)|(?:changes|fixes) required|` +
    '(?:one|two) (?:prerequisite|precondition)s?$|pre merge (?:requirements|conditions|actions)|(?:conditions|prerequisites) (?:for|of) (?:merg|approv))|\\b(?:entry|merge|approval) conditions$',
);
const OPTIONAL =
  /\b(?:optional(?:ly)?|non blocking|nice to have|consider|suggest\w*|recommended|not required)\b|\bnone\W*$/;
const EMPTY = /^\W*none (?:found|identified)\W*$/i;
const DONE = /^(?:\[x\]|✅|\u2421)|\b(?<!be |not )(?:fixed|resolved)\b|\(optional\)/i;

const ORDER =
  '(?:fix|address|resolve|amend|add|apply|remove|update|revert|restore|correct|rename|replace|delete|drop|rebase|squash|run|verify|confirm|ensure)';
const WORK_HEADING = new RegExp(`^\\W*(?:(?!${ORDER} )\\w+,? \\(?)?before merg\\w+\\W*$`, 'i');
const ASKS = `(?:\\b(?:must|should|(?:i|we)(?:'d| would)? (?:want|like|expect)|(?<!not |n't )(?:needs?(?: to)?|requires?)|has to|have to|please)|(?:^|[;:,–—] )\\W{0,8}${ORDER}) `;
/** With one of these, "… before merge" is an offer or tells what happens. Without, it is an order. */
const NOT_ASKING =
  "\\b(?:consider|could|can|may|might|worth|was|were|been|if|whether|when|no|(?:not|\\w+n't) need|runs?|provides?|(?:fix|resolv|address|appli|verifi|confirm|complet|review)ed)\\b";
const MERGE = '(?:merg(?:e|ing|eable)|ship|proceed)';
/** Each puts something ahead of the merge, wherever it stands. */
const OWED = [
  `${ASKS}.{0,300}${BEFORE_MERGE}`,
  `\\b(?:required|needed|mandatory) ${BEFORE_MERGE}(?!:)`,
  `${BEFORE}merg(?:e|ing)(?: it| this)?(?=\\W{0,4}$| \\|)(?<!${NOT_ASKING}.{0,160})`,
  `^\\W*(?:required )?${BEFORE_MERGE}(?::| [-–—] .{0,120}:$)`,
  '^\\W*before [^,]{0,40}\\b(?:merg|implementation|proceed|ship)[^,]{0,30}, .{0,120}\\b(?:must|should|needs? to|please)\\b',
  '\\bapproval (?:assumes|depends|is subject|is only|only holds)\\b',
  '\\bmerge (?:it |this )?only (?:after|once|if|when)\\b',
  '\\brecommend merging (?:it |this )?(?:only )?(?:after|once)\\b',
  '\\bnot be merged (?:until|unless|yet)\\b',
  '^\\W*(?:once|after) .{0,120}(?:fixed|addressed|resolved).{0,60} (?:ready|good|safe) (?:to|for) merge',
  "\\b(?:i|we)(?: am|'m| are)? request(?:ing)? changes\\b",
];
/** Where a review sums up, these speak of the work itself, and not of how its code behaves. */
const OWED_IN_THE_END = [
  `(?:${ASKS}|\\brecommend\\w* ).{0,300}(?:\\bthen ${MERGE}\\b|${BEFORE}(?:(?:going )?(?:public|live)|commit|push|execut|implement))`,
  `\\b${MERGE} (?:it |this )?(?:after|once)\\b`,
  '\\b(?:is|are|be) ready\\b.{0,80} once\\b|\\(blocking\\b',
];
const DEBT = new RegExp(OWED.join('|'));
const CLOSING_DEBT = new RegExp([...OWED, ...OWED_IN_THE_END].join('|'));
/** Most sentences have none of these, and need no closer look. */
const TIMING = /before|prior to|ahead of|approval|merg|request|then |once|after|blocking/;

const NO_WORK =
  '(?:nothing|none|(?:no|zero) (?:[\\w/]+,? ){0,4}(?:changes?|fix(?:es)?|issues?|findings?|blockers?|actions?|work|items?|concerns?|problems?|defects?|bugs?|gaps?|revisions?|edits?|reviews?|tests?|rework|corrections?))';
const FILLER =
  '(?:that|which|is|are|was|were|would|will|be|of|the|these|them|this|above|here|else|further|found|identified|remain\\w*|strictly|i|we|you|think)';
/** A demand whose own subject is "nothing". A "no" elsewhere, as in "the lock with no timeout", waives none. */
const WAIVED = new RegExp(
  `\\b${NO_WORK}(?: ${FILLER}){0,5} (?:must|should|needs?|needed|require[sd]?|ha(?:s|ve) to)\\b|\\bno need\\b`,
  'g',
);
const LEFT_TO_CHOICE =
  /: \W{0,3}(?:none|nothing|n\/a)\W*$|^\W*optional(?:ly\b|\W{1,3}(?=\s))|\(optional\)|\bis optional\b|(?:\bnot|n't) (?:strictly )?(?:required|needed|mandatory) (?:before|prior to) /;
const CLAUSE_END = /[;,] | (?:[-–—]|but|(?:al)?though) /;

/** Whether `text` asks for work ahead of the merge. It is `closing` where the review sums up. */
export function owesWork(text: string, closing: boolean): boolean {
  const debt = closing ? CLOSING_DEBT : DEBT;
  const isOwed = (words: string): boolean =>
    !LEFT_TO_CHOICE.test(words) && debt.test(words.replace(WAIVED, 'no '));
  return (
    spoken(text)
      .split(/[.!] /)
      .filter((sentence) => TIMING.test(sentence) && debt.test(sentence))
      // What one clause waives, another may still demand.
      .some((sentence) => [sentence, ...sentence.split(CLAUSE_END)].some(isOwed))
  );
}

/** "Before merging" alone heads a list, where "Fix the lock before merging" is itself a demand. */
export const isWorkHeading = ({ text }: Block): boolean => WORK_HEADING.test(text);

/** The headings whose first line is "None". What they then list is what was checked. */
export const emptiedIn = (lines: readonly Block[]): Set<Block> =>
  new Set(
    lines.filter(
      ({ kind }, index) => kind === 'heading' && EMPTY.test(lines[index + 1]?.text ?? ''),
    ),
  );

/** An entry under a heading such as "Before merging" or "The lock leaks (must fix)", not yet done. */
export function isWorkLeft(
  { headings, text, depth, item }: Block,
  emptied: ReadonlySet<Block>,
): boolean {
  const heading = headings.at(-1);
  if (heading && emptied.has(heading) && !makesDemand(spoken(text))) return false;
  const title = spoken(heading?.text.slice(0, 2 * MAX_LABEL) ?? '');
  if (depth > 1 || (depth === 1 && !item) || !WORK_SECTION.test(title)) return false;
  if (OPTIONAL.test(title)) return false;
  const entry = text.replace(/^status: /i, '');
  return ![title, entry].some((words) => DONE.test(words) || NO_CONDITIONS.test(words));
}
