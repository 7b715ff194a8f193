import { CorrumError } from '../errors.js';
import type { ObjectReader } from './objects.js';
import { isLink, tooLarge, type Tree } from './tree.js';

const FOLDER = 0o40000;
const FILE = 0o100000;
const LINK = 0o120000;
const SUBMODULE = 0o160000;

const kindOf = (mode: number): number => mode & 0o170000;

export function isRegularFile(mode: string): boolean {
  return kindOf(parseInt(mode, 8)) === FILE;
}

/** One tree object. Ids stay bytes until asked for, since a record folder may hold 20,000. */
class Listing {
  private readonly names: string[] = [];
  private readonly kinds: number[] = [];
  private readonly offsets: number[] = [];

  constructor(
    private readonly bytes: Buffer,
    private readonly idLength: number,
  ) {
    const raw = bytes.toString('latin1');
    for (let at = 0; at < raw.length;) {
      const space = raw.indexOf(' ', at);
      const end = raw.indexOf('\0', space);
      if (space < 0 || end < 0) throw damaged('a folder');
      const name = raw.slice(space + 1, end);
      this.names.push(/[\x80-\xff]/.test(name) ? bytes.toString('utf8', space + 1, end) : name);
      this.kinds.push(kindOf(parseInt(raw.slice(at, space), 8)));
      this.offsets.push(end + 1);
      at = end + 1 + idLength;
    }
  }

  files(): string[] {
    return this.names.filter((_, index) => this.kinds[index] === FILE);
  }

  find(name: string): { kind?: number; id: string } | undefined {
    const index = this.names.indexOf(name);
    const offset = this.offsets[index];
    if (offset === undefined) return undefined;
    return {
      kind: this.kinds[index],
      id: this.bytes.toString('hex', offset, offset + this.idLength),
    };
  }
}

/** A tree in git's object store. */
export class CommitTree implements Tree {
  private listing?: Promise<Listing>;
  private readonly children = new Map<string, CommitTree>();

  constructor(
    private readonly objects: ObjectReader,
    /** Of a tree, or of the commit that holds it. */
    readonly id: string,
    private readonly submodule: (path: string, commit: string) => Promise<CommitTree>,
    private readonly prefix = '',
  ) {}

  async list(folder: string): Promise<string[]> {
    const [name = '', ...below] = folder.split('/');
    const listing = await this.entries();
    if (name === '') return listing.files();
    const entry = listing.find(name);
    return entry?.kind === FOLDER ? this.child(name, entry.id).list(below.join('/')) : [];
  }

  async read(path: string, limit: number): Promise<Uint8Array | undefined> {
    const [name = '', ...below] = path.split('/');
    const entry = (await this.entries()).find(name);
    const file = this.prefix + name;
    if (entry?.kind === LINK) throw isLink(file);
    if (below.length > 0) {
      if (entry?.kind === SUBMODULE) {
        return (await this.submodule(file, entry.id)).read(below.join('/'), limit);
      }
      if (entry?.kind !== FOLDER) return undefined;
      return this.child(name, entry.id).read(below.join('/'), limit);
    }
    if (entry?.kind !== FILE) return undefined;
    const blob = await this.objects.read(entry.id, limit);
    if (!blob) throw damaged(file);
    if (!blob.bytes) throw tooLarge(file, limit);
    return blob.bytes;
  }

  private child(name: string, id: string): CommitTree {
    const child =
      this.children.get(name) ??
      new CommitTree(this.objects, id, this.submodule, `${this.prefix}${name}/`);
    this.children.set(name, child);
    return child;
  }

  private entries(): Promise<Listing> {
    return (this.listing ??= this.objects.read(`${this.id}^{tree}`).then((tree) => {
      if (!tree?.bytes) throw damaged(this.prefix || 'the root folder');
      return new Listing(tree.bytes, tree.id.length / 2);
    }));
  }
}

/** An object that is named and missing must never read as a file that is not there. */
function damaged(what: string): CorrumError {
  const message = `git cannot read ${what}: an object is missing or damaged. Fetch or clone again.`;
  return new CorrumError('git_failed', message);
}
