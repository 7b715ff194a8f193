import { withChange } from '../change/change.js';
import { CorrumError } from '../errors.js';
import { requireAgent } from '../project/arguments.js';
import type { Location } from '../project/location.js';
import { Proposals } from '../project/proposals.js';
import { requireFingerprint, writeVote, type VoteRequest } from '../project/write-review.js';
import type { Revisions } from '../repo/revisions.js';
import { verificationOf, type Verification } from '../reviewing/verify-diff.js';

export interface VerifyRequest extends Partial<VoteRequest>, Omit<Revisions, 'merged'> {
  proposalId: string;
  /** The diff that the verifier read; by default the current one. */
  change?: string;
}

/** Says how to have the diff checked against its plan; given a vote, records that first. */
export function verify(location: Location, request: VerifyRequest): Promise<Verification> {
  const { proposalId, base, head, agent, vote } = request;
  return withChange(location, { base, head }, async (change) => {
    const project = await change.project();
    if (vote === undefined) {
      const asked = agent === undefined ? undefined : requireAgent(project.config, agent);
      return verificationOf(change, project, proposalId, asked);
    }
    const { proposal } = (await (await Proposals.of(project)).findPlan(proposalId)).records;
    if (agent === undefined) throw new CorrumError('usage', 'Say whose vote it is, with --agent.');
    const { fingerprint } = await change.toVerify(project.layout);
    const about = requireFingerprint('change', request.change ?? fingerprint);
    const file = await writeVote(project, proposal, { ...request, agent, vote }, about);
    return { ...(await verificationOf(change, project, proposal.id)), verification_file: file };
  });
}
