// What speaks against an approval without being a vote.
import { makesDemand } from '../qualifiers.js';
import { setsCondition, spoken } from '../vocabulary.js';
import { isWorkHeading, isWorkLeft, NO_CONDITIONS, owesWork } from './debts.js';
import type { Block } from './markdown.js';
import { hasProviso } from './provisos.js';
import { sectionOf } from './sections.js';
import { MAX_LABEL, split } from './statements.js';

const CONDITIONS =
  /^\W*(?:conditions?(?: (?:for|of) approval)?|approval conditions?|required (?:changes|fixes)|must fix(?: \(?before [\w ]{1,30}\)?)?)$/;
/** An approval of the plan, followed by another word on the code. */
const PLAN_ALONE =
  /\b(?:design|plan|proposal) is approved\. the (?:code|implementation|patch) (?!can|may|should|will)/;
const QUALIFIED_YES = /^\W*yes\W{1,3}(?:but )?(?:only )?(?:after|once|if|when|provided)\b/;
const SPECIFICATION =
  /^[\W\d]{0,8}(?:part \w\W+)?spec(?:ification)?(?:[ -]compliance)?(?: verdict)?\b(?! \w)/i;
const MET = /^\W{0,6}(?:(?:pass(?:ed)?|approved|compliant|met)\b|(?<=✅))(.*)/i;

export function isReservation(
  block: Block,
  next: Block | undefined,
  emptied: ReadonlySet<Block>,
): boolean {
  const words = spoken(block.text);
  if (holdsBack(block) || PLAN_ALONE.test(words)) return true;
  if (complianceIn(block) === 'missed') return true;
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
  if (isWorkLeft(block, emptied)) return true;
  if (
    /^\W*(?:approval|sign off)$/.test(spoken(name)) &&
    /^\W*(?:pending|awaiting|withheld)/i.test(value)
  )
    return true;
  // Each step of a procedure may have a condition of its own.
  if (block.depth > 0 && /^\W*condition$/.test(spoken(name))) return false;
  return CONDITIONS.test(spoken(name)) && !NO_CONDITIONS.test(value || (next?.text ?? ''));
}

/** Whether it holds the merge back, by a proviso or by work to do first. A legend only says what a mark would mean. */
export function holdsBack(block: Block): boolean {
  const heading = block.headings.at(-1)?.text.slice(0, MAX_LABEL) ?? '';
  // What a heading asks for is judged by the entries under it.
  if (block.kind === 'heading' && isWorkHeading(block)) return false;
  if (/legend|severity (?:levels|scale)/i.test(heading)) return false;
  return hasProviso(block.text) || owesWork(block.text, sectionOf(block) === 'verdict');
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
