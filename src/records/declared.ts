// Findings given as data: in front matter, or in a review that is JSON.
import type { FindingCounts } from '../core/records.js';
import type { Finding } from '../core/result.js';
import { isTable } from './front-matter.js';
import { placeAt, severityOf } from './vocabulary.js';

export interface Findings {
  counts: FindingCounts;
  findings: Finding[];
}

export function countFindings(findings: readonly Finding[]): FindingCounts {
  const counts = { critical: 0, high: 0, medium: 0, low: 0 };
  for (const { severity } of findings) counts[severity]++;
  return counts;
}

/** From counts by severity, or from a list. Undefined when any part of it cannot be read. */
export function declaredFindings(declared: unknown): Findings | undefined {
  if (Array.isArray(declared)) {
    const findings = declared.map(findingOf);
    if (!findings.every((finding) => finding !== undefined)) return undefined;
    return { counts: countFindings(findings), findings };
  }
  if (!isTable(declared)) return undefined;
  const counts = countFindings([]);
  for (const key of Object.keys(declared)) {
    const amount = scalar(declared[key]) ?? '';
    const severity = severityOf(key);
    if (!severity || !/^\d{1,9}$/.test(amount)) return undefined;
    counts[severity] += Number(amount);
  }
  return { counts, findings: [] };
}

function findingOf(entry: unknown): Finding | undefined {
  if (!isTable(entry)) return undefined;
  const fields = new Map(Object.entries(entry).map(([key, value]) => [key.toLowerCase(), value]));
  const first = (...keys: string[]): string | undefined =>
    keys.map((key) => scalar(fields.get(key))).find(Boolean);
  const severity = severityOf(first('severity', 'priority') ?? '');
  const message = first('message', 'title', 'description', 'issue', 'summary') ?? 'No details.';
  const place = placeAt(first('file', 'path') ?? '', first('line'));
  return severity && { severity, message, ...place };
}

const scalar = (value: unknown): string | undefined =>
  typeof value === 'string' || typeof value === 'number' ? String(value).trim() : undefined;
