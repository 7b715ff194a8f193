import { filesEvidence } from '../agents/evidence.js';
import type { Exhibit } from '../agents/prompt.js';
import type { Review } from '../core/records.js';
import type { ProposalReport } from '../core/result.js';
import type { Assessment } from '../core/status.js';
import { missingVoters } from '../core/steps.js';
import { isObjection } from '../core/votes.js';
import { interruptible } from '../process/interruption.js';
import { withRepository, type Repository } from '../repo/repository.js';
import { LocalState } from '../repo/state.js';
import { globList } from '../text/glob.js';
import { requireAgent } from './context/arguments.js';
import type { Location } from './context/location.js';
import { Hearing, type Asked, type HearingOptions } from './context/reviewing/hearing.js';
import { revise } from './context/reviewing/revising.js';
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

interface Session {
  hearing: Hearing;
  repository: Repository;
  id: string;
}

interface Standing {
  assessment: Assessment;
  report: ProposalReport;
}

/** Asks for the votes that are missing, then the arbiter if the panel splits. */
export async function review(location: Location, request: RunReviewRequest): Promise<Reviewed> {
  const workspace = await openWorkspace(location);
  const { config } = workspace;
  const named = request.agents?.map((agent) => requireAgent(config, agent));
  return interruptible((signal) =>
    withRepository(location.cwd, async (repository) => {
      const hearing = new Hearing(workspace, request, signal);
      const session = { hearing, repository, id: request.proposalId };
      const limit = request.revise ? config.rules.max_iterations : 0;

      let revisions = 0;
      let standing = await hearVersion(session, (assessment) => named ?? firstVoters(assessment));
      while (revisions < limit && (await haveRevised(session, standing))) {
        revisions++;
        standing = await hearVersion(session, votersAfterRevision);
      }
      const { report } = standing;
      const warnings = [...report.warnings, ...hearing.warnings];
      return { ...report, warnings, asked: hearing.asked, revisions };
    }),
  );
}

/** A plan that has to be rewritten is not worth another vote. */
function firstVoters(assessment: Assessment): string[] {
  return ['pending_review', 'disputed'].includes(assessment.status)
    ? missingVoters(assessment)
    : [];
}

/** An objection with no digest cannot see a revision, so its author is asked again. */
function votersAfterRevision(assessment: Assessment): string[] {
  const blind = assessment.ballots.filter(
    ({ vote, counted }) => isObjection(vote) && !counted?.digest,
  );
  return [...missingVoters(assessment), ...blind.map(({ agent }) => agent)];
}

const OPEN_TO_VOTES = ['pending_review', 'revision', 'disputed', 'approved'];

/** Asks `voters` and then the arbiter about the present version, each at most once. */
async function hearVersion(
  session: Session,
  voters: (assessment: Assessment) => string[],
): Promise<Standing> {
  const { hearing, id } = session;
  // A vote may be recorded and still not count, as when it is signed with another's key.
  const heard = new Set<string>();
  for (let version: string | undefined; ;) {
    const { assessment, archive } = await hearing.assess(id);
    const report = archive.report(assessment);
    const { status, ballots, dossier } = assessment;
    const { digest, file } = dossier.proposal;
    if (digest !== (version ??= digest)) {
      const message = 'It was edited during the review, so the votes are stale. Ask again.';
      hearing.warnings.push({ code: 'edited_meanwhile', message, file });
      return { assessment, report };
    }

    const hasVoted = (name: string): boolean =>
      heard.has(name) ||
      ballots.some(({ agent, counted }) => agent === name && counted?.digest === digest);
    const arbiter = status === 'disputed' && report.agent ? [report.agent] : [];
    const wanted = OPEN_TO_VOTES.includes(status) ? [...voters(assessment), ...arbiter] : [];
    const due = hearing.askable(wanted.filter((agent) => !hasVoted(agent)));
    if (due.length === 0) return { assessment, report };

    // Members of a panel do not see each other's votes on this version. An arbiter does.
    const earlier = dossier.reviews.filter(
      (record) => status === 'disputed' || record.digest !== digest,
    );
    await hearing.ask(due, dossier.proposal, await exhibitsFor(session, assessment, earlier));
    for (const agent of due) heard.add(agent);
  }
}

/** False when there is nothing to answer, or the planner gave no new plan. */
async function haveRevised(session: Session, { assessment, report }: Standing): Promise<boolean> {
  const { hearing, repository } = session;
  const { planner, dossier } = assessment;
  if (report.next_action !== 'revise_proposal') return false;
  if (hearing.askable([planner]).length === 0) return false;

  hearing.announce(planner);
  const exhibits = await exhibitsFor(session, assessment, dossier.reviews);
  const state = new LocalState(repository.layout.gitDir);
  const error = await revise(hearing, assessment, exhibits, state);
  if (error) hearing.asked.push({ agent: planner, vote: null, file: null, error });
  return !error;
}

function exhibitsFor(
  { hearing, repository }: Session,
  { dossier }: Assessment,
  earlier: readonly Review[],
): Promise<Exhibit[]> {
  const { config, layout } = hearing.workspace;
  const inScope = globList(dossier.proposal.scope ?? [], 'permits');
  const isRisky = globList(config.triggers.file_patterns, 'restricts');
  return hearing.exhibits(dossier, earlier, async (bytes) =>
    filesEvidence(repository, await repository.snapshot(), {
      wanted: (path) => inScope(path) !== undefined && !layout.parse(path),
      first: (path) => isRisky(path) !== undefined,
      bytes,
    }),
  );
}
