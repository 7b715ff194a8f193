// Drafts a scope for a record, where the reviewers see it.
import { draftScope } from '../core/draft-scope.js';
import { ownFileTest } from '../core/scope.js';
import { isPolicyFile } from '../core/triggers.js';
import type { Project } from '../project/project.js';
import { isMarkdown } from '../records/plans/formats.js';
import { filesNamedIn } from '../records/plans/named-files.js';
import type { Plan } from '../records/plans/read-plan.js';
import { globFor } from '../text/glob.js';
import { codeChanges, type Change } from './change.js';

export async function scopeFromDiff(change: Change, project: Project): Promise<string[]> {
  const { to, changes } = await change.own();
  const paths = codeChanges(changes, project.layout).map(({ path }) => path);
  return scopeOfPaths(paths, await change.repository.pathsOf(to), change);
}

/** Until the diff holds more than notes, the files that the plan names are all there is to go by. */
export async function scopeForPlan(
  change: Change,
  { layout }: Project,
  plan: Plan,
): Promise<{ scope: string[]; origin: string }> {
  const { to, changes } = await change.own();
  const isOwn = ownFileTest([{ sources: [plan] }]);
  const changed = codeChanges(changes, layout)
    .map(({ path }) => path)
    .filter((path) => !isOwn(path) || isPolicy(path, change));
  const existing = await change.repository.pathsOf(to);
  if (!changed.every(isMarkdown))
    return { scope: scopeOfPaths(changed, existing, change), origin: 'the diff' };

  // A plan often mentions the policy, and seldom means to change it.
  const named = (await filesNamedIn(plan, existing)).filter(
    (path) => !isOwn(path) && !isPolicy(path, change) && !layout.parse(path),
  );
  const paths = [...new Set([...changed, ...named])].sort();
  return { scope: scopeOfPaths(paths, existing, change), origin: 'the files that it names' };
}

/** A scope may have to name a policy file exactly, so no folder stands for one. */
export function scopeOfPaths(paths: string[], existing: string[], change: Change): string[] {
  const exact = paths.filter((path) => isPolicy(path, change)).map(globFor);
  return [...new Set([...draftScope(paths, existing), ...exact])];
}

function isPolicy(path: string, { policy, configFile }: Change): boolean {
  return isPolicyFile(path, [configFile, ...policy.files, ...policy.guarded]);
}
