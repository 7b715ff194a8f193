// What a label or a heading says about whose vote follows it, and on what.
import { spoken } from '../vocabulary.js';
import type { Block } from './markdown.js';

interface Label {
  /** "Verdict" always announces a vote; "Status" does so only when one follows. */
  explicit: boolean;
  final: boolean;
  /** What follows is a decision, so that "ship" or "ready" is a vote. A status may be "ready" for review. */
  decisive: boolean;
  /** It is qualified, as in "Security verdict" or "Codex vote", so is a part's or someone else's. */
  foreign: boolean;
}

const LABEL =
  /^(.*?)\b(vote|verdict|recommendation|status|result|decision|outcome|conclusion|assessment|^overall|approval|sign off|^task quality)(?: (?:and|&) (?:verdict|recommendations?|summary|rationale|next steps|sign off))?(?: \((.*)\))?$/;
const OWN =
  /^(?:(?:my|the|final|overall|review|reviewer|code|plan|merge|approval|gate|summary|and|&|executive|release|one line|re|pr|reviewer's|conclusion) )*$/;
const OCCASION = /^(?:|final|re review|(?:round|iteration|pass|cycle) \d+|[a-z]* ?[\d ,/-]{8,})$/;
const SUMMING_UP =
  /^[^a-z]*(?:(?:executive|review|final|overall|code|plan|quality(?= review)) )*(?:summary|reviewer|review|overview|report|metadata|tl;dr|bottom line)$/;
const BORROWED =
  /\b(?:previous|prior|earlier|last (?:round|review)|history|examples?|template|format|instructions?|prompt|legend|options|criteria|other review\w*)\b/;
/** No label is longer, and patterns need look no further. */
const MAX_LABEL = 80;

export function labelOf(text: string): Label | undefined {
  if (text.length > MAX_LABEL) return undefined;
  const [, before = '', noun, aside = ''] =
    LABEL.exec(spoken(text).replace(/^[^\p{L}\u2421]+|[ :"]+$/gu, '')) ?? [];
  if (!noun) return undefined;
  const explicit = noun === 'vote' || noun === 'verdict';
  const final = /\b(?:final|overall)\b/.test(before);
  const decisive = explicit || final || /^(?:decision|recommendation|overall)$/.test(noun);
  const foreign = !OWN.test(before) || !OCCASION.test(aside);
  return foreign && !explicit && !final
    ? undefined
    : { explicit, final: final || noun === 'vote', decisive, foreign };
}

/** "Status: Accepted" heads many a decision record. It tells of that document, not of the work. */
export const isLifecycle = (name: string, value: string): boolean =>
  /^\W*status\W*$/i.test(name) && /^\W*accepted\b/i.test(value);

/** Whether a fence right after `block` holds the vote. Any other fence is a quotation. */
export function holdsVote(block: Block | undefined): boolean {
  if (block?.kind !== 'heading' || block.quoted || isBorrowed(block)) return false;
  return labelOf(block.text)?.foreign === false;
}

const QUESTION =
  /^\W{0,8}(?:ready (?:to|for) merge|approved?)(?:\?:?|:) (yes|no|with fixes)\b(.*)/i;
const FIELD_ROW =
  /^(?:(?:date|reviewer|reviewed|scope|branch|commit|model):.{0,200}?[.|·]|(?:[^|]{1,80}\|){3,8}) +(?=(?:final |overall )?verdict:)/i;

/** A line as a label and its value. "Ready to merge? Yes" is a recommendation in other words. */
export function split({ text: whole, cells, kind }: Block): [name: string, value: string] {
  const text = whole.replace(FIELD_ROW, '');
  const [, reply = '', reasons = ''] = QUESTION.exec(text) ?? [];
  if (reply)
    return [
      'recommendation',
      { yes: 'approve', no: 'not ready' }[reply.toLowerCase()]?.concat(reasons) ?? 'conditional',
    ];
  if (kind === 'row') return [cells[0] ?? '', cells.slice(1).join(', ').trim()];
  const mark = /[:：=]| [-–—] /.exec(text.slice(0, MAX_LABEL));
  return mark
    ? [text.slice(0, mark.index), text.slice(mark.index + mark[0].length).trim()]
    : [text, ''];
}

export function sectionOf({ headings }: Block): 'top' | 'verdict' | 'part' {
  const nearest = headings.at(-1);
  if (!nearest) return 'top';
  if (labelOf(split(nearest)[0])?.foreign === false && isTopical(nearest)) return 'verdict';
  const title = spoken(nearest.text.slice(0, MAX_LABEL));
  const isTitle = headings.length === 1 && (nearest.level === 1 || /\breview\b/.test(title));
  return isTitle || (SUMMING_UP.test(title) && isTopical(nearest)) ? 'top' : 'part';
}

/** Whether a heading is a section of the review itself, not of one of its parts. */
export function isTopical({ headings }: Block): boolean {
  return headings.every(({ level, text }, index) => {
    const title = spoken(text.slice(0, MAX_LABEL));
    return (
      (index === 0 && (level === 1 || /\breview\b/.test(title))) ||
      SUMMING_UP.test(title) ||
      labelOf(title) !== undefined
    );
  });
}

export const isItem = (heading: Block | undefined): boolean =>
  /^\W*(?:step|finding|issue|file|task|item|check|part)\W+\d/i.test(
    heading?.text.slice(0, MAX_LABEL) ?? '',
  );

export function isBorrowed({ text, headings, level }: Block): boolean {
  const title = spoken(text.slice(0, MAX_LABEL));
  // A title names what is under review, which may well be a template or a prompt.
  return headings.length === 0 &&
    level < 3 &&
    /^(?:\w+ )?review\b/.test(title) &&
    !/^(?:previous|prior|earlier|example)/.test(title)
    ? false
    : BORROWED.test(title);
}
