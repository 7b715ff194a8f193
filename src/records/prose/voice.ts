// Tells the author's own words from what is quoted, hidden or shown as an example.
import { spoken } from '../vocabulary.js';
import { bannerOf } from './banner.js';
import { linesOf, unwrappedLinesOf, type Block } from './markdown.js';
import { holdsVote, isBorrowed } from './sections.js';
import { unpaired } from './statements.js';

const INTRODUCES =
  /\b(?:said|says|wrote|writes|replied|voted|like this|as follows|such as|e\.g\.|examples?|format|template|one of|end with|if|once|when|would|previous|earlier)\b[^.]*:$/;

const DECIDES = /approv|lgtm|merge\b|ship it|reject|request.changes|review (?:passed|failed)/i;
/** Every review has such sections, and none names a part of the work. */
const LISTS_REMARKS =
  /^[\W\d]*(?:(?:minor|optional|other|general|non-?blocking) )?(?:findings|nits|nitpicks|suggestions|notes|comments|observations|strengths|positives|follow-?ups|next steps|what['’]s good)(?: \(.{1,30}\))?\W*$/i;

/** The lines outside quotations and code, each with one statement. */
export function ownLinesOf(blocks: readonly Block[]): Block[] {
  const banner = new Set(bannerOf(blocks));
  const lines = blocks
    .flatMap((block, index) => {
      if (block.quoted && !banner.has(block)) return [];
      if (block.kind !== 'fence') return unwrappedLinesOf(block);
      return holdsVote(blocks[index - 1]) ? linesOf(block).map(unboxed) : [];
    })
    .filter(({ text }) => /[\p{L}\d\u2421]/u.test(text))
    .flatMap(unpaired);
  return lines.map((line, index) => (index >= lines.length - 2 ? asClosingWord(line) : line));
}

/** Markdown cannot close a section, so a review's last word falls under its list of nits. */
function asClosingWord(line: Block): Block {
  const { kind, depth, text, headings } = line;
  const isClosing =
    kind === 'paragraph' &&
    depth === 0 &&
    DECIDES.test(text) &&
    LISTS_REMARKS.test(headings.at(-1)?.text ?? '');
  return isClosing ? { ...line, headings: headings.slice(0, -1) } : line;
}

/** Gives the stricter test that a line must pass to approve. */
export function sincerityIn(blocks: readonly Block[]): (line: Block, previous?: Block) => boolean {
  const borrowed = new Set(blocks.filter((block) => block.kind === 'heading' && isBorrowed(block)));
  const hidden = hiddenLines(blocks);
  return ({ line, text, headings }, previous) =>
    !hidden.has(line) &&
    !/^["“'‘]/.test(text) &&
    !INTRODUCES.test(spoken(previous?.text.slice(-200) ?? '')) &&
    !headings.some((heading) => borrowed.has(heading));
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
