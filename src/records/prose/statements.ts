// Takes a line apart into a label and its value, however the author joined them.
import { makesDemand } from '../qualifiers.js';
import { spoken } from '../vocabulary.js';
import { OF_THE_WHOLE } from '../vote-phrases.js';
import type { Block } from './markdown.js';

interface Sentence {
  said: string;
  doubtful: boolean;
}

/** No label is longer, and patterns need look no further. */
export const MAX_LABEL = 80;
const MAX_PROSE = 2000;

const QUESTION =
  /^\W{0,8}(?:(?:(?:ready|safe|ok|approved) (?:to|for) (?:merge|ship|production|release|deploy(?:ment)?|implement(?:ation)?)|(?:production|merge)[ -]ready)(?:\?:?|:|$)|approved?(?:\?:?|:)|merge recommendation:)(?: |$)(.*)/i;
const REPLY = /^[✅❌ ]{0,3}(yes|no(?! \w)|not yet|with fixes)\b(.*)/i;
const FIELD_ROW =
  /^(?:(?:date|reviewer|reviewed|scope|branch|commit|model):.{0,200}?[.|·]|(?:[^|]{1,80}\|){3,8}) +(?=(?:final |overall )?verdict:)/i;
const NEUTRAL_FIELD =
  /^(?:date|reviewer|reviewed|branch|commit|model|round|diff|files|score|confidence|risk)(?: \w+)?: /i;
const PAIR =
  /^(?:verdicts?: )?(spec(?: compliance)?):? ([^|·;]{1,40}?) ?[|·;/,] ((?:task |code )?quality):? (.+)/i;
const ANNOUNCEMENT =
  /^(?:(?:the|my|our) )?(?:(?:final|overall|review|recommended) )?verdict(?: is:?|:) (?=\W{0,4}(?:approve|pass\b|reject|request|revise|fail\b|needs|changes))|^(?:i|we) (?:issue|give|return) a (?:final )?verdict of |^a verdict of (?=\w+ is issued)|^(?:i|we) (?=approve\b|recommend (?:approv|merging|reject|requesting))|^(?=(?:approved?|lgtm) with [\w -]{1,40}\.?$)/i;
const PREDICATE = new RegExp(
  `^(?:the|this) (?!design)${OF_THE_WHOLE} (?:[^.]{0,160}? and )?(?:(?:is|are) (?:therefore |hereby )?(?=approved|rejected|(?:not )?(?:ready|safe|good) (?:to|for) (?:merge|ship))|(?=(?:should not|cannot) be merged))`,
  'i',
);
/** After these, "PASS" may be the checks' result rather than the review's. */
const CHECKS_RAN = /\b(?:tests?|lint|build|checks?|ci)\b/;
const ASIDE =
  /“[^“”]*$|^[^"]*"(?:[^"]*"[^"]*")*[^"]*$|^(?![\w ]{0,12}verdict)[\w ]{1,30}:|^(?:fix|add|remove|address|resolve|please)\b|\b(?:sa(?:ys|id)|wrote|claims?|round|previous|earlier|should)\b/;

/** In capitals, since a title's "Approve button" names what is under review. */
const TITLE = /^[^:]{0,60}\bReview(?::| [-–—]) (\W{0,4}[A-Z_ ]{4,40}\W{0,4})$/;

/** The vote in a title such as "Code Review: APPROVED". */
export const headlineOf = ({ text, level }: Block): string | undefined =>
  level === 1 ? TITLE.exec(text)?.[1] : undefined;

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
  const given = QUESTION.exec(kind === 'row' ? cells.join(': ') : text)?.[1];
  const [, reply, reasons = ''] = REPLY.exec((given === '' ? next?.text : given) ?? '') ?? [];
  return (
    reply &&
    ({ yes: 'approve', no: 'not ready', 'not yet': 'not ready' }[reply.toLowerCase()]?.concat(
      reasons,
    ) ??
      'conditional')
  );
}

/**
 * What follows "My verdict is" at the start of any sentence or, in a `conclusion`, "The plan is".
 * It is `doubtful` unless it has the last word and nothing before it asks for something, quotes or
 * looks back.
 */
export function sentenceIn({ text, kind }: Block, conclusion: boolean): Sentence | undefined {
  if (kind !== 'paragraph' || text.length > MAX_PROSE) return undefined;
  const sentences = text.split(/(?<=[.!]) (?=\p{Lu})/u);
  for (const [index, sentence] of sentences.entries()) {
    const opening = (ANNOUNCEMENT.exec(sentence) ??
      (conclusion ? PREDICATE.exec(sentence) : null))?.[0];
    if (opening === undefined) continue;
    const said = sentences.slice(index).join(' ').slice(opening.length);
    const before = [...sentences.slice(0, index), opening].map(spoken);
    return {
      said,
      doubtful:
        (index < sentences.length - 1 && !(index === 0 && ANNOUNCEMENT.test(sentence))) ||
        said.includes(',') ||
        (/^\W*pass/i.test(said) && before.some((words) => CHECKS_RAN.test(words))) ||
        before.some((words) => makesDemand(words) || ASIDE.test(words)),
    };
  }
  return undefined;
}
