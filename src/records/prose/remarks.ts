// Finds each place where a review's author says something about the vote.
import { makesDemand } from '../qualifiers.js';
import { answerIn, isPraise, setsCondition, spoken, type Answer } from '../vocabulary.js';
import type { Remark } from './ballot.js';
import { isWorkLeft } from './debts.js';
import { labelOf, type Label } from './labels.js';
import type { Block } from './markdown.js';
import { isUnready, refusalIn } from './objections.js';
import { isOnWhole, pageOf, type Page } from './reach.js';
import { holdsBack, isReservation } from './reservations.js';
import { isUnderVerdict, sectionOf } from './sections.js';
import { headlineOf, replyIn, split } from './statements.js';
import { narratedAt, unlabelledAt } from './unlabelled.js';
import { answerAt, answerInProse, CHECKBOX, isUnticked, valueIndex } from './values.js';
import { ownLinesOf, sincerityIn } from './voice.js';

const EVASION =
  /^\W*(?:[A-Z_]{4,}\W*$|CONCERNS|[Cc]omment|[Dd]iscuss|[Aa]bstain|[Pp]ending|[Nn]ot?\b(?! \w)|[Nn]ot |TBD|COMMENT|DISCUSS|PENDING)/;
const EARLIER = /^\W{0,8}(?:previous|prior|earlier|original|initial) (?:review )?verdict$/i;
/** Said of one finding, these are its progress or its remedy. */
const ABOUT_A_FINDING =
  /^\W*(?:status: \W*(?:partial(?:ly)?\b(?! (?:approv|accept|pass))|accepted (?:risk|as|trade|limitation))|recommendation: (?:revise|reject|accept) (?!with|if|and|before|th(?:is|e) (?:pr|plan|change))\w)/;
const TERMS = /approv|merg|must|should|before|only|provid|assum|unless|once|pending|condition/i;
const ENDORSES = /\b(?:(?:is|and) (?:production )?ready\b|should be merged\b)/;
const CALLOUT = /^\W{0,4}(?:note|important|warning|caution)\b/i;

export function remarksIn(blocks: readonly Block[]): Remark[] {
  const lines = ownLinesOf(blocks);
  const isSincere = sincerityIn(blocks);
  const page = pageOf(lines);
  const remarks = lines.flatMap((line, index): Remark[] => {
    const remark = remarkAt(page, index);
    if (remark?.answer !== 'APPROVE') return remark ? [remark] : [];
    return [{ ...remark, overall: remark.overall && isSincere(line, lines[index - 1]) }];
  });
  const hasVoted = remarks.some(({ overall, answer }) => overall && answer);
  const refusal = hasVoted ? undefined : refusalIn(lines);
  if (refusal) remarks.push({ line: refusal.line, answer: 'REVISE', overall: true });
  return [...remarks, ...demandsIn(blocks)];
}

/** A demand may wrap over lines, share one with a vote, or stand in a callout such as `> [!WARNING]`. */
const demandsIn = (blocks: readonly Block[]): Remark[] =>
  blocks
    .filter(({ kind, quoted, text }) => kind === 'paragraph' && (!quoted || CALLOUT.test(text)))
    .filter(holdsBack)
    .map(({ line }) => ({ line, answer: 'hedged', overall: false }));

function remarkAt(page: Page, index: number): Remark | undefined {
  const { lines } = page;
  const block = lines[index];
  if (!block) return undefined;
  const { line, text, kind } = block;
  if (isUnticked(text))
    return isWorkLeft(block, page.emptied) ? { line, answer: 'hedged', overall: false } : undefined;
  // A table's first row may name its columns.
  if (kind === 'row' && block.cells === block.columns && !answerIn(block.cells[1] ?? ''))
    return undefined;
  const [name, value] = statementIn(block, lines[index + 1]);
  if (isHistory(block, name, lines[index - 1])) return undefined;
  // In a verdict's own fence, agents often sign the vote with their role.
  const label = labelOf(
    kind === 'fence' && /reviewer$/i.test(name) && answerIn(value) ? 'verdict' : name,
  );
  // What seems to qualify a label may be the sentence before it.
  const narrated = !label || label.foreign ? narratedAt(block, page, index) : undefined;
  const labelled = label && !narrated ? labelledAt(page, index, label, [name, value]) : undefined;
  if (labelled) return labelled === 'silent' ? undefined : labelled;
  if (narrated && narrated.answer !== 'APPROVE') return narrated;

  const section = sectionOf(block);
  if (section === 'verdict' && block.depth === 0 && isUnready(spoken(text)))
    return { line, answer: 'REVISE', overall: false };
  if (isReservation(block, lines[index + 1], page.emptied))
    return { line, answer: 'hedged', overall: false };
  // Outside the parts, asking for changes counts whatever the line is called.
  if (section !== 'part' && block.depth < 2 && kind === 'paragraph' && objectsIn(value))
    return { line, answer: section === 'verdict' ? 'REVISE' : 'hedged', overall: false };
  return unlabelledAt(block, lines, index) ?? narrated;
}

