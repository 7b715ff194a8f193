import type { Check, Level } from '../config/routine.js';
import { withPreset, type Config } from '../config/schema.js';
import { complexityOf, isSource, type ChangedFile } from '../core/complexity.js';
import { hasSkipLabel, presetByLabel } from '../core/presets.js';
import type { SignalMatch, Warning } from '../core/result.js';
import { evaluateTriggers } from '../core/triggers.js';
import { CorrumError } from '../errors.js';
import { globList } from '../text/glob.js';
import { didYouMean } from '../text/nearest.js';
import { listed, quoted } from '../text/phrases.js';

export interface Selection {
  /** Only these checks and what they need, whatever their levels and paths. */
  names?: readonly string[];
  /** Only this group's checks, and what they need. */
  group?: string;
  /** Only checks of these kinds. A needed check of another kind is left out, and does not run. */
  kinds?: readonly string[];
  level?: Level | 'auto';
  preset?: string;
  labels?: readonly string[];
  /** What the change is for. Its keywords can raise the level "auto". */
  task?: string;
}

export interface PlannedCheck extends Check {
  name: string;
  /** Why it does not run. */
  skip?: string;
}

export const UNTOUCHED = 'None of its paths changed.';

export type Override = 'preset_label' | 'skip_label';

export interface CheckPlan {
  level: Level;
  preset: string | null;
  /** For the statistics. The skip label waives no check. */
  overrides: Override[];
  routine: Config['routine'];
  /** In the config's order. */
  checks: PlannedCheck[];
  /** The groups that have something to run. */
  groups: string[];
  warnings: Warning[];
}

interface Changed {
  /** Every changed path. Records are included, since a check may be about them. */
  paths: readonly string[];
  code: readonly ChangedFile[];
  signals?: readonly SignalMatch[];
  policyFiles: readonly string[];
}

/** Which checks a change calls for. */
export function planChecks(base: Config, selection: Selection, changed: Changed): CheckPlan {
  const labelled = selection.preset ? undefined : presetByLabel(base, selection.labels ?? []);
  const preset = selection.preset
    ? known('preset', selection.preset, Object.keys(base.presets))
    : labelled?.name;
  const config = preset ? withPreset(base, preset) : base;
  const asked = selection.level ?? config.routine.default_level;
  const level = asked === 'auto' ? levelFor(changed, selection.task ?? '', config) : asked;

  const checks = Object.entries(config.checks).map(([name, check]) => ({ ...check, name }));
  const names =
    selection.names?.map((name) => known('check', name, Object.keys(config.checks))) ?? [];
  const groups = [...new Set(checks.map(({ group }) => group))];
  const group = selection.group && known('group', selection.group, groups);
  const offered = checks.filter(
    (check) =>
      (names.length === 0 || names.includes(check.name)) && (!group || check.group === group),
  );
  const skipOf = (check: PlannedCheck): string | undefined =>
    names.includes(check.name) ? undefined : whySkipped(check, level, changed);
  const chosen = offered.filter((check) => !skipOf(check));

  const enabled = checks.filter((check) => check.enabled);
  const running = withNeeds(chosen, enabled);
  const isWanted = ({ kind }: PlannedCheck): boolean => selection.kinds?.includes(kind) ?? true;
  return {
    level,
    preset: preset ?? null,
    overrides: [
      ...(labelled ? (['preset_label'] as const) : []),
      ...(hasSkipLabel(base, selection.labels ?? []) ? (['skip_label'] as const) : []),
    ],
    routine: config.routine,
    checks: checks.filter(isWanted).flatMap((check) => {
      if (running.includes(check)) return [check];
      return offered.includes(check) ? [{ ...check, skip: skipOf(check) }] : [];
    }),
    groups: groups.filter((name) =>
      (selection.kinds ? running : chosen).some((check) => check.group === name && isWanted(check)),
    ),
    warnings: labelled ? [labelled.warning] : [],
  };
}

export function unskipped({ checks }: CheckPlan): PlannedCheck[] {
  return checks.filter(({ skip }) => !skip);
}

/** These checks, and those of `among` that they need, directly or through others. */
export function withNeeds(
  checks: readonly PlannedCheck[],
  among: readonly PlannedCheck[],
): PlannedCheck[] {
  const found = new Set(checks);
  // A set's iteration also reaches what is added during it.
  for (const { needs } of found) {
    for (const check of among) if (needs.includes(check.name)) found.add(check);
  }
  return [...found];
}

/**
 * Whether a check's key stands for its result. `cache = false` denies that, and so for every check
 * that may read this one's output.
 */
export function isKeyed(check: PlannedCheck, plan: CheckPlan): boolean {
  const commands = withNeeds([check], unskipped(plan)).filter(({ kind }) => kind === 'command');
  return check.kind === 'command' && commands.every(({ cache }) => cache);
}

/** The plan for the files that fixes have left. A check that was called for before still is. */
export function replanned(before: CheckPlan, after: CheckPlan): CheckPlan {
  const running = unskipped(before);
  const checks = after.checks.map(
    (check) => running.find(({ name }) => name === check.name) ?? check,
  );
  const dropped = running.filter((check) => !checks.includes(check));
  return { ...after, checks: [...checks, ...dropped] };
}

function whySkipped(
  { enabled, levels, paths }: Check,
  level: Level,
  changed: Changed,
): string | undefined {
  if (!enabled) return 'It is disabled.';
  if (!levels.includes(level)) return `It does not run at the level ${level}.`;
  return paths && !changed.paths.some(globList(paths, 'restricts')) ? UNTOUCHED : undefined;
}

/** Thorough for what needs review, light for fewer than ten lines of source, medium between. */
function levelFor({ code, signals, policyFiles }: Changed, task: string, config: Config): Level {
  if (
    evaluateTriggers({ task, files: code, signals, policyFiles }, { ...config, exempt: [] })
      .required
  )
    return 'thorough';
  return complexityOf(code.filter(({ path }) => isSource(path))) > 1 ? 'medium' : 'light';
}

function known(what: string, typed: string, names: readonly string[]): string {
  if (names.includes(typed)) return typed;
  const advice = didYouMean(typed, names) || ` It has ${listed(names, 20) || 'none'}.`;
  throw new CorrumError('usage', `The base's config has no ${what} ${quoted(typed)}.${advice}`);
}

/** The command that `--fix` runs for a check, if it has one. */
export function fixOf({ fix, kind, command }: PlannedCheck): string | undefined {
  return fix ?? (kind === 'audit' && !command ? 'npm audit fix' : undefined);
}
