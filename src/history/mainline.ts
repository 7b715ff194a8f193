// The one walk of a branch's first parents, which replay, rollback, trace, the audit and spent plans
// share. It uses git's plumbing alone, so no setting of the user's alters it.
import { idKey } from '../core/records.js';
import { changesIn, PLAIN_DIFF, type FileChange } from '../repo/diff.js';
import type { Git } from '../repo/git.js';
import type { Repository } from '../repo/repository.js';
import { Ancestry } from './ancestry.js';

/** A commit that the branch itself has been at: a merge, a squash, or one of a rebased series. */
export interface Commit {
  id: string;
  parents: string[];
  /** When it was committed, in seconds. */
  time: number;
  /** When it was first written. A rebase keeps this. */
  authored: number;
  author: string;
  email: string;
  subject: string;
  body: string;
}

export interface ChangedCommit extends Commit {
  changes: FileChange[];
}

type Child = Pick<Commit, 'id' | 'parents'>;

const FORMATTED = ['rev-list', '--no-commit-header', '--encoding=UTF-8'];
const LITERAL = { GIT_LITERAL_PATHSPECS: '1' };

/** A rebase merge leaves no trace but that its commits are made within moments of each other. */
const SERIES_SECONDS = 5;
/** GitHub rebases no more commits than this in one merge. */
export const LONGEST_SERIES = 100;

export class Mainline {
  private series?: Map<string, Commit[]>;

  private constructor(
    private readonly git: Git,
    /** Newest first. */
    readonly commits: readonly Commit[],
  ) {}

  /** The last `most` commits up to `tip`. A branch with no commit has no tip. */
  static async of({ blind }: Repository, tip: string | undefined, most = -1): Promise<Mainline> {
    return tip === undefined
      ? new Mainline(blind, [])
      : Mainline.walk(blind, [`--max-count=${most}`, tip]);
  }

  /**
   * The commits from the one that brought the first of these files, which `tip` must have, and
   * those that were rebased along with it.
   */
  static async since(
    { blind }: Repository,
    tip: string,
    files: readonly string[],
  ): Promise<Mainline> {
    const args = ['rev-list', '--first-parent', '--remove-empty', tip, '--', ...files];
    const first = (await blind.with(LITERAL).text(args)).split('\n').at(-1);
    // Git ignores this limit where the history is too short to have that ancestor.
    const limit = `^${first}~${LONGEST_SERIES}`;
    const { commits } = await Mainline.walk(blind, ['--ignore-missing', tip, limit]);
    const start = commits.findIndex(({ id }) => id === first);
    if (start < 0) throw new Error(`${tip} has none of the files ${files.join(', ')}`);
    const end = commits.findIndex(
      (commit, at) => at >= start && !wereRebasedTogether(commits[at + 1], commit),
    );
    return new Mainline(blind, commits.slice(0, end + 1));
  }

  /** The last commit that was rebased along with this one, or else itself. */
  endOfRebase(commit: Commit): Commit {
    const next = this.commits[this.commits.indexOf(commit) - 1];
    return next && wereRebasedTogether(commit, next) ? this.endOfRebase(next) : commit;
  }

  private static async walk(blind: Git, range: readonly string[]): Promise<Mainline> {
    const format = '--format=%x00%ct %at %H %P%n%an%n%ae%n%s%n%b';
    const output = await blind.text([...FORMATTED, '--first-parent', format, ...range, '--']);
    const commits = output
      .split('\0')
      .slice(1)
      .map((entry) => {
        const [ids = '', author = '', email = '', subject = '', ...body] = entry.split('\n');
        const [time, authored, id = '', ...parents] = ids.trim().split(' ');
        const times = { time: Number(time), authored: Number(authored) };
        return { id, parents, ...times, author, email, subject, body: body.join('\n') };
      });
    return new Mainline(blind, commits);
  }

