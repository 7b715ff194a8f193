import type { ProposalReport } from '../core/result.js';
import type { Location } from './context/location.js';
import { Archive } from './context/reading/archive.js';
import { openWorkspace } from './context/workspace.js';

export async function status(location: Location, proposalId: string): Promise<ProposalReport> {
  const archive = await Archive.of(await openWorkspace(location));
  return archive.report(await archive.find(proposalId));
}
