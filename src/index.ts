export { Corrum } from './library/corrum.js';

export type { ReviewAdded, ReviewRequest } from './commands/add-review.js';
export type { Amended, AmendRequest } from './commands/amend.js';
export type { Analysis, AnalyzeRequest } from './commands/analyze.js';
export type { Completed } from './commands/complete.js';
export type { Decided, DecideRequest } from './commands/decide.js';
export type { Initialized, InitRequest } from './commands/init.js';
export type { Listing, ListRequest, ProposalSummary } from './commands/list.js';
export type { NextStep } from './commands/next.js';
export type { ChangeReview } from './commands/review-change.js';
export type { Statistics, StatsRequest } from './commands/stats.js';
export type { VerifyRequest } from './commands/verify.js';
export type { Verification } from './reviewing/verify-diff.js';
export type { GateResult, ProposalReport } from './core/result.js';
export type { ErrorCode } from './errors.js';
export type { NewProposal } from './library/corrum.js';
export type {
  CorrumOptions,
  GateOptions,
  ProposeOptions,
  ReviewChangeOptions,
} from './library/requests.js';
