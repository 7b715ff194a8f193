// Finds a vote that has no label: one that stands out, or one told in a sentence.
import { makesDemand } from '../qualifiers.js';
import { answerIn, spoken } from '../vocabulary.js';
import type { Remark } from './ballot.js';
import type { Block } from './markdown.js';
import { releases, type Page } from './reach.js';
import { isUnderVerdict, namesChecks, sectionOf } from './sections.js';
import { sentenceIn } from './sentences.js';
import { answerAt, CHECKBOX } from './values.js';

const STRESSED = /^[^\w*]{0,8}\*\*(?!pass|accept)[^:]*$/i;
const SHOUTED =
  /^\W*(?:(?:APPROVED?|LGTM|REVIEW (?:PASSED|FAILED)|READY (?:TO|FOR) MERGE|REVISE|REJECT(?:ED)?|CONDITIONAL|(?:NOT|REQUEST|NEEDS|CHANGES)[ _][A-Z]+)\b|(?:i )?[Aa]pproved?\W*$|PASS [-–—] no (?:issues|findings|blockers)\W*$)/;
const SUMMARY = /^[\W\d]*(?:(?:review|executive|final|overall) )?(?:summary|tl;?dr)\W*$/i;
const LEAD = /^[^\w*]{0,4}\*\*([\w ]{2,40})\.?\*\*(?:\.|$| [-–—] |(?<=\.\*\*) )/;
const WAITS = /\b(?:once|after|if|when|pending|provided|subject to|until)\b/;
const ALL_STRESSED = /^[^\w*]{0,4}\*\*[^*:]{2,60}\*\*\W{0,4}$/;

/** With no label, a vote opens its line in capitals, is all of it, or is stressed under "Verdict". */
export function unlabelledAt(
  block: Block,
  lines: readonly Block[],
  index: number,
): Remark | undefined {
  const { line, text, kind } = block;
  const section = sectionOf(block);
  const box = CHECKBOX.exec(text);
  if (kind === 'row' || (block.depth > 0 && !box)) return undefined;
  const bare = text.slice(box?.[0].length);
  const ticked = box && section === 'verdict' ? answerIn(bare) : undefined;
  if (ticked && ticked !== 'APPROVE') return { line, answer: ticked, overall: true };
  const isLast = index === lines.length - 1;
  const isLead = opensSummary(block, lines[index - 1]);
  const isStressed =
    isLead ||
    (STRESSED.test(block.source) &&
      (isUnderVerdict(block) ||
        (section === 'verdict' && isLast && ALL_STRESSED.test(block.source))));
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
        (section === 'top' && (releases(bare) || (kind !== 'heading' && (isFirst || isLast)))),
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
export function narratedAt(block: Block, page: Page, index: number): Remark | undefined {
  const section = sectionOf(block);
  if (block.kind !== 'paragraph' || section === 'part') return undefined;
  if (block.depth > (section === 'verdict' ? 1 : 0)) return undefined;
  const isLastSection = block.headings.at(-1) === page.lines.at(-1)?.headings.at(-1);
  const concludes =
    section === 'verdict' ||
    index === page.lines.length - 1 ||
    (isLastSection && SUMMARY.test(block.headings.at(-1)?.text ?? ''));
  const sentence = sentenceIn(block.text, concludes, block.source);
  if (!sentence) return undefined;
  const answer = answerAt(sentence.said, page.lines, index, true);
  // Before the review sums up, a passing word may yet be overturned by what follows.
  const isEarly = !concludes && !sentence.named;
  const isUnsure =
    isEarly || sentence.doubtful || page.captions.get(block) === 'part' || namesChecks(block.text);
  if (!answer || (answer === 'APPROVE' && isUnsure)) return undefined;
  // Running text may go on in any way, so it holds a vote back only by asking for something.
  const said = spoken(sentence.said);
  if (answer === 'hedged' && !(section === 'verdict' ? makesDemand(said) : WAITS.test(said)))
    return undefined;
  return { line: block.line, answer, overall: true };
}
