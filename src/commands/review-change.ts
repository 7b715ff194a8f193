import { distinct } from '../collections.js';
import { plansToAdopt } from '../core/gate/adoption.js';
import { duplicatePlans } from '../core/gate/duplicate-plans.js';
import type { Finding, GateResult, ProposalReport } from '../core/result.js';
import { baseArguments } from '../core/steps.js';
import { CorrumError, type ErrorCode } from '../errors.js';
import type { Location } from '../project/location.js';
import { workTreeAt } from '../project/project.js';
import type { Asked } from '../reviewing/review-run.js';
import { listed } from '../text/phrases.js';
import { shellCommand } from '../text/quoting.js';
import { askForDueVotes, type DueVotesRequest } from './due-votes.js';
import { gate, type Judged } from './gate.js';
import { propose } from './propose.js';

export interface ChangeReviewRequest extends Omit<
  DueVotesRequest,
  'head' | 'added' | 'signedLater'
> {
  base?: string;
  /** Asks a person which of several plans is meant. With no answer, nothing is done. */
  choose?: (plans: readonly string[]) => Promise<string | undefined>;
}

/** The gate's verdict once all that was due is done, and what was done. */
export interface ChangeReview extends GateResult {
  /** The plan that this run adopted, and the proposal that it wrote. */
  adopted: { from: string; proposal_id: string; file: string } | null;
  asked: Asked[];
  /** What the votes that count have found, in the plans and in the diff. */
  findings: Finding[];
  /** Why a vote that was due did not come. The other votes are kept. */
  error?: { code: ErrorCode; message: string };
}

/** Does all that is due for the change in the work tree, and then judges it. */
export async function reviewChange(
  given: Location,
  { base = given.base, choose, ...request }: ChangeReviewRequest,
): Promise<ChangeReview> {
  const location = { ...given, base };
  const first = await gate(location, {});
  const adopted = await adoptCarriedPlan(location, first, choose);
  const judged = adopted ? await gate(location, {}) : first;
  const plans = await plansMeant(judged, choose);
  const due = await askForDueVotes(location, request, judged, plans);
  const isUnchanged = due.asked.length === 0 && !request.revise;
  const { result } = isUnchanged ? judged : await gate(location, {});

  const votes = result.proposals.flatMap(({ votes }) => votes.filter((vote) => vote.counts_as));
  const findings = [...votes.flatMap((vote) => vote.findings), ...due.findings];
  const faults = [...due.asked.flatMap(silenceOf), ...due.faults];
  const message = faults.map((fault) => fault.message).join(' ');
  return {
    ...result,
    warnings: distinct([...result.warnings, ...due.warnings]),
    adopted,
    asked: due.asked,
    findings: distinct(findings),
    ...(faults[0] && { error: { code: faults[0].code, message } }),
  };
}

function silenceOf({ agent, error }: Asked): CorrumError[] {
  return error ? [new CorrumError('agent_failed', `No answer from ${agent}. ${error}`)] : [];
}

/**
 * A plan that the change carries is adopted even where the gate passes. The code may be yet to
 * come, and a pull request may need review for its title or its labels, which are not known here.
 */
async function adoptCarriedPlan(
  location: Location,
  { result, facts }: Judged,
  choose: ChangeReviewRequest['choose'],
): Promise<ChangeReview['adopted']> {
  const plans = plansToAdopt(facts, result);
  const commandFor = (plan: string): string =>
    shellCommand('corrum', 'propose', '--from', plan, ...baseArguments(facts));
  const from = plans.length > 1 ? await oneOf(plans, choose, commandFor) : plans[0];
  if (from === undefined) return null;
  const atRoot = { ...location, cwd: workTreeAt(location).root };
  const { proposal_id, file } = await propose(atRoot, { from });
  return { from, proposal_id, file };
}

async function plansMeant(
  { result, facts }: Judged,
  choose: ChangeReviewRequest['choose'],
): Promise<ProposalReport[]> {
  const { rivals, needless } = duplicatePlans(facts);
  const plans = result.proposals.filter(({ proposal_id: id }) => !needless.includes(id));
  if (rivals.length === 0) return plans;
  const chosen = await oneOf(rivals, choose, (id) =>
    shellCommand('corrum', 'review', '--proposal', id, ...baseArguments(facts)),
  );
  return plans.filter(({ proposal_id: id }) => id === chosen || !rivals.includes(id));
}

async function oneOf(
  plans: readonly string[],
  choose: ChangeReviewRequest['choose'],
  commandFor: (plan: string) => string,
): Promise<string> {
  const chosen = await choose?.(plans);
  if (chosen !== undefined) return chosen;
  const commands = plans.map((plan) => `"${commandFor(plan)}"`);
  throw new CorrumError(
    'usage',
    `${plans.length} plans could be meant, so nobody was asked. Run ${listed(commands, 10, 'or')}.`,
  );
}
