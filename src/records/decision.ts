import type { Decision, Origin } from '../core/records.js';
import { OUTCOMES } from '../core/result.js';
import { listed } from '../text/phrases.js';
import type { Document } from './front-matter.js';
import type { RecordName } from './layout.js';
import { readStatement } from './statement.js';

export async function readDecision(
  name: RecordName,
  document: Document,
  origin: Origin,
): Promise<Decision> {
  const said = document.text('outcome')?.toLowerCase();
  const prose = said
    ? undefined
    : (await import('./prose/decision.js')).readDecisionProse(document);
  const outcome = OUTCOMES.find((outcome) => outcome === said) ?? prose?.outcome;
  return {
    ...readStatement(name, document, origin),
    outcome,
    by: document.text('by') ?? prose?.by,
    unreadable: outcome ? undefined : doubt(prose?.lines),
  };
}

function doubt(lines: readonly number[] | undefined): string {
  const choices = listed(OUTCOMES, 3, 'or');
  if (!lines) return `"outcome" in its front matter must be ${choices}.`;
  const cause =
    lines.length > 0
      ? `It states no one plain outcome: see ${lines.length > 1 ? 'lines' : 'line'} ${listed(lines.map(String))}.`
      : 'It states no outcome.';
  return `${cause} It needs one line "Outcome: " with ${choices}.`;
}
