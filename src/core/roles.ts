import { sum } from '../collections.js';
import type { Config } from '../config/schema.js';
import { isProgram } from '../text/approvers.js';
import { didYouMean } from '../text/nearest.js';
import { quoted } from '../text/phrases.js';
import { isOutsider } from './locks.js';

// It is defined in `text/` so that the config's validation can use it too.
export { isProgram };

export function isAgent(config: Config, name: string): boolean {
  return Object.hasOwn(config.agents, name);
}

/** What to tell someone who named an agent that the config does not have. */
export function unknownAgent(config: Config, name: string): string {
  const known = Object.keys(config.agents);
  const advice =
    didYouMean(name, known) ||
    ` Use ${known.join(', ')}, or add it to [agents] in the base's config.`;
  return `${quoted(name)} is not a configured agent.${advice}`;
}

export function familyOf(config: Config, agent: string): string {
  return (config.agents[agent]?.model_family ?? agent).toLowerCase();
}

export function isPerson(config: Config, name: string): boolean {
  return (
    !isProgram(config, name) &&
    !config.agents[name]?.logins?.some((login) => login.endsWith('[bot]'))
  );
}

/** An agent with logins and no program speaks through its reviews on the forge. */
export function isOnForge(config: Config, name: string): boolean {
  return !!config.agents[name]?.logins && !isProgram(config, name);
}

/** Whether an agent may review this planner's work. `writers` are further families that wrote it. */
export function isIndependent(
  config: Config,
  agent: string,
  planner: string,
  writers: readonly string[] = [],
): boolean {
  if (!isAgent(config, agent) || isOutsider(config, agent)) return false;
  const involved = [familyOf(config, planner), ...writers];
  return config.roles.allow_same_family || !involved.includes(familyOf(config, agent));
}

/** The panel before anyone has voted. */
export function invitedPanel(
  config: Config,
  planner: string,
  named: readonly string[],
  writers: readonly string[] = [],
): string[] {
  const independent = (agent: string): boolean => isIndependent(config, agent, planner, writers);
  const defaults = [...new Set(config.roles.default_reviewers)];
  const kept = defaults.filter(independent);
  const substitutes = Object.keys(config.agents)
    .filter((agent) => independent(agent) && !kept.includes(agent) && !isOnForge(config, agent))
    .slice(0, defaults.length - kept.length);
  return [...new Set([...kept, ...substitutes, ...named.filter(independent)])];
}

/** Who may settle a split of this panel, in the config's order. */
export function eligibleArbiters(
  config: Config,
  planner: string,
  panel: readonly string[],
  writers: readonly string[],
): string[] {
  const barred = writers.filter((family) => family !== familyOf(config, planner));
  const seated = new Set([...panel.map((agent) => familyOf(config, agent)), ...barred]);
  const free = config.roles.arbiters.filter((agent) => !seated.has(familyOf(config, agent)));
  const unrelated = free.filter((agent) => !sharesFamily(config, agent, planner));
  return unrelated.length > 0 || !config.roles.planner_may_arbitrate ? unrelated : free;
}

export function sharesFamily(config: Config, one: string, other: string): boolean {
  return familyOf(config, one) === familyOf(config, other);
}

/**
 * Whom to ask among the eligible. `reviewed` gives the number of other proposals that an agent has
 * reviewed: file names tell that, so the choice is the same in the gate as on a laptop.
 */
export function pickArbiter(
  eligible: readonly string[],
  { roles }: Config,
  reviewed: (agent: string) => number,
): string | undefined {
  if (eligible.length < 2 || roles.arbiter_strategy === 'specific') return eligible[0];
  const turns = eligible.map(reviewed);
  return roles.arbiter_strategy === 'least-used'
    ? eligible[turns.indexOf(Math.min(...turns))]
    : eligible[sum(turns) % eligible.length];
}
