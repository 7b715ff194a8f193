import MarkdownIt from 'markdown-it';
import { CorrumError } from '../../errors.js';
import type { Document } from '../front-matter.js';

export interface Block {
  /** A `row` is a table's; a `fence` is any code block. */
  kind: 'heading' | 'paragraph' | 'row' | 'fence';
  /** Without markup, comments and what is struck out. Line breaks stay. A row's cells are joined by " | ". */
  text: string;
  /** With its inline markup, in which a glob such as `src/**` is still whole. */
  source: string;
  /** In the file, from 1. */
  line: number;
  /** The headings that it is under, outermost first. */
  headings: readonly Block[];
  /** A heading's, from 1 to 6; otherwise 0. */
  level: number;
  /** How many lists it is in. */
  depth: number;
  /** Whether it is the first block of a list item. */
  item: boolean;
  quoted: boolean;
  /** A row's plain cells, and those of its table's first row. */
  cells: readonly string[];
  columns: readonly string[];
}

/** Stands in `text` for what was struck out, so that the words on either side do not meet. */
export const STRUCK = '\u2421';

/** Some inline rules look ahead to the end of their input. A bound on it keeps the whole linear. */
const MAX_INLINE = 4096;
const MAX_CELLS = 200_000;
const MIN_MARGIN = 60;
/** In lower case, and with no label of its own. */
const RUNS_ON = /^(?![\w -]{1,30}:|\w+(?: \w+)?(?: [-–] | ?—))[a-z]/;
const COLOUR = /\p{Cc}(?<!\s)\[[\d;]{0,20}m/gu;
const NEEDS_INLINE_PASS = /[*_`~<[\\&]/;

const parser = new MarkdownIt({ html: true, maxNesting: 40 }).disable(['reference', 'image']);
const blockParser = new MarkdownIt({ html: true, maxNesting: 40 }).disable(['reference', 'inline']);

/** A document's body as a flat list. */
export function blocksOf({ file, body, offset }: Document): Block[] {
  // Text pasted from a terminal or a web page has colour codes and spaces that markdown does not know.
  const markdown = body.replace(COLOUR, '').replace(/[\u00a0\u202f]/g, ' ');
  checkTables(markdown, offset, file);
  const blocks: Block[] = [];
  let headings: readonly Block[] = [];
  let [depth, quotes, line, level, item] = [0, 0, 0, 0, false];
  let row: string[] | undefined;
  let columns: readonly string[] = [];

  const add = (kind: Block['kind'], source: string, text: string, more?: Partial<Block>): Block => {
    const place = { line, headings, depth, item, quoted: quotes > 0 };
    const block = { kind, source, text, ...place, level: 0, cells: [], columns: [], ...more };
    blocks.push(block);
    item = false;
    return block;
  };

  for (const { type, tag, map, content, nesting } of blockParser.parse(markdown, {})) {
    if (map && !row) line = offset + map[0] + 1;
    if (type.startsWith('blockquote_')) quotes += nesting;
    else if (type.startsWith('list_item_')) [depth, item] = [depth + nesting, nesting > 0];
    else if (type.startsWith('heading_')) level = nesting > 0 ? Number(tag.slice(1)) : 0;
    else if (type === 'fence') add('fence', content, content, { line: line + 1 });
    else if (type === 'code_block') add('fence', content, content);
    else if (type === 'table_open') columns = [];
    else if (type === 'tr_open') row = [];
    else if (type === 'tr_close' && row) {
      const cells = row.map(plainText);
      if (columns.length === 0) columns = cells;
      add('row', row.join(' | '), cells.join(' | '), { cells, columns });
      row = undefined;
    } else if (type === 'inline' && row) row.push(content);
    else if (type === 'inline' && level > 0) {
      const above = headings.filter((heading) => heading.level < level);
      const heading = add('heading', content, plainText(content), { level, headings: above });
      if (!heading.quoted) headings = [...above, heading];
    } else if (type === 'inline') add('paragraph', content, plainText(content));
    else if (type === 'html_block') {
      const source = withoutComments(content);
      quotes += source.match(/<blockquote\b/gi)?.length ?? 0;
      if (/^\s*<(pre|code|script|style|textarea)\b/i.test(source)) add('fence', source, source);
      else if (source.trim()) add('paragraph', source, plainText(source));
      quotes = Math.max(0, quotes - (source.match(/<\/blockquote>/gi)?.length ?? 0));
    }
  }
  return blocks;
}

/** One block for each line of `block`, as labels are often stacked with no blank line between. */
export function linesOf(block: Block): Block[] {
  if (!block.text.includes('\n')) return [block];
  const sources = block.source.split('\n');
  return block.text.split('\n').map((text, index) => ({
    ...block,
    text: text.trim(),
    source: sources[index] ?? text,
    line: block.line + index,
    item: block.item && index === 0,
  }));
}

/** As `linesOf`, but a sentence that was wrapped at the margin is one line again. */
export function unwrappedLinesOf(block: Block): Block[] {
  const lines: Block[] = [];
  let width = 0;
  for (const line of linesOf(block)) {
    const last = lines.at(-1);
    if (last && width >= MIN_MARGIN && RUNS_ON.test(line.text)) {
      last.text += ` ${line.text}`;
      last.source += ` ${line.source}`;
    } else lines.push(line);
    width = line.source.length;
  }
  return lines;
}

/** The parser pads short rows, so a small file of wide tables could ask for millions of cells. */
function checkTables(body: string, offset: number, file: string): void {
  let [cells, width] = [0, 0];
  for (const [index, line] of body.split('\n').entries()) {
    if (/^[ \t]*$/.test(line)) width = 0;
    else if (/^[\s>|:-]+$/.test(line)) width = Math.max(width, line.split('|').length - 1);
    cells += width;
    if (cells <= MAX_CELLS) continue;
    const message = 'By this line its tables are over the limit of 200,000 cells. Shorten them.';
    throw new CorrumError('limit_exceeded', message, { file, line: offset + index + 1 });
  }
}

function plainText(source: string): string {
  if (!NEEDS_INLINE_PASS.test(source)) return source;
  let text = '';
  let struck = 0;
  for (const piece of piecesOf(source.length > MAX_INLINE ? withoutComments(source) : source)) {
    for (const { type, content, nesting } of parser.parseInline(piece, {})[0]?.children ?? []) {
      const tag = type === 'html_inline' ? /^<(\/?)(?:s|del|strike)\b/i.exec(content) : null;
      const step = tag ? (tag[1] ? -1 : 1) : type.startsWith('s_') ? nesting : 0;
      if (step > 0) text += STRUCK;
      struck = Math.max(0, struck + step);
      if (type.endsWith('break')) text += '\n';
      else if (type === 'html_inline') text += /^<br/i.test(content) ? ' ' : lineBreaksOf(content);
      else if (struck === 0) text += content;
    }
  }
  return text;
}

/** Cut at line ends where there are any. */
function* piecesOf(source: string): Generator<string> {
  for (let start = 0; start < source.length;) {
    const piece = source.slice(start, start + MAX_INLINE);
    const length = piece.length < MAX_INLINE ? 0 : piece.lastIndexOf('\n') + 1;
    yield length ? piece.slice(0, length) : piece;
    start += length || MAX_INLINE;
  }
}

/** A comment that is never closed runs to the end. */
const withoutComments = (html: string): string => html.replace(/<!--[^]*?(?:-->|$)/g, lineBreaksOf);

const lineBreaksOf = (text: string): string => text.replace(/[^\n]+/g, '');
