// The way past a file that an approved plan leaves out.
import { scopeArguments } from '../draft-scope.js';
import type { Proposal } from '../records.js';
import type { Assessment } from '../status.js';
import { amendCommand, REASON } from '../steps.js';
import type { AssessedFacts } from './requirement.js';

interface Offer {
  instructions: string;
  command: string;
}

/** `plans` are usable. What a fork adds does not count, so a fork is offered nothing. */
export function amendOffer(
  plans: readonly Assessment[],
  paths: readonly string[],
  facts: AssessedFacts,
): Offer | undefined {
  const plan = planToAmend(plans);
  if (!plan || facts.pull.fork) return undefined;
  return {
    instructions: `If the work needs that, amend the plan, and in place of ${REASON} say what changes there and why. Only the addition is reviewed.`,
    command: amendCommand(plan, scopeArguments(paths), facts),
  };
}

/** An amendment of a plan that only a decision approves would meet no rule of `[approvals]`. */
function planToAmend(plans: readonly Assessment[]): Proposal | undefined {
  const whole = plans.filter(({ records }) => !records.proposal.amends);
  return (whole.find(({ overridden }) => !overridden) ?? whole[0])?.records.proposal;
}
