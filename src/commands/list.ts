import { openProject } from '../change/change.js';
import type { Outline } from '../core/report.js';
import {
  STATUSES,
  type ProposalReport,
  type Status,
  type VoteReport,
  type Warning,
} from '../core/result.js';
import { CorrumError } from '../errors.js';
import { requireAgent, requireChoice, requireDate } from '../project/arguments.js';
import type { Location } from '../project/location.js';
import type { OpenIndex } from '../project/proposal-index.js';
import { Proposals } from '../project/proposals.js';
import { ignoredWarnings } from '../project/record-warnings.js';
import { statusGroupOf } from '../stats/tally.js';

export interface ListRequest {
  /** A status, or `pending` for everything undecided. */
  status?: string;
  /** Only what is approved and not yet completed. */
  notImplemented?: boolean;
  /** Only proposals created on or after this date. */
  since?: string;
  planner?: string;
}

/** A report without its prose: no findings, instructions or warnings. */
export interface ProposalSummary extends Pick<
  ProposalReport,
  | 'proposal_id'
  | 'title'
  | 'file'
  | 'status'
  | 'created_at'
  | 'planner'
  | 'reviewers'
  | 'arbiter'
  | 'iterations'
  | 'next_action'
> {
  votes: Pick<VoteReport, 'agent' | 'vote' | 'counts_as'>[];
}

export interface Listing {
  /** Newest first. */
  proposals: ProposalSummary[];
  /** About files that cannot be read, or belong to no proposal. */
  warnings: Warning[];
}

export async function list(
  location: Location,
  request: ListRequest,
  openIndex?: OpenIndex,
): Promise<Listing> {
  const wanted = statusIn(request);
  const since = request.since === undefined ? undefined : requireDate(request.since);
  const project = await openProject(location);
  const author =
    request.planner === undefined ? undefined : requireAgent(project.config, request.planner);
  const fits = ({ status, planner }: ProposalSummary): boolean =>
    (!author || planner === author) &&
    (!wanted || wanted === (wanted === 'pending' ? statusGroupOf(status) : status));

  const proposals = await Proposals.of(project);
  const [{ items, warnings }, ignored] = await Promise.all([
    proposals.survey(
      (found) => ({
        summary: summaryOf(proposals.outline(found)),
        eligible:
          found.next === 'invoke_arbiter' && !found.panel.ruling ? found.panel.arbiters : [],
      }),
      { since, index: openIndex?.(project, 'list') },
    ),
    ignoredWarnings(project),
  ]);
  const summaries = items
    .filter(({ summary }) => fits(summary))
    .map(({ summary, eligible }) => ({
      ...summary,
      arbiter: proposals.arbiterAmong(eligible, summary.proposal_id) ?? summary.arbiter,
    }));
  return { proposals: summaries, warnings: [...warnings, ...ignored] };
}

function statusIn({ status, notImplemented }: ListRequest): Status | 'pending' | undefined {
  if (status === undefined) return notImplemented ? 'approved' : undefined;
  const wanted = requireChoice('status', status, ['pending', ...STATUSES]);
  if (!notImplemented || wanted === 'approved') return wanted;
  throw new CorrumError(
    'usage',
    `--not-implemented lists approved proposals, so nothing fits --status ${wanted} too. Give one.`,
  );
}

function summaryOf(report: Outline): ProposalSummary {
  return {
    proposal_id: report.proposal_id,
    title: report.title,
    file: report.file,
    status: report.status,
    created_at: report.created_at,
    planner: report.planner,
    reviewers: report.reviewers,
    arbiter: report.arbiter,
    votes: report.votes.map(({ agent, vote, counts_as }) => ({ agent, vote, counts_as })),
    iterations: report.iterations,
    next_action: report.next_action,
  };
}
