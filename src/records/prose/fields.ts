import { linesOf, type Block } from './markdown.js';

/** `**Planner**: codex`, a two-column row, or a heading with its value on the next line. */
export interface Field {
  /** In lower case. */
  label: string;
  value: string;
  line: number;
  /** Set off as a field, where plain "Label: words" may be the start of a sentence. */
  marked: boolean;
}

/** The author's own fields: nothing quoted or fenced. */
export function fieldsOf(blocks: readonly Block[]): Field[] {
  const lines = blocks
    .filter(({ kind, quoted }) => kind !== 'fence' && !quoted)
    .flatMap((block) => (block.kind === 'row' ? [block] : linesOf(block)));
  return lines.flatMap(({ kind, text, source, cells, line, headings }, index) => {
    const [written = '', ...rest] = kind === 'row' ? cells : text.split(':');
    if (written.length > 40 || (kind === 'paragraph' && rest.length === 0)) return [];
    const below = lines[index + 1];
    const value =
      rest.join(':').trim() || (kind !== 'row' && below?.kind === 'paragraph' ? below.text : '');
    const label = written
      .toLowerCase()
      .replace(/^[^a-z]+/, '')
      .replace(':', '')
      .trim();
    const marked =
      kind !== 'paragraph' ||
      /^(\*\*|__)/.test(source) ||
      headings.every(({ level }) => level === 1);
    return [{ label, value, line, marked }];
  });
}
