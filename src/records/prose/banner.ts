// Some authors set a review's own particulars in a block quote, right under its title.
import { linesOf, type Block } from './markdown.js';
import { isBorrowed } from './sections.js';

const FIELD = /^\W{0,4}[\w ]{1,24}: \S/;
const PARTICULAR = /^\W{0,4}(?:(?:review )?date|reviewer|reviewed(?: by| on)?):/i;
const ELSEWHERE = /\b(?:previous|prior|earlier|original|quoted?|from|source|example|supersede)/i;
/** A review that opens with another's goes on to answer it. */
const ANSWER =
  /\b(?:disagree\w*|re(?:sponse|ply|buttal)|my (?:review|view|take)|second opinion)\b/i;

/** The quoted blocks that are no quotation: fields alone, one of them the date or the reviewer. */
export function bannerOf([title, ...rest]: readonly Block[]): Block[] {
  if (title?.level !== 1 || title.quoted || isBorrowed(title)) return [];
  const end = rest.findIndex(({ quoted }) => !quoted);
  const [banner, next] = [rest.slice(0, Math.max(end, 0)), rest[end]];
  const lines = banner.flatMap(linesOf).map(({ text }) => text);
  const isOwn =
    banner.every(({ kind }) => kind === 'paragraph') &&
    lines.every((line) => FIELD.test(line) && !ELSEWHERE.test(line)) &&
    lines.some((line) => PARTICULAR.test(line)) &&
    next?.kind === 'heading' &&
    ![title, next].some(({ text }) => ANSWER.test(text));
  return isOwn ? banner : [];
}
