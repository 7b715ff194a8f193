import { statSync } from 'node:fs';
import { groupBy } from '../collections.js';
import { isBookkeeping } from '../core/intent.js';
import { appendTrace, readTail, type Edit } from '../intents/ledger.js';
import { MAX_TRACED_BYTES, rangesWritten, type Replacement } from '../intents/ranges.js';
import { selectedId } from '../intents/selection.js';
import { targetOf } from '../intents/target.js';
import { workTreesFor } from '../intents/work-trees.js';
import { WorkTree } from '../repo/work-tree.js';
import { decodeText } from '../text/decode.js';

interface ToolCall {
  cwd: string;
  edits: readonly { path: string; replacements: Replacement[] }[];
  tool: string;
  model?: string;
  transcript?: string;
}

const TRANSCRIPT_BYTES = 128 * 1024;

/** Adds one tool call's edits to the ledger of the work tree that holds each file. */
export async function traceEdit(call: ToolCall): Promise<void> {
  const model = call.model ?? modelIn(call.transcript);
  const byRoot = groupBy(call.edits, ({ path }) => workTreesFor(path, call.cwd)[0] ?? '');
  for (const [root, edits] of byRoot) {
    if (root) await traceIn(new WorkTree(root), { ...call, edits, model });
  }
}

async function traceIn(tree: WorkTree, { cwd, edits, tool, model }: ToolCall): Promise<void> {
  const intent = selectedId(tree.root);
  const traced: Edit[] = [];
  for (const edit of edits) {
    const { path, outside } = targetOf(edit.path, cwd, tree.root);
    if (outside || isBookkeeping(path)) continue;
    const isSmall = (tree.stat(path)?.size ?? Infinity) <= MAX_TRACED_BYTES;
    const bytes = isSmall ? await tree.read(path, MAX_TRACED_BYTES) : undefined;
    const ranges = bytes ? rangesWritten(decodeText(bytes), edit.replacements) : [];
    traced.push({ path, ranges, intent, model });
  }
  if (traced.length > 0) appendTrace(tree, tool, traced);
}

/** Claude Code and Gemini CLI do not tell a hook the model, but their transcripts name it. */
function modelIn(transcript: string | undefined): string | undefined {
  if (!transcript || !statSync(transcript, { throwIfNoEntry: false })?.isFile()) return undefined;
  const recent = readTail(transcript, TRANSCRIPT_BYTES).toString('latin1');
  return [...recent.matchAll(/(?<!\\)"model": ?"([\w./:@[\]-]{1,250})"/g)].at(-1)?.[1];
}
