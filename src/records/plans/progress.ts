// Takes a plan's notes of progress out of its text, before that is fingerprinted. Stored votes depend
// on this: whatever it takes out can change after an approval, and taking out more makes votes stale.
import { normalised } from '../fingerprints.js';
import { isMarkdown, type PlanFormat } from './formats.js';

const FENCE = /^[\s>]*(?:(?:[-*+]|\d+[.)]) +)?(`{3,}(?=[^`]*$)|~{3,})(.*)$/;
/** A box that starts an item or a heading. Kiro marks an optional task with a star. */
const BOX = /^([\s>]*(?:[-*+]|\d+[.)]|#{1,6}) +)\[[ xX~-]\]\*?(?= |$)/;
const BOX_IN_CELL = /(?<=\| {0,3})\[[ xX~-]\](?= {0,20}\|)/g;

/** Only these words are a status. With any others, the field could carry a new instruction. */
const WORDS =
  'draft|proposed|planned|planning|pending|to ?do|not[ _-]started|open|ready(?: for (?:review|planning|implementation))?|in[ _-]review|approved|accepted|active|in[ _-]progress|wip|blocked|on[ _-]hold|implemented|completed?|done|finished|shipped|merged|closed|archived|cancell?ed';
const STATUS = new RegExp(
  `^[\\s*_\`"'\\p{Extended_Pictographic}\\uFE0F]*(?:${WORDS})[-\\s*_\`"'.,–—()\\p{Extended_Pictographic}\\uFE0F]*(?:(?:on )?\\d{4}-\\d\\d-\\d\\d[)*_.]*)?$`,
  'iu',
);
const MAX_STATUS = 80;
const FIELD = /^[\s>*_-]*status[*_]*:(.+)$/i;
/** Further down, a plain "status:" may well be about the data that the plan describes. */
const BOLD_FIELD = /^\*\*status/i;
const STATUS_HEADING = /^#+ status$/i;

/** The text of a plan's file, less what changes as the work goes on. */
export function withoutProgress(name: string, text: string, format?: PlanFormat): string {
  if (name === format?.progress?.file) return withoutKeys(text, format.progress.keys);
  if (!isMarkdown(name)) return normalised(text);

  const kept: string[] = [];
  let fence: string | undefined;
  let isPreamble = true;
  let previous = '';
  for (const line of normalised(text).split('\n')) {
    const [, marks, rest] = FENCE.exec(line) ?? [];
    if (fence !== undefined || marks !== undefined) {
      if (fence === undefined) fence = marks;
      else if (marks?.startsWith(fence) && rest === '') fence = undefined;
      kept.push(line);
      continue;
    }
    isPreamble &&= !line.startsWith('##');
    const field = isPreamble || BOLD_FIELD.test(line) ? FIELD.exec(line)?.[1] : undefined;
    const value = STATUS_HEADING.test(previous) ? line : field;
    const isStatus = value !== undefined && value.length <= MAX_STATUS && STATUS.test(value);
    if (!isStatus && (line !== '' || !format?.addsBlankLines))
      kept.push(line.replace(BOX, '$1[ ]').replace(BOX_IN_CELL, '[ ]'));
    previous = line || previous;
  }
  return kept.join('\n');
}

/** Only a word, a time or a switch is taken out, since longer text could carry a new instruction. */
function withoutKeys(json: string, keys: readonly string[]): string {
  const value = new RegExp(`("(?:${keys.join('|')})": *)(?:true|false|"[\\w:.+-]{0,32}")`, 'g');
  return normalised(json).replace(value, '$1');
}
