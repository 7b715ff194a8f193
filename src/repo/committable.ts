import { existsSync, readdirSync, type Dirent } from 'node:fs';
import { join } from 'node:path';
import { Git } from './git.js';
import type { Contents } from './tree.js';
import type { WorkTree } from './work-tree.js';

/** The files on disk less those that git ignores, so that they read as their commit will. */
export class CommittableTree {
  private unignored?: Promise<Set<string>>;
  private readonly folders = new Map<string, Contents>();

  constructor(private readonly tree: WorkTree) {}

  read(path: string, limit: number): Promise<Uint8Array | undefined> {
    return this.tree.read(path, limit);
  }

  async contents(folder: string): Promise<Contents> {
    const known = this.folders.get(folder);
    if (known) return known;
    const { root } = this.tree;
    const unignored = this.tree.has('.git') ? await (this.unignored ??= this.askGit()) : undefined;
    const prefix = folder && `${folder}/`;
    const kindOf = (entry: Dirent): 'file' | 'folder' | 'link' => {
      if (entry.isFile()) return 'file';
      const isRepository = existsSync(join(root, folder, entry.name, '.git'));
      return entry.isDirectory() && !isRepository ? 'folder' : 'link';
    };
    const contents: Contents = new Map(
      readdirSync(join(root, folder), { withFileTypes: true })
        .filter(({ name }) => unignored?.has((prefix + name).normalize()) ?? true)
        .map((entry) => [entry.name, kindOf(entry)]),
    );
    this.folders.set(folder, contents);
    return contents;
  }

  /** The files, and every folder above one. */
  private async askGit(): Promise<Set<string>> {
    const flags = ['-z', '--cached', '--others', '--exclude-standard'];
    const listing = await new Git(this.tree.root).text(['ls-files', ...flags]);
    const paths = new Set<string>();
    for (let path of listing.normalize().split('\0')) {
      for (
        ;
        path !== '' && !paths.has(path);
        path = path.slice(0, Math.max(path.lastIndexOf('/'), 0))
      )
        paths.add(path);
    }
    return paths;
  }
}
