// A rule's routes, of which one must hold.
import type { Route } from '../../config/approvals.js';
import { count, listed } from '../../text/phrases.js';
import { shellCommand } from '../../text/quoting.js';
import { proposeCommand } from '../gate/approval.js';
import { failed, ruled, type AssessedFacts, type Ruling } from '../gate/requirement.js';
import type { ResultNode } from '../result.js';
import { isProgram } from '../roles.js';
import { isPolicyFile } from '../triggers.js';
import { fit, FROM_A_FORK, type Fit, type RuleFiles } from './conditions.js';
import type { Question } from './people.js';
import { tally, type Tally } from './tally.js';

export interface JudgedRoute {
  route: Route;
  holds: boolean;
  /** Its `when` fits, so approvals could make it hold. */
  isOpen: boolean;
  /** The ruling on the plan, if it asks for one. */
  plan?: Ruling;
  approvals?: Tally;
  node: ResultNode;
  questions: Question[];
}

export function judgeRoute(
  route: Route,
  at: number,
  { files, plan: planRuling }: { files: RuleFiles; plan: Ruling },
  facts: AssessedFacts,
): JudgedRoute {
  const name = `route ${at + 1}`;
  const opening = openingOf(route, files, facts);
  const plan = route.plan ? planRuling : undefined;
  const approvals = route.from && tally(route.from, route.count ?? 1, files, facts);
  const hasPlan = plan?.status !== 'failed';
  const isMet = hasPlan && approvals?.holds !== false;
  const holds = isMet && opening.holds === true;
  const couldHold = hasPlan && opening.holds !== false && (isMet || !!approvals?.questions.length);
  const questions = couldHold
    ? [...(opening.questions ?? []), ...(approvals?.questions ?? [])]
    : [];
  // A route that waits only for its author to be looked up is still one to tell of.
  const isOpen = opening.holds === true || (!isMet && !!opening.questions?.length);
  if (!isOpen) {
    const node: ResultNode = { name, status: 'skipped', reason: opening.reason };
    return { route, holds, isOpen, node, questions };
  }
  const reason = [opening.reason, plan?.reason, approvals && approvalsSentence(route, approvals)]
    .filter(Boolean)
    .join(' ');
  const children = approvals?.nodes;
  const node: ResultNode = { name, status: holds ? 'passed' : 'failed', reason, children };
  return { route, holds, isOpen, plan, approvals, node, questions };
}

/** A route that asks for nothing could otherwise rewrite the rules, and excuse everyone from then on. */
export function openingOf(route: Route, files: RuleFiles, facts: AssessedFacts): Fit {
  if (facts.pull.fork && route.when?.not?.branches) return FROM_A_FORK;
  if (route.plan || route.from) return fit(route.when ?? {}, 'permits', files, facts);
  const policy = files.present.find(({ path }) => isPolicyFile(path, facts.policyFiles));
  if (policy)
    return { holds: false, reason: `A route with no approval never covers ${policy.path}.` };
  const found = fit(route.when ?? {}, 'permits', files, facts);
  return found.holds ? { ...found, reason: `${found.reason} That needs no approval.` } : found;
}

function approvalsSentence({ count: needed = 1 }: Route, approvals: Tally): string {
  const { holds, counted, approvers, notes } = approvals;
  if (holds) return `It is approved by ${listed(counted)}.`;
  const missing = needed - counted.length;
  const more = counted.length > 0 ? 'more approval' : 'approval';
  const wanted = `${counted.length > 0 ? `After ${listed(counted)}, it` : 'It'} needs ${count(missing, more)}`;
  const ask =
    approvers.length > 0
      ? `${wanted} of the diff, from ${listed(approvers.map(described), 8, 'or')}.`
      : `${wanted}, and nobody is left who may give one: the author and the families that wrote the change do not count. Have someone else make this change, or name more approvers in the base's config.`;
  return [ask, ...notes.slice(0, 3)].join(' ');
}

function described(approver: string): string {
  const role = /^role:(.*)/.exec(approver)?.[1];
  if (role === undefined) return approver;
  return `anyone with the role ${role}${role === 'admin' ? '' : ' or above'}`;
}

/** The ruling of a rule whose routes have been judged. */
export function routesRuling(
  routes: readonly JudgedRoute[],
  files: RuleFiles,
  facts: AssessedFacts,
): Ruling {
  const children = routes.map(({ node }) => node);
  const held = routes.find(({ holds }) => holds);
  if (held) return { ...ruled('passed', held.node.reason, held.plan?.warnings), children };

  const open = routes.filter(({ isOpen }) => isOpen);
  const ways = open.map((route) => ({ route, step: stepOf(route, facts) }));
  // An agent takes the step that it can. A fork's votes would not count, so there a person leads.
  const lead = facts.pull.fork
    ? ways.find(({ route }) => !route.plan)
    : ways.find(({ step }) => step.actor === 'agent');
  const { route: first, step = FOR_A_PERSON } = lead ?? ways[0] ?? {};
  const reasons = (first ? [first, ...open.filter((route) => route !== first)] : routes).map(
    ({ node }) => node.reason,
  );
  const closed = `No route is open to this change. ${reasons.join(' ')} Split the change, or add a route to the base's config.`;
  return failed(first ? reasons.join(' Or: ') : closed, {
    ...step,
    files: files.present.map(({ path }) => path),
    children,
    ...waysOf(routes),
  });
}

/** Who could make one of these routes hold, and what a forge could be asked to that end. */
export function waysOf(routes: readonly JudgedRoute[]): Pick<Ruling, 'approvers' | 'questions'> {
  const waiting = routes.flatMap(({ approvals }) =>
    approvals?.holds === false ? approvals.approvers : [],
  );
  return {
    approvers: [...new Set(waiting)],
    questions: routes.flatMap(({ questions }) => questions),
  };
}

type Step = Pick<Ruling, 'actor' | 'next' | 'command'>;

export const FOR_A_PERSON: Step = { actor: 'human', next: 'escalate_human', command: null };

/** An agent with no logins approves a diff by verifying it, and a verification belongs to a plan. */
function stepOf({ plan, approvals }: JudgedRoute, facts: AssessedFacts): Step {
  if (plan?.status === 'failed')
    return { actor: plan.actor, next: plan.next, command: plan.command };
  const { config, pull, linked, base, head } = facts;
  const agent = approvals?.approvers.find(
    (name) => Object.hasOwn(config.agents, name) && !config.agents[name]?.logins,
  );
  if (agent === undefined || pull.fork) return FOR_A_PERSON;
  const proposal = (linked.find(({ usable }) => usable) ?? linked[0])?.records.proposal;
  if (!proposal) return { actor: 'agent', next: 'create_proposal', command: proposeCommand(facts) };
  const asks = isProgram(config, agent);
  const command = shellCommand(
    ...[
      'corrum',
      'verify',
      ...(asks ? ['--run'] : []),
      '--proposal',
      proposal.amends ?? proposal.id,
    ],
    ...['--agent', agent, '--base', base, ...(head === undefined ? [] : ['--head', head])],
  );
  return { actor: asks ? 'agent' : 'human', next: 'request_review', command };
}
