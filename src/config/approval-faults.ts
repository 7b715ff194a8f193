// Rules that name nobody, that nobody could meet, or that would hold for everyone by mistake.
import {
  agentWithLogin,
  approversIn,
  BUILT_IN_RULE,
  isGroupOrAgent,
  isTeamOrRole,
} from '../text/approvers.js';
import { didYouMean } from '../text/nearest.js';
import { count, quoted } from '../text/phrases.js';
import type { Condition, Route } from './approvals.js';
import { keyName, type Fault, type KeyPath } from './layer.js';
import type { Config } from './schema.js';

export function* approvalFaults(config: Config): Generator<Fault> {
  yield* loginFaults(config);
  for (const [name, members] of Object.entries(config.groups)) {
    const path = ['groups', name];
    if (Object.hasOwn(config.agents, name)) yield fault(path, "has an agent's name. Rename it.");
    const inner = members.find((member) => Object.hasOwn(config.groups, member));
    if (inner) yield fault(path, `holds the group ${inner}. List that group's members instead.`);
    yield* unknownNames(members, path, config);
  }
  yield* unknownNames(config.github.skip_label_from ?? [], ['github', 'skip_label_from'], config);
  for (const [name, { when, any, veto }] of Object.entries(config.approvals)) {
    const path = ['approvals', name];
    if (when && name === BUILT_IN_RULE) {
      const complaint =
        'cannot be set: this rule fits when [triggers] do. Name your rule otherwise.';
      yield fault([...path, 'when'], complaint);
    }
    yield* conditionFaults(when, [...path, 'when'], config);
    yield* unknownNames(veto, [...path, 'veto'], config);
    for (const [at, route] of any.entries())
      yield* routeFaults(route, [...path, 'any', at], config);
  }
}

function fault(path: KeyPath, complaint: string): Fault {
  return { path, message: `${keyName(path)} ${complaint}` };
}

function* loginFaults({ agents }: Config): Generator<Fault> {
  const holders = new Map<string, string>();
  for (const [name, { logins = [] }] of Object.entries(agents)) {
    for (const login of new Set(logins)) {
      const twin = holders.get(login);
      if (twin) yield fault(['agents', name, 'logins'], `has ${login}, as ${twin} has. Keep one.`);
      holders.set(login, name);
    }
  }
}

function* unknownNames(
  entries: readonly string[],
  path: KeyPath,
  config: Config,
): Generator<Fault> {
  const known = [...Object.keys(config.groups), ...Object.keys(config.agents)];
  for (const entry of entries.filter((name) => isGroupOrAgent(name) && !known.includes(name))) {
    const advice =
      didYouMean(entry, known) || ` Add it to [groups], or write "@${entry}" for a login.`;
    yield fault(path, `names no group or agent: ${quoted(entry)}.${advice}`);
  }
}

function* conditionFaults(
  when: Condition | undefined,
  path: KeyPath,
  config: Config,
): Generator<Fault> {
  if (!when) return;
  if (when.not && Object.keys(when.not).length === 0)
    yield fault([...path, 'not'], 'is empty, so nothing would fit. Give it a condition.');
  for (const key of ['paths', 'only_paths', 'branches', 'base'] as const) {
    if (when[key]?.every((pattern) => pattern.startsWith('!')))
      yield fault([...path, key], 'only excludes, so it matches nothing. Put "**" first.');
  }
  // A plain name is a login here, so a misspelt group would switch its rule off.
  const groups = Object.keys(config.groups);
  for (const name of (when.authors ?? []).filter(
    (one) => /^[\w-]+$/.test(one) && !groups.includes(one),
  )) {
    const guess = didYouMean(name, groups);
    if (guess)
      yield fault(
        [...path, 'authors'],
        `names no group: ${quoted(name)}.${guess} For a login, write "@${name}".`,
      );
  }
  yield* conditionFaults(when.not, [...path, 'not'], config);
}

function* routeFaults(route: Route, path: KeyPath, config: Config): Generator<Fault> {
  const { when = {}, plan, from, count: needed } = route;
  if (!plan && !from && Object.keys(when).length === 0)
    yield fault(
      path,
      'is an empty route, which would let everything in. Give it plan, from or when.',
    );
  if (needed !== undefined && !from)
    yield fault([...path, 'count'], 'counts nobody. Add from = ["GROUP"] beside it.');
  yield* conditionFaults(when, [...path, 'when'], config);
  yield* unknownNames(from ?? [], [...path, 'from'], config);
  const most = mostApprovals(from ?? [], config);
  if ((needed ?? 0) > most) {
    const complaint = `is ${needed}, but its "from" can give only ${count(most, 'approval')}. Lower it, or name more people.`;
    yield fault([...path, 'count'], complaint);
  }
}

/** An agent and its logins are one approver. A team or a role may have any number. */
function mostApprovals(from: readonly string[], config: Config): number {
  const entries = approversIn(from, config.groups);
  if (entries.some(isTeamOrRole)) return Infinity;
  const holderOf = (entry: string): string =>
    (entry.startsWith('@') && agentWithLogin(config, entry.slice(1))) || entry;
  return new Set(entries.map(holderOf)).size;
}
