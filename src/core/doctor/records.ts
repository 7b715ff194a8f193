import { groupBy } from '../../collections.js';
import { listed, quoted } from '../../text/phrases.js';
import { ignoredRecordsStep } from '../ignored-records.js';
import { findingsOn, unlessFlawed, type DoctorFinding } from './finding.js';

/** A line of a `.gitignore`, or of a file like it. */
export interface IgnoreRule {
  file: string;
  line: number;
  pattern: string;
}

export interface RecordFacts {
  /** The records on disk that git ignores. */
  ignored: string[];
  /** The folders in which git would ignore a new record. */
  folders: { folder: string; rule: IgnoreRule }[];
}

const { ok, fault } = findingsOn('records');

export function recordFindings({ ignored, folders }: RecordFacts): DoctorFinding[] {
  const byRule = groupBy(folders, ({ rule }) => JSON.stringify(rule));
  const flaws = [...byRule.values()].map((alike) => {
    const rule = alike[0]?.rule;
    const where = listed(alike.map(({ folder }) => `${folder}/`));
    return fault(
      `${quoted(rule?.pattern ?? '')} makes git ignore new records in ${where}, so they would never reach the gate.`,
      'Narrow that rule, or move the records with paths.base_dir.',
      rule,
    );
  });
  if (ignored.length > 0) {
    const { reason, command } = ignoredRecordsStep(ignored);
    flaws.push(fault(reason, 'Add them, and commit.', { command }));
  }
  return unlessFlawed(flaws, ok('Git ignores no record.'));
}
