import { changeOf } from '../change/from-forge.js';
import { mergeIfUnchanged, plannedMerge, recordRun, type MergeResult } from '../change/merging.js';
import { freshState, type RoutineState } from '../checks/state.js';
import { requireOpen } from '../core/merge.js';
import type { Warning } from '../core/result.js';
import { toCorrumError } from '../errors.js';
import type { Forge } from '../forge/forge.js';
import { findPullRequest, requireCheckedOut } from '../project/clone.js';
import type { Location } from '../project/location.js';
import type { Signing } from '../project/signing.js';
import { withRepository } from '../repo/repository.js';
import { currentBranch, LocalState } from '../repo/state.js';
import { check, checkPlan, type CheckRequest } from './check.js';
import { gate, gateWithChecks } from './gate.js';
import { receiptInClone, warningsOfReceipt } from './receipt.js';

export { mergeIfUnchanged };

interface MergeOptions extends Signing {
  forge: Forge;
  /** Default: the one that is open for the current branch. */
  pullRequest?: number;
  dryRun?: boolean;
  checks: Pick<CheckRequest, 'level' | 'preset' | 'jobs' | 'cache' | 'progress' | 'remoteChecks'>;
  /** Asks a person. Absent when they have agreed beforehand. */
  confirm?: (summary: MergeResult) => Promise<boolean>;
}

/** Judges the pull request that is checked out, runs its checks, and merges it if all pass. */
export async function merge(location: Location, request: MergeOptions): Promise<MergeResult> {
  const { forge, confirm, signKey } = request;
  const layout = await withRepository(location.cwd, ({ layout }) => Promise.resolve(layout));
  const pr = request.pullRequest ?? (await findPullRequest(forge, currentBranch(layout.gitDir)));
  const pull = await forge.pullRequest(pr);
  requireOpen(pull);
  await requireCheckedOut(location, pull, 'normal');

  const change = { ...(await changeOf(location, forge, pull)), ...request.checks };
  const judged = await gateWithChecks(location, change);
  // An invalid config on the base gives no plan. Asking for the plan alone then reports its fault.
  const plan = judged.plan ?? (await checkPlan(location, change));
  const result = plannedMerge(pull, judged.result, judged.config, plan);
  if (forge.lacks?.expectedHead) {
    const message = `${forge.name} cannot be told which head to merge. Corrum looks just before and after, and fails if a push slipped in between, but cannot stop that.`;
    result.warnings.push({ code: 'forge_limit', message });
  }
  if (request.dryRun) return result;

  const { level, preset, overrides } = plan;
  const start = { pr, branch: pull.branch, level, preset, overrides, identity: '' };
  let run = freshState({ ...start, checks_pending: result.planned_checks });
  /** Gives the warnings so far, and one more if the history cannot be written. */
  const record = (ending: Partial<RoutineState>): Warning[] => [
    ...result.warnings,
    ...recordRun(new LocalState(layout.commonDir), { ...run, ...ending }),
  ];
  const blocked = (reason: string): Warning[] =>
    record({ status: 'blocked', final_status: 'blocked', blocked_reason: reason });
  if (result.status === 'blocked') return { ...result, warnings: blocked('The gate blocked it.') };

  const checked = await check(location, { ...change, history: false });
  run = checked.state;
  result.checks = checked.result;
  if (checked.result.verdict === 'blocked') {
    return { ...result, status: 'blocked', warnings: blocked(checked.result.reason) };
  }
  try {
    // The checks may leave new files, but a file that one of them rewrote is no longer the head's.
    await requireCheckedOut(location, pull, 'no');
    if (confirm) run.user_interventions++;
    if (confirm && !(await confirm(result))) {
      return { ...result, status: 'cancelled', warnings: record({ final_status: 'cancelled' }) };
    }
    // A forge remembers who set each label until the pull request is read again.
    await forge.pullRequest(pr);
    const last = await changeOf(location, forge, pull);
    const now = await gate(location, last);
    const merged = await mergeIfUnchanged(forge, pull, judged.config, now);
    const made = {
      forge,
      pull,
      commit: merged.merge_commit,
      base: last.base,
      inquiry: last.inquiry,
      signKey,
    };
    const asJudged = { ...location, shared: { commits: now.result.shared_policy } };
    merged.warnings.push(...(await warningsOfReceipt(pr, () => receiptInClone(asJudged, made))));
    const warnings = record({ final_status: 'merged', merge_commit: merged.merge_commit });
    return { ...result, ...merged, status: 'merged', warnings: [...warnings, ...merged.warnings] };
  } catch (thrown) {
    blocked(toCorrumError(thrown).message);
    throw thrown;
  }
}
