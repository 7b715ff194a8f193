// Which intents came with a commit.
import { groupBy, once } from '../../collections.js';
import { LEDGER_FILE } from '../../core/intent.js';
import { RECORD_KINDS } from '../../core/records.js';
import type { Link } from '../../core/trace.js';
import type { Layout } from '../../records/layout.js';
import { PLAIN_DIFF } from '../../repo/diff.js';
import type { Repository } from '../../repo/repository.js';
import { cutsOf, usualBase } from '../../repo/revisions.js';
import { Ancestry } from '../ancestry.js';
import { Mainline, type Commit } from '../mainline.js';

/** The ids of the intents that one place in the history points to. */
export interface Clue extends Omit<Link, 'id' | 'source'> {
  ids: string[];
  /** The commit's own message gives them, whatever their scopes say. */
  own?: boolean;
}

export interface Arrival {
  merge: string | null;
  /** The strongest first. */
  clues: Clue[];
}

interface History {
  ancestry: Ancestry;
  /** The first-parent history of the base. */
  base: Mainline;
  /** The first-parent history of the work tree, which begins with the draft. */
  here: Mainline;
  /** Where the work tree left the base. */
  fork?: string;
}

const REASONS = {
  message: "The commit's message names it.",
  draft: 'Its records are uncommitted too.',
  commit: 'Its records came with the commit.',
  merge: 'The merge that brought the commit names it, or brought its records.',
  branch: 'This branch, which is not merged, names it or holds its records.',
  series: 'It came with a commit made at the same moment, as a rebase makes them.',
};

export class Arrivals {
  /** Where a shallow clone ends. Git blames these commits for all that is older. */
  readonly cuts: ReadonlySet<string>;
  private readonly folders: string[];
  /** For each commit, the commit of the base that brought it in. */
  private readonly onBase: ReadonlyMap<string, string>;
  /** The same for the commits that the base lacks, on the line of the work tree. */
  private readonly onBranch: ReadonlyMap<string, string>;
  /** For each commit of the base, the messages that came with it and name an intent. */
  private readonly namedOnBase: ReadonlyMap<string, [commit: string, ids: string[]][]>;

  private constructor(
    private readonly repository: Repository,
    private readonly layout: Layout,
    /** The commit that stands for the uncommitted work. */
    readonly draft: string,
    private readonly history: History,
  ) {
    const { ancestry, base, here } = history;
    this.cuts = cutsOf(repository);
    this.folders = RECORD_KINDS.map((kind) => layout.folder(kind));
    this.onBase = ancestry.arrivalsOn(base.commits);
    this.onBranch = ancestry.arrivalsOn(here.commits);
    this.namedOnBase = groupBy([...ancestry.named], ([commit]) => this.onBase.get(commit) ?? '');
  }

  static async of(repository: Repository, layout: Layout, draft: string): Promise<Arrivals> {
    const { blind } = repository;
    const head = await repository.commitOf('HEAD');
    const tip = await repository.commitOf((await usualBase(repository)) ?? 'HEAD');
    const [ancestry, base, here, common] = await Promise.all([
      Ancestry.of(blind, [draft, tip ?? draft]),
      Mainline.of(repository, tip),
      Mainline.of(repository, draft),
      tip === undefined ? undefined : blind.attempt(['merge-base', tip, draft]),
    ]);
    const fork = common?.code === 0 ? common.stdout.toString().trim() : head;
    return new Arrivals(repository, layout, draft, { ancestry, base, here, fork });
  }

