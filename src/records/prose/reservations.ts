// What speaks against an approval without being a vote.
import { makesDemand } from '../qualifiers.js';
import { setsCondition, spoken } from '../vocabulary.js';
import type { Block } from './markdown.js';
import { MAX_LABEL, split } from './statements.js';

const REFUSAL =
  /\b(?:(?:i|we) (?:do not|don't|cannot|can't|will not|won't) (?:yet )?approve|(?:cannot|can't) be approved|(?:i|we) (?:reject|withdraw|retract)|approval is (?:conditional|contingent|withheld|withdrawn))\b|^\W*(?:do not|don't) merge\b|: \W*(?:approved?|accept(?:ed)?) with (?:amendments|conditions)/;
const NO_CONDITIONS =
  /^\W*(?:none\b|n\/a|no (?:\w+ )?(?:conditions|blockers|changes|fixes|issues|findings|items)|0\b|nothing\b|all (?:conditions )?(?:are )?met\b)/i;
const CONDITIONS =
  /^\W*(?:conditions?(?: (?:for|of) approval)?|approval conditions?|required (?:changes|fixes)|must fix(?: \(?before [\w ]{1,30}\)?)?)$/;
const BEFORE_MERGE =
  '(?:before|prior to) (?:you |we |it is |it can be |this is |this can be |the |(?:the )?(?:branch|pr|final) )?(?:merg(?:e|ed|ing)|approv(?:al|ing))\\b(?! (?:the|of|sort|step|conflicts?)\\b)';
/** The title of a list of what is owed, unless `OPTIONAL` says otherwise. */
const WORK_SECTION = new RegExp(
  `${BEFORE_MERGE}|[([]must fix[)\\]]|^[\\W\\d]*(?:must (?:fix|address)|(?:required|mandatory) (?:actions?|changes|fixes)|(?:changes|fixes) required|` +
    'pre merge (?:requirements|conditions|actions)|(?:conditions|prerequisites) (?:for|of) (?:merg|approv))',
);
const OPTIONAL =
  /\b(?:optional(?:ly)?|non blocking|nice to have|consider|suggest\w*|recommended)\b/;
const ORDER =
  '(?:fix|address|resolve|amend|add|remove|update|revert|restore|correct|rename|replace|delete|drop|rebase|squash|run|verify|confirm|ensure)';
/** A sentence, wherever it stands, that puts something ahead of the merge. */
const OWED = new RegExp(
  [
    `(?:\\b(?:must|should|(?<!not |n't )needs?(?: to)?|has to|have to|please)|(?:^|[;:,–—] )\\W{0,8}${ORDER}) [^.]{0,120}${BEFORE_MERGE}`,
    `\\b(?:required|needed|mandatory) ${BEFORE_MERGE}(?!:)`,
    `^\\W*(?:required )?${BEFORE_MERGE}:(?! (?:none|nothing|n/a))`,
    '\\bapproval (?:assumes|depends|is subject|is only|only holds)\\b',
    '\\bmerge (?:it |this )?only (?:after|once|if|when)\\b',
    '\\bnot be merged (?:until|unless|yet)\\b',
    '^\\W*(?:once|after) [^.]{0,120}(?:fixed|addressed|resolved)[^.]{0,60} (?:ready|good|safe) (?:to|for) merge',
    "\\b(?:i|we)(?: am|'m| are)? request(?:ing)? changes\\b",
  ].join('|'),
);
const WAIVED =
  /\b(?:no|none|nothing|optional)\b|(?:\bnot|n't) (?:required|needed|mandatory) (?:before|prior to) /;
const CLAUSE_END = /[;,] | (?:[-–—]|but|(?:al)?though) /;
/** An approval of the plan, followed by another word on the code. */
const PLAN_ALONE =
  /\b(?:design|plan|proposal) is approved\. the (?:code|implementation|patch) (?!can|may|should|will)/;
const DONE = /^(?:\[x\]|✅|\u2421)|\b(?<!be |not )(?:fixed|resolved)\b|\(optional\)/i;
const QUALIFIED_YES = /^\W*yes\W{1,3}(?:but )?(?:only )?(?:after|once|if|when|provided)\b/;
const SPECIFICATION =
  /^[\W\d]{0,8}(?:part \w\W+)?spec(?:ification)?(?:[ -]compliance)?(?: verdict)?\b(?! \w)/i;
const MET = /^\W{0,6}(?:(?:pass(?:ed)?|approved|compliant|met)\b|(?<=✅))(.*)/i;

export function isReservation(block: Block, next: Block | undefined): boolean {
  const words = spoken(block.text);
  const isLegend = /legend|severity (?:levels|scale)/i.test(
    block.headings.at(-1)?.text.slice(0, MAX_LABEL) ?? '',
  );
  if ((!isLegend && words.split(/[.!] /).some(isOwed)) || PLAN_ALONE.test(words)) return true;
  if (REFUSAL.test(words) || complianceIn(block) === 'missed') return true;
  if (
    /\b(?:ready|approved?|merge|ship)\b.{0,60} with the(?:se| following) (?:caveats|conditions)/.test(
      words,
    )
  )
    return true;
  if (block.kind === 'heading' && /approv/.test(words) && setsCondition(words)) return true;
  if (
    QUALIFIED_YES.test(words) &&
    /\b(?:merge|deploy|ship|approve|ready)\b.*\?$/.test(
      spoken(block.headings.at(-1)?.text.slice(-MAX_LABEL) ?? ''),
    )
  )
    return true;
  const [name, value] = split(block);
  if (isWorkLeft(block)) return true;
  if (
    /^\W*(?:approval|sign off)$/.test(spoken(name)) &&
    /^\W*(?:pending|awaiting|withheld)/i.test(value)
  )
    return true;
  // Each step of a procedure may have a condition of its own.
  if (block.depth > 0 && /^\W*condition$/.test(spoken(name))) return false;
  return CONDITIONS.test(spoken(name)) && !NO_CONDITIONS.test(value || (next?.text ?? ''));
}

/** What one clause waives, another may still demand. */
function isOwed(sentence: string): boolean {
  if (!OWED.test(sentence)) return false;
  return [sentence, ...sentence.split(CLAUSE_END)].some(
    (words) => OWED.test(words) && !WAIVED.test(words),
  );
}

/** An entry under a heading such as "Before merging" or "The lock leaks (must fix)", not yet done. */
export function isWorkLeft({ headings, text, depth, item }: Block): boolean {
  const title = spoken(headings.at(-1)?.text.slice(0, 2 * MAX_LABEL) ?? '');
  if (depth > 1 || (depth === 1 && !item) || !WORK_SECTION.test(title)) return false;
  if (OPTIONAL.test(title)) return false;
  return ![title, text].some((words) => DONE.test(words) || NO_CONDITIONS.test(words));
}

/** Some reviews judge quality and compliance apart, and approve of the first alone. */
export function complianceIn(
  { text: line, headings }: Block,
  previous?: Block,
): 'met' | 'missed' | undefined {
  const isAbout = [line, headings.at(-1)?.text ?? ''].some((words) => SPECIFICATION.test(words));
  if (!isAbout) return undefined;
  const text = line.replace(' | ', ': ');
  // A line in lower case with no label only carries on a wrapped sentence.
  if (
    /^(?:[^:]{0,30}:|(?![a-z]))\W{0,4}(?:❌|FAIL|[Ff]ail(?!-)|(?:[Nn]ot|NOT) (?!run|applicable)|NEEDS|[Ii]ssues found(?!: [Nn]one))/.test(
      text,
    )
  )
    return 'missed';
  const named = SPECIFICATION.exec(text)?.[0];
  const rest = MET.exec(text.slice(named?.length))?.[1];
  if (
    rest === undefined ||
    /[/❌⚠]|partial|mostly|^ (?:on|by) /i.test(rest.slice(0, 20)) ||
    makesDemand(spoken(rest))
  )
    return undefined;
  // With more words or further down the section, a tick is one requirement's.
  return named !== undefined || (previous === headings.at(-1) && !/\w/.test(rest))
    ? 'met'
    : undefined;
}
