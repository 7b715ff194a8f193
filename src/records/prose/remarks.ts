// Finds each place where a review's author says something about the vote.
import { makesDemand } from '../qualifiers.js';
import { answerIn, isPraise, setsCondition, spoken, type Answer } from '../vocabulary.js';
import { bannerOf } from './banner.js';
import { isWorkLeft } from './debts.js';
import { holdsVote, isBorrowed, labelOf, namesChecks, sectionOf, type Label } from './labels.js';
import { linesOf, type Block } from './markdown.js';
import { isOnWhole, pageOf, releases, type Page } from './reach.js';
import { asksForWork, isReservation } from './reservations.js';
import { sentenceIn } from './sentences.js';
import { headlineOf, MAX_LABEL, replyIn, split, unpaired } from './statements.js';

export interface Remark {
  line: number;
  /** Undefined when a vote is announced, but in words that are none. */
  answer?: Answer;
  /** Whether it is about the whole review, rather than one step or finding. */
  overall: boolean;
  /** The label that it was given under, as it is spoken. */
  label?: string;
}

const INTRODUCES =
  /\b(?:said|says|wrote|writes|replied|voted|like this|as follows|such as|e\.g\.|examples?|format|template|one of|end with|if|once|when|would|previous|earlier)\b[^.]*:$/;
const EVASION =
  /^\W*(?:[A-Z_]{4,}\W*$|CONCERNS|[Cc]omment|[Dd]iscuss|[Aa]bstain|[Pp]ending|[Nn]ot?\b(?! \w)|[Nn]ot |TBD|COMMENT|DISCUSS|PENDING)/;
/** Under a verdict's label, these object wherever in the first line they stand. */
const UNREADY =
  /\b(?:is|are|:) not (?:yet )?\W?(?:(?:production|implementation|merge) ready|(?:ready|safe|good enough) (?:for|to) (?:merge|production|ship|implement))|[-–—] not production ready|\bbut (?:needs|requires) (?:\w+ ){0,2}(?:changes|fixes|revisions?|(?:re)?work) (?:before|to)\b|\bshould not (?:be merged|merge|ship) (?:as is|in its current)/;
const EARLIER = /^\W{0,8}(?:previous|prior|earlier|original|initial) (?:review )?verdict$/i;
/** Said of one finding, these are its progress or its remedy. */
const ABOUT_A_FINDING =
  /^\W*(?:status: \W*(?:partial(?:ly)?\b(?! (?:approv|accept|pass))|accepted (?:risk|as|trade|limitation))|recommendation: (?:revise|reject|accept) (?!with|if|and|before|th(?:is|e) (?:pr|plan|change))\w)/;
const TERMS = /approv|merg|must|should|before|only|provid|assum|unless|once|pending|condition/i;
const STRESSED = /^[^\w*]{0,8}\*\*(?!pass|accept)[^:]*$/i;
const SHOUTED =
  /^\W*(?:(?:APPROVED?|LGTM|READY (?:TO|FOR) MERGE|REVISE|REJECT(?:ED)?|CONDITIONAL|(?:NOT|REQUEST|NEEDS|CHANGES)[ _][A-Z]+)\b|(?:i )?[Aa]pproved?\W*$|PASS [-–—] no (?:issues|findings|blockers)\W*$)/;
const SUMMARY = /^[\W\d]*(?:(?:review|executive) )?(?:summary|tl;?dr)\W*$/i;
const LEAD = /^[^\w*]{0,4}\*\*([\w ]{2,40})\.?\*\*(?:\.|$| [-–—] |(?<=\.\*\*) )/;
const CALLOUT = /^\W{0,4}(?:note|important|warning|caution)\b/i;
const CHECKBOX = /^(?:\[([ x✓✔]?)\]|(☐)|☑|☒) ?/i;

