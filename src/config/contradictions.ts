// Faults that no single value shows: settings that are valid alone and contradict each other.
import { isProgram } from '../text/approvers.js';
import { didYouMean } from '../text/nearest.js';
import { listed } from '../text/phrases.js';
import { hasKey } from '../text/ssh-keys.js';
import { agentFaults } from './agents.js';
import { approvalFaults } from './approval-faults.js';
import { keyName, valueAt, type Fault, type Table } from './layer.js';
import { LEVELS, type Check } from './routine.js';
import { withPreset, type Config } from './schema.js';

/** The key of a check that is at fault, and the rest of a sentence about the check. */
type CheckFault = [key: string, complaint: string] | undefined;

/** `written` holds only what the files set, without the defaults. */
export function* contradictions(config: Config, written: Table): Generator<Fault> {
  const agents = Object.keys(config.agents);
  for (const key of ['default_planner', 'default_reviewers', 'arbiters'] as const) {
    for (const name of [config.roles[key]].flat().filter((name) => !agents.includes(name))) {
      const advice = didYouMean(name, agents) || ` Add an [agents.${name}] table.`;
      yield { path: ['roles', key], message: `roles.${key} names no agent: "${name}".${advice}` };
    }
  }
  const folders = Object.entries(config.paths).filter(([key]) => key !== 'base_dir');
  for (const [key, folder] of folders) {
    const twin = folders.find(([other, same]) => other !== key && same === folder);
    if (twin && valueAt(written, ['paths', key]) !== undefined) {
      const message = `paths.${key} and paths.${twin[0]} are the same. Give each its own folder.`;
      yield { path: ['paths', key], message };
    }
  }
  yield* agentFaults(config.agents, written);
  yield* checkFaults(config);
  yield* keyFaults(config);
  yield* approvalFaults(config);
}

/** Checks that could not run as written, under any preset or none. */
function* checkFaults(config: Config): Generator<Fault> {
  for (const preset of [undefined, ...Object.keys(config.presets)]) {
    const { checks } = preset === undefined ? config : withPreset(config, preset);
    for (const [name, check] of Object.entries(checks)) {
      const [key, fault] =
        faultOf(name, check, checks) ??
        agentFault(check, config) ??
        waitFault(check, config.checks[name]) ??
        [];
      if (!key) continue;
      const table = [...(preset === undefined ? [] : ['presets', preset]), 'checks', name];
      yield { path: [...table, key], message: `${keyName(table)} ${fault ?? ''}` };
    }
  }
}

function faultOf(name: string, check: Check, checks: Config['checks']): CheckFault {
  const { kind, command, needs } = check;
  const others = Object.keys(checks).filter((other) => other !== name);
  if (kind === 'command' && !command) {
    return ['command', `has no command. Add one, or a built-in "kind".${didYouMean(name, others)}`];
  }
  if (kind !== 'command' && kind !== 'audit' && command) {
    return ['command', `is of kind "${kind}", which runs no command. Remove one of the two.`];
  }
  if (check.sarif && !command) return ['sarif', 'has no command that could write its SARIF file.'];
  if (kind !== 'review' && (kind === 'github') !== (check.wait_for !== undefined)) {
    return ['wait_for', 'needs both kind = "github" and wait_for = ["NAME"], or neither.'];
  }
  const unknown = needs.find((need) => !Object.hasOwn(checks, need));
  if (unknown) {
    const advice =
      didYouMean(unknown, others) || ` The other checks are: ${listed(others, 20) || 'none'}.`;
    return ['needs', `needs "${unknown}", which is no check.${advice}`];
  }
  const cycle = cycleThrough(name, checks);
  return cycle && ['needs', `is in a cycle: ${cycle.join(' needs ')}. Remove one of these needs.`];
}

function agentFault({ kind, agent }: Check, config: Config): CheckFault {
  if (agent === undefined) return undefined;
  if (kind !== 'review') return ['agent', 'has an agent, which only kind = "review" asks.'];
  const programs = Object.keys(config.agents).filter((name) => isProgram(config, name));
  if (programs.includes(agent.toLowerCase())) return undefined;
  const advice = didYouMean(agent, programs) || ` Those are: ${listed(programs, 20) || 'none'}.`;
  return ['agent', `asks "${agent}", which is no agent with a cli, a command or an api.${advice}`];
}

/**
 * A review with `wait_for` passes when another job does. That job does not know this run's level or
 * preset, so the review must be the same at every level and under every preset.
 */
function waitFault(check: Check, plain: Check | undefined): CheckFault {
  if (check.kind !== 'review' || !check.wait_for || !check.enabled) return undefined;
  const waits = 'waits for a job that reviews alike at every level and under every preset';
  if (LEVELS.some((level) => !(plain ?? check).levels.includes(level)))
    return ['levels', `${waits}. Remove its levels, and narrow it with paths.`];
  const changed = (['enabled', 'kind', 'wait_for', 'agent', 'severity', 'paths'] as const).find(
    (key) => JSON.stringify(check[key]) !== JSON.stringify(plain?.[key]),
  );
  return changed && [changed, `${waits}. Set ${changed} in [checks], outside any preset.`];
}

function cycleThrough(start: string, checks: Config['checks']): string[] | undefined {
  const routes = new Map([[start, [start]]]);
  // A map's iteration also reaches what is added during it.
  for (const [name, route] of routes) {
    for (const need of checks[name]?.needs ?? []) {
      if (need === start) return [...route, start];
      if (!routes.has(need)) routes.set(need, [...route, need]);
    }
  }
  return undefined;
}

/** Settings under which a signature would prove nothing. */
function* keyFaults(config: Config): Generator<Fault> {
  const { corrum, rules, roles, agents, keys } = config;
  const holders = Object.entries(agents).flatMap(([name, agent]) =>
    (agent.keys ?? []).map((key) => ({ name, key })),
  );
  const [settingThatSigns] = [
    ...(rules.trust === 'signed' ? [['rules', 'trust']] : []),
    ...holders.map(({ name }) => ['agents', name, 'keys']),
    ...roles.maintainer_keys.map(() => ['roles', 'maintainer_keys']),
    ...(keys.receipts ?? []).map(() => ['keys', 'receipts']),
  ];
  if (settingThatSigns && corrum.project_id === undefined) {
    const message =
      'Signatures need corrum.project_id, which keeps them from being copied to another project. Set it to a name such as "owner/repo".';
    yield { path: settingThatSigns, message };
  }
  for (const { name, key } of holders) {
    const twin = holders.find((other) => hasKey([other.key], key) && other.name !== name);
    const path = ['agents', name, 'keys'];
    if (twin) {
      const message = `${name} and ${twin.name} have the same key. Give each its own: "corrum keygen".`;
      yield { path, message };
    }
    if (isProgram(config, name) && hasKey(keys.receipts ?? [], key)) {
      const message = `${name} has a key of keys.receipts, and so could vouch for people's approvals. Give it its own: "corrum keygen".`;
      yield { path, message };
    }
    if (isProgram(config, name) && hasKey(roles.maintainer_keys, key)) {
      const message = `${name} has a maintainer's key, and so could sign decisions. Give it its own: "corrum keygen".`;
      yield { path, message };
    }
  }
}
