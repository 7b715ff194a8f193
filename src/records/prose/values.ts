// Finds the words that answer a label, which may stand on later lines, and what they say.
import { answerIn, setsCondition, spoken, type Answer } from '../vocabulary.js';
import type { Block } from './markdown.js';
import { isUnready } from './objections.js';
import { sentenceIn } from './sentences.js';

export const CHECKBOX = /^(?:\[([ x✓✔]?)\]|(☐)|☑|☒) ?/i;

export function isUnticked(text: string): boolean {
  const [, mark, empty] = CHECKBOX.exec(text) ?? [];
  return empty !== undefined || mark?.trim() === '';
}

/** The line after a label on its own; of a row of checkboxes, the first that is ticked. */
export function valueIndex(lines: readonly Block[], index: number): number {
  const found = lines.slice(index + 1, index + 9).findIndex(({ text }) => !isUnticked(text));
  const next = lines[index + 1 + found];
  if (found < 0 || !next || lines[index]?.kind === 'row') return -1;
  if (found > 0 && !CHECKBOX.test(next.text)) return -1;
  // Plain items that each name a vote are a list of options.
  const sibling = lines[index + 2 + found];
  return next.item && !CHECKBOX.test(next.text) && sibling?.item && answerIn(sibling.text)
    ? -1
    : index + 1 + found;
}

/** An approval's sentence may run on over the next lines, and a condition may follow it. */
export function answerAt(
  said: string,
  lines: readonly Block[],
  at: number,
  announced = false,
): Answer | undefined {
  const answer = answerIn(said, announced);
  if (answer !== 'APPROVE') return answer;
  const [own, ...after] = lines.slice(at, at + 4);
  let sentence = said;
  for (const [step, next] of after.entries()) {
    if (next.kind === 'heading' && next.line !== (own?.line ?? 0) + step + 1) break;
    if (isUnticked(next.text) && CHECKBOX.test(own?.text ?? '')) break;
    if (next.item && next.depth < (own?.depth ?? 0)) break;
    if (step === 0 && setsCondition(next.text)) return 'hedged';
    if (
      next.item ||
      next.kind === 'row' ||
      !/^(?:[a-z(]|But\b)/.test(next.text) ||
      /^\w+:/.test(next.text)
    )
      break;
    sentence += `, ${next.text}`;
  }
  return answerIn(sentence, announced);
}

/** A value that works up to its vote, as in "All is mended. The code is ready to merge." */
export function answerInProse(value: string): Answer | undefined {
  if (isUnready(spoken(value))) return 'REVISE';
  const sentence = sentenceIn(value, true);
  const answer = sentence && answerIn(sentence.said, true);
  return answer === 'hedged' || (answer === 'APPROVE' && sentence?.doubtful) ? undefined : answer;
}
