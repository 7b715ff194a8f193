// What the commands that write a record, or select an intent, say afterwards.
import type { ReviewAdded } from '../../commands/add-review.js';
import type { Amended } from '../../commands/amend.js';
import type { Completed } from '../../commands/complete.js';
import type { Decided } from '../../commands/decide.js';
import type { Selected } from '../../commands/intent.js';
import type { Proposed } from '../../commands/propose.js';
import type { ChangeReview } from '../../commands/review-change.js';
import type { Finding } from '../../core/result.js';
import type { FixRun } from '../../reviewing/fix.js';
import type { Reviewed } from '../../reviewing/review-plan.js';
import type { Asked } from '../../reviewing/review-run.js';
import type { Verification, VerificationRun } from '../../reviewing/verify-diff.js';
import { count, fileAndLine, listed } from '../../text/phrases.js';
import { printable } from '../../text/quoting.js';
import { openFindings } from '../result-parts.js';
import { checksText } from './checks.js';
import { gateText } from './gate.js';
import { doneLine, paragraphs, stepLines, warningLines, type Palette } from './lines.js';
import { headline, voteLines } from './proposal.js';

export function proposedText(proposed: Proposed | Amended, paint: Palette): string {
  const { file, instructions, review_command: command } = proposed;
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

export function decidedText(decided: Decided, paint: Palette): string {
  return doneLine(
    `${decided.proposal_id} is ${decided.outcome} by ${decided.decision_file}`,
    paint,
  );
}

export function completedText(completed: Completed, paint: Palette): string {
  const { proposal_id: id, completion_file: file, duration } = completed;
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

export function reviewedText(reviewed: Reviewed, paint: Palette): string {
  const { asked, revisions, votes, planner, file } = reviewed;
  const rewrote = `${planner} rewrote ${file} ${count(revisions, 'time')}. Earlier versions are in corrum/revisions.jsonl in the git directory.`;
  return paragraphs(
    [...askedLines(asked, paint), ...(revisions > 0 ? [doneLine(rewrote, paint)] : [])],
    [headline(reviewed, paint), ...voteLines(votes, paint)],
    findingLines(openFindings(votes)),
    warningLines(reviewed.warnings, paint),
    stepLines(reviewed, paint),
  );
}

export function changeReviewText(review: ChangeReview, paint: Palette): string {
  const { adopted, asked, verdict, proposals } = review;
  const written = [
    ...(adopted ? [doneLine(`Adopted ${adopted.from}: ${adopted.file}`, paint)] : []),
    ...askedLines(asked, paint),
  ];
  // Before there is any code the gate passes, and only the plan can say what is next.
  const open = review.requires_corrum
    ? undefined
    : proposals.find(({ status }) => status !== 'approved' && status !== 'implemented');
  const commit = { instructions: 'Commit these records with the change.', command: null };
  const step = open ?? (written.length > 0 ? commit : undefined);
  return paragraphs(
    written,
    findingLines(review.findings),
    [gateText(review, paint)],
    step && verdict === 'pass' ? stepLines(step, paint) : [],
  );
}

export function verificationRunText(run: VerificationRun, paint: Palette): string {
  return paragraphs(
    askedLines(run.asked, paint),
    findingLines(run.findings),
    warningLines(run.warnings, paint),
    [verificationText(run, paint)],
  );
}

export function fixRunText(run: FixRun, paint: Palette): string {
  const repairs = run.repairs.map(({ agent, findings, files_changed: files }) =>
    printable(
      `${agent} was handed ${count(findings.length, 'finding')}, and changed ${listed(files) || 'nothing'}.`,
    ),
  );
  const checks = run.checks.checks.length > 0 ? [checksText(run.checks, paint)] : [];
  const verification = [verificationRunText(run, paint)];
  // The last line is read as the verdict, so what failed comes last.
  return run.verified
    ? paragraphs(repairs, verification, checks)
    : paragraphs(repairs, checks, verification);
}

function askedLines(asked: readonly Asked[], paint: Palette): string[] {
  return asked.flatMap(({ agent, vote, file }) =>
    vote && file ? [doneLine(`${agent} voted ${vote}: ${file}`, paint)] : [],
  );
}

export function findingLines(findings: readonly Finding[]): string[] {
  return findings.map(({ severity, message, file, line }) => {
    const place = file ? ` (${fileAndLine(file, line)})` : '';
    return printable(`  ${severity}: ${message}${place}`);
  });
}

export function selectedText({ context }: Selected): string {
  return (
    context?.split('\n').map(printable).join('\n') ??
    'No intent is selected. "corrum intent list" shows them.'
  );
}
