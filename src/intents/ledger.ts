// The ledger is one Agent Trace record a line. The hook adds to it here, and ledger-reader.ts reads it.
import { randomUUID } from 'node:crypto';
import { closeSync, constants, fstatSync, openSync, readSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { ATTRIBUTES_FILE, LEDGER_FILE } from '../core/intent.js';
import type { WorkTree } from '../repo/work-tree.js';
import { createFile, createFolder } from '../repo/writes.js';

export interface Range {
  start_line: number;
  end_line: number;
  content_hash?: string;
  /** The `lineHash` of each line, joined. Agent Trace has no such field, so it is kept as metadata. */
  lines?: string;
  /** The same by `unspacedHash`. Version 1.0.0 did not write it. */
  unspaced_lines?: string;
}

/** What one record says about one file. */
export interface Edit {
  path: string;
  ranges: Range[];
  intent?: string;
  model?: string;
  timestamp?: string;
}

export const INTENT_URL = 'corrum:intent/';

/** Adds one record for the files of one tool call. */
export function appendTrace(tree: WorkTree, tool: string, edits: readonly Edit[]): void {
  const allRanges = edits.flatMap(({ ranges }) => ranges);
  const byContent = (key: 'lines' | 'unspaced_lines'): object =>
    Object.fromEntries(allRanges.map((range) => [range.content_hash ?? '', range[key]]));
  const record = {
    version: '0.1.0',
    id: randomUUID(),
    timestamp: new Date().toISOString(),
    files: edits.map(({ path, ranges, intent, model }) => ({
      path,
      conversations: [
        {
          contributor: { type: 'ai', model_id: model?.slice(0, 250) },
          ranges: ranges.map(({ start_line, end_line, content_hash }) => ({
            start_line,
            end_line,
            content_hash,
          })),
          related:
            intent === undefined
              ? undefined
              : [{ type: 'specification', url: INTENT_URL + encodeURIComponent(intent) }],
        },
      ],
    })),
    metadata: {
      corrum: {
        tool,
        lines: byContent('lines'),
        unspaced_lines: byContent('unspaced_lines'),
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
    // One write in append mode keeps parallel writers apart. A torn last line is ended first.
    writeSync(
      descriptor,
      `${last.length > 0 && last[0] !== 0x0a ? '\n' : ''}${JSON.stringify(record)}\n`,
    );
  } finally {
    closeSync(descriptor);
  }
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
