// Reads a file's `locked`, and finds the other keys by which a project could get round those.
import { distinct } from '../collections.js';
import { CorrumError } from '../errors.js';
import { BUILT_IN_RULE, isGroupOrAgent } from '../text/approvers.js';
import { didYouMean } from '../text/nearest.js';
import { quoted } from '../text/phrases.js';
import type { Rule } from './approvals.js';
import { BUILT_IN_AGENTS } from './defaults.js';
import { keyName, placeOf, type KeyPath, type Layer } from './layer.js';
import { LEVELS } from './routine.js';
import type { Config } from './schema.js';
import { keysAt } from './spelling.js';

const RISKY = ['approvals', BUILT_IN_RULE];

/** A table stands for its keys, or for the entries that this file and those `below` it have. */
export function lockedKeys(layer: Layer, below: readonly Layer[]): KeyPath[] {
  const entriesOf = (table: string): string[] => [
    ...keysAt([table]),
    ...[...below, layer].flatMap(({ values }) => Object.keys(values[table] ?? {})),
    ...(table === 'approvals' ? [BUILT_IN_RULE] : []),
    ...(table === 'agents' ? Object.keys(BUILT_IN_AGENTS) : []),
  ];
  const tables = keysAt([]);
  const known = tables.flatMap((table) =>
    table === 'exempt' ? [[table]] : entriesOf(table).map((key) => [table, key]),
  );
  const refuse = (fault: string): CorrumError =>
    new CorrumError('invalid_config', `locked ${fault}`, placeOf([layer], ['locked']));

  const keys = [layer.values.locked].flat().flatMap((written) => {
    if (typeof written !== 'string')
      throw refuse('must be a list of keys, such as ["approvals.payments", "rules.trust"].');
    const fits = (name: string): boolean => comparable(name) === comparable(written);
    const exact = known.filter((path) => keyName(path) === written);
    const found = known.filter((path) => fits(keyName(path)) || fits(path[0] ?? ''));
    if (found.length > 0 || tables.some(fits)) return exact.length > 0 ? exact : found;
    const names = known.map(keyName);
    const meant = names.find(
      (name) => name.endsWith(`.${written}`) || written.startsWith(`${name}.`),
    );
    const advice = meant ? ` Write "${meant}".` : didYouMean(written, names);
    throw refuse(
      `names ${quoted(written)}, which is no table or key, and no entry that this file or what it extends has.${advice}`,
    );
  });
  // The triggers are the built-in rule's conditions.
  const hasRisky = keys.some((path) => keyName(path) === keyName(RISKY));
  return [...keys, ...(hasRisky ? keysIn('triggers') : [])];
}

function comparable(name: string): string {
  return name.trim().replaceAll('_', '').toLowerCase();
}

function keysIn(table: string, ...except: string[]): KeyPath[] {
  return keysAt([table]).flatMap((key) => (except.includes(key) ? [] : [[table, key]]));
}

function paths(...names: string[]): KeyPath[] {
  return names.map((name) => name.split('.'));
}

/** Each of these switches the whole gate off, or waives it for one change. */
const WAYS_OUT = paths(
  ...['corrum.enabled', 'corrum.mode', 'github.skip_label', 'github.skip_label_from'],
);

/** These decide whose approval counts, and which files need none because they are records. */
const COUNTING = [
  ...paths('rules.trust', 'rules.contributors_may_approve', 'rules.detect_authors'),
  ...paths('rules.blocking_severities', 'rules.fork_approvals', 'rules.guard_setup'),
  ...paths('roles.allow_same_family', 'keys.receipts'),
  ...keysIn('paths'),
];

/** Whoever locks this has chosen who reviews plans. */
export const REVIEWERS = ['roles', 'default_reviewers'];

/** The locked keys and all that they rest on. `shared` is the config that locks them. */
export function coveredKeys(locked: readonly KeyPath[], shared: Config, own: Config): KeyPath[] {
  const covered = new Map(locked.map((path) => [keyName(path), path]));
  // A map's iteration also reaches what is added during it.
  for (const path of covered.values())
    for (const other of restsOn(path, shared, own)) covered.set(keyName(other), other);
  return [...covered.values()];
}

function restsOn(path: KeyPath, shared: Config, own: Config): KeyPath[] {
  const [table, key = ''] = path.map(String);
  const agents = Object.keys(shared.agents).map((name) => ['agents', name]);
  switch (keyName(path)) {
    case keyName(REVIEWERS):
      return [
        ...[...keysIn('roles', 'default_planner', 'arbiter_strategy'), ...keysIn('rules')],
        ...agents,
      ];
    case 'triggers.keywords':
    case 'triggers.weak_keywords':
      return [
        ...paths('triggers.weak_keywords', 'rules.auto_skip_trivial', 'rules.trivial_patterns'),
        ...[RISKY, ['exempt']],
      ];
    case 'rules.codeowners':
      return [...WAYS_OUT, ...(shared.rules.codeowners ? COUNTING : [])];
    case 'github.skip_label_from':
      return groupsAndAgents(shared.github.skip_label_from ?? []);
  }
  switch (table) {
    case 'triggers':
      return [RISKY, ['exempt']];
    case 'approvals':
      return [...WAYS_OUT, ...COUNTING, ...namedBy(shared.approvals[key])];
    case 'groups':
      return groupsAndAgents(shared.groups[key] ?? []);
    case 'rules':
    case 'roles':
      return WAYS_OUT;
    case 'checks':
      return aroundCheck(key, shared, own);
    case 'routine':
      return inPresets(shared, own, [
        ['routine', key],
        ...(key === 'default_level' ? [['level']] : []),
      ]);
    default:
      return [];
  }
}

/** The built-in rule asks for a plan unless the config says otherwise. */
function namedBy(rule: Rule = { any: [{ plan: true }], veto: [] }): KeyPath[] {
  const { when, any, veto } = rule;
  const authors = [when, ...any.map((route) => route.when)].flatMap((condition) => [
    ...(condition?.authors ?? []),
    ...(condition?.not?.authors ?? []),
  ]);
  const approvers = any.flatMap(({ from = [] }) => from);
  return [
    ...groupsAndAgents([...approvers, ...veto, ...authors]),
    ...(any.some(({ plan }) => plan) ? [REVIEWERS] : []),
  ];
}

/** Each name is locked as a group and as an agent, so that a project cannot define it as either. */
function groupsAndAgents(entries: readonly string[]): KeyPath[] {
  return entries.filter(isGroupOrAgent).flatMap((name) => [
    ['groups', name],
    ['agents', name],
  ]);
}

function aroundCheck(name: string, shared: Config, own: Config): KeyPath[] {
  const { needs = [], levels = LEVELS, kind } = shared.checks[name] ?? {};
  const goesByLevel = distinct(levels).length < LEVELS.length;
  return [
    ...needs.map((need) => ['checks', need]),
    ...inPresets(shared, own, [['checks', name]]),
    ...(goesByLevel ? [['routine', 'default_level']] : []),
    ...(kind === 'review' ? [REVIEWERS] : []),
  ];
}

/** A shared preset stays as it is, and the project's own leave these keys alone. */
function inPresets(shared: Config, own: Config, keys: readonly KeyPath[]): KeyPath[] {
  return Object.keys(own.presets).flatMap((name) =>
    Object.hasOwn(shared.presets, name)
      ? [['presets', name]]
      : keys.map((key) => ['presets', name, ...key]),
  );
}
