// A summary decides nothing, so a few patterns do here, and the gate need not load a markdown parser.
import { FENCED_CODE, HTML_COMMENT } from './markdown.js';

const MOST_CHARACTERS = 400;
/** A summary comes early in a text, and this bounds the time that a huge one takes. */
const MOST_READ = 16_000;

const FRONT_MATTER = /^\s*---[ \t]*\n[^]*?\n---[ \t]*(?=\n|$)/;
const UNDERLINED_HEADING = /^.+\n(?:=+|-{2,}) *$/gm;
/** A heading, a quotation, a table, a rule, an image, or a line of HTML. */
const NOT_PROSE = /^(?:#{1,6}(?:\s|$)|[>|]|[-*_= ]+$|\[?!\[|<.*>$)/;
/** A fact about the document, as in "**Status**: Draft". */
const FIELD =
  /^(?:[-*] )?[*_]*(?:(?:feature )?branch|status|date|created|updated|author|owner|input|spec|reviewer|proposal|vote|verdict)[*_]*:/i;

/** Cursor's plans have their summary in the front matter. Its value may go on in indented lines. */
const OVERVIEW = /^overview:[ \t]*(?:[>|][-+]?(?=\n))?(.*(?:\n[ \t].*)*)/im;

/** The first paragraph of some markdown, on one line and cut short. Empty if it has none. */
export function summaryOf(markdown: string): string {
  const text = markdown.slice(0, MOST_READ).replace(/\r\n?/g, '\n');
  const paragraph = overviewOf(text) || firstParagraph(text);
  return shortened(withoutMarkup(paragraph.slice(0, 4 * MOST_CHARACTERS)));
}

function overviewOf(text: string): string {
  const [frontMatter = ''] = text.match(FRONT_MATTER) ?? [];
  const value = OVERVIEW.exec(frontMatter)?.[1]?.trim() ?? '';
  const [, quote, inner = value] = /^(["'])([^]*)\1$/.exec(value) ?? [];
  if (quote === '"') return inner.replace(/\\(["\\])|\\[n\n]/g, (_, kept?: string) => kept ?? ' ');
  return quote ? inner.replaceAll("''", "'") : inner;
}

function firstParagraph(text: string): string {
  const lines = text
    .replace(FRONT_MATTER, '')
    .replace(HTML_COMMENT, '')
    .replace(FENCED_CODE, '')
    .replace(UNDERLINED_HEADING, '')
    .split('\n')
    .map((line) => line.trim())
    .map((line) => (NOT_PROSE.test(line) || FIELD.test(line) ? '' : line));
  const [paragraph = ''] = lines.join('\n').trim().split('\n\n');
  return paragraph;
}

/** Code spans stay as they are, since a pattern such as `src/**` is not emphasis. */
function withoutMarkup(paragraph: string): string {
  return paragraph
    .replace(/^(?:[-*+]|\d+\.) +(?:\[[ x]\] )?/i, '')
    .replace(/([.:;])?\n(?:[-*+]|\d+\.) +(?:\[[ x]\] )?/gi, (_, end?: string) => `${end ?? ';'} `)
    .replace(
      /`[^`]+`|(?<!\S)\*\*([^*]+)\*\*|\[([^[\]]+)\]\([^()\s]*\)/g,
      (span, strong?: string, linked?: string) => strong ?? linked ?? span,
    );
}

/** Puts a text on one line of a summary's length, and cuts it between words where it can. */
export function shortened(text: string): string {
  const line = text.replace(/\s+/g, ' ').trim();
  if (line.length <= MOST_CHARACTERS) return line;
  return `${line.slice(0, MOST_CHARACTERS - 1).replace(/ \S{0,40}$|\p{Cs}$/u, '')}…`;
}
