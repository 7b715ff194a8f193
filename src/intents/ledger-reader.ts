// Reads the ledger a line at a time. Other tools write it too, and some write it badly.
import { createReadStream } from 'node:fs';
import { join } from 'node:path';
import { LEDGER_FILE, MAX_LEDGER_BYTES } from '../core/intent.js';
import { tooLarge } from '../repo/tree.js';
import type { WorkTree } from '../repo/work-tree.js';
import { readDate } from '../text/dates.js';
import { decodeText } from '../text/decode.js';
import { streamLines } from '../text/lines.js';
import { INTENT_URL, readTail, type Edit, type Range } from './ledger.js';

/** The ledger of a work tree. It may be too large to hold, so each use reads it again. */
export class Ledger {
  /** The numbers of the lines that could not be read, once `edits` has ended. */
  broken: number[] = [];
  private readonly file?: string;

  constructor(tree: WorkTree) {
    const stats = tree.stat(LEDGER_FILE);
    if (stats && stats.size > MAX_LEDGER_BYTES) throw tooLarge(LEDGER_FILE, MAX_LEDGER_BYTES);
    this.file = stats && join(tree.root, LEDGER_FILE);
  }

  /** In the order of the file, a few at a time. */
  async *edits(): AsyncGenerator<Edit[]> {
    if (this.file === undefined) return;
    const parser = new Parser();
    for await (const lines of streamLines(createReadStream(this.file))) yield parser.read(lines);
    yield parser.end();
    this.broken = parser.broken;
  }
}

/** The edits in the last `bytes` of the ledger, oldest first. */
export function recentEdits(tree: WorkTree, bytes: number): Edit[] {
  const size = tree.stat(LEDGER_FILE)?.size;
  if (size === undefined) return [];
  const tail = readTail(join(tree.root, LEDGER_FILE), bytes);
  const text = decodeText(size > bytes ? tail.subarray(tail.indexOf('\n') + 1) : tail);
  const parser = new Parser();
  return [...parser.read(text.split('\n')), ...parser.end()];
}

class Parser {
  readonly broken: number[] = [];
  private linesRead = 0;
  /** Some tools print a record, or a list of them, over many lines. All but the last are indented. */
  private open: string[] = [];

  read(lines: readonly string[]): Edit[] {
    return lines.flatMap((written) => {
      const line = written.trimEnd();
      this.linesRead++;
      const continues = this.open.length > 0 ? /^\s/.test(line) : line === '{' || line === '[';
      this.open.push(line);
      return continues ? [] : this.end();
    });
  }

  /** Ends the value that is open. If it is no record, its other lines may still hold some. */
  end(): Edit[] {
    const lines = this.open;
    const text = lines.join('\n');
    this.open = [];
    const records = text === '' ? [] : recordsIn(text);
    if (records) return records.flatMap(editsOf);
    this.linesRead -= lines.length - 1;
    this.broken.push(this.linesRead);
    return this.read(lines.slice(1));
  }
}

function recordsIn(json: string): Loose[] | undefined {
  try {
    const records = items([JSON.parse(json.replace(/,$/, ''))].flat());
    return records.every(({ files }) => Array.isArray(files)) ? records : undefined;
  } catch {
    return undefined;
  }
}

type Loose = Record<string, unknown>;
const loose = (value: unknown): Loose => Object(value) as Loose;
const items = (value: unknown): Loose[] => (Array.isArray(value) ? value.map(loose) : []);
const firstString = (...values: unknown[]): string | undefined =>
  values.find((value) => typeof value === 'string');

function editsOf(record: Loose): Edit[] {
  const own = loose(loose(record.metadata).corrum);
  const timestamp = readDate(firstString(record.timestamp) ?? '');
  return items(record.files).flatMap((file) => {
    const path = firstString(file.path, file.relative_path)
      ?.replaceAll('\\', '/')
      .replace(/^\.\//, '');
    if (path === undefined) return [];
    const conversations = items(file.conversations);
    return (conversations.length > 0 ? conversations : [file]).map((part) => ({
      path,
      ranges: items(part.ranges).flatMap((range) => rangeOf(range, own)),
      intent:
        intentOf([...items(part.related), ...items(record.related)]) ??
        firstString(part.intent_id, file.intent_id, record.intent_id),
      model: firstString(
        loose(part.contributor).model_id,
        loose(part.contributor).model_identifier,
      ),
      timestamp,
    }));
  });
}

function rangeOf(range: Loose, own: Loose): Range[] {
  const [start, end] = [Number(range.start_line), Number(range.end_line)];
  const hash = firstString(range.content_hash);
  const lines = firstString(loose(own.lines)[hash ?? '']);
  const unspaced_lines = firstString(loose(own.unspaced_lines)[hash ?? '']);
  return Number.isInteger(start) && Number.isInteger(end)
    ? [{ start_line: start, end_line: end, content_hash: hash, lines, unspaced_lines }]
    : [];
}

function intentOf(related: readonly Loose[]): string | undefined {
  const { url, value } =
    related.find(({ type }) => type === 'specification' || type === 'intent') ?? {};
  if (typeof url !== 'string' || !url.startsWith(INTENT_URL)) return firstString(value);
  return new URLSearchParams(`id=${url.slice(INTENT_URL.length)}`).get('id') ?? undefined;
}
