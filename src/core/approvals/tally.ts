// Whose approval counts for a list of approvers, and whose does not and why.
import { agentWithLogin, approversIn, isTeam, isTeamOrRole } from '../../text/approvers.js';
import { bearsOnFiles, type AssessedFacts } from '../gate/requirement.js';
import type { ResultNode } from '../result.js';
import { familyOf } from '../roles.js';
import { verificationsOf } from '../verification.js';
import { isObjection, type Ballot } from '../votes.js';
import type { RuleFiles } from './conditions.js';
import { anyOf, isAmong, isAuthor, teamDoubt, type Answer } from './membership.js';
import type { Question, Role } from './people.js';
import { lapseOf, requestsChanges, reviewersOf } from './reviews.js';
import { familiesOfAccount } from './writers.js';

/** One review or verification, held against one list. */
interface Approval {
  /** A login or an agent. */
  name: string;
  /** The same for all logins and records of one agent, so that it counts once. */
  identity: string;
  isListed: Answer;
  /** Why it would not count, whoever is listed. */
  fault?: string;
  /** The login's role, if it was looked up. */
  role?: Role;
}

export interface Tally {
  holds: boolean;
  /** Whose approvals count. */
  counted: string[];
  /** Those on the list who could still approve. */
  approvers: string[];
  /** What could not be read, and why approvals do not count. */
  notes: string[];
  nodes: ResultNode[];
  /** Empty unless their answers could reach the count. */
  questions: Question[];
}

export function tally(
  from: readonly string[],
  needed: number,
  files: RuleFiles,
  facts: AssessedFacts,
): Tally {
  const entries = approversIn(from, facts.config.groups);
  const all = [...forgeApprovals(entries, files, facts), ...verifications(entries, files, facts)];
  const valid = all.filter(({ fault, isListed }) => !fault && isListed.holds !== false);
  const sure = valid.filter(({ isListed }) => isListed.holds);
  const counted = new Map(sure.map(({ identity, name }) => [identity, name]));
  const holds = counted.size >= needed;
  const isReachable = new Set(valid.map(({ identity }) => identity)).size >= needed;

  const nodes = all.map(nodeOf);
  const lost = all.filter(({ fault, isListed }) => fault && isListed.holds !== false);
  const unlisted = all.filter(({ fault, isListed }) => !fault && isListed.holds === false);
  const doubts = [
    facts.people.reviewsUnknown,
    ...entries.filter(isTeam).map((team) => teamDoubt(team, facts)),
    ...valid.map(({ isListed }) => isListed.doubt),
  ].filter((doubt) => doubt !== undefined);
  return {
    holds,
    counted: [...counted.values()],
    approvers: entries.filter((entry) => couldApprove(entry, counted, facts)),
    notes: [
      ...new Set(doubts),
      ...[...lost, ...unlisted].map(nodeOf).map(({ name, reason }) => `${name}: ${reason}`),
    ],
    nodes,
    questions:
      holds || !isReachable ? [] : valid.flatMap(({ isListed }) => isListed.questions ?? []),
  };
}

function nodeOf({ name, isListed, fault, role }: Approval): ResultNode {
  if (isListed.holds === false) {
    const reason = role
      ? `Has the role ${role}, and is not among the approvers.`
      : 'Not among the approvers.';
    return { name, status: 'skipped', reason };
  }
  if (fault ?? isListed.doubt)
    return { name, status: 'failed', reason: fault ?? isListed.doubt ?? '' };
  return isListed.holds
    ? { name, status: 'passed', reason: 'The approval counts.' }
    : { name, status: 'skipped', reason: 'Not looked up, since it could not change the result.' };
}

function couldApprove(entry: string, counted: Map<string, string>, facts: AssessedFacts): boolean {
  if (isTeamOrRole(entry)) return true;
  const login = entry.replace(/^@/, '');
  const agent = entry === login ? entry : agentWithLogin(facts.config, login);
  return !counted.has(agent ?? entry) && !involvement(agent, [login], facts);
}

