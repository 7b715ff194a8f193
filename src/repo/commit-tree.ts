import { damaged, FILE, FOLDER, kindOf, LINK, Listing, SUBMODULE } from './listing.js';
import type { ObjectReader } from './objects.js';
import { isLink, tooLarge, type Contents, type Tree } from './tree.js';

export function isRegularFile(mode: string): boolean {
  return kindOf(mode) === FILE;
}

/** Where a tree's objects come from. */
export interface Store {
  objects: ObjectReader;
  submodule: (path: string, commit: string) => Promise<CommitTree>;
  /** Only a partial clone has this. */
  prefetch?: (tree: string, paths: readonly string[]) => Promise<void>;
}

/** A tree in git's object store. */
export class CommitTree implements Tree {
  private listing?: Promise<Listing>;
  private readonly children = new Map<string, CommitTree>();
  private readonly folders = new Map<string, Contents>();

  constructor(
    private readonly store: Store,
    /** The id of a tree, or of the commit that holds it. */
    readonly id: string,
    private readonly prefix = '',
  ) {}

  async list(folder: string): Promise<string[]> {
    return (await this.open(folder))?.files() ?? [];
  }

  /** What a folder holds. A submodule counts as a link. */
  async contents(folder: string): Promise<Contents> {
    const known = this.folders.get(folder);
    if (known) return known;
    const kinds = (await this.open(folder))?.kinds() ?? [];
    const contents: Contents = new Map(
      kinds.map(([name, kind]) => [
        name,
        kind === FILE ? 'file' : kind === FOLDER ? 'folder' : 'link',
      ]),
    );
    this.folders.set(folder, contents);
    return contents;
  }

  /** A folder whose names are yet to be decoded; undefined when there is none. */
  async open(folder: string): Promise<Listing | undefined> {
    const [name = '', ...below] = folder.split('/');
    const listing = await this.entries();
    if (name === '') return listing;
    const entry = listing.find(name);
    return entry?.kind === FOLDER ? this.child(name, entry.id).open(below.join('/')) : undefined;
  }

  async read(path: string, limit: number): Promise<Uint8Array | undefined> {
    const [name = '', ...below] = path.split('/');
    const entry = (await this.entries()).find(name);
    const file = this.prefix + name;
    if (entry?.kind === LINK) throw isLink(file);
    if (below.length > 0) {
      if (entry?.kind === SUBMODULE) {
        return (await this.store.submodule(file, entry.id)).read(below.join('/'), limit);
      }
      if (entry?.kind !== FOLDER) return undefined;
      return this.child(name, entry.id).read(below.join('/'), limit);
    }
    if (entry?.kind !== FILE) return undefined;
    const blob = await this.store.objects.read(entry.id, limit);
    if (!blob) throw damaged(file);
    if (!blob.bytes) throw tooLarge(file, limit);
    return blob.bytes;
  }

  async prefetch(paths: readonly string[]): Promise<void> {
    await this.store.prefetch?.(this.id, paths);
  }

  private child(name: string, id: string): CommitTree {
    const child =
      this.children.get(name) ?? new CommitTree(this.store, id, `${this.prefix}${name}/`);
    this.children.set(name, child);
    return child;
  }

  private entries(): Promise<Listing> {
    return (this.listing ??= this.store.objects.read(`${this.id}^{tree}`).then((tree) => {
      if (!tree?.bytes) throw damaged(this.prefix || 'the root folder');
      return new Listing(tree.bytes, tree.id.length / 2);
    }));
  }
}
