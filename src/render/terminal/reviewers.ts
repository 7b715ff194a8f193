import type { ReviewerCheck, ReviewersChecked } from '../../commands/check-reviewers.js';
import { printable } from '../../text/quoting.js';
import { doneLine, paragraphs, warningLines, type Palette } from './lines.js';

export function reviewersText({ reviewers, warnings }: ReviewersChecked, paint: Palette): string {
  return paragraphs(
    reviewers.map((reviewer) => reviewerLine(reviewer, paint)),
    warningLines(warnings, paint),
  );
}

function reviewerLine(reviewer: ReviewerCheck, paint: Palette): string {
  const { agent, seconds, model, caveats, error } = reviewer;
  if (error !== null) return `${paint('bad', '✗')} ${agent} did not answer. ${printable(error)}`;
  const answer = `${agent} answered in ${seconds} s${model === null ? '' : `, as ${model}`}.`;
  return doneLine([answer, ...caveats].join(' '), paint);
}
