// The ledger is one Agent Trace record a line. Other tools write it too, and some write it badly.
import { randomUUID } from 'node:crypto';
import { closeSync, constants, fstatSync, openSync, readSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { ATTRIBUTES_FILE, LEDGER_FILE } from '../core/intent.js';
import type { WorkTree } from '../repo/work-tree.js';
import { createFile, createFolder } from '../repo/writes.js';
import { readDate } from '../text/dates.js';
import { decodeText } from '../text/decode.js';

export interface Range {
  start_line: number;
  end_line: number;
  content_hash?: string;
  /** The `lineHash` of each line, joined. Agent Trace has no such field, so it is kept as metadata. */
  lines?: string;
}

/** What one record says about one file. */
export interface Edit {
  path: string;
  ranges: Range[];
  intent?: string;
  model?: string;
  tool?: string;
  timestamp?: string;
}

const INTENT_URL = 'corrum:intent/';

/** Adds one record for the files of one tool call. */
export function appendTrace(tree: WorkTree, edits: readonly Edit[]): void {
  const record = {
    version: '0.1',
    id: randomUUID(),
    timestamp: new Date().toISOString(),
    files: edits.map(({ path, ranges, intent, model }) => ({
      path,
      conversations: [
        {
          contributor: { type: 'ai', model_id: model?.slice(0, 250) },
          ranges: ranges.map((range) => ({ ...range, lines: undefined })),
          related:
            intent === undefined
              ? undefined
              : [{ type: 'specification', url: INTENT_URL + encodeURIComponent(intent) }],
        },
      ],
    })),
    metadata: {
      corrum: {
        tool: edits[0]?.tool,
        lines: Object.fromEntries(
          edits.flatMap(({ ranges }) =>
            ranges.map((range) => [range.content_hash ?? '', range.lines] as const),
          ),
        ),
      },
    },
  };

  createFolder(tree, '.orchestration');
  if (!tree.has(ATTRIBUTES_FILE))
    createFile(tree, ATTRIBUTES_FILE, 'agent_trace.jsonl merge=union\n');
  const { O_RDWR, O_APPEND, O_CREAT, O_NOFOLLOW } = constants;
  const descriptor = openSync(
    join(tree.root, LEDGER_FILE),
    O_RDWR | O_APPEND | O_CREAT | O_NOFOLLOW,
  );
  try {
    const last = tail(descriptor, 1);
    // One write in append mode keeps parallel writers apart. A torn last line is left whole.
    writeSync(
      descriptor,
      `${last.length > 0 && last[0] !== 0x0a ? '\n' : ''}${JSON.stringify(record)}\n`,
    );
  } finally {
    closeSync(descriptor);
  }
}

/** The edits in the last `bytes` of the ledger, oldest first, and the lines that could not be read. */
export function readLedger(tree: WorkTree, bytes = Infinity): { edits: Edit[]; broken: number[] } {
  const size = tree.stat(LEDGER_FILE)?.size;
  if (size === undefined) return { edits: [], broken: [] };
  const read = readTail(join(tree.root, LEDGER_FILE), bytes);
  return editsIn(decodeText(size > bytes ? read.subarray(read.indexOf('\n') + 1) : read));
}

/** The last bytes of a file, however long it is. */
export function readTail(file: string, most: number): Buffer {
  const descriptor = openSync(file, 'r');
  try {
    return tail(descriptor, most);
  } finally {
    closeSync(descriptor);
  }
}

function tail(descriptor: number, most: number): Buffer {
  const { size } = fstatSync(descriptor);
  const buffer = Buffer.alloc(Math.min(size, most));
  return buffer.subarray(0, readSync(descriptor, buffer, 0, buffer.length, size - buffer.length));
}

function editsIn(text: string): { edits: Edit[]; broken: number[] } {
  const broken: number[] = [];
  const edits: Edit[] = [];
  const lines = text.split('\n').map((line) => line.trimEnd());
  for (let at = 0; at < lines.length; at++) {
    if (lines[at] === '') continue;
    const last = lastLineOfValue(lines, at);
    const records = recordsIn(lines.slice(at, last + 1).join('\n'));
    if (!records) broken.push(at + 1);
    else at = last;
    for (const record of records ?? []) edits.push(...editsOf(record));
  }
  return { edits, broken };
}

/** Some tools print a record, or a list of them, over many lines. All but the last are indented. */
function lastLineOfValue(lines: readonly string[], first: number): number {
  if (lines[first] !== '{' && lines[first] !== '[') return first;
  let last = first + 1;
  while (/^\s/.test(lines[last] ?? '')) last++;
  return last;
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
const words = (...values: unknown[]): string | undefined =>
  values.find((value) => typeof value === 'string');

function editsOf(record: Loose): Edit[] {
  const own = loose(loose(record.metadata).corrum);
  const tool = words(own.tool, loose(record.tool).name);
  const timestamp = readDate(words(record.timestamp) ?? '');
  return items(record.files).flatMap((file) => {
    const path = words(file.path, file.relative_path)?.replaceAll('\\', '/').replace(/^\.\//, '');
    const conversations = items(file.conversations);
    return (path === undefined ? [] : conversations.length > 0 ? conversations : [file]).map(
      (part) => ({
        path: path ?? '',
        ranges: items(part.ranges).flatMap((range) => rangeOf(range, loose(own.lines))),
        intent:
          intentOf([...items(part.related), ...items(record.related)]) ??
          words(part.intent_id, file.intent_id, record.intent_id),
        model: words(loose(part.contributor).model_id, loose(part.contributor).model_identifier),
        tool,
        timestamp,
      }),
    );
  });
}

function rangeOf(range: Loose, lines: Loose): Range[] {
  const [start, end] = [Number(range.start_line), Number(range.end_line)];
  const hash = words(range.content_hash);
  return Number.isInteger(start) && Number.isInteger(end)
    ? [{ start_line: start, end_line: end, content_hash: hash, lines: words(lines[hash ?? '']) }]
    : [];
}

function intentOf(related: readonly Loose[]): string | undefined {
  const { url, value } =
    related.find(({ type }) => type === 'specification' || type === 'intent') ?? {};
  if (typeof url !== 'string' || !url.startsWith(INTENT_URL)) return words(value);
  return new URLSearchParams(`id=${url.slice(INTENT_URL.length)}`).get('id') ?? undefined;
}
