// The forge reviews of an agent with `logins`, as the records that they stand for.
import { agentWithLogin } from '../../text/approvers.js';
import { amendedIn } from '../amendments.js';
import type { GateFacts } from '../gate/facts.js';
import type { Proposal, ProposalRecords, Review } from '../records.js';
import type { Vote } from '../result.js';
import { invitedPanel } from '../roles.js';
import { isObjection } from '../votes.js';
import { filesWhere } from './conditions.js';
import { lapseOf, requestsChanges, reviewersOf } from './reviews.js';

/**
 * Adds the votes of those on the plan's panel. An approval is one of the plan only where the plan is
 * in the diff, and it never answers an objection that the same agent has on record.
 */
export function withBotVotes(records: ProposalRecords, facts: GateFacts): ProposalRecords {
  const { config } = facts;
  const { proposal, reviews } = records;
  const reviewers = reviewersOf(facts.people);
  if (reviewers.length === 0) return records;
  const { proposal: first } = amendedIn(facts.proposals, proposal) ?? records;
  const planner = first.planner ?? config.roles.default_planner;
  const panel = invitedPanel(config, planner, [...first.reviewers, ...proposal.reviewers]);
  const plan = filesWhere(({ path }) => isTextOf(proposal, path), facts);
  if (!plan.present.some(({ path }) => path === proposal.file)) return records;

  const votes = reviewers.flatMap((reviewer): Review[] => {
    const agent = agentWithLogin(config, reviewer.login);
    if (agent === undefined || !panel.includes(agent)) return [];
    const own = reviews.filter((review) => review.agent === agent);
    const vote = (given: Vote): Review => ({
      ...{ agent, vote: given, digest: proposal.digest, origin: 'change', signed: true },
      file: `the review by ${reviewer.login}`,
      sequence: Math.max(0, ...own.map(({ sequence }) => sequence)) + 1,
      counts: { critical: 0, high: 0, medium: 0, low: 0 },
      findings: [],
    });
    if (requestsChanges(reviewer)) return [vote('REVISE')];
    const objects = own.some((each) => each.digest === proposal.digest && isObjection(each.vote));
    return objects || lapseOf(reviewer, plan, facts) ? [] : [vote('APPROVE')];
  });
  return { ...records, reviews: [...reviews, ...votes] };
}

/**
 * A review on the forge has no digest, and only the paths that changed since are known. So any edit
 * of an adopted plan ends an approval, even one that only ticks a box.
 */
function isTextOf({ file, sources = [] }: Proposal, path: string): boolean {
  return path === file || sources.some((plan) => `${path}/`.startsWith(`${plan.path}/`));
}
