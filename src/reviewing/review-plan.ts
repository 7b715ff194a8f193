import { filesEvidence, type Material } from '../agents/evidence.js';
import { askRevision } from '../agents/planner.js';
import type { Review } from '../core/records.js';
import type { ProposalReport } from '../core/result.js';
import type { Assessment } from '../core/status.js';
import { missingVoters } from '../core/steps.js';
import { isObjection } from '../core/votes.js';
import { agentOf } from '../project/agents.js';
import { requireAgent } from '../project/arguments.js';
import { requireReadableSize } from '../project/write-record.js';
import { digestOf, normalised } from '../records/fingerprints.js';
import { compose, Document, MAX_RECORD_BYTES } from '../records/front-matter.js';
import { scopeFault, scopeFields } from '../records/proposal.js';
import { isUnfilled } from '../records/templates.js';
import { LocalState } from '../repo/state.js';
import { replaceFile } from '../repo/writes.js';
import { cleanText, decodeText } from '../text/decode.js';
import { globList } from '../text/glob.js';
import { asking, type Asked, type ReviewOptions, type ReviewRun } from './review-run.js';

export interface RunReviewRequest extends ReviewOptions {
  proposalId: string;
  /** Hands objections to the planner, and goes round until it is settled or escalated. */
  revise?: boolean;
}

export interface Reviewed extends ProposalReport {
  asked: Asked[];
  /** How often the planner rewrote the proposal. */
  revisions: number;
}

interface PlanState {
  assessment: Assessment;
  report: ProposalReport;
}

export async function reviewPlan(run: ReviewRun, request: RunReviewRequest): Promise<Reviewed> {
  const { config } = run.project;
  const { proposalId: id } = request;
  const named = request.agents?.map((agent) => requireAgent(config, agent));
  const limit = request.revise ? config.rules.max_iterations : 0;

  let revisions = 0;
  let state = await askAboutVersion(run, id, (assessment) => named ?? firstVoters(assessment));
  while (revisions < limit && (await askForRevision(run, state))) {
    revisions++;
    state = await askAboutVersion(run, id, votersAfterRevision);
  }
  const warnings = [...state.report.warnings, ...run.warnings];
  return { ...state.report, warnings, asked: run.asked, revisions };
}

/** A plan that has to be rewritten is not worth another vote. */
function firstVoters(assessment: Assessment): string[] {
  return ['pending_review', 'disputed'].includes(assessment.status) || assessment.isSpent
    ? missingVoters(assessment)
    : [];
}

/** An objection with no digest does not lapse when the plan is revised, so its author is asked again. */
function votersAfterRevision(assessment: Assessment): string[] {
  const lasting = assessment.ballots.filter(
    ({ vote, counted }) => isObjection(vote) && !counted?.digest,
  );
  return [...missingVoters(assessment), ...lasting.map(({ agent }) => agent)];
}

const OPEN_TO_VOTES = ['pending_review', 'revision', 'disputed', 'approved'];

/** Asks `voters` and then the arbiter about the present version, each at most once. */
async function askAboutVersion(
  run: ReviewRun,
  id: string,
  voters: (assessment: Assessment) => string[],
): Promise<PlanState> {
  // A vote may be recorded and still not count, as when it is signed with another's key.
  const asked = new Set<string>();
  for (let version: string | undefined; ;) {
    const { assessment, proposals } = await run.assess(id);
    const report = proposals.report(assessment);
    const { status, ballots, records } = assessment;
    const { digest, file } = records.proposal;
    if (digest !== (version ??= digest)) {
      const message = 'It was edited during the review, so the votes are stale. Ask again.';
      run.warnings.push({ code: 'edited_meanwhile', message, file });
      return { assessment, report };
    }

    const hasVoted = (name: string): boolean =>
      asked.has(name) ||
      ballots.some(({ agent, counted }) => agent === name && counted?.digest === digest);
    const arbiter = status === 'disputed' && report.agent ? [report.agent] : [];
    const wanted =
      OPEN_TO_VOTES.includes(status) || assessment.isSpent
        ? [...voters(assessment), ...arbiter]
        : [];
    const due = run.askable(wanted.filter((agent) => !hasVoted(agent)));
    if (due.length === 0) return { assessment, report };

    // Members of a panel do not see each other's votes on this version. An arbiter does.
    const earlier = records.reviews.filter(
      (record) => status === 'disputed' || record.digest !== digest,
    );
    await run.ask(due, records.proposal, await materialFor(due, run, assessment, earlier));
    for (const agent of due) asked.add(agent);
  }
}

