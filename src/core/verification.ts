import type { Config } from '../config/schema.js';
import type { Review } from './records.js';
import type { Actor } from './result.js';
import { isIndependent } from './roles.js';
import type { Assessment } from './status.js';
import { askToVerify, type Step } from './steps.js';
import { staleness } from './trust.js';
import { ballotsOf, isObjection, weightOf, type Ballot } from './votes.js';

/** Where each agent stands on one diff. */
export function verificationsOf(assessment: Assessment, change: string, config: Config): Ballot[] {
  const { proposal, verifications } = assessment.records;
  const isAbout = (record: Review): boolean =>
    record.change === undefined ? record.origin !== 'base' : change.startsWith(record.change);

  return ballotsOf(verifications.filter(isAbout), config, (record) => {
    // An objection is to the code, so editing the plan does not answer it.
    if (weightOf(record, config) !== 'APPROVE') return undefined;
    if (proposal.amends) return `A diff is verified against the whole plan, ${proposal.amends}.`;
    if (record.change === undefined && config.rules.trust !== 'declared') {
      return `It names no change, which trust "${config.rules.trust}" requires.`;
    }
    return staleness(record, proposal.digest, config, proposal.sources);
  });
}

export function approvingVerifier(
  ballots: readonly Ballot[],
  assessment: Assessment,
  config: Config,
): Ballot | undefined {
  return ballots.find(
    ({ agent, vote }) =>
      vote === 'APPROVE' && isIndependent(config, agent, assessment.planner, assessment.writers),
  );
}

/** An independent agent approved the diff, and nobody objects to it. */
export function isUnopposed(ballots: readonly Ballot[], plan: Assessment, config: Config): boolean {
  return (
    !ballots.some(({ vote }) => isObjection(vote)) && !!approvingVerifier(ballots, plan, config)
  );
}

/** Whether any diff of this plan was verified and drew no objection. */
export function isVerified(plan: Assessment, config: Config): boolean {
  const changes = new Set(plan.records.verifications.map(({ change = '' }) => change));
  return [...changes].some((change) =>
    isUnopposed(verificationsOf(plan, change, config), plan, config),
  );
}

/** What to do next about a diff. `asked` is the agent whom the user wants to ask. */
export function verificationStep(
  plan: Assessment,
  diff: Parameters<typeof askToVerify>[2],
  config: Config,
  asked?: string,
): Step {
  const ballots = verificationsOf(plan, diff.change, config);
  const say = (instructions: string, actor: Actor = 'agent'): Step => ({
    agent: null,
    actor,
    command: null,
    instructions,
  });
  const objection = ballots.find(({ vote }) => isObjection(vote))?.counted;
  if (!asked && objection)
    return say(`Mend what ${objection.file} found, then verify the new diff.`);
  if (!asked && isUnopposed(ballots, plan, config)) return say('This diff is verified.');

  const candidates = [...plan.panel.members, ...Object.keys(config.agents)];
  const verifier = asked ?? candidates.find((name) => isIndependent(config, name, plan.planner));
  return verifier
    ? askToVerify(verifier, plan.records.proposal, diff, config)
    : say('No agent is independent of the planner. Ask a maintainer to configure one.', 'human');
}
