// Tells from the records whether a plan ever reached `rules.max_iterations`. The only sure order of
// records is the numbering of one agent's reviews. Where that leaves doubt, the plan stays escalated.
import type { Config } from '../config/schema.js';
import { seatPanel } from './panel.js';
import type { Decision, ProposalRecords, Review, Statement } from './records.js';
import { isIndependent } from './roles.js';
import { distrust, lacksRequiredDigest, staleness } from './trust.js';
import { ballotsOf, isObjection, versionsIn, weightOf } from './votes.js';

export function versionsObjectedTo(
  records: ProposalRecords,
  planner: string,
  config: Config,
): number {
  return versionsIn(objectionsIn(records, planner, config));
}

/** Whether an objection once held the plan at the limit, and no maintainer has answered it since. */
export function staysEscalated(records: ProposalRecords, planner: string, config: Config): boolean {
  const objections = objectionsIn(records, planner, config);
  const reviews = onceCounted(records.reviews, config);
  const approvals = onceCounted(records.decisions, config).filter(
    ({ outcome }) => outcome === 'approved',
  );
  return objections.some((objection) => {
    const own = reviews.filter(({ agent }) => agent === objection.agent);
    // Its author came to that version only after this objection.
    const isLaterVersion = (digest: string | undefined): boolean => {
      const about = own.filter((review) => digest !== undefined && review.digest === digest);
      return about.length > 0 && about.every(({ sequence }) => sequence > objection.sequence);
    };
    const isLater = (other: Review): boolean =>
      isLaterVersion(other.digest) || (own.includes(other) && other.sequence > objection.sequence);
    const answers = ({ digest, recorded }: Decision): boolean =>
      digest === objection.digest ||
      isLaterVersion(digest) ||
      (recorded !== undefined && recorded > (objection.recorded ?? recorded));
    return (
      versionsIn(objections.filter((other) => !isLater(other))) >= config.rules.max_iterations &&
      !approvals.some(answers) &&
      !isLeftToPanel(objection, records, planner, config)
    );
  });
}

/** The records that counted when they were written, whether or not they are stale by now. */
function onceCounted<T extends Statement>(records: readonly T[], config: Config): T[] {
  return records.filter(
    (record) => !distrust(record, config) && !lacksRequiredDigest(record, config),
  );
}

function objectionsIn({ reviews }: ProposalRecords, planner: string, config: Config): Review[] {
  return onceCounted(reviews, config).filter(
    (review) =>
      isObjection(weightOf(review, config)) && isIndependent(config, review.agent, planner),
  );
}

/**
 * A REJECT may be outvoted or overruled by the arbiter, and then it never stopped the plan. That
 * holds if the panel went on to approve that version, or if that is still the present version.
 */
function isLeftToPanel(
  objection: Review,
  { proposal, reviews }: ProposalRecords,
  planner: string,
  config: Config,
): boolean {
  if (objection.vote !== 'REJECT') return false;
  const version = objection.digest ?? proposal.digest;
  const about = reviews.filter((review) => !staleness(review, version, config));
  const ballots = ballotsOf(about, config, () => undefined);
  if (ballots.find(({ agent }) => agent === objection.agent)?.vote !== 'REJECT') return false;
  const { ruling, tally } = seatPanel(config, planner, proposal.reviewers, ballots);
  return version === proposal.digest || (ruling?.vote ?? tally) === 'APPROVE';
}
