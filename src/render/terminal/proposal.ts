import type { NextStep } from '../../commands/next.js';
import type { ProposalReport, Status, Vote, VoteReport } from '../../core/result.js';
import { printable } from '../../text/quoting.js';
import {
  columns,
  paragraphs,
  stepLines,
  warningLines,
  type Cell,
  type Palette,
  type Tone,
} from './lines.js';

export const STATUS_TONES: Record<Status, Tone> = {
  draft: 'faint',
  pending_review: 'caution',
  revision: 'caution',
  disputed: 'caution',
  escalated: 'bad',
  approved: 'good',
  rejected: 'bad',
  deferred: 'faint',
  implemented: 'good',
};

export const VOTE_MARKS: Record<Vote, readonly [Tone, string]> = {
  APPROVE: ['good', '✓'],
  REVISE: ['caution', '↻'],
  REJECT: ['bad', '✗'],
};

export function headline({ proposal_id: id, status, reason }: NextStep, paint: Palette): string {
  return `${paint('strong', printable(id))} is ${paint(STATUS_TONES[status], status)}. ${printable(reason)}`;
}

export function voteLines(votes: readonly VoteReport[], paint: Palette): string[] {
  const rows = votes.map(({ agent, role, model, vote, counts_as: weight, ...said }): Cell[] => [
    weight ? VOTE_MARKS[weight] : ['faint', '·'],
    agent,
    ['faint', model ? `${role}, ${model}` : role],
    vote ?? 'no vote',
    // An approval needs no answer, so its reason would only crowd the page.
    said.cause ?? (vote === 'APPROVE' ? '' : (said.summary ?? '')),
  ]);
  return columns(rows, paint).map((line) => `  ${line}`);
}

export function proposalText(report: ProposalReport, paint: Palette): string {
  const facts = {
    Title: report.title,
    File: report.file,
    ...(report.sources.length > 0 && { Plan: report.sources.join(', ') }),
    ...(report.amends && { Amends: report.amends }),
    Planner: report.planner,
    Panel: report.reviewers.join(', ') || 'nobody',
    Scope: report.scope?.join(', ') ?? 'none given',
  };
  const rows = Object.entries(facts).map(([name, value]): Cell[] => [
    ['faint', `  ${name}`],
    value,
  ]);
  return paragraphs(
    [headline(report, paint)],
    columns(rows, paint),
    voteLines(report.votes, paint),
    warningLines(report.warnings, paint),
    stepLines(report, paint),
  );
}

export function nextText(step: NextStep, paint: Palette): string {
  return paragraphs(
    [headline(step, paint)],
    warningLines(step.warnings, paint),
    stepLines(step, paint),
  );
}
