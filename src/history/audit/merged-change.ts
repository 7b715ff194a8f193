// A change that the main line already holds, opened so that the gate's own facts and judge apply.
import { Change, type ChangeRequest, type ChangeSetting } from '../../change/change.js';
import type { Policy } from '../../change/policy.js';
import type { CommitSummary } from '../../core/approvals/writers.js';
import { CorrumError, toCorrumError } from '../../errors.js';
import type { Diff, FileChange } from '../../repo/diff.js';
import type { Repository } from '../../repo/repository.js';
import { commitsBetween, cutsOf, mergedTree } from '../../repo/revisions.js';

/** What a receipt or the walk of history has told already. Git is asked for the rest. */
export interface Known {
  changes?: FileChange[];
  commits?: CommitSummary[];
  fingerprint?: string;
  /** The head of the branch that was merged, if the history has it. */
  branchHead?: string;
}

export class MergedChange extends Change {
  #commits?: Promise<CommitSummary[]>;

  constructor(
    setting: ChangeSetting,
    override readonly request: ChangeRequest & { base: string; merged: string },
    policy: Policy,
    private readonly known: Known,
  ) {
    const base = { name: request.base, id: request.base };
    super(setting, { head: request.merged, ...request }, base, base, policy);
  }

  override async merged(): Promise<Diff> {
    const { changes } = this.known;
    return changes ? { from: this.base.id, to: this.request.merged, changes } : super.merged();
  }

  override async commits(): Promise<CommitSummary[]> {
    const { repository, base, request, known } = this;
    return known.commits ?? (this.#commits ??= wholeRange(repository, base.id, request.merged));
  }

  override async fingerprint(): Promise<string> {
    const { repository, base, request, known } = this;
    if (known.fingerprint !== undefined) return known.fingerprint;
    const { branchHead: head } = known;
    const isPlain = head && (await isPlainMerge(repository, base.id, head, request.merged));
    return isPlain ? this.endingAt(head, repository).fingerprint() : super.fingerprint();
  }
}

/** The commits that `head` has and `base` lacks. A shallow clone may not have them all. */
export async function wholeRange(
  repository: Repository,
  base: string,
  head: string,
): Promise<CommitSummary[]> {
  const commits = await commitsBetween(repository, { name: base, id: base }, head);
  const cuts = cutsOf(repository);
  if (commits.some(({ id }) => cuts.has(id))) throw cutHistory();
  return commits;
}

export function cutHistory(): CorrumError {
  const message =
    'This clone is shallow, and its history is cut here. Run "git fetch --unshallow".';
  return new CorrumError('shallow_history', message);
}

/**
 * Whether `merged` holds exactly what git makes of `base` and `head`. Whoever pushes a merge can add
 * anything to it, and the reviewers of the head never saw that.
 */
export async function isPlainMerge(
  repository: Repository,
  base: string,
  head: string,
  merged: string,
): Promise<boolean> {
  try {
    const tree = await mergedTree(repository, base, head);
    return tree === (await repository.blind.text(['rev-parse', `${merged}^{tree}`]));
  } catch (thrown) {
    if (toCorrumError(thrown).code === 'merge_conflict') return false;
    throw thrown;
  }
}
