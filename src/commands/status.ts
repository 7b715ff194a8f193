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
  const { items, warnings } = await archive.survey((assessment) => archive.report(assessment), {
    detail: 'full',
  });
  return { proposals: items, warnings };
}
