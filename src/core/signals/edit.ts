import type { SignalMatch } from '../result.js';

/** Where in a file a signal goes off, and why. */
export type Hit = Pick<SignalMatch, 'line' | 'reason'>;

export interface Line {
  /** In the file as it will be; null for a line that is removed. */
  line: number | null;
  text: string;
}

// Strings are matched so that a comment's mark inside one is passed over. Every closing mark is
// optional, so no attempt fails and starts again. A mark counts only after a space, which keeps
// URLs, globs and regular expressions from hiding the code that follows them.
const STRING = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'[^'\\\n]*(?:\\.[^'\\\n]*)*'?/;
const LONG_STRING = /`[^`]*`?|"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)/;
const SLASHES = /\/\/(?!go:).*|\/\*(?!!)[^]*?(?:\*\/|$)/;
const HASH = /#(?![[{!]).*/;
const syntax = (...comments: RegExp[]): RegExp => {
  const comment = comments.map(({ source }) => source).join('|');
  return new RegExp(`${LONG_STRING.source}|${STRING.source}|(?<!\\S)(${comment})`, 'g');
};
const SYNTAXES: [RegExp, RegExp][] = [
  [/\.(php|tf|tfvars|hcl)$/i, syntax(SLASHES, HASH)],
  [/\.(sql|lua|hs)$/i, syntax(/--.*|\/\*(?!!)[^]*?(?:\*\/|$)/)],
  [/\.(xml|html|csproj)$/i, /(<!--[^]*?(?:-->|$))/g],
  [
    /(\.([cm]?[jt]sx?|jsonc?|vue|svelte|go|mod|rs|java|kts?|scala|groovy|gradle|cs|swift|dart|c|cc|cpp|h|hpp|prisma|proto|bicep|sol)|jenkinsfile)$/i,
    syntax(SLASHES),
  ],
];
const OTHER_SYNTAX = syntax(HASH);

/** The text with its comments blanked, so that each line keeps its number. */
export function withoutComments(path: string, text: string): string {
  const pattern = SYNTAXES.find(([name]) => name.test(path))?.[1] ?? OTHER_SYNTAX;
  return text.replace(pattern, (all, comment?: string) => comment?.replace(/.+/g, '') ?? all);
}

/** One file before and after a change. A side is undefined where the file does not exist. */
export class Edit {
  #lines?: { before: Line[]; after: Line[] };
  #changed?: { added: Line[]; removed: Line[] };

  constructor(
    readonly path: string,
    readonly before: string | undefined,
    readonly after: string | undefined,
  ) {}

  /** The lines of each side that are neither blank nor comments. */
  get lines(): { before: Line[]; after: Line[] } {
    const linesOf = (text: string, isAfter: boolean): Line[] =>
      withoutComments(this.path, text)
        .split('\n')
        .map((line, at) => ({ line: isAfter ? at + 1 : null, text: line.trimEnd() }))
        .filter(({ text }) => text !== '');
    return (this.#lines ??= {
      before: linesOf(this.before ?? '', false),
      after: linesOf(this.after ?? '', true),
    });
  }

  /** The lines that only one side has. Moving or indenting a line does not change it. */
  get changed(): { added: Line[]; removed: Line[] } {
    if (this.#changed) return this.#changed;
    // Most of a long file stays as it is, and comparing its ends is quicker than counting them.
    const { before, after } = this.lines;
    const most = Math.min(before.length, after.length);
    let [head, tail] = [0, 0];
    while (head < most && before[head]?.text === after[head]?.text) head++;
    while (head + tail < most && before.at(-tail - 1)?.text === after.at(-tail - 1)?.text) tail++;
    const old = before.slice(head, before.length - tail);
    const next = after.slice(head, after.length - tail);
    return (this.#changed = { added: surplus(next, old), removed: surplus(old, next) });
  }

  /** The first new line that holds `text`, in any letter case. */
  lineOf(text: string): number | null {
    const sought = text.toLowerCase();
    return (
      this.changed.added.find((line) => line.text.toLowerCase().includes(sought))?.line ?? null
    );
  }
}

/** The lines that `others` lacks, or has fewer times. Counting takes linear time, and a diff does not. */
export function surplus(lines: readonly Line[], others: readonly Line[]): Line[] {
  const left = new Map<string, number>();
  for (const { text } of others) left.set(text.trim(), (left.get(text.trim()) ?? 0) + 1);
  return lines.filter(({ text }) => {
    const times = left.get(text.trim()) ?? 0;
    left.set(text.trim(), times - 1);
    return times <= 0;
  });
}

/** For each pattern of a table, the first line that it matches, with the pattern's reason. */
export function hitsIn(lines: readonly Line[], table: Record<string, RegExp>): Hit[] {
  return Object.entries(table).flatMap(([reason, pattern]) => {
    const found = lines.find(({ text }) => pattern.test(text));
    return found ? [{ line: found.line, reason }] : [];
  });
}

/** The text without version numbers and commit ids, so that a bump leaves it the same. */
export function withoutVersions(text: string): string {
  return text.replace(/\b[\da-f]{40,64}\b|(?<=[-_/@=: ])(?<!\/\/)v?\d+(\.\d+){1,2}(?!\.?\d)/gi, '');
}