/** False when there is nothing to answer, or the planner gave no new plan. */
async function askForRevision(run: ReviewRun, { assessment, report }: PlanState): Promise<boolean> {
  const { planner, records } = assessment;
  if (report.next_action !== 'revise_proposal') return false;
  const [adopted] = records.proposal.sources ?? [];
  if (adopted) {
    const message = 'Corrum rewrites no adopted plan. Revise it with the tool that wrote it.';
    run.warnings.push({ code: 'not_asked', message, file: adopted.path });
    return false;
  }
  if (run.askable([planner]).length === 0) return false;

  const material = await materialFor([planner], run, assessment, records.reviews);
  const error = await asking(run.options, planner, () => revise(run, assessment, material));
  if (error) run.answered({ agent: planner, vote: null, file: null, error });
  return !error;
}

/** An agent with tools reads the last commit. Any other is sent the files in scope, as they are now. */
async function materialFor(
  agents: readonly string[],
  run: ReviewRun,
  assessment: Assessment,
  earlier: readonly Review[],
): Promise<Material> {
  const { repository } = run;
  const { config, layout } = run.project;
  const inScope = globList(assessment.records.proposal.scope ?? [], 'permits');
  const isRisky = globList(config.triggers.file_patterns, 'restricts');
  const needsFiles = agents.some((agent) => !config.agents[agent]?.api);
  const now = await repository.snapshot();
  const { attachments, evidence } = await run.attachments(assessment, earlier, (bytes) =>
    filesEvidence(repository, needsFiles ? now : repository.emptyTree, {
      wanted: (path) => inScope(path) !== undefined && !layout.parse(path),
      first: (path) => isRisky(path) !== undefined,
      bytes,
    }),
  );
  const tree = (await repository.commitOf('HEAD')) ?? repository.emptyTree;
  return { attachments, files: evidence.attachments, code: { repository, tree, beside: now } };
}

/** Has the planner rewrite its proposal. Gives the reason when that did not happen. */
async function revise(
  run: ReviewRun,
  assessment: Assessment,
  material: Material,
): Promise<string | undefined> {
  const { tree, config } = run.project;
  const { id, file, source, digest, body, ...proposal } = assessment.records.proposal;
  const { planner } = assessment;
  const revision = await askRevision(
    agentOf(run.project, planner),
    proposal.amends ? 'amendment' : 'plan',
    material,
    run.signal,
  );
  if (typeof revision === 'string') return revision;

  const text = new Document('the new plan', cleanText(revision.proposal)).body;
  const scope = revision.scope ?? proposal.scope;
  const fault = scope && scopeFault(scope);
  if (fault) return fault;
  if (isUnfilled(text)) return 'Its new plan is empty.';
  if (
    normalised(text).trim() === normalised(body).trim() &&
    String(scope) === String(proposal.scope)
  )
    return 'It changed nothing.';

  const onDisk = await tree.read(file, MAX_RECORD_BYTES);
  if (!onDisk || digestOf(id, decodeText(onDisk)) !== digest)
    return `${file} was edited meanwhile, and is left as it is.`;

  // The planner has no say in who it is, or in who reviews it.
  const { title, created, reviewers } = proposal;
  const fields = {
    title,
    created,
    ...Object.fromEntries(new Document(file, source).fields),
    planner,
    reviewers: reviewers.length > 0 ? reviewers : undefined,
    ...scopeFields(scope, text, config.rules.prose_scope),
  };
  const revised = compose(fields, text);
  requireReadableSize(revised);
  // The version that is replaced may never have been committed, so a copy is kept.
  const state = new LocalState(run.repository.layout.gitDir);
  if (!state.append('revisions.jsonl', { file, digest, text: source }))
    return `${file} is left as it is, since no copy of it can be kept. Make corrum/revisions.jsonl in the git directory writable, or revise the plan by hand.`;
  replaceFile(tree, file, revised);
  return undefined;
}
