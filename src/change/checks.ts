import { planChecks, UNTOUCHED, type CheckPlan, type Selection } from '../checks/plan.js';
import type { Config } from '../config/schema.js';
import type { Warning } from '../core/result.js';
import { Layout } from '../records/layout.js';
import { diff, type Diff } from '../repo/diff.js';
import type { Repository } from '../repo/repository.js';
import { idlePatterns } from '../text/glob.js';
import { listed, quoted } from '../text/phrases.js';
import { codeChanges, type Change } from './change.js';
import { signalsIn } from './rule-facts.js';

/** Which checks to run. The labels and the title come from the pull request. */
export type CheckSelection = Omit<Selection, 'labels' | 'task'>;

/**
 * The checks that the base's config asks of a change. Unlike the gate it needs no merge, so it
 * works on a branch that conflicts with its base. `fixed` is the snapshot after fixes, if any ran.
 */
export async function checksFor(
  change: Change,
  selection: CheckSelection,
  fixed?: string,
): Promise<{ plan: CheckPlan; config: Config; checked: Diff }> {
  const { repository, request, pull, base, configFile: file } = change;
  const opened = await (request.merged === undefined ? change.own() : change.merged());
  const { from } = opened;
  const checked = fixed
    ? { from, to: fixed, changes: await diff(repository, from, fixed) }
    : opened;
  const policy = await change.workingPolicy();
  const { config, files, guarded, hasConfig } = policy;
  const paths = checked.changes.map(({ path }) => path);
  const code = codeChanges(checked.changes, new Layout(config));
  const levels = [
    selection.level,
    config.routine.default_level,
    ...Object.values(config.presets).flatMap(({ level, routine }) => [
      level,
      routine?.default_level,
    ]),
  ];
  const wanted = levels.includes('auto') ? config.triggers.signals : [];
  const plan = planChecks(
    config,
    { ...selection, labels: pull.labels, task: pull.title },
    {
      paths,
      code,
      signals: await signalsIn(repository, { ...checked, changes: code }, wanted),
      policyFiles: hasConfig ? [...files, ...guarded] : [],
    },
  );
  if (policy === change.policy && paths.includes(file)) {
    const message = `The checks are those of ${base.name}. This edit takes effect once it is merged.`;
    plan.warnings.push({ code: 'base_config', message, file });
  }
  plan.warnings.push(...(await idlePaths(plan, repository, checked.to)));
  return { plan, config, checked };
}

/** A misspelt pattern skips its check for ever, and that looks like a pass. */
async function idlePaths(
  plan: CheckPlan,
  repository: Repository,
  tree: string,
): Promise<Warning[]> {
  const skipped = plan.checks.filter(({ skip }) => skip === UNTOUCHED);
  if (skipped.length === 0) return [];
  const files = await repository.pathsOf(tree);
  return skipped.flatMap(({ name, paths = [] }) => {
    const idle = idlePatterns(paths, files).map((pattern) => quoted(pattern));
    const message = `${name} is skipped, and no file matches ${listed(idle)} in checks.${name}.paths. Mend that if it is misspelt; patterns start at the root.`;
    return idle.length > 0 ? [{ code: 'idle_pattern', message }] : [];
  });
}