  /** Each of these commits with its changes against its first parent, all from one process. */
  async withChanges(commits: readonly Commit[]): Promise<ChangedCommit[]> {
    const diffs = await this.diffs(commits, ['--numstat']);
    return commits.map((commit) => ({ ...commit, changes: diffs.get(commit.id) ?? [] }));
  }

  /** The paths within `folders` that each commit changed. The commits need not be on the main line. */
  async pathsChanged(
    commits: readonly Child[],
    folders: readonly string[],
  ): Promise<Map<string, string[]>> {
    const diffs = await this.diffs(commits, ['--', ...folders]);
    return new Map([...diffs].map(([id, changes]) => [id, changes.map(({ path }) => path)]));
  }

  /** The ids of the commits that changed any of `paths`, newest first. */
  async touching(paths: readonly string[]): Promise<string[]> {
    const [tip] = this.commits;
    if (!tip || paths.length === 0) return [];
    const literal = this.git.with(LITERAL);
    const output = await literal.text(['rev-list', '--first-parent', tip.id, '--', ...paths]);
    return output.split('\n').filter(Boolean);
  }

  /** The ids of the commits that brought in a message with the line `Corrum: ID`. */
  async naming(id: string): Promise<string[]> {
    const [tip] = this.commits;
    if (!tip) return [];
    const ancestry = await Ancestry.of(this.git, [tip.id]);
    const arrivals = ancestry.arrivalsOn(this.commits);
    return [...ancestry.named]
      .filter(([, ids]) => ids.some((named) => idKey(named) === idKey(id)))
      .map(([commit]) => arrivals.get(commit) ?? tip.id);
  }

  /** The commits that may have been rebased together with one of these. */
  seriesAround(ids: ReadonlySet<string>): Commit[] {
    return [...new Set([...ids].map((id) => this.seriesOf(id)))].flat();
  }

  /** The series that one commit is in. All commits of a series give the very same array. */
  seriesOf(id: string): readonly Commit[] {
    return (this.series ??= seriesIn(this.commits)).get(id) ?? [];
  }

  private async diffs(
    commits: readonly Child[],
    options: readonly string[],
  ): Promise<Map<string, FileChange[]>> {
    const pairs = commits.map(({ id, parents }) => `${[id, ...parents.slice(0, 1)].join(' ')}\n`);
    const output = await this.git
      .with(LITERAL)
      .text([...PLAIN_DIFF, '--stdin', '--root', '-z', '--raw', ...options], pairs.join(''));
    const diffs = new Map<string, string[]>();
    let fields: string[] = [];
    let isPath = false;
    for (const field of output.split('\0')) {
      // A file may be named like a commit, so a path is told by its place.
      if (!isPath && /^[\da-f]+$/.test(field)) diffs.set(field, (fields = []));
      else fields.push(field);
      isPath = !isPath && field.startsWith(':');
    }
    return new Map([...diffs].map(([id, diff]) => [id, changesIn(diff)]));
  }
}

function seriesIn(commits: readonly Commit[]): Map<string, Commit[]> {
  const byId = new Map<string, Commit[]>();
  let series: Commit[] = [];
  for (const commit of commits) {
    const later = series.at(-1);
    const continues = later && commit.parents.length === 1 && isFollowedAtOnce(commit, later);
    if (!continues) series = [];
    series.push(commit);
    byId.set(commit.id, series);
  }
  return byId;
}

/** A rebased commit was committed later than it was written, unlike one that was only made quickly. */
export function wereRebasedTogether(commit: Commit | undefined, next: Commit): boolean {
  return !!commit && commit.time > commit.authored && isFollowedAtOnce(commit, next);
}

/** Neither is a merge. The first may lack a parent, as where a shallow clone is cut. */
function isFollowedAtOnce(commit: Commit, next: Commit): boolean {
  return (
    commit.parents.length <= 1 &&
    next.parents.length === 1 &&
    Math.abs(next.time - commit.time) <= SERIES_SECONDS
  );
}
