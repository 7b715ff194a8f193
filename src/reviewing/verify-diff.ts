import { diffEvidence } from '../agents/evidence.js';
import type { Change, ChangeRequest } from '../change/change.js';
import type { Finding, Vote, Warning } from '../core/result.js';
import type { Step } from '../core/steps.js';
import { isUnopposed, verificationsOf, verificationStep } from '../core/verification.js';
import { CorrumError } from '../errors.js';
import { requireAgent } from '../project/arguments.js';
import type { Project } from '../project/project.js';
import { Proposals } from '../project/proposals.js';
import type { Asked, ReviewOptions, ReviewRun } from './review-run.js';

export interface Verification extends Step {
  proposal_id: string;
  /** The fingerprint of the diff. */
  change: string;
  files: string[];
  /** An independent agent approved this diff, and nobody objects. */
  verified: boolean;
  votes: { agent: string; vote: Vote | null; file: string }[];
  /** The record that this call wrote. */
  verification_file: string | null;
}

export interface RunVerificationRequest
  extends ReviewOptions, Pick<ChangeRequest, 'base' | 'head' | 'added'> {
  proposalId: string;
}

export interface VerificationRun extends Verification {
  asked: Asked[];
  /** What the verifications of this diff have found. */
  findings: Finding[];
  warnings: Warning[];
}

/** Where the verification of a change stands. `asked` is the agent whom the user wants to ask. */
export async function verificationOf(
  change: Change,
  project: Project,
  proposalId: string,
  asked?: string,
): Promise<Verification> {
  const { config, layout } = project;
  const plan = await (await Proposals.of(project)).findPlan(proposalId);
  const { changes, fingerprint } = await change.toVerify(layout);
  const ballots = verificationsOf(plan, fingerprint, config);
  const diff = { base: change.base.name, head: change.request.head, change: fingerprint };
  return {
    proposal_id: plan.records.proposal.id,
    change: fingerprint,
    files: changes.map(({ path }) => path),
    verified: isUnopposed(ballots, plan, config),
    votes: ballots.map(({ agent, vote = null, counted, current }) => ({
      agent,
      vote,
      file: (counted ?? current).file,
    })),
    verification_file: null,
    ...verificationStep(plan, diff, config, asked),
  };
}

/** Asks those of the panel who have not yet seen this diff whether it carries out the plan. */
export async function verifyDiff(
  change: Change,
  run: ReviewRun,
  { proposalId: typed, agents }: RunVerificationRequest,
): Promise<VerificationRun> {
  const { config, layout } = run.project;
  const { assessment: found } = await run.assess(typed);
  const assessment = found.plan ?? found;
  const proposalId = assessment.records.proposal.id;
  const { records, panel } = assessment;
  const { fingerprint, ...diff } = await change.toVerify(layout);
  if (diff.changes.length === 0) {
    const message =
      'Nothing but records differs from the base. Make the change first, or check --base.';
    throw new CorrumError('wrong_status', message);
  }

  const voted = verificationsOf(assessment, fingerprint, config).filter(({ vote }) => vote);
  const wanted = agents?.map((agent) => requireAgent(config, agent)) ?? panel.members;
  const due = run.askable(wanted.filter((name) => !voted.some(({ agent }) => agent === name)));
  if (due.length > 0) {
    const earlier = records.verifications.filter((record) => record.change !== fingerprint);
    const { attachments, evidence } = await run.attachments(
      assessment,
      [...records.reviews, ...earlier],
      (bytes) => diffEvidence(run.repository, diff, config, bytes),
    );
    const material = {
      attachments: [...attachments, ...evidence.attachments],
      gaps: evidence,
      code: { repository: run.repository, tree: diff.to, beside: diff.from },
    };
    await run.ask(due, records.proposal, material, fingerprint);
  }

  const ballots = verificationsOf((await run.assess(proposalId)).assessment, fingerprint, config);
  return {
    ...(await verificationOf(change, run.project, proposalId)),
    asked: run.asked,
    findings: ballots.flatMap(({ counted }) => counted?.findings ?? []),
    warnings: run.warnings,
  };
}
