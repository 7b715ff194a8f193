// GitHub finds mentions, references, links and emoji after it has parsed the markdown, so a
// backslash does not stop them. A code span does, and it suits the paths that most such words are.
import { printable } from '../../text/quoting.js';

const WORD = /^(["'(]*)(.*?)(["'),.:;!?]{0,4})$/su;
const PLAIN = /^[\p{L}\p{M}\p{N}',%…-]*$/u;
/** Flags, proposal ids, a commit's id, and references such as GH-12 or a team's own TICKET-12. */
const TECHNICAL = /^--|^\d{8}-|[a-z]-\d|\b[\da-f]{7,40}\b/i;
/** A word, or what its writer put in backticks, which may hold spaces. */
const TOKEN = /["'(]*`[^`]+`[^` ]*(?= |$)|[^ ]+/g;
/** Plain words that would make a list or a rule of the line that they start. */
const LIST_MARK = /^(?:-|\d+[.)])(?= |$)/;

/**
 * Puts untrusted text on one line, so that neither markdown nor GitHub acts on any of it.
 * `technical` shows each word that is not plain, such as a path.
 */
export function prose(text: string, technical: (word: string) => string = code): string {
  const inert = (word: string): string => {
    const [, opening = '', core = word, closing = ''] = WORD.exec(word) ?? [];
    if (PLAIN.test(core) && !TECHNICAL.test(core)) return word;
    return opening + technical(core.replace(/^`([^`]+)`$/, '$1')) + closing;
  };
  return (printable(text).match(TOKEN) ?? []).map(inert).join(' ').replace(LIST_MARK, code);
}

/** The label is markdown already. Without an address it stays as it is. */
export function link(label: string, url: string | undefined): string {
  return url ? `[${label}](${url.replaceAll('(', '%28').replaceAll(')', '%29')})` : label;
}

export function code(text: string): string {
  const line = printable(text);
  const ticks = fenceFor(line, 1);
  const padding = /^[` ]|[` ]$|^$/.test(line) ? ' ' : '';
  return ticks + padding + line + padding + ticks;
}

export function codeBlock(language: string, lines: readonly string[]): string {
  const text = lines.map(printable).join('\n');
  const fence = fenceFor(text, 3);
  return `${fence}${language}\n${text}\n${fence}`;
}

function fenceFor(text: string, least: number): string {
  const runs = text.match(/`+/g) ?? [];
  return '`'.repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), least));
}

/** The cells are markdown already. */
export function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  // A bar ends a cell even within a code span, and parsers disagree about a backslash before one.
  const cell = (text: string): string => text.replaceAll('\\|', '\\ |').replaceAll('|', '\\|');
  return [head, head.map(() => ':--'), ...rows]
    .map((cells) => `| ${cells.map(cell).join(' | ')} |`)
    .join('\n');
}

/** `summary` is inserted as HTML, so it must never hold untrusted text. */
export function folded(summary: string, body: string): string {
  return `<details><summary>${summary}</summary>\n\n${body}\n\n</details>`;
}

export type Block = string | false | undefined;

/** Puts an empty line between the blocks, and leaves out those that are absent or empty. */
export function blocks(...parts: Block[]): string {
  return parts.filter(Boolean).join('\n\n');
}
