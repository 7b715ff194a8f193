// A summary decides nothing, so a few patterns do here, and the gate need not load a markdown parser.

const MOST_CHARACTERS = 400;
/** A summary comes early in a text, and this bounds the time that a huge one takes. */
const MOST_READ = 16_000;

const FRONT_MATTER = /^\s*---[ \t]*\n[^]*?\n---[ \t]*$/my;
const COMMENT = /<!--[^]*?(?:-->|$)/g;
const FENCED = /^ *(`{3,}|~{3,})[^]*?(?:\n *\1|(?![^]))/gm;
const UNDERLINED_HEADING = /^.+\n(?:=+|-{2,}) *$/gm;
/** A heading, a quotation, a table, a rule, an image, or a line of HTML. */
const NOT_PROSE = /^(?:#{1,6}(?:\s|$)|[>|]|[-*_= ]+$|\[?!\[|<.*>$)/;
/** A fact about the document, as in "**Status**: Draft". */
const FIELD =
  /^(?:[-*] )?[*_]*(?:(?:feature )?branch|status|date|created|updated|author|owner|input|spec|reviewer|proposal|vote|verdict)[*_]*:/i;

/** The first paragraph of some markdown, on one line and cut short. Empty if it has none. */
export function summaryOf(markdown: string): string {
  const lines = markdown
    .slice(0, MOST_READ)
    .replace(/\r\n?/g, '\n')
    .replace(FRONT_MATTER, '')
    .replace(COMMENT, '')
    .replace(FENCED, '')
    .replace(UNDERLINED_HEADING, '')
    .split('\n')
    .map((line) => line.trim())
    .map((line) => (NOT_PROSE.test(line) || FIELD.test(line) ? '' : line));
  const [paragraph = ''] = lines.join('\n').trim().split('\n\n');
  return shortened(withoutMarkup(paragraph.slice(0, 4 * MOST_CHARACTERS)));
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
