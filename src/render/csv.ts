import type { ProposalReport } from '../core/result.js';
import { printable } from '../text/printable.js';

const COLUMNS: Record<string, (report: ProposalReport) => string> = {
  proposal_id: (report) => report.proposal_id,
  title: (report) => report.title,
  status: (report) => report.status,
  planner: (report) => report.planner,
  reviewers: (report) => report.reviewers.join(' '),
  votes: (report) =>
    report.votes
      .flatMap(({ agent, counts_as: vote }) => (vote ? `${agent}:${vote}` : []))
      .join(' '),
  iterations: (report) => String(report.iterations),
  created_at: (report) => report.created_at ?? '',
  next_action: (report) => report.next_action,
  file: (report) => report.file,
};

export function proposalsCsv(reports: readonly ProposalReport[]): string {
  const readers = Object.values(COLUMNS);
  const rows = reports.map((report) => readers.map((read) => read(report)));
  return [Object.keys(COLUMNS), ...rows].map((row) => row.map(cell).join(',')).join('\n');
}

/**
 * A spreadsheet runs a cell that starts like a formula, and in some locales starts a new cell at
 * each semicolon. An apostrophe keeps either as text.
 */
function cell(value: string): string {
  const text = printable(value.replace(/(^|;)(?=[\t\r]|[ "]{0,64}[=+\-@])/g, "$1'"));
  return /[",;]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