  /** How each of these commits arrived. It takes two processes, however many they are. */
  async arrivalsOf(blamed: Iterable<string>): Promise<Map<string, Arrival>> {
    const { ancestry, base, fork } = this.history;
    const commits = new Set([...blamed].filter((commit) => !this.cuts.has(commit)));
    const merges = [...commits].flatMap((commit) => this.mergeOf(commit) ?? []);
    const neighbours = base.seriesAround(commits).map(({ id }) => id);
    const [brought, onBranch] = await Promise.all([
      this.broughtBy(new Set([...commits, ...merges, ...neighbours])),
      this.changed(fork ?? this.repository.emptyTree, this.draft, this.folders),
    ]);
    const branchIds = [...ancestry.namedBetween(fork, this.draft), ...this.ownersOf(onBranch)];
    const seriesIds = new Map<readonly Commit[], string[]>();

    const arrivals = new Map<string, Arrival>();
    for (const commit of commits) {
      const merge = this.mergeOf(commit);
      const clues: Clue[] = [
        { ...clue(ancestry.named.get(commit), REASONS.message), own: true },
        clue(brought.get(commit), commit === this.draft ? REASONS.draft : REASONS.commit),
      ];
      if (merge) clues.push(clue(brought.get(merge), REASONS.merge));
      if (!this.onBase.has(commit)) clues.push(clue(branchIds, REASONS.branch));
      else if (!merge) {
        const series = base.seriesOf(commit);
        const ids = once(seriesIds, series, () =>
          series.flatMap(({ id }) => brought.get(id) ?? []),
        );
        clues.push({ ...clue(ids, REASONS.series), certain: false });
      }
      arrivals.set(commit, { merge, clues });
    }
    return arrivals;
  }

  /** The paths that have changed since the first commit that speaks of an intent. */
  async pathsSinceIntents(): Promise<string[]> {
    const { repository, draft } = this;
    const { ancestry, here, fork } = this.history;
    const ids = new Set([
      ...(await here.touching([LEDGER_FILE, ...this.folders])),
      ...[...ancestry.named.keys()].map((commit) => this.onBranch.get(commit)),
    ]);
    const first = here.commits.findLast(({ id }) => ids.has(id));
    if (!first) return [];
    const starts = new Set([first.parents[0] ?? repository.emptyTree, fork ?? draft]);
    return (await Promise.all([...starts].map((start) => this.changed(start, draft)))).flat();
  }

  private mergeOf(commit: string): string | null {
    const landing = this.onBase.get(commit) ?? this.onBranch.get(commit) ?? commit;
    return landing === commit ? null : landing;
  }

  /** For each commit, the ids that it and what it merged name, and those whose records it changed. */
  private async broughtBy(ids: ReadonlySet<string>): Promise<Map<string, string[]>> {
    const { ancestry, here } = this.history;
    const commits = [...ids].map((id) => ({ id, parents: ancestry.parentsOf(id) }));
    const whole = commits.filter(({ id }) => !this.cuts.has(id));
    const paths = await here.pathsChanged(whole, this.folders);
    return new Map(
      commits.map((commit) => [
        commit.id,
        [...this.namedWith(commit), ...this.ownersOf(paths.get(commit.id) ?? [])],
      ]),
    );
  }

  private namedWith({ id, parents }: Pick<Commit, 'id' | 'parents'>): string[] {
    const { ancestry } = this.history;
    if (parents.length < 2) return ancestry.named.get(id) ?? [];
    if (this.onBase.get(id) !== id) return ancestry.namedBetween(parents[0], id);
    return this.namedOnBase.get(id)?.flatMap(([, ids]) => ids) ?? [];
  }

  private ownersOf(paths: readonly string[]): string[] {
    return paths.flatMap((path) => this.layout.parse(path)?.id ?? []).filter(Boolean);
  }

  private async changed(from: string, to: string, within: string[] = []): Promise<string[]> {
    const output = await this.repository.blind
      .with({ GIT_LITERAL_PATHSPECS: '1' })
      .text([...PLAIN_DIFF, '-z', '--name-only', from, to, '--', ...within]);
    return output.split('\0').filter(Boolean);
  }
}

function clue(ids: string[] | undefined, reason: string): Clue {
  return { ids: ids ?? [], reason, certain: true };
}
