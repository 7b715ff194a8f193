// Tells the author's own words from what is quoted, hidden or shown as an example.
import { spoken } from '../vocabulary.js';
import { bannerOf } from './banner.js';
import { holdsVote, isBorrowed } from './labels.js';
import { linesOf, unwrappedLinesOf, type Block } from './markdown.js';
import { unpaired } from './statements.js';

const INTRODUCES =
  /\b(?:said|says|wrote|writes|replied|voted|like this|as follows|such as|e\.g\.|examples?|format|template|one of|end with|if|once|when|would|previous|earlier)\b[^.]*:$/;

/** The lines outside quotations and code, each with one statement. */
export function ownLinesOf(blocks: readonly Block[]): Block[] {
  const banner = new Set(bannerOf(blocks));
  return blocks
    .flatMap((block, index) => {
      if (block.quoted && !banner.has(block)) return [];
      if (block.kind !== 'fence') return unwrappedLinesOf(block);
      return holdsVote(blocks[index - 1]) ? linesOf(block).map(unboxed) : [];
    })
    .filter(({ text }) => /[\p{L}\d\u2421]/u.test(text))
    .flatMap(unpaired);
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
