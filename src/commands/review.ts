import { filesEvidence } from '../agents/evidence.js';
import type { Exhibit } from '../agents/prompt.js';
import type { ProposalReport } from '../core/result.js';
import type { Assessment } from '../core/status.js';
import { missingVoters } from '../core/steps.js';
import { isObjection } from '../core/votes.js';
import { interruptible } from '../process/interruption.js';
import { withRepository, type Repository } from '../repo/repository.js';
import { LocalState } from '../repo/state.js';
import { globList } from '../text/glob.js';
import { requireAgent } from './context/arguments.js';
import { Hearing, type Asked, type HearingOptions } from './context/hearing.js';
import type { Location } from './context/location.js';
import { revise } from './context/revising.js';
import { openWorkspace } from './context/workspace.js';

export interface RunReviewRequest extends HearingOptions {
  proposalId: string;
  /** Hands objections to the planner, and goes round until it is settled or escalated. */
  revise?: boolean;
}

export interface Reviewed extends ProposalReport {
  asked: Asked[];
  /** How often the planner rewrote the proposal. */
  revisions: number;
}

/** Asks for the votes that are missing, then the arbiter if the panel splits. */
export async function review(location: Location, request: RunReviewRequest): Promise<Reviewed> {
  const workspace = await openWorkspace(location);
  const named = request.agents?.map((agent) => requireAgent(workspace.config, agent));
  return interruptible((signal) =>
    withRepository(location.cwd, async (repository) => {
      const hearing = new Hearing(workspace, request, signal);
      let [id, revisions] = [request.proposalId, 0];
      for (;;) {
        const { assessment, archive } = await hearing.assess(id);
        const report = archive.report(assessment);
        const { planner, dossier } = assessment;
        id = dossier.proposal.id;

        const due = hearing.askable(
          dueVoters(assessment, report, { named, revised: revisions > 0 }),
        );
        // An agent whose vote cannot count, as with a key that is not its own, is asked only once.
        const agents = due.filter(
          (agent) =>
            !dossier.reviews.some(
              (record) =>
                record.agent === agent &&
                record.digest === dossier.proposal.digest &&
                hearing.asked.some(({ file }) => file === record.file),
            ),
        );
        if (agents.length > 0) {
          await hearing.ask(
            agents,
            dossier.proposal,
            await exhibitsFor(assessment, hearing, repository, 'stale'),
          );
          continue;
        }

        const mayRevise =
          request.revise &&
          report.next_action === 'revise_proposal' &&
          revisions < workspace.config.rules.max_iterations;
        if (!mayRevise || hearing.askable([planner]).length === 0) {
          return {
            ...report,
            warnings: [...report.warnings, ...hearing.warnings],
            asked: hearing.asked,
            revisions,
          };
        }
        request.onAsk?.(planner);
        const exhibits = await exhibitsFor(assessment, hearing, repository, 'all');
        const error = await revise(
          hearing,
          assessment,
          exhibits,
          new LocalState(repository.layout.gitDir),
        );
        if (error) hearing.asked.push({ agent: planner, vote: null, file: null, error });
        else revisions++;
      }
    }),
  );
}

/** Nobody who has voted on this version. */
function dueVoters(
  assessment: Assessment,
  report: ProposalReport,
  { named, revised }: { named?: string[]; revised: boolean },
): string[] {
  const { ballots, dossier, status } = assessment;
  if (
    !['pending_review', 'revision', 'disputed'].includes(status) &&
    !(named && status === 'approved')
  )
    return [];
  // An objection with no digest cannot see a revision, so its author is asked again after one.
  const blind = ballots
    .filter(({ vote, counted }) => revised && isObjection(vote) && !counted?.digest)
    .map(({ agent }) => agent);
  const missing = status === 'revision' && !revised ? [] : missingVoters(assessment);
  const arbiter = status === 'disputed' && report.agent ? [report.agent] : [];
  const wanted = [...(named && !revised ? named : missing), ...blind, ...arbiter];
  return [...new Set(wanted)].filter(
    (agent) =>
      ballots.find((ballot) => ballot.agent === agent)?.counted?.digest !== dossier.proposal.digest,
  );
}

/** Reviewers on one panel do not see each other's votes on this version. An arbiter and the planner do. */
function exhibitsFor(
  { dossier, status }: Assessment,
  hearing: Hearing,
  repository: Repository,
  shown: 'stale' | 'all',
): Promise<Exhibit[]> {
  const { config, layout } = hearing.workspace;
  const { scope = [], digest } = dossier.proposal;
  const earlier = dossier.reviews.filter(
    (record) => shown === 'all' || status === 'disputed' || record.digest !== digest,
  );
  const inScope = globList(scope, 'permits');
  const isRisky = globList(config.triggers.file_patterns, 'restricts');
  return hearing.exhibits(dossier, earlier, async (bytes) =>
    filesEvidence(repository, await repository.snapshot(), {
      wanted: (path) => inScope(path) !== undefined && !layout.parse(path),
      first: (path) => isRisky(path) !== undefined,
      bytes,
    }),
  );
}
