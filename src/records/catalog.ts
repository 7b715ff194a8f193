import { idKey, RECORD_KINDS, type RecordKind } from '../core/records.js';
import type { Layout, RecordName } from './layout.js';

/** The names of the records in a tree. Names are parsed on demand: the gate needs a few of 30,000. */
export class Catalog {
  /** For each agent, the keys of the proposals that it has reviewed. */
  private readonly reviewed = new Map<string, Set<string>>();

  private constructor(
    private readonly layout: Layout,
    private readonly fileNames: Record<RecordKind, readonly string[]>,
  ) {}

  static async of(layout: Layout, list: (folder: string) => Promise<string[]>): Promise<Catalog> {
    const lists = await Promise.all(
      RECORD_KINDS.map(async (kind) => [kind, await list(layout.folder(kind))] as const),
    );
    return new Catalog(layout, Object.fromEntries(lists) as Record<RecordKind, string[]>);
  }

  names(kind: RecordKind, fits: (fileName: string) => boolean = () => true): RecordName[] {
    return this.fileNames[kind]
      .filter(fits)
      .flatMap((name) => this.layout.nameOf(kind, name) ?? []);
  }

  proposalIds(): string[] {
    return this.names('proposal').flatMap(({ id }) => id || []);
  }

  /** The records of these proposals, or of all, under each one's `idKey`. */
  byProposal(ids?: readonly string[]): Map<string, RecordName[]> {
    const keys = ids?.map(idKey);
    const fits = (fileName: string): boolean => {
      const name = idKey(fileName);
      return keys?.some((key) => name.startsWith(key)) ?? true;
    };
    const groups = new Map<string, RecordName[]>(keys?.map((key) => [key, []]));
    for (const name of RECORD_KINDS.flatMap((kind) => this.names(kind, keys && fits))) {
      const key = idKey(name.id);
      if (!keys && !groups.has(key)) groups.set(key, []);
      groups.get(key)?.push(name);
    }
    return groups;
  }

  /** How many proposals other than this one an agent has reviewed. */
  reviewedBy(agent: string, except: string): number {
    let keys = this.reviewed.get(agent);
    if (!keys) {
      const reviews = this.names('review').filter((name) => name.agent === agent);
      this.reviewed.set(agent, (keys = new Set(reviews.map(({ id }) => idKey(id)))));
    }
    return keys.size - Number(keys.has(idKey(except)));
  }
}
