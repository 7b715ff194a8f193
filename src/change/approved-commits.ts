// What has changed since each approval. Diffs are compared, not commits, so a rebase changes nothing.
import { isDeepStrictEqual } from 'node:util';
import type { People } from '../core/approvals/people.js';
import { isStandingApproval, reviewersOf } from '../core/approvals/reviews.js';
import type { ChangedPath, GateFacts } from '../core/gate/facts.js';
import { toCorrumError } from '../errors.js';
import type { FileChange } from '../repo/diff.js';
import { codeChanges, withSetting, type Change } from './change.js';

export function approvedCommits(people: People): string[] {
  const approvals = reviewersOf(people).filter(isStandingApproval);
  return [...new Set(approvals.flatMap(({ review }) => review.commit ?? []))];
}

export async function sinceReview(
  change: Change,
  people: People,
): Promise<GateFacts['sinceReview']> {
  const commits = approvedCommits(people);
  const since = new Map<string, ChangedPath[]>();
  if (commits.length === 0) return since;
  // The repository is opened again, since a fetch of these commits may have moved a shallow clone's cuts.
  await withSetting(change.location, async ({ repository }) => {
    const { head } = change.request;
    const present = head && (await repository.commitOf(head));
    for (const commit of commits) {
      const id = await repository.commitOf(commit);
      if (id === undefined) continue;
      try {
        const seen = id === present ? undefined : await change.endingAt(id, repository).own();
        since.set(commit, seen ? await unseenFiles(seen.changes, change) : []);
      } catch (thrown) {
        if (toCorrumError(thrown).code !== 'no_merge_base') throw thrown;
      }
    }
  });
  return since;
}

/** The files that have joined the diff, have left it, or differ on either side from what was seen. */
async function unseenFiles(seen: readonly FileChange[], change: Change): Promise<ChangedPath[]> {
  const [own, merged] = [(await change.own()).changes, (await change.merged()).changes];
  const notIn = (others: readonly FileChange[]): ((file: FileChange) => boolean) => {
    const sides = new Map(others.map(({ path, before, after }) => [path, [before, after]]));
    return ({ path, before, after }) => !isDeepStrictEqual(sides.get(path), [before, after]);
  };
  const differing = [...own.filter(notIn(seen)), ...seen.filter(notIn(own))];
  // If the base has renamed a file, the merge changes a path that neither diff names.
  const paths = new Set(own.map(({ path }) => path));
  const moved = differing.length > 0 ? merged.filter(({ path }) => !paths.has(path)) : [];
  const unseen = [...differing, ...moved];
  const code = new Set(codeChanges(unseen, change.layout).map(({ path }) => path));
  return [...new Set(unseen.map(({ path }) => path))].map((path) => ({
    path,
    isRecord: !code.has(path),
  }));
}
