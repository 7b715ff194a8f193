import type { Decision, Origin } from '../core/records.js';
import { OUTCOMES } from '../core/result.js';
import type { Document } from './front-matter.js';
import type { RecordName } from './layout.js';
import { readStatement } from './statement.js';

export function readDecision(
  name: RecordName,
  document: Document,
  origin: Origin,
): Promise<Decision> {
  const said = document.text('outcome')?.toLowerCase();
  const outcome = OUTCOMES.find((outcome) => outcome === said);
  const mend =
    'No outcome can be read in it. Its front matter needs "outcome: " and one of approved, rejected or deferred.';
  return Promise.resolve({
    ...readStatement(name, document, origin),
    outcome,
    by: document.text('by'),
    unreadable: outcome ? undefined : mend,
  });
}
