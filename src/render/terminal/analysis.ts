import type { Analysis } from '../../commands/analyze.js';
import { listed } from '../../text/phrases.js';
import { printable } from '../../text/printable.js';
import { paragraphs, stepLines, warningLines } from './lines.js';
import type { Palette } from './palette.js';

export function analysisText(analysis: Analysis, paint: Palette): string {
  const { requires_corrum: required, reason, instructions, assigned_roles: roles } = analysis;
  const answer = required
    ? paint('caution', 'Review is required.')
    : paint('good', 'No review is required.');
  return paragraphs(
    [
      `${answer} ${printable(reason)}`,
      ...(required
        ? [
            `The planner is ${roles.planner}, and the panel ${listed(roles.reviewers) || 'is empty'}.`,
          ]
        : []),
    ],
    warningLines(analysis.warnings, paint),
    stepLines({ instructions, command: null }, paint),
  );
}
