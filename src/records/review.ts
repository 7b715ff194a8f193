import type { FindingCounts, Origin, Review } from '../core/records.js';
import { SEVERITIES, VOTES, type Finding } from '../core/result.js';
import { isTable, type Document } from './front-matter.js';
import type { RecordName } from './layout.js';
import { readStatement } from './statement.js';

/** A review of a plan, or a verification of a diff. */
export function readReview(name: RecordName, document: Document, origin: Origin): Promise<Review> {
  const change = document.text('change')?.toLowerCase();
  if (change && name.change && !change.startsWith(name.change)) {
    throw document.fault(
      '"change" does not start with the digits in the file name. Mend one.',
      'change',
    );
  }
  const said = document.text('vote')?.toUpperCase();
  const vote = VOTES.find((vote) => vote === said);
  const mend =
    'No vote can be read in it. Its front matter needs "vote: " and one of APPROVE, REVISE or REJECT.';
  return Promise.resolve({
    ...readStatement(name, document, origin),
    agent: name.agent ?? '',
    vote,
    unreadable: vote ? undefined : mend,
    counts: declaredCounts(document) ?? countFindings([]),
    findings: [],
    change: change ?? name.change,
  });
}

export function countFindings(findings: readonly Finding[]): FindingCounts {
  const counts = { critical: 0, high: 0, medium: 0, low: 0 };
  for (const { severity } of findings) counts[severity]++;
  return counts;
}

function declaredCounts(document: Document): FindingCounts | undefined {
  const declared = document.fields.get('findings');
  if (declared === undefined || declared === '') return undefined;
  const fault = (): Error =>
    document.fault('"findings" must count by severity, as in {critical: 0, high: 2}.', 'findings');
  if (!isTable(declared)) throw fault();
  const counts = countFindings([]);
  for (const [key, amount] of Object.entries(declared)) {
    const severity = SEVERITIES.find((severity) => severity === key.toLowerCase());
    if (!severity || typeof amount !== 'string' || !/^\d+$/.test(amount)) throw fault();
    counts[severity] += Number(amount);
  }
  return counts;
}
