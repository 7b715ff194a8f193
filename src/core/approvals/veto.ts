import { failed, type AssessedFacts, type Ruling } from '../gate/requirement.js';
import type { ResultNode } from '../result.js';
import { isObjection } from '../votes.js';
import { allOf, anyOf, isAmong, isAuthor, negated, type Answer } from './membership.js';
import { reviewersOf, type Reviewer } from './reviews.js';
import { ballotsOnDiff, isAgentAmong } from './tally.js';

interface Objection {
  name: string;
  stands: Answer;
  /** What was said, and what lifts it. */
  reason: string;
}

/** The block by a request for changes that stands, or that may stand for all that is known. */
export function vetoRuling(veto: readonly string[], facts: AssessedFacts): Ruling | undefined {
  if (veto.length === 0) return undefined;
  const standing = objectionsIn(veto, facts).filter(({ stands }) => stands.holds !== false);
  const children = standing.map(({ name, reason, stands }): ResultNode => ({
    name,
    status: 'failed',
    reason: stands.doubt ? `${reason} It may be a veto. ${stands.doubt}` : reason,
  }));
  const answer = anyOf(standing.map(({ stands }) => stands));
  const lead = standing.findIndex(({ stands }) => stands.holds === answer.holds);
  const unread = facts.people.reviewsUnknown;
  const reason = children[lead]?.reason ?? (unread && `There may be a veto. ${unread}`);
  if (!reason) return undefined;
  return failed(reason, {
    ...{ actor: 'human', next: 'escalate_human', waiver: 'never' },
    questions: answer.questions,
    children: [{ name: 'veto', status: 'failed', reason, children }],
  });
}

function objectionsIn(veto: readonly string[], facts: AssessedFacts): Objection[] {
  const requests = reviewersOf(facts.people)
    .filter(({ review }) => review.state === 'changes_requested')
    .map((reviewer) => requestOf(reviewer, veto, facts));
  const records = ballotsOnDiff(facts)
    .filter(({ vote }) => isObjection(vote))
    .map(({ agent }) => ({
      name: agent,
      stands: isAgentAmong(agent, veto, facts),
      reason: `${agent} objects to this diff. Mend what it found, then have the new diff verified.`,
    }));
  return [...requests, ...records];
}

function requestOf(
  { login, dismissal }: Reviewer,
  veto: readonly string[],
  facts: AssessedFacts,
): Objection {
  const by = dismissal?.by;
  // A review can be dismissed only once.
  const way = by
    ? `${by} dismissed that, which only an admin or someone with this veto may do who is not the author. Ask ${login} to approve.`
    : `That stands until ${login} approves, or until it is dismissed by an admin or someone with this veto who is not the author.`;
  return {
    name: login,
    stands: allOf([isAmong(login, veto, facts), negated(isLifted(dismissal, veto, facts))]),
    reason: `${login} requested changes. ${way}`,
  };
}

/** A dismissal that names nobody is taken as rightful. */
function isLifted(
  dismissal: Reviewer['dismissal'],
  veto: readonly string[],
  facts: AssessedFacts,
): Answer {
  if (!dismissal) return { holds: false };
  const { by } = dismissal;
  if (by === undefined) return { holds: true };
  return isAuthor(by, facts) ? { holds: false } : isAmong(by, [...veto, 'role:admin'], facts);
}
