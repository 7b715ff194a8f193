import type { Warning } from '../../core/result.js';
import { fileAndLine, grouped } from '../../text/phrases.js';
import { urlOf, type Links } from './links.js';
import { blocks, code, codeBlock, folded, link, prose, type Block } from './syntax.js';

/** How much a report shows: items of each list, and characters of each text. */
export interface Detail {
  files: number;
  proposals: number;
  /** Checks, votes, findings, patterns and warnings. */
  items: number;
  text: number;
  command: number;
  /** How much is shown of the end of a failed check's output. */
  output: number;
  links?: Links;
}

/** So little that any result fits into a comment. */
const LEAST: Detail = { files: 0, proposals: 0, items: 0, text: 300, command: 600, output: 200 };

const STAGES: readonly Detail[] = [
  { files: 1000, proposals: 100, items: 100, text: 2000, command: 8000, output: 4000 },
  { files: 100, proposals: 10, items: 20, text: 1000, command: 4000, output: 1500 },
  { files: 10, proposals: 3, items: 5, text: 600, command: 2000, output: 500 },
];

/** The fullest rendering that fits. Cutting the text instead could leave a fence or a tag open. */
export function fitted(
  maxBytes: number,
  parts: (detail: Detail) => Block[],
  links?: Links,
): string {
  const render = (detail: Detail): string => `${blocks(...parts(detail))}\n`;
  for (const detail of STAGES) {
    const text = render({ ...detail, links });
    if (Buffer.byteLength(text) <= maxBytes) return text;
  }
  return render(LEAST);
}

export function clipped(text: string, most: number): string {
  return text.length > most ? `${text.slice(0, most).replace(/\p{Cs}$/u, '')}…` : text;
}

/** Says how many of a list were left out, if any were. */
export function remainder(total: number, shown: number): string | undefined {
  if (total <= shown) return undefined;
  return shown > 0 ? `… and ${grouped(total - shown)} more.` : `${grouped(total)} not shown.`;
}

export function bullets<T>(items: readonly T[], most: number, line: (item: T) => string): string {
  const lines = items.slice(0, most).map((item) => `- ${line(item)}`);
  return blocks(lines.join('\n'), remainder(items.length, most));
}

const IN_VIEW = 5;

/** A list whose first few items are in view, and whose others fold away. */
export function shortList<T>(items: readonly T[], most: number, line: (item: T) => string): string {
  if (items.length <= IN_VIEW + 1 || most <= IN_VIEW) return bullets(items, most, line);
  const rest = items.slice(IN_VIEW);
  return blocks(
    bullets(items.slice(0, IN_VIEW), IN_VIEW, line),
    folded(`${grouped(rest.length)} more`, bullets(rest, most - IN_VIEW, line)),
  );
}

/** A command is never cut short, since a part of it may do something else. */
export function commandBlock(command: string, detail: Detail): string {
  const block = codeBlock('sh', [command]);
  return Buffer.byteLength(block) > detail.command
    ? 'The command is too long to show. It is in the file that the output `json-file` names.'
    : block;
}

export function warningsList(warnings: readonly Warning[], detail: Detail): string {
  const line = (warning: Warning): string =>
    placeOf(warning, detail) + prose(clipped(warning.message, detail.text));
  return blocks(warnings.length > 0 && '### Warnings', bullets(warnings, detail.items, line));
}

/** What goes before a message that is about one file. */
export function placeOf({ file, line }: Place, detail: Detail): string {
  return file ? `${fileLink({ file, line }, detail)}: ` : '';
}

interface Place {
  file?: string;
  line?: number | null;
}

export function fileLink({ file = '', line }: Place, { text, links }: Detail): string {
  const url = file.length > text ? undefined : urlOf(file, links, line);
  return link(code(clipped(fileAndLine(file, line), text)), url);
}

export function hasPresetOverride(warnings: readonly Warning[]): boolean {
  return warnings.some((warning) => warning.code === 'preset_override');
}