function forgeApprovals(entries: string[], files: RuleFiles, facts: AssessedFacts): Approval[] {
  const reviewers = reviewersOf(facts.people);
  const objecting = reviewers
    .filter(requestsChanges)
    .map(({ login }) => agentWithLogin(facts.config, login));
  return reviewers.map((reviewer) => {
    const { login } = reviewer;
    const agent = agentWithLogin(facts.config, login);
    const twin =
      agent && objecting.includes(agent) ? 'Another of its logins requests changes.' : undefined;
    return {
      name: login,
      identity: agent ?? `@${login}`,
      isListed: isAmong(login, entries, facts),
      role: facts.people.roles.get(login),
      fault:
        involvement(agent, [login], facts) ??
        lapseOf(reviewer, files, facts) ??
        twin ??
        contributorsDoubt(facts),
    };
  });
}

/** The ballots on this diff, under any linked plan. */
export function ballotsOnDiff({ linked, fingerprint, config }: AssessedFacts): Ballot[] {
  return linked.flatMap((plan) => verificationsOf(plan, fingerprint, config));
}

export function isAgentAmong(
  agent: string,
  entries: readonly string[],
  facts: AssessedFacts,
): Answer {
  const { agents, groups } = facts.config;
  const byLogin = (agents[agent]?.logins ?? []).map((login) => isAmong(login, entries, facts));
  return anyOf([{ holds: approversIn(entries, groups).includes(agent) }, ...byLogin]);
}

function verifications(entries: string[], files: RuleFiles, facts: AssessedFacts): Approval[] {
  return ballotsOnDiff(facts).map((ballot) => ({
    name: ballot.agent,
    identity: ballot.agent,
    isListed: isAgentAmong(ballot.agent, entries, facts),
    fault:
      involvement(ballot.agent, [ballot.agent], facts) ??
      recordFault(ballot, files, facts) ??
      contributorsDoubt(facts),
  }));
}

function recordFault(
  { agent, vote, counted, cause }: Ballot,
  files: RuleFiles,
  { config }: AssessedFacts,
): string | undefined {
  if (isObjection(vote)) return 'Its verification objects to this diff.';
  if (!counted || vote !== 'APPROVE')
    return `Its verification does not count. ${cause ?? ''}`.trimEnd();
  if (config.agents[agent]?.logins && !(counted.signed && counted.change))
    return 'It has logins, so it counts only by a review on the forge, or by a signed verification of this diff.';
  const record = files.present.find(({ isRecord }) => isRecord);
  return record && `A verification is of the code, and not of ${record.path}.`;
}

/** While the commits cannot be read, any approver may have written one. */
function contributorsDoubt({ config, people }: AssessedFacts): string | undefined {
  return config.rules.contributors_may_approve ? undefined : people.contributorsUnknown;
}

/** Why someone is too close to the change to approve it. */
function involvement(
  agent: string | undefined,
  names: readonly string[],
  facts: AssessedFacts,
): string | undefined {
  const { config, writers, linked } = facts;
  const logins = [...names, ...((agent && config.agents[agent]?.logins) || [])];
  if (logins.some((login) => isAuthor(login, facts))) return 'The author never counts.';
  if (
    !config.rules.contributors_may_approve &&
    logins.some((login) => facts.people.contributors.includes(login))
  )
    return 'Whoever wrote or committed one of the commits does not count.';
  if (config.roles.allow_same_family) return undefined;
  const own = logins.flatMap((login) => familiesOfAccount(login, config));
  const families = agent === undefined ? own : [familyOf(config, agent), ...own];
  const planners = linked
    .filter((plan) => bearsOnFiles(plan, facts))
    .map(({ planner }) => ({
      family: familyOf(config, planner),
      evidence: `${planner} is the planner`,
    }));
  const writer = [...planners, ...writers].find(({ family }) => families.includes(family));
  return writer && `Its family, ${writer.family}, wrote the change: ${writer.evidence}.`;
}
