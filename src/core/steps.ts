// What to do next about a proposal, as a sentence and a command. An agent reads these, so a
// decision is only ever named as something to wait for.
import type { Config } from '../config/schema.js';
import { asksForUpgrade } from '../text/decode.js';
import { listed } from '../text/phrases.js';
import { shellCommand } from '../text/quoting.js';
import { misencoded, type Proposal } from './records.js';
import type { ProposalReport } from './result.js';
import { isOnForge, isProgram } from './roles.js';
import type { Assessment } from './status.js';
import { isObjection } from './votes.js';

/** The encoding step alone, since a new edition is a change of policy that the gate would block. */
export const UPGRADE_COMMAND = 'corrum upgrade --only encoding --yes';

export type Step = Pick<ProposalReport, 'agent' | 'actor' | 'command' | 'instructions'>;

/** What a step depends on, beside its proposal. */
export interface StepContext {
  config: Config;
  /** Whom the strategy picked, should the panel be split. */
  arbiter?: string;
  /** The `--base` that a command needs in order to go by this config, if any. */
  baseFlag?: string;
  pull?: { fork?: boolean };
}

export function baseArguments({ baseFlag }: StepContext): string[] {
  return baseFlag === undefined ? [] : ['--base', baseFlag];
}

export function nextStep(assessment: Assessment, context: StepContext): Step {
  if (assessment.awaitsPlan && assessment.plan)
    return nextStep(assessment.plan, { ...context, arbiter: undefined });
  if (assessment.hasLapsed) return amendAgain(assessment, context);
  const { config, arbiter } = context;
  const { records, planner, panel, ballots } = assessment;
  const { proposal } = records;
  const about = (command: string): string =>
    shellCommand('corrum', command, '--proposal', proposal.id, ...baseArguments(context));
  const plan = (instructions: string, command: string | null = null): Step => ({
    agent: planner,
    actor: 'agent',
    command,
    instructions,
  });

  switch (assessment.next) {
    case 'create_proposal': {
      if (proposal.unreadPlan) return plan('Mend that, then ask what is next.', about('next'));
      const unmark = proposal.draft === 'marked' ? ' and remove its line "draft: true"' : '';
      return plan(
        `Write the plan in ${proposal.file}${unmark}, then ask what is next.`,
        about('next'),
      );
    }
    case 'request_review': {
      // Programs are asked side by side, and people one at a time.
      const missing = missingVoters(assessment);
      const programs = missing.filter((agent) => isProgram(config, agent));
      return askFor(programs.length > 0 ? programs : missing.slice(0, 1), proposal, context);
    }
    case 'invoke_arbiter':
      return askFor([awaitedArbiter(assessment, arbiter) ?? ''], proposal, context);
    case 'revise_proposal': {
      // Asking an adviser again would change nothing, and the step would come back for ever.
      const voters = [...panel.members, panel.ruling?.agent];
      const objections = ballots.flatMap(({ agent, vote, counted }) =>
        counted && isObjection(vote) && voters.includes(agent) ? [counted] : [],
      );
      const texts = [...(proposal.sources ?? []).map(({ path }) => path), proposal.file];
      const revise = `Edit ${listed(texts, 3, 'or')} to answer ${listed(objections.map(({ file }) => file))}`;
      const blind = objections.find(({ digest }) => digest === undefined);
      if (!blind) return plan(`${revise}, then ask what is next.`, about('next'));
      const again = askFor([blind.agent], { file: proposal.file, id: proposal.id }, context);
      const instructions = `${revise}. The review of ${blind.agent} has no digest and cannot see a revision, so then ask again. ${again.instructions}`;
      return { ...again, agent: planner, instructions };
    }
    case 'implement':
      return plan(
        'Make the change, within the scope, and run the gate.',
        shellCommand('corrum', 'gate', ...baseArguments(context)),
      );
    case 'mark_complete':
      return plan('The change is verified. Mark the proposal as implemented.', about('complete'));
    case 'escalate_human': {
      if (misencoded(records).some(({ unreadable }) => asksForUpgrade(unreadable))) {
        const instructions = 'Run this, check what it re-saved, and commit that.';
        return { agent: null, actor: 'human', command: UPGRADE_COMMAND, instructions };
      }
      const instructions =
        'Stop here, and ask a maintainer to read the reviews and record a decision.';
      return { agent: null, actor: 'human', command: about('status'), instructions };
    }
    case 'none':
      return { agent: null, actor: 'agent', command: null, instructions: 'Nothing is left to do.' };
  }
}

/** It stands for the reason in a command that Corrum suggests. */
export const REASON = 'REASON';

