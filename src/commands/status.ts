import type { ProposalReport, Warning } from '../core/result.js';
import { Archive } from './context/archive.js';
import type { Location } from './context/location.js';
import { openWorkspace } from './context/workspace.js';

export interface Overview {
  /** Newest first. */
  proposals: ProposalReport[];
  /** About files that cannot be read, or belong to no proposal. */
  warnings: Warning[];
}

export async function status(location: Location, proposalId: string): Promise<ProposalReport> {
  const archive = await Archive.of(await openWorkspace(location));
  return archive.report(await archive.find(proposalId));
}

export async function overview(location: Location): Promise<Overview> {
  const archive = await Archive.of(await openWorkspace(location));
  const { assessments, warnings } = await archive.all();
  const proposals = assessments.map((assessment) => archive.report(assessment)).reverse();
  const unread = proposals
    .flatMap((proposal) => proposal.warnings)
    .filter(({ code }) => ['no_vote', 'unknown_agent', 'decision_ignored'].includes(code));
  return { proposals, warnings: [...warnings, ...unread] };
}
