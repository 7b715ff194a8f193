import type { Review } from '../../core/records.js';
import { SEVERITIES } from '../../core/result.js';
import { declaredFindings } from '../declared.js';
import { isTable, type Document } from '../front-matter.js';
import { answerIn, mentionsSeverity } from '../vocabulary.js';
import { ballotOf, type Remark } from './ballot.js';
import { findingsIn } from './findings.js';
import { isLifecycle, labelOf } from './labels.js';
import { blocksOf, type Block } from './markdown.js';
import { remarksIn } from './remarks.js';
import { roundsOf } from './rounds.js';
import { holdsVote } from './sections.js';

type Reading = Pick<Review, 'vote' | 'unreadable' | 'counts' | 'findings'>;

const MAX_FIELDS = 10;

/** The vote and the open findings of a review's body. */
export function readBody(document: Document): Reading {
  const { body, offset, fields } = document;
  const stated = fieldRemarks([...fields], (key) => document.fault('', key).place?.line ?? 1);
  const whole = tableIn(body);
  const blocks = whole ? [] : blocksOf(document);
  const fence = blocks.find((block, index) => isData(block, blocks[index - 1], blocks.length));
  const data = whole ?? tableIn(fence?.text ?? '');
  if (!data) {
    const current = standing(blocks);
    return { ...ballotOf([...stated, ...current.remarks]), ...findingsIn(current.blocks) };
  }

  const json = fence?.text ?? body;
  const lineOf = (key: string): number =>
    (fence?.line ?? offset + 1) +
    json.slice(0, Math.max(0, json.indexOf(`"${key}"`))).split('\n').length -
    1;
  const entries = Object.entries(data);
  const remarks = [
    ...stated,
    ...fieldRemarks(entries, lineOf),
    ...remarksIn(blocks.filter((block) => block !== fence)),
  ];
  // JSON.parse keeps only the last of a repeated key.
  if ((json.match(/"(?:vote|verdict)"\s*:/gi)?.length ?? 0) > 1)
    remarks.push({ line: lineOf('verdict'), answer: 'hedged', overall: true });

  const { counts, findings } = findingsIn(blocks);
  for (const [key, value] of entries.filter(([key]) => /^(?:[Ff]indings|[Ii]ssues)$/.test(key))) {
    const declared = declaredFindings(value);
    if (!declared && mentionsSeverity(json))
      remarks.push({ line: lineOf(key), answer: 'hedged', overall: false });
    for (const finding of declared?.findings ?? []) findings.push(finding);
    for (const severity of SEVERITIES) counts[severity] += declared?.counts[severity] ?? 0;
  }
  return { ...ballotOf(remarks), counts, findings };
}

/** A later round replaces the earlier ones only if it answers anew under a label that they used. */
function standing(blocks: Block[]): { blocks: Block[]; remarks: Remark[] } {
  const rounds = roundsOf(blocks);
  if (rounds) {
    const used = new Set(remarksIn(rounds.earlier).map(({ label }) => label));
    const remarks = remarksIn(rounds.latest);
    if (remarks.some(({ overall, label }) => overall && label !== undefined && used.has(label)))
      return { blocks: rounds.latest, remarks };
  }
  return { blocks, remarks: remarksIn(blocks) };
}

const isData = (block: Block, previous: Block | undefined, total: number): boolean =>
  block.kind === 'fence' &&
  !block.quoted &&
  (total === 1 || holdsVote(previous)) &&
  block.text.trimStart().startsWith('{');

function fieldRemarks(fields: [string, unknown][], lineOf: (key: string) => number): Remark[] {
  const remarks: Remark[] = [];
  for (const [key, value] of fields) {
    if (key === 'conditions' && isFilled(value))
      remarks.push({ line: lineOf(key), answer: 'hedged', overall: false });
    const label = labelOf(key);
    if (!label || label.foreign || value === '') continue;
    const answer = typeof value === 'string' ? answerIn(value, label.decisive) : undefined;
    if (!answer && !label.explicit) continue;
    // Each search for a line reads the whole text.
    if (remarks.length === MAX_FIELDS)
      return [...remarks, { line: 1, answer: 'hedged', overall: true }];
    remarks.push({
      line: lineOf(key),
      answer,
      overall: !(typeof value === 'string' && isLifecycle(key, value)),
    });
  }
  return remarks;
}

const isFilled = (value: unknown): boolean =>
  Array.isArray(value) ? value.length > 0 : Boolean(value) && value !== 'none';

function tableIn(text: string): Record<string, unknown> | undefined {
  if (!text.trimStart().startsWith('{')) return undefined;
  try {
    const value: unknown = JSON.parse(text);
    return isTable(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