function statementIn(block: Block, next?: Block): [name: string, value: string] {
  const reply = replyIn(block, next) ?? headlineOf(block);
  if (reply) return ['recommendation', reply];
  return showsSample(block) ? ['', ''] : split(block);
}

/** `silent` when the line says nothing of the vote, and undefined when only its label does not. */
function labelledAt(
  page: Page,
  index: number,
  label: Label,
  [name, value]: [string, string],
): Remark | 'silent' | undefined {
  const { lines } = page;
  const block = lines[index];
  if (!block || (label.inline && !value)) return undefined;
  const at = value ? index : valueIndex(lines, index);
  const given = lines[at];
  const said = value || (given?.text.replace(CHECKBOX, '') ?? '');
  // The next line has a label of its own, and speaks for itself.
  if (!value && given && (labelOf(split(given)[0]) || replyIn(given, lines[at + 1])))
    return 'silent';
  const overall = isOnWhole(page, index, label, said);
  if (!overall && label.rare) return undefined;
  const announced = overall && (label.decisive || isUnderVerdict(block));
  const answer =
    answerAt(said, lines, at, announced) ?? (announced ? answerInProse(said) : undefined);
  if (!overall && isBesideThePoint(block, label, said, answer)) return 'silent';
  if (answer) return { line: (given ?? block).line, answer, overall, label: spoken(name) };
  // A heading may be followed by reasons first, with the vote further down.
  const isEvasion = value === '' ? EVASION.test(said) : !isComplimentary(said);
  return label.explicit && overall && isEvasion ? { line: block.line, overall } : undefined;
}

/** "`verdict: FAIL` is what the tool prints" tells of a verdict, and gives none. */
const showsSample = (block: Block): boolean =>
  sectionOf(block) === 'part' && /^[^`:=]*`[^`:=]*[:=][^`]*`\W*\w/.test(block.source.slice(0, 400));

/** A verdict that is called earlier, and is not said to hold still. */
function isHistory(block: Block, name: string, previous?: Block): boolean {
  const heading = block.headings.at(-1);
  const isEarlier =
    EARLIER.test(name) ||
    ((block.depth > 0 || previous === heading) && EARLIER.test(heading?.text ?? ''));
  return isEarlier && !/\b(?:stands|still|unchanged|holds)\b/i.test(block.text);
}

/** Kind words under "Verdict" cast no vote, but do not speak against one given elsewhere. */
function isComplimentary(value: string): boolean {
  const words = spoken(value);
  return isPraise(value) || (ENDORSES.test(words) && !makesDemand(words.replace(ENDORSES, '')));
}

/** Whether a remark on one part says nothing for or against the whole. */
function isBesideThePoint(block: Block, label: Label, said: string, answer?: Answer): boolean {
  if (ABOUT_A_FINDING.test(spoken(block.text))) return true;
  if (label.quality && answer === 'APPROVE') return true;
  // After a full stop, a check that passed tells how the code behaves, with any "if" that takes.
  if (/^\W*pass(?:ed)?\. /i.test(said)) return answer === 'hedged' && !TERMS.test(said);
  // A check that passed, or a listed finding that is "accepted for now", only explains itself.
  const explains =
    /^\W*pass(?:ed)?\W+[-–—] /i.test(said) || (block.depth > 0 && /^status:/i.test(block.text));
  return answer === 'hedged' && explains && !setsCondition(said);
}

const objectsIn = (value: string): boolean =>
  answerIn(value) === 'REVISE' || /^\W*(?:FAIL(?:ED)?|REJECT(?:ED)?|BLOCKED)\b/.test(value);
