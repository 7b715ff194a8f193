// From a verdict to a merge. The command line and the workflow both go this way.
import { isDeepStrictEqual } from 'node:util';
import { unskipped, type CheckPlan } from '../checks/plan.js';
import type { ChecksResult } from '../checks/result.js';
import { HISTORY_FILE, type RoutineState } from '../checks/state.js';
import type { Config } from '../config/schema.js';
import { isBranchDeletable, requireOpen, whatChanged } from '../core/merge.js';
import type { PullRequest } from '../core/pull-request.js';
import type { GateResult, Warning } from '../core/result.js';
import { CorrumError, toCorrumError } from '../errors.js';
import type { Forge } from '../forge/forge.js';
import type { LocalState } from '../repo/state.js';
import { timestamp } from '../text/dates.js';
import { listed, quoted } from '../text/phrases.js';

/** Field names are the public JSON contract. */
export interface MergeResult {
  schema_version: 1;
  status: 'planned' | 'merged' | 'blocked' | 'cancelled';
  pull_request: { number: number; title: string; branch: string; base: string; head: string };
  method: Config['merge']['method'];
  delete_branch: boolean;
  gate: GateResult;
  /** The names of the checks that the change calls for. */
  planned_checks: string[];
  /** Null when they did not run. */
  checks: ChecksResult | null;
  merge_commit: string | null;
  branch_deleted: boolean;
  warnings: Warning[];
}

/** Describes the merge before any check has run. */
export function plannedMerge(
  pull: PullRequest,
  gate: GateResult,
  config: Config,
  plan: CheckPlan,
): MergeResult {
  const { number, title, branch, baseBranch: base, head } = pull;
  return {
    schema_version: 1,
    // Warn mode lets a job pass, but what the gate blocks is never merged.
    status: gate.verdict === 'pass' ? 'planned' : 'blocked',
    pull_request: { number, title, branch, base, head },
    method: config.merge.method,
    delete_branch: config.merge.delete_branch && isBranchDeletable(pull),
    gate,
    planned_checks: unskipped(plan).map(({ name }) => name),
    checks: null,
    merge_commit: null,
    branch_deleted: false,
    warnings: [],
  };
}

/**
 * Merges `pull`, which passed under `config`, unless something that this pass rests on has changed.
 * Checks and people take their time, so `fresh` is a second verdict, on the base as it is now.
 */
export async function mergeIfUnchanged(
  forge: Forge,
  pull: PullRequest,
  config: Config,
  fresh: { result: GateResult; config: Config },
): Promise<{ merge_commit: string; branch_deleted: boolean; warnings: Warning[] }> {
  if (fresh.result.verdict !== 'pass')
    throw outdated('The base or the reviews changed, and the gate now blocks.');
  if (!isDeepStrictEqual(fresh.config, config)) throw outdated("The base's config changed.");
  // This is read last, since the forge can be told which head to expect, but not which base.
  const live = await forge.pullRequest(pull.number);
  requireOpen(live);
  const changed = whatChanged(pull, live);
  if (changed) throw outdated(changed);

  const commit = await forge.merge(pull, config.merge.method);
  const deleting = config.merge.delete_branch && isBranchDeletable(pull);
  const kept = deleting
    ? await deleteBranch(forge, pull).catch((thrown: unknown) => toCorrumError(thrown).message)
    : undefined;
  const message = `The branch ${quoted(pull.branch)} was not deleted. ${kept}`;
  return {
    merge_commit: commit,
    branch_deleted: deleting && !kept,
    warnings: kept ? [{ code: 'branch_kept', message }] : [],
  };
}

/** Deletes the merged branch, or says why it has to stay. */
async function deleteBranch(forge: Forge, pull: PullRequest): Promise<string | undefined> {
  const { branch, head, number } = pull;
  const sides = ['base', 'head'] as const;
  const open = await Promise.all(sides.map((side) => forge.openPullRequests(side, branch)));
  const others = open.flat().filter((other) => other !== number);
  if (others.length > 0) return `That would close ${listed(others.map((other) => `#${other}`))}.`;
  const tip = await forge.branchTip(branch);
  // The repository's own setting may have deleted it.
  if (tip === undefined) return undefined;
  if (tip !== head) return 'It has commits that were not merged.';
  await forge.deleteBranch(branch);
  return undefined;
}

function outdated(cause: string): CorrumError {
  const advice = 'That happened after the verdict, so nothing was merged. Try again.';
  return new CorrumError('wrong_status', `${cause} ${advice}`);
}

/** A full disk must not make a merge that was made look like a failure. */
export function recordRun(store: LocalState, run: RoutineState): Warning[] {
  const now = timestamp(new Date());
  if (store.append(HISTORY_FILE, { ...run, updated_at: now, completed_at: now })) return [];
  const message = `The run is not in the history: corrum/${HISTORY_FILE} in the git directory cannot be written.`;
  return [{ code: 'run_not_recorded', message }];
}
