// Takes a line apart into a label and its value, however the author joined them.
import { makesDemand } from '../qualifiers.js';
import { spoken } from '../vocabulary.js';
import type { Block } from './markdown.js';

/** No label is longer, and patterns need look no further. */
export const MAX_LABEL = 80;

const QUESTION =
  /^\W{0,8}(?:(?:is (?:it|this) )?(?:(?:ready|safe|ok|approved|clear) (?<step>(?:to|for) \w+(?: \w+)?)|(?:production|merge|ship|release)[ -]ready)(?:\?:?|:|$)|(?:approved?|mergeable|(?:can|should) (?:it|this) (?:be merged|merge|ship)|would i approve(?: this(?: pr)?| it)?)(?:\?:?|:)|merge recommendation:)(?: |$)(?<given>.*)/i;
const REPLY = /^[✅❌ ]{0,3}(yes|no(?! \w)|not yet|with fixes)\b(.*)/i;
const FIELD_ROW =
  /^(?:(?:date|reviewer|reviewed|scope|branch|commit|model):.{0,200}?[.|·]|(?:[^|]{1,80}\|){3,8}) +(?=(?:final |overall )?(?:verdict|decision|status):)/i;
const NEUTRAL_FIELD =
  /^(?:date|reviewer|reviewed|branch|commit|model|round|diff|files|score|confidence|risk)(?: \w+)?: /i;
const PAIR =
  /^(?:verdicts?: )?(spec(?: compliance)?):? ([^|·;]{1,40}?) ?[|·;/,] ((?:task |code )?quality):? (.+)/i;
/** In capitals or as a participle, since a title's "Approve button" names what is under review. */
const TITLE =
  /^[^:]{0,60}\b[Rr]eview(?::| [-–—]) (\W{0,4}(?:[A-Z_ ]{4,40}|Approved|Rejected|Changes [Rr]equested|Requested [Cc]hanges)\W{0,4}(?:\(.{1,60}\))?)$/;

const OPENING_TITLE = /^(\W{0,4}(?:APPROVED|REJECTED|CHANGES REQUESTED))(?::| [-–—]) /;

/** The vote in a title such as "Code Review: APPROVED". A lesser heading with more words may be a part's. */
export function headlineOf({ text, level, headings }: Block): string | undefined {
  if (level === 1) return (TITLE.exec(text) ?? OPENING_TITLE.exec(text))?.[1];
  const isTitle = level > 1 && headings.length === 0 && /^\W*(?:code )?review\b/i.test(text);
  return isTitle ? TITLE.exec(text)?.[1] : undefined;
}

/** A line as a label and its value. */
export function split({ text: whole, cells, kind }: Block): [name: string, value: string] {
  if (kind === 'row') return [cells[0] ?? '', cells.slice(1).join(', ').trim()];
  const text = whole.replace(FIELD_ROW, '');
  const mark = /[:：=—]| [-–] /.exec(text.slice(0, MAX_LABEL));
  return mark
    ? [text.slice(0, mark.index), text.slice(mark.index + mark[0].length).trim()]
    : [text, ''];
}

/** "Spec ✅ | Quality approved" is two statements on one line. */
export function unpaired(line: Block): Block[] {
  if (line.kind === 'row') return [line];
  const [, spec, met = '', quality = '', grade = ''] = PAIR.exec(line.text) ?? [];
  const texts = spec ? [`${spec}: ${met}`, `${quality}: ${grade}`] : fieldsIn(line);
  return texts?.map((text) => ({ ...line, text })) ?? [line];
}

/** "Verdict: approve | Diff: 5 files", as long as no other field could qualify the vote. */
function fieldsIn({ text, kind }: Block): string[] | undefined {
  const [first = '', ...others] = text.split(/ [|·] /);
  const isRow =
    kind === 'paragraph' &&
    /^(?:verdict|decision|vote): /i.test(first) &&
    others.length > 0 &&
    others.every((field) => NEUTRAL_FIELD.test(field) && !makesDemand(spoken(field)));
  return isRow ? [first, ...others] : undefined;
}

/** "Ready to merge? Yes" is a recommendation in other words, even with its reply on the `next` line. */
export function replyIn({ text, kind, cells }: Block, next?: Block): string | undefined {
  const { step, given } = QUESTION.exec(kind === 'row' ? cells.join(': ') : text)?.groups ?? {};
  const [, reply, reasons = ''] = REPLY.exec((given === '' ? next?.text : given) ?? '') ?? [];
  if (!reply) return undefined;
  if (/^no/i.test(reply)) return `not ready${reasons}`;
  return /^yes/i.test(reply) ? `approved${step ? ` ${step}` : ''}${reasons}` : 'conditional';
}
