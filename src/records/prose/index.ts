// The prose reader fills in what a record's front matter leaves out. It is frozen: it may only
// become stricter about what it takes for an approval or a scope.
// Import this file lazily, because it loads the markdown parser, which most records never need.
export { readDecisionProse, readProposalProse, type ProposalProse } from './fields.js';
export { mentionsIn } from './mentions.js';
export { readReviewProse } from './review.js';
export { readVoteWords } from './vote-words.js';