export function remarksIn(blocks: readonly Block[]): Remark[] {
  const banner = new Set(bannerOf(blocks));
  const lines = blocks
    .flatMap((block, index) => {
      if (block.quoted && !banner.has(block)) return [];
      if (block.kind !== 'fence') return linesOf(block);
      return holdsVote(blocks[index - 1]) ? linesOf(block).map(unboxed) : [];
    })
    .filter(({ text }) => /[\p{L}\d\u2421]/u.test(text))
    .flatMap(unpaired);
  const borrowed = new Set(blocks.filter((block) => block.kind === 'heading' && isBorrowed(block)));
  const hidden = hiddenLines(blocks);
  const page = pageOf(lines);

  const remarks = lines.flatMap((line, index): Remark[] => {
    const remark = remarkAt(page, index);
    if (remark?.answer !== 'APPROVE') return remark ? [remark] : [];
    const before = spoken(lines[index - 1]?.text.slice(-200) ?? '');
    const isOwn =
      !hidden.has(line.line) &&
      !/^["“'‘]/.test(line.text) &&
      !INTRODUCES.test(before) &&
      !line.headings.some((heading) => borrowed.has(heading));
    return [{ ...remark, overall: remark.overall && isOwn }];
  });
  return [...remarks, ...demandsIn(blocks)];
}

/** A demand may wrap over lines, share one with a vote, or stand in a callout such as `> [!WARNING]`. */
const demandsIn = (blocks: readonly Block[]): Remark[] =>
  blocks
    .filter(({ kind, quoted, text }) => kind === 'paragraph' && (!quoted || CALLOUT.test(text)))
    .filter(asksForWork)
    .map(({ line }) => ({ line, answer: 'hedged', overall: false }));

function remarkAt(page: Page, index: number): Remark | undefined {
  const { lines } = page;
  const block = lines[index];
  if (!block) return undefined;
  const { line, text, kind } = block;
  if (isUnticked(text))
    return isWorkLeft(block) ? { line, answer: 'hedged', overall: false } : undefined;
  if (opensWithSample(block)) return undefined;
  // A table's first row may name its columns.
  if (kind === 'row' && block.cells === block.columns && !answerIn(block.cells[1] ?? ''))
    return undefined;
  const reply = replyIn(block, lines[index + 1]) ?? headlineOf(block);
  const [name, value] = reply ? ['recommendation', reply] : split(block);
  // In a verdict's own fence, agents often sign the vote with their role.
  const label = labelOf(
    kind === 'fence' && /reviewer$/i.test(name) && answerIn(value) ? 'verdict' : name,
  );
  const section = sectionOf(block);
  const isEarlier = EARLIER.test(name)
    ? value !== ''
    : block.depth > 0 && EARLIER.test(block.headings.at(-1)?.text ?? '');
  if (isEarlier && !/\b(?:stands|still|unchanged|holds)\b/i.test(text)) return undefined;

  // What seems to qualify a label may be the sentence before it.
  const narrated = !label || label.foreign ? narratedAt(block, page, index) : undefined;
  if (label && !narrated) {
    const at = value ? index : valueIndex(lines, index);
    const said = value || (lines[at]?.text.replace(CHECKBOX, '') ?? '');
    const given = lines[at];
    // The next line has a label of its own, and speaks for itself.
    if (!value && given && (labelOf(split(given)[0]) || replyIn(given, lines[at + 1])))
      return undefined;
    const overall = isOnWhole(page, index, label, said);
    const announced = overall && (label.decisive || isUnderVerdict(block));
    const answer =
      answerAt(said, lines, at, announced) ?? (announced ? answerInProse(said) : undefined);
    if (!overall && isBesideThePoint(block, label, said, answer)) return undefined;
    if (answer) return { line: given?.line ?? line, answer, overall, label: spoken(name) };
    // A heading may be followed by reasons first, with the vote further down.
    const isEvasion = value === '' ? EVASION.test(said) : !isPraise(said);
    if (label.explicit && overall && isEvasion) return { line, overall };
  }

  if (narrated && narrated.answer !== 'APPROVE') return narrated;
  if (section === 'verdict' && block.depth === 0 && UNREADY.test(spoken(text)))
    return { line, answer: 'REVISE', overall: false };
  if (isReservation(block, lines[index + 1])) return { line, answer: 'hedged', overall: false };

  // Outside the parts, asking for changes counts whatever the line is called.
  if (section !== 'part' && block.depth < 2 && kind === 'paragraph' && objectsIn(value))
    return { line, answer: section === 'verdict' ? 'REVISE' : 'hedged', overall: false };
  return unlabelledAt(block, lines, index) ?? narrated;
}

/** "`verdict: FAIL` is what the tool prints" tells of a verdict, and gives none. */
const opensWithSample = (block: Block): boolean =>
  sectionOf(block) === 'part' && /^`[^`]*[:=][^`]*`\W{0,2} ?[a-z`]/.test(block.source);

/** A label's value that works up to its vote, as in "All is mended. The code is ready to merge." */
function answerInProse(value: string): Answer | undefined {
  if (UNREADY.test(spoken(value))) return 'REVISE';
  const sentence = sentenceIn(value, true);
  const answer = sentence && answerIn(sentence.said, true);
  return answer === 'hedged' || (answer === 'APPROVE' && sentence?.doubtful) ? undefined : answer;
}

/** Whether a remark on one part says nothing for or against the whole. */
function isBesideThePoint(block: Block, label: Label, said: string, answer?: Answer): boolean {
  if (label.rare || ABOUT_A_FINDING.test(spoken(block.text))) return true;
  if (label.quality && answer === 'APPROVE') return true;
  // After a full stop, a check that passed tells how the code behaves, with any "if" that takes.
  if (/^\W*pass(?:ed)?\. /i.test(said)) return answer === 'hedged' && !TERMS.test(said);
  // A check that passed, or a listed finding that is "accepted for now", only explains itself.
  const explains =
    /^\W*pass(?:ed)?\W+[-–—] /i.test(said) || (block.depth > 0 && /^status:/i.test(block.text));
  return answer === 'hedged' && explains && !setsCondition(said);
}

const isUnderVerdict = (block: Block): boolean =>
  sectionOf(block) === 'verdict' &&
  /verdict/i.test(block.headings.at(-1)?.text.slice(0, MAX_LABEL) ?? '');

const objectsIn = (value: string): boolean =>
  answerIn(value) === 'REVISE' || /^\W*(?:FAIL(?:ED)?|REJECT(?:ED)?|BLOCKED)\b/.test(value);

/** With no label, a vote opens its line in capitals, is all of it, or is stressed under "Verdict". */
function unlabelledAt(block: Block, lines: readonly Block[], index: number): Remark | undefined {
  const { line, text, kind } = block;
  const section = sectionOf(block);
  const box = CHECKBOX.exec(text);
  if (kind === 'row' || (block.depth > 0 && !box)) return undefined;
  const bare = text.slice(box?.[0].length);
  const ticked = box && section === 'verdict' ? answerIn(bare) : undefined;
  if (ticked && ticked !== 'APPROVE') return { line, answer: ticked, overall: true };
  const isLead = opensSummary(block, lines[index - 1]);
  const isStressed = isLead || (isUnderVerdict(block) && STRESSED.test(block.source));
  if (!isStressed && !SHOUTED.test(bare) && !(section === 'verdict' && releases(bare)))
    return undefined;
  const isFirst = index === (lines[0]?.kind === 'heading' ? 1 : 0);
  const answer = answerAt(bare, lines, index);
  return (
    answer && {
      line,
      answer,
      overall:
        isLead ||
        section === 'verdict' ||
        (section === 'top' && releases(bare)) ||
        (section === 'top' && kind !== 'heading' && (isFirst || index === lines.length - 1)),
    }
  );
}

/** "**Approved.** …" as the first words of the review's own summary. */
function opensSummary(block: Block, previous: Block | undefined): boolean {
  const lead = LEAD.exec(block.source)?.[1] ?? '';
  return (
    previous?.kind === 'heading' &&
    SUMMARY.test(previous.text) &&
    sectionOf(block) === 'top' &&
    answerIn(lead) !== undefined &&
    // A summary may open with how the checks went.
    !/^(?:pass|all good)/i.test(lead)
  );
}

/** A vote in running text is on the whole only where the review sums up. */
function narratedAt(block: Block, page: Page, index: number): Remark | undefined {
  const section = sectionOf(block);
  if (section === 'part' || block.depth > (section === 'verdict' ? 1 : 0)) return undefined;
  const sentence = block.kind === 'paragraph' && sentenceIn(block.text, section === 'verdict');
  if (!sentence) return undefined;
  const answer = answerAt(sentence.said, page.lines, index, true);
  const isUnsure =
    sentence.doubtful || page.captions.get(block) === 'part' || namesChecks(block.text);
  if (!answer || (answer === 'APPROVE' && isUnsure)) return undefined;
  // Running text may go on in any way, so it holds a vote back only by asking for something.
  if (answer === 'hedged' && !makesDemand(spoken(sentence.said))) return undefined;
  return { line: block.line, answer, overall: true };
}

/** An approval's sentence may run on over the next lines, and a condition may follow it. */
function answerAt(
  said: string,
  lines: readonly Block[],
  at: number,
  announced = false,
): Answer | undefined {
  const answer = answerIn(said, announced);
  if (answer !== 'APPROVE') return answer;
  const [own, ...after] = lines.slice(at, at + 4);
  let sentence = said;
  for (const [step, next] of after.entries()) {
    if (next.kind === 'heading' && next.line !== (own?.line ?? 0) + step + 1) break;
    if (next.item && next.depth < (own?.depth ?? 0)) break;
    if (step === 0 && setsCondition(next.text)) return 'hedged';
    if (
      next.item ||
      next.kind === 'row' ||
      !/^(?:[a-z(]|But\b)/.test(next.text) ||
      /^\w+:/.test(next.text)
    )
      break;
    sentence += `, ${next.text}`;
  }
  return answerIn(sentence, announced);
}

/** The line after a label on its own; of a row of checkboxes, the first that is ticked. */
function valueIndex(lines: readonly Block[], index: number): number {
  const found = lines.slice(index + 1, index + 9).findIndex(({ text }) => !isUnticked(text));
  const next = lines[index + 1 + found];
  if (found < 0 || !next || lines[index]?.kind === 'row') return -1;
  if (found > 0 && !CHECKBOX.test(next.text)) return -1;
  // Plain items that each name a vote are a list of options.
  const sibling = lines[index + 2 + found];
  return next.item && !CHECKBOX.test(next.text) && sibling?.item && answerIn(sibling.text)
    ? -1
    : index + 1 + found;
}

function isUnticked(text: string): boolean {
  const [, mark, empty] = CHECKBOX.exec(text) ?? [];
  return empty !== undefined || mark?.trim() === '';
}

/** Markdown ends a comment or a `<del>` with its paragraph. The author meant it to run to its closing tag. */
function hiddenLines(blocks: readonly Block[]): Set<number> {
  let hidden = false;
  const within = blocks.filter(({ source, kind }) => {
    const was = hidden;
    const tags =
      kind === 'fence'
        ? null
        : source.replace(/`[^`]*`/g, '').match(/<!--|-->|<\/?(?:del|s|strike)>/gi);
    if (tags) hidden = !/^(?:-->|<\/)/.test(tags.at(-1) ?? '');
    return was;
  });
  return new Set(within.flatMap(linesOf).map(({ line }) => line));
}

/** Agents like to draw a frame around a verdict. */
const unboxed = (line: Block): Block => ({
  ...line,
  text: line.text.replace(/[│║┃*]|^\||\|$/g, ' ').trim(),
});
