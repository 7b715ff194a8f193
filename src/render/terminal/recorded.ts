// What the commands that write a record say afterwards.
import type { ReviewAdded } from '../../commands/add-review.js';
import type { Completed } from '../../commands/complete.js';
import type { Decided } from '../../commands/decide.js';
import type { Proposed } from '../../commands/propose.js';
import type { Verification } from '../../commands/verify.js';
import { count } from '../../text/phrases.js';
import { printable } from '../../text/printable.js';
import { doneLine, paragraphs, stepLines, warningLines } from './lines.js';
import type { Palette } from './palette.js';
import { headline, voteLines } from './proposal.js';

export function proposedText(
  { file, instructions, review_command: command }: Proposed,
  paint: Palette,
): string {
  return paragraphs(
    [doneLine(`Wrote ${file}`, paint)],
    stepLines({ instructions, command }, paint),
  );
}

export function reviewText(added: ReviewAdded, paint: Palette): string {
  return paragraphs(
    [doneLine(`Wrote ${added.review_file}`, paint)],
    [headline(added, paint), ...voteLines(added.votes, paint)],
    added.checklist.map((item) => `  [ ] ${printable(item)}`),
    warningLines(added.warnings, paint),
    stepLines(added, paint),
  );
}

export function decidedText(
  { proposal_id: id, decision_file: file, outcome }: Decided,
  paint: Palette,
): string {
  return doneLine(`${id} is ${outcome} by ${file}`, paint);
}

export function completedText(
  { proposal_id: id, completion_file: file, duration }: Completed,
  paint: Palette,
): string {
  return doneLine(`${id} is implemented${duration ? `, after ${duration}` : ''}: ${file}`, paint);
}

export function verificationText(verification: Verification, paint: Palette): string {
  const { verification_file: file, files, change, votes } = verification;
  return paragraphs(
    file ? [doneLine(`Wrote ${file}`, paint)] : [],
    [
      `The diff has ${count(files.length, 'file')}, and is ${change}.`,
      ...votes.map(({ agent, vote, file }) =>
        printable(`  ${agent}: ${vote ?? 'does not count'} (${file})`),
      ),
    ],
    stepLines(verification, paint),
  );
}
