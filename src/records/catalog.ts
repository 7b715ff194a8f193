import { groupBy } from '../collections.js';
import { amendmentPrefix, planIdOf } from '../core/amendments.js';
import { idKey, RECORD_KINDS, type RecordKind } from '../core/records.js';
import type { Layout, RecordName } from './layout.js';

/** A folder's file names. Given `starts`, it may leave out those that begin with none of them. */
type FileNames = (starts?: readonly string[]) => readonly string[];

/** The names of the records in a tree. Names are parsed on demand: the gate needs a few of 30,000. */
export class Catalog {
  /** For each agent, the keys of the proposals that it has reviewed. */
  private reviewed?: Map<string, Set<string>>;

  private constructor(
    private readonly layout: Layout,
    private readonly fileNames: Record<RecordKind, FileNames>,
  ) {}

  static of(layout: Layout, tree: { list(folder: string): Promise<string[]> }): Promise<Catalog> {
    return Catalog.lazily(layout, async (folder) => {
      const names = await tree.list(folder);
      return () => names;
    });
  }

  static async lazily(
    layout: Layout,
    open: (folder: string) => Promise<FileNames>,
  ): Promise<Catalog> {
    const folders = await Promise.all(
      RECORD_KINDS.map(async (kind) => [kind, await open(layout.folder(kind))] as const),
    );
    return new Catalog(layout, Object.fromEntries(folders) as Record<RecordKind, FileNames>);
  }

  /** Those whose file names begin with one of `keys`, or all. */
  names(kind: RecordKind, keys?: readonly string[]): RecordName[] {
    return this.fileNames[kind](keys)
      .filter((name) => keys?.some((key) => idKey(name).startsWith(key)) ?? true)
      .map((name) => this.layout.nameOf(kind, name))
      .filter((name) => name !== undefined);
  }

  proposalIds(): string[] {
    return this.names('proposal').flatMap(({ id }) => id || []);
  }

  /** The keys of these proposals, of the plans that they seem to amend, and of those plans' amendments. */
  withRelated(ids: readonly string[]): string[] {
    const plans = new Set(ids.map((id) => idKey(planIdOf(id))));
    const amendments = this.names('proposal', [...plans].map(amendmentPrefix))
      .map(({ id }) => idKey(id))
      .filter((key) => plans.has(planIdOf(key)));
    // A plan comes before its amendments, however it was linked.
    return [...new Set([...plans, ...ids.map(idKey), ...amendments])];
  }

  /** The records of these proposals, or of all, under each one's `idKey`. */
  byProposal(ids?: readonly string[]): Map<string, RecordName[]> {
    const keys = ids?.map(idKey);
    const groups = new Map<string, RecordName[]>(keys?.map((key) => [key, []]));
    for (const name of RECORD_KINDS.flatMap((kind) => this.names(kind, keys))) {
      const key = idKey(name.id);
      if (!keys && !groups.has(key)) groups.set(key, []);
      groups.get(key)?.push(name);
    }
    return groups;
  }

  /** How many proposals other than this one an agent has reviewed. */
  reviewedBy(agent: string, except: string): number {
    this.reviewed ??= new Map(
      [...groupBy(this.names('review'), ({ agent = '' }) => agent)].map(([name, reviews]) => [
        name,
        new Set(reviews.map(({ id }) => idKey(id))),
      ]),
    );
    const keys = this.reviewed.get(agent) ?? new Set();
    return keys.size - Number(keys.has(idKey(except)));
  }
}
