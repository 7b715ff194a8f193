import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { addReview, type ReviewAdded, type ReviewRequest } from '../commands/add-review.js';
import { amend, type Amended, type AmendRequest } from '../commands/amend.js';
import { analyze, type Analysis, type AnalyzeRequest } from '../commands/analyze.js';
import { complete, type Completed } from '../commands/complete.js';
import { decide, type Decided, type DecideRequest } from '../commands/decide.js';
import { gate } from '../commands/gate.js';
import { init, type Initialized, type InitRequest } from '../commands/init.js';
import { list, type Listing, type ListRequest, type ProposalSummary } from '../commands/list.js';
import { next, type NextStep } from '../commands/next.js';
import { propose, type Proposed } from '../commands/propose.js';
import { reviewChange, type ChangeReview } from '../commands/review-change.js';
import { stats, type Statistics, type StatsRequest } from '../commands/stats.js';
import { status } from '../commands/status.js';
import { verify, type VerifyRequest } from '../commands/verify.js';
import type { GateResult, ProposalReport } from '../core/result.js';
import { CorrumError, toCorrumError } from '../errors.js';
import type { Location } from '../project/location.js';
import type { Verification } from '../reviewing/verify-diff.js';
import { requireId, requireShape } from './arguments.js';
import * as shapes from './requests.js';
import type {
  CorrumOptions,
  GateOptions,
  ProposeOptions,
  ReviewChangeOptions,
} from './requests.js';

export interface NewProposal extends Proposed {
  /** The same as `proposal_id`. */
  id: string;
}

/**
 * The commands as methods. Each gives what its command prints with `--json`, prints nothing, and
 * fails with an error that has a `code`. Every call reads the files afresh.
 */
export class Corrum {
  private readonly location: Location;

  constructor(options: CorrumOptions = {}) {
    const { cwd = '.', ...rest } = requireShape('new Corrum()', options, shapes.OPTIONS);
    this.location = { ...rest, cwd: resolve(cwd) };
  }

  /** Writes the config, the record folders, the templates and the workflow. */
  init(request: InitRequest = {}): Promise<Initialized> {
    return this.run((at) => init(at, requireShape('init()', request, shapes.INIT)));
  }

  /** Whether a task will need a plan, and who would review it. */
  analyze(request: AnalyzeRequest): Promise<Analysis> {
    return this.run((at) => analyze(at, requireShape('analyze()', request, shapes.ANALYZE)));
  }

  /** Records a plan. */
  propose(request: ProposeOptions): Promise<NewProposal> {
    return this.run(async (at) => {
      const proposed = await propose(at, requireShape('propose()', request, shapes.PROPOSE));
      return { id: proposed.proposal_id, ...proposed };
    });
  }

  /** Asks for more files under an approved plan. Only the addition needs a review. */
  amend(request: AmendRequest): Promise<Amended> {
    return this.run((at) => amend(at, requireShape('amend()', request, shapes.AMEND)));
  }

  /** The next step, whose it is, and its command. */
  next(proposalId: string): Promise<NextStep> {
    return this.run((at) => next(at, requireId('next()', proposalId)));
  }

  /** Gets the votes that the change in the work tree lacks, and then judges it as `gate` does. */
  review(request: ReviewChangeOptions = {}): Promise<ChangeReview> {
    return this.run((at) =>
      reviewChange(at, requireShape('review()', request, shapes.REVIEW_CHANGE)),
    );
  }

  /** Records a vote on a plan. */
  addReview(request: ReviewRequest): Promise<ReviewAdded> {
    return this.run((at) => addReview(at, requireShape('addReview()', request, shapes.REVIEW)));
  }

  /** Says how to have the diff checked against its plan; given a vote, records that first. */
  verify(request: string | VerifyRequest): Promise<Verification> {
    const given = typeof request === 'string' ? { proposalId: request } : request;
    return this.run((at) => verify(at, requireShape('verify()', given, shapes.VERIFY)));
  }

  /** Records a maintainer's decision, which stands above the votes. */
  decide(request: DecideRequest): Promise<Decided> {
    return this.run((at) => decide(at, requireShape('decide()', request, shapes.DECIDE)));
  }

  /** Closes an approved proposal, so that it covers no later change. */
  complete(proposalId: string): Promise<Completed> {
    return this.run((at) => complete(at, requireId('complete()', proposalId)));
  }

  /** Every proposal, with a warning for each file that cannot be read. */
  status(): Promise<Listing>;
  /** Where one proposal stands. */
  status(proposalId: string): Promise<ProposalReport>;
  status(proposalId?: string): Promise<Listing | ProposalReport> {
    return this.run<Listing | ProposalReport>((at) =>
      proposalId === undefined ? list(at, {}) : status(at, requireId('status()', proposalId)),
    );
  }

  /** Newest first. A proposal that cannot be read is left out; `status()` names it. */
  list(request: ListRequest = {}): Promise<ProposalSummary[]> {
    return this.run(
      async (at) => (await list(at, requireShape('list()', request, shapes.LIST))).proposals,
    );
  }

  /** Counts proposals, reviews and findings. */
  stats(request: StatsRequest = {}): Promise<Statistics> {
    return this.run((at) => stats(at, requireShape('stats()', request, shapes.STATS)));
  }

  /** Judges a change by the rules of its base. A blocked change is a result, and no error. */
  gate(request: GateOptions = {}): Promise<GateResult> {
    return this.run(async (at) => {
      const { base, head, proposals, task, reviews, members, ...facts } = requireShape(
        'gate()',
        request,
        shapes.GATE,
      );
      return (
        await gate(at, { base, head, proposals, reviews, members, pull: { ...facts, title: task } })
      ).result;
    });
  }

  private async run<T>(command: (location: Location) => Promise<T>): Promise<T> {
    try {
      const { cwd } = this.location;
      // The search for the root would otherwise settle on whatever repository lies above a typo.
      if (!statSync(cwd, { throwIfNoEntry: false })?.isDirectory()) {
        throw new CorrumError('not_found', `There is no folder ${cwd}. Check the option "cwd".`);
      }
      return await command(this.location);
    } catch (thrown) {
      throw toCorrumError(thrown);
    }
  }
}