/** `scope` are the flags that say what to add. */
export function amendCommand(
  plan: Proposal,
  scope: readonly string[],
  context: StepContext,
): string {
  const words = ['--proposal', plan.id, ...scope, '--reason', REASON, ...baseArguments(context)];
  return shellCommand('corrum', 'amend', ...words);
}

function amendAgain({ plan, records }: Assessment, context: StepContext): Step {
  const { scope = [] } = records.proposal;
  const command = plan ? amendCommand(plan.records.proposal, ['--scope', ...scope], context) : null;
  const instructions = plan
    ? `If its files are still needed, amend the plan again, with the reason for ${REASON}.`
    : 'Restore or mend that plan, or write a new one.';
  return { agent: null, actor: 'agent', command, instructions };
}

export function awaitedArbiter({ next, panel }: Assessment, picked?: string): string | undefined {
  return next === 'invoke_arbiter' ? (picked ?? panel.arbiters[0]) : undefined;
}

export function missingVoters({ panel, ballots }: Assessment): string[] {
  return panel.members.filter((agent) => !ballots.find((ballot) => ballot.agent === agent)?.vote);
}

/** The digest is left out where the proposal is yet to be edited, since it would be stale. */
type PlanVersion = Pick<Proposal, 'id' | 'file'> & { digest?: string };

/** `agents` are programs, which one command asks side by side, or else a single person. */
export function askFor(
  agents: readonly string[],
  proposal: PlanVersion,
  context: StepContext,
): Step {
  const [agent = ''] = agents;
  if (isOnForge(context.config, agent)) {
    const logins = listed(context.config.agents[agent]?.logins ?? [], 3, 'or');
    const instructions = `Ask ${logins} to approve a pull request that holds ${proposal.file}. The gate takes that review as the vote.`;
    return { agent, actor: 'human', command: null, instructions };
  }
  if (context.pull?.fork) {
    // Whatever the author ran would write one more vote that does not count.
    const instructions = `Votes that come from a fork count only if signed. Ask a maintainer to sign them, or to merge ${proposal.file} and its votes first, in a change of their own.`;
    return { agent: null, actor: 'human', command: null, instructions };
  }
  const task = `Review ${proposal.file}.`;
  const base = baseArguments(context);
  const request = { task, runner: ['review', ...base], recorder: ['add-review', ...base] };
  return ask(agents, request, proposal, context.config);
}

export function askToVerify(
  agent: string,
  proposal: Proposal,
  { base, head, change }: { base: string; head?: string; change: string },
  config: Config,
): Step {
  const task = `Check that the diff from ${base} does what ${proposal.file} plans, and no more.`;
  const verify = ['verify', '--base', base, ...(head ? ['--head', head] : [])];
  const recorder = [...verify, '--change', change];
  return ask([agent], { task, runner: [...verify, '--run'], recorder }, proposal, config);
}

/** The arguments that ask a program (`runner`), and those that record a person's vote (`recorder`). */
interface Request {
  task: string;
  runner: string[];
  recorder: string[];
}

function ask(
  [agent = '', ...others]: readonly string[],
  { task, runner, recorder }: Request,
  proposal: PlanVersion,
  config: Config,
): Step {
  const about = ['--proposal', proposal.id, '--agent', agent, ...others];
  const signers = config.rules.trust === 'signed' ? [agent, ...others] : [];
  const key = signers.flatMap(() => ['--sign-key', 'KEY_FILE']);
  if (!isProgram(config, agent)) {
    const digest = proposal.digest ? ['--digest', proposal.digest] : [];
    const command = shellCommand(
      'corrum',
      ...recorder,
      ...about,
      ...digest,
      '--vote',
      'VOTE',
      ...key,
    );
    const instructions = `Ask ${agent}: ${task} Then run this, with APPROVE, REVISE or REJECT for VOTE.`;
    return { agent, actor: 'human', command, instructions };
  }
  const command = shellCommand('corrum', ...runner, ...about, ...key);
  const [who, votes] = [listed([agent, ...others]), others.length > 0 ? 'their votes' : 'its vote'];
  if (key.length === 0) {
    const instructions = `Run this to ask ${who} and record ${votes}, then commit what it wrote.`;
    return { agent, actor: 'agent', command, instructions };
  }
  // The author of a change is not meant to hold a reviewer's key.
  const instructions = `Commit and push: the review workflow asks ${who} and signs ${votes}. Without that workflow, whoever holds the key runs "${command}".`;
  return { agent, actor: 'agent', command: 'git push', instructions };
}
