// Which commits of the main line are audited, and in what batches.
import pLimit from 'p-limit';
import type { FileChange } from '../../repo/diff.js';
import { cutsOf } from '../../repo/revisions.js';
import { pullFactsIn } from '../commit-message.js';
import { LONGEST_SERIES, Mainline, wereRebasedTogether } from '../mainline.js';
import {
  Auditor,
  type AuditedCommit,
  type AuditSetting,
  type DatedCommit,
  type Merge,
} from './auditor.js';

/** So many commits get their diffs from one process, and no more diffs are held in memory. */
const BATCH = 250;
/** While git answers about one merge, another can be judged. */
const AT_ONCE = 4;

export interface Walked {
  /** The commit that brought the config. Null if there is none, or the history is cut after it. */
  adopted: string | null;
  /** How many commits are left out because they are no later than that one. */
  before_adoption: number;
  /** The newest first. */
  commits: AuditedCommit[];
}

export type AuditProgress = (done: number, total: number) => void;

/** `since` is in seconds. */
export async function auditMainline(
  setting: AuditSetting,
  tip: string,
  since: number,
  progress?: AuditProgress,
): Promise<Walked> {
  const mainline = await Mainline.of(setting.repository, tip);
  const all = dated(mainline);
  const { adopted, end } = await adoption(all, setting);
  const line = all.slice(0, end);
  const total = line.filter(({ notBefore }) => notBefore >= since).length;

  const auditor = new Auditor(setting);
  const limit = pLimit(AT_ONCE);
  const commits: AuditedCommit[] = [];
  while (commits.length < total) {
    const merges: Merge[] = [];
    const stop = Math.min(commits.length + BATCH, total);
    for (let at = commits.length, last = line[at]; last && at < stop; last = line[at]) {
      const merge = await auditor.mergeAt(line, at, last);
      merges.push(merge);
      at += merge.commits.length;
    }
    const diffs = await diffsOf(merges, mainline);
    const judged = await limit.map(merges, async (merge) =>
      rowsOf(merge, await auditor.judge(merge, diffs.get(merge.commits[0].id))),
    );
    commits.push(...judged.flat());
    if (total > BATCH) progress?.(Math.min(commits.length, total), total);
  }
  await joinRebases(commits, line, auditor);
  return { adopted, before_adoption: all.length - end, commits: withSharedMoves(commits) };
}

/**
 * Gives each commit a time that is never before its parent's. A commit that is dated back could
 * otherwise hide from `--since`, or be judged by an older shared policy.
 */
function dated({ commits }: Mainline): DatedCommit[] {
  let notBefore = 0;
  return commits
    .toReversed()
    .map((commit) => ({
      ...commit,
      notBefore: (notBefore = Math.max(notBefore, commit.time || 0)),
    }))
    .reverse();
}

/**
 * Finds the oldest commit that has the config. The audit covers all before `line[end]`, also where
 * the config was later removed.
 */
async function adoption(
  line: readonly DatedCommit[],
  { repository, configFile }: AuditSetting,
): Promise<{ adopted: string | null; end: number }> {
  const oldest = line.at(-1);
  // What a shallow clone lacks may be any number of merges since the adoption.
  if (oldest && cutsOf(repository).has(oldest.id)) return { adopted: null, end: line.length };
  for (const [at, { id }] of [...line.entries()].reverse()) {
    try {
      if (await repository.tree(id).read(configFile, Infinity)) return { adopted: id, end: at };
    } catch {
      // This commit may have brought the config, so it is audited. Its row says what cannot be read.
      return { adopted: null, end: at + 1 };
    }
  }
  return { adopted: null, end: 0 };
}

/** Git gives up at the first missing object. Each merge then asks for its own diff, and fails alone. */
async function diffsOf(
  merges: readonly Merge[],
  mainline: Mainline,
): Promise<Map<string, FileChange[]>> {
  const single = merges.flatMap(({ commits }) => (commits.length === 1 ? commits : []));
  const changed = await mainline.withChanges(single).catch(() => []);
  return new Map(changed.map(({ id, changes }) => [id, changes]));
}

function rowsOf({ commits }: Merge, row: AuditedCommit): AuditedCommit[] {
  const parts = commits.slice(1).map((commit) => ({
    ...row,
    commit: commit.id,
    title: pullFactsIn(commit).task,
    part_of: row.commit,
  }));
  return [row, ...parts];
}

/**
 * Without a receipt, a rebase merge may have its code in one commit and its plan in another. Commits
 * that look rebased together are judged as one where that is what shows their approval.
 */
async function joinRebases(
  rows: AuditedCommit[],
  line: readonly DatedCommit[],
  auditor: Auditor,
): Promise<void> {
  const isBare = (at: number): boolean => rows[at]?.receipt === 'none' && !rows[at].error;
  for (let start = 0, last = line[0]; last && start < rows.length; last = line[start]) {
    const commits: Merge['commits'] = [last];
    for (let at = start + 1; isBare(start) && isBare(at) && commits.length < LONGEST_SERIES; at++) {
      const [commit, next = last] = [line[at], line[at - 1]];
      if (!commit || !wereRebasedTogether(commit, next)) break;
      commits.push(commit);
    }
    const alone = rows.slice(start, start + commits.length);
    if (commits.length > 1 && alone.some(({ status }) => status === 'unapproved')) {
      const row = await auditor.judge({ commits });
      const isApproved = row.status === 'approved' || row.status === 'overridden';
      if (isApproved) rows.splice(start, commits.length, ...rowsOf({ commits }, row));
    }
    start += commits.length;
  }
}

/** A shared policy changes with no commit here, so that is shown on the first merge that it applied to. */
function withSharedMoves(rows: readonly AuditedCommit[]): AuditedCommit[] {
  return rows.map((row, at) => {
    const earlier = rows[at + 1]?.shared_policy ?? [];
    const moved = (row.shared_policy ?? []).filter(({ source, commit }) =>
      earlier.some((was) => was.source === source && was.commit !== commit),
    );
    if (moved.length === 0) return row;
    return {
      ...row,
      policy_changes: [...row.policy_changes, ...moved.map(({ source }) => source)],
    };
  });
}
