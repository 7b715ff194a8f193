import { diffEvidence } from '../agents/evidence.js';
import type { Finding, Warning } from '../core/result.js';
import { verificationsOf } from '../core/verification.js';
import { CorrumError } from '../errors.js';
import { interruptible } from '../process/interruption.js';
import { fingerprintOf } from '../records/fingerprints.js';
import { compare, type Revisions } from '../repo/comparison.js';
import { withRepository } from '../repo/repository.js';
import { requireAgent } from './context/arguments.js';
import { codeChanges } from './context/change/code-changes.js';
import type { Location } from './context/location.js';
import { Hearing, type Asked, type HearingOptions } from './context/reviewing/hearing.js';
import { openWorkspace } from './context/workspace.js';
import { verify, type Verification } from './verify.js';

export interface RunVerificationRequest extends HearingOptions, Omit<Revisions, 'merged'> {
  proposalId: string;
}

export interface VerificationRun extends Verification {
  asked: Asked[];
  /** What the verifications of this diff have found. */
  findings: Finding[];
  warnings: Warning[];
}

/** Asks those of the panel who have not yet seen this diff whether it carries out the plan. */
export async function runVerification(
  location: Location,
  request: RunVerificationRequest,
): Promise<VerificationRun> {
  const workspace = await openWorkspace(location);
  const { config, layout } = workspace;
  const { proposalId, base, head } = request;
  return interruptible((signal) =>
    withRepository(location.cwd, async (repository) => {
      const hearing = new Hearing(workspace, request, signal);
      const { assessment } = await hearing.assess(proposalId);
      const { dossier, panel } = assessment;
      const own = await (await compare(repository, { base, head })).own();
      const changes = codeChanges(own.changes, layout);
      if (changes.length === 0) {
        throw new CorrumError(
          'wrong_status',
          'Nothing but records differs from the base. Make the change first, or check --base.',
        );
      }
      const change = fingerprintOf(changes);

      const voted = verificationsOf(assessment, change, config)
        .filter(({ vote }) => vote)
        .map(({ agent }) => agent);
      const wanted = request.agents?.map((agent) => requireAgent(config, agent)) ?? panel.members;
      const agents = hearing.askable(wanted.filter((agent) => !voted.includes(agent)));
      if (agents.length > 0) {
        const earlier = [
          ...dossier.reviews,
          ...dossier.verifications.filter((record) => record.change !== change),
        ];
        const exhibits = await hearing.exhibits(dossier, earlier, (bytes) =>
          diffEvidence(repository, { ...own, changes }, config, bytes),
        );
        await hearing.ask(agents, dossier.proposal, exhibits, change);
      }

      const ballots = verificationsOf(
        (await hearing.assess(proposalId)).assessment,
        change,
        config,
      );
      return {
        ...(await verify(location, { proposalId, base, head })),
        asked: hearing.asked,
        findings: ballots.flatMap(({ counted }) => counted?.findings ?? []),
        warnings: hearing.warnings,
      };
    }),
  );
}
