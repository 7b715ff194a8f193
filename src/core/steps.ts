// What to do next about a proposal, as a sentence and a command. An agent reads these, so a
// decision is only ever named as something to wait for.
import type { Config } from '../config/schema.js';
import { listed } from '../text/phrases.js';
import { shellCommand } from '../text/shell.js';
import type { Proposal } from './records.js';
import type { ProposalReport } from './result.js';
import type { Assessment } from './status.js';
import { isObjection } from './votes.js';

export type Step = Pick<ProposalReport, 'agent' | 'actor' | 'command' | 'instructions'>;

/** `arbiter` is whom the strategy picked, should the panel be split. */
export function nextStep(assessment: Assessment, config: Config, arbiter?: string): Step {
  const { dossier, planner, panel, ballots } = assessment;
  const { proposal } = dossier;
  const about = (command: string): string =>
    shellCommand('corrum', command, '--proposal', proposal.id);
  const plan = (instructions: string, command: string | null = null): Step => ({
    agent: planner,
    actor: 'agent',
    command,
    instructions,
  });

  switch (assessment.next) {
    case 'create_proposal': {
      const unmark = proposal.draft === 'marked' ? ' and remove its line "draft: true"' : '';
      return plan(
        `Write the plan in ${proposal.file}${unmark}, then ask what is next.`,
        about('next'),
      );
    }
    case 'request_review':
      return askFor(missingVoters(assessment)[0] ?? '', proposal, config);
    case 'invoke_arbiter':
      return askFor(arbiter ?? panel.arbiters[0] ?? '', proposal, config);
    case 'revise_proposal': {
      // Asking an adviser again would change nothing, and the step would come back for ever.
      const voters = [...panel.members, panel.ruling?.agent];
      const objections = ballots.flatMap(({ agent, vote, counted }) =>
        counted && isObjection(vote) && voters.includes(agent) ? [counted] : [],
      );
      const revise = `Edit ${proposal.file} to answer ${listed(objections.map(({ file }) => file))}`;
      const blind = objections.find(({ digest }) => digest === undefined);
      if (!blind) return plan(`${revise}, then ask what is next.`, about('next'));
      const again = askFor(blind.agent, { file: proposal.file, id: proposal.id }, config);
      const instructions = `${revise}. The review of ${blind.agent} has no digest and cannot see a revision, so then ask again. ${again.instructions}`;
      return { ...again, agent: planner, instructions };
    }
    case 'implement':
      return plan('Make the change, within the scope, and run the gate.', 'corrum gate');
    case 'mark_complete':
      return plan('The change is verified. Mark the proposal as implemented.', about('complete'));
    case 'escalate_human': {
      const instructions = 'Stop here, and ask a maintainer to read the reviews and settle it.';
      return { agent: null, actor: 'human', command: about('status'), instructions };
    }
    case 'none':
      return { agent: null, actor: 'agent', command: null, instructions: 'Nothing is left to do.' };
  }
}

export function missingVoters({ panel, ballots }: Assessment): string[] {
  return panel.members.filter((agent) => !ballots.find((ballot) => ballot.agent === agent)?.vote);
}

/** The digest is left out where the proposal is yet to be edited, since it would be stale. */
type Subject = Pick<Proposal, 'id' | 'file'> & { digest?: string };

export function askFor(agent: string, proposal: Subject, config: Config): Step {
  const task = `Review ${proposal.file} for security flaws, edge cases and better alternatives.`;
  return ask(agent, task, ['add-review'], proposal, config);
}

export function askToVerify(
  agent: string,
  proposal: Proposal,
  { base, head, change }: { base: string; head?: string; change: string },
  config: Config,
): Step {
  const diff = shellCommand('git', 'diff', '--merge-base', base, ...(head ? [head] : []));
  const task = `Check that the output of "${diff}", and any new file, does what ${proposal.file} plans and no more.`;
  const revisions = ['--base', base, ...(head ? ['--head', head] : [])];
  return ask(agent, task, ['verify', ...revisions, '--change', change], proposal, config);
}

/** `recorder` is the command, less its common flags, that records the answer. */
function ask(
  agent: string,
  task: string,
  recorder: string[],
  proposal: Subject,
  config: Config,
): Step {
  const { cli, headless_flag: flag } = config.agents[agent] ?? {};
  const record = shellCommand(
    ...['corrum', ...recorder, '--proposal', proposal.id, '--agent', agent],
    ...(proposal.digest ? ['--digest', proposal.digest] : []),
    ...['--vote', 'VOTE'],
  );
  if (!cli) {
    const instructions = `Ask ${agent}: ${task} Then run this, with APPROVE, REVISE or REJECT for VOTE.`;
    return { agent, actor: 'human', command: record, instructions };
  }
  const prompt = `${task} End with one line: Vote: APPROVE/REVISE/REJECT.`;
  return {
    agent,
    actor: 'agent',
    command: shellCommand(cli, ...(flag ? [flag] : []), prompt),
    instructions: `Run this to ask ${agent}, then record its answer with: ${record} --content ANSWER`,
  };
}
