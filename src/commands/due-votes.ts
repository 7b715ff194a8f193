import type { NewFile } from '../core/records.js';
import type { Finding, ProposalReport, Warning } from '../core/result.js';
import { isProgram } from '../core/roles.js';
import { CorrumError, toCorrumError } from '../errors.js';
import type { Location } from '../project/location.js';
import type { Asked, ReviewOptions } from '../reviewing/review-run.js';
import type { Judged } from './gate.js';
import { review } from './review.js';
import { runVerification } from './verify-run.js';

export interface DueVotesRequest extends Pick<
  ReviewOptions,
  'signKey' | 'signedLater' | 'whileAsking'
> {
  /** The commit to verify; by default the work tree. */
  head?: string;
  /** A proposal that `head` lacks, and is to be verified with. */
  added?: NewFile;
  /** Lets the planner answer objections to its plan. */
  revise?: boolean;
}

interface DueVotes {
  asked: Asked[];
  /** What the verifications of this diff have found. */
  findings: Finding[];
  /** Why nobody could be asked about a plan. */
  faults: CorrumError[];
  warnings: Warning[];
}

/** Asks for each vote on `plans` that the gate found missing, and then for the verifications. */
export async function askForDueVotes(
  location: Location,
  request: DueVotesRequest,
  { result, config, facts }: Judged,
  plans: readonly ProposalReport[] = result.proposals,
): Promise<DueVotes> {
  const due: DueVotes = { asked: [], findings: [], faults: [], warnings: [] };
  const onAnswer = (answer: Asked): void => void due.asked.push(answer);
  const options = { ...request, writers: facts.writers, onAnswer };
  /** A fault with one plan keeps no other from its reviewers. */
  const attempt = async <T extends { warnings: Warning[] }>(
    id: string,
    ask: () => Promise<T>,
  ): Promise<T | undefined> => {
    try {
      const outcome = await ask();
      due.warnings.push(...outcome.warnings.filter(({ code }) => RUN_WARNINGS.includes(code)));
      return outcome;
    } catch (thrown) {
      const { code, message } = toCorrumError(thrown);
      if (code === 'cancelled') throw thrown;
      const advice = code === 'not_found' ? ' If it is on the base, merge the base in.' : '';
      // A change of records alone has no diff to verify.
      if (code !== 'wrong_status')
        due.faults.push(new CorrumError(code, `${id} was not reviewed. ${message}${advice}`));
      return undefined;
    }
  };

  const open = ['pending_review', 'disputed', ...(request.revise ? ['revision'] : [])];
  const reports: ProposalReport[] = [];
  for (const plan of plans) {
    const proposalId = plan.proposal_id;
    const report = open.includes(plan.status)
      ? await attempt(proposalId, () => review(location, { ...options, proposalId }))
      : plan;
    if (report) reports.push(report);
  }

  const verify = async (proposalId: string, agents?: string[]): Promise<void> => {
    const run = await attempt(proposalId, () =>
      runVerification(location, { ...options, proposalId, agents }),
    );
    due.findings.push(...(run?.findings ?? []));
  };
  // An amendment says only what it adds, so no diff could be found to carry it out and no more.
  const amendments = facts.proposals.flatMap(({ proposal }) =>
    proposal.amends ? proposal.id : [],
  );
  const whole = reports.filter(({ proposal_id: id }) => !amendments.includes(id));
  if (config.rules.require_verification && result.requires_corrum) {
    for (const { proposal_id: id, status } of whole)
      if (['approved', 'implemented'].includes(status)) await verify(id);
  }
  // A rule needs one verification of the diff from an agent, under whichever plan.
  const approvers = new Set(result.requirements.flatMap((each) => each.approvers ?? []));
  const agents = [...approvers].filter(
    (name) => isProgram(config, name) && !config.agents[name]?.logins,
  );
  if (whole[0] && agents.length > 0) await verify(whole[0].proposal_id, agents);
  return due;
}

/** The warnings that come from asking. The gate reports all others itself. */
const RUN_WARNINGS = ['not_shown', 'not_asked', 'edited_meanwhile'];
