// Git is asked only for the names of the files. Its view of their content leaves out line endings,
// most of a mode, the target of a link and the edits in a submodule, and a check sees all of those.
import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { systemCode } from '../errors.js';
import { withoutRepository } from '../process/environment.js';
import { Git } from '../repo/git.js';
import type { Repository } from '../repo/repository.js';

/** What is at one path. A link is not followed. */
export interface Entry {
  path: string;
  kind: 'file' | 'link' | 'folder' | 'special';
  mode: number;
  /** Differs after any write, even one that puts the same bytes and the same date back. */
  stamp: string;
  changedAt: number;
}

/** The paths that git names, in the repository and in those inside it. */
export interface Listing {
  /** Tracked or new. A tracked one may be missing from the disk. */
  paths: string[];
  /** The new ones among those. */
  untracked: string[];
  /** An ignored folder is named, and its files are not. */
  ignored: string[];
  /** Each submodule with the commit that it is pinned to, which a check may fetch by itself. */
  pins: string[];
}

const SUBMODULE_MODE = '160000';

/** One look at the work tree. Each path is looked up once, however many checks ask for it. */
export class Disk {
  readonly listing: Listing = { paths: [], untracked: [], ignored: [], pins: [] };
  private readonly entries = new Map<string, Entry | undefined>();

  private constructor(readonly root: string) {}

  static async read({ git, layout }: Repository, withIgnored: boolean): Promise<Disk> {
    const disk = new Disk(realpathSync(layout.root));
    await disk.list(git.with({ GIT_INDEX_FILE: layout.index }), '', withIgnored);
    return disk;
  }

  entry(path: string): Entry | undefined {
    if (!this.entries.has(path)) this.entries.set(path, this.lookUp(path));
    return this.entries.get(path);
  }

  /** The paths directly in a folder, without git's own. */
  children(folder: string): string[] {
    const names = readdirSync(join(this.root, folder)).filter((name) => name !== '.git');
    return names.map((name) => join(folder, name));
  }

  /**
   * What a link says, the path that this names, and where it ends after any further links. Paths
   * start at the root. `end` is absent when nothing is there.
   */
  target(link: string): { text: string; next: string; end?: string } {
    const file = join(this.root, link);
    const text = readlinkSync(file);
    const next = relative(this.root, resolve(realpathSync(dirname(file)), text)) || '.';
    if (!existsSync(file)) return { text, next };
    return { text, next, end: relative(this.root, realpathSync.native(file)) || '.' };
  }

  private lookUp(path: string): Entry | undefined {
    try {
      const stats = lstatSync(`${this.root}/${path}`, { throwIfNoEntry: false });
      if (!stats) return undefined;
      const other = stats.isDirectory() ? 'folder' : stats.isSymbolicLink() ? 'link' : 'special';
      const { mode, ino, size, mtimeMs, ctimeMs: changedAt } = stats;
      const stamp = `${ino} ${mode} ${size} ${mtimeMs} ${changedAt}`;
      return { path, kind: stats.isFile() ? 'file' : other, mode, stamp, changedAt };
    } catch (thrown) {
      // A file has taken the place of a tracked file's folder.
      if (systemCode(thrown) === 'ENOTDIR') return undefined;
      throw thrown;
    }
  }

  private async list(git: Git, prefix: string, withIgnored: boolean): Promise<void> {
    const named = async (...flags: string[]): Promise<string[]> => {
      const args = ['ls-files', '-z', '--exclude-standard', ...flags];
      return (await git.text(args)).split('\0').slice(0, -1);
    };
    const [tagged, ignored] = await Promise.all([
      named('-t', '--stage', '--others'),
      withIgnored ? named('--others', '--ignored', '--directory') : [],
    ]);
    // With -t each line starts with a tag and a space, and "?" is the tag of a new file.
    const tracked = tagged.filter((line) => !line.startsWith('?')).map((line) => line.slice(2));
    const untracked = tagged.filter((line) => line.startsWith('?')).map((line) => line.slice(2));
    const pathOf = (name: string): string => prefix + (isFolder(name) ? name.slice(0, -1) : name);
    const pathIn = (line: string): string => pathOf(line.slice(line.indexOf('\t') + 1));
    const pins = tracked.filter((line) => line.startsWith(SUBMODULE_MODE));
    // Git names a repository inside this one, and none of its files.
    const inner = [...pins.map(pathIn), ...untracked.filter(isFolder).map(pathOf)].filter((path) =>
      existsSync(join(this.root, path, '.git')),
    );
    const own = [...tracked.map(pathIn), ...untracked.map(pathOf)];
    const { listing } = this;
    listing.paths = listing.paths.concat(own.filter((path) => !inner.includes(path)));
    listing.untracked = listing.untracked.concat(untracked.map(pathOf));
    listing.ignored = listing.ignored.concat(ignored.map(pathOf));
    listing.pins.push(...pins.map((line) => prefix + line));
    for (const path of inner) {
      const folder = join(this.root, path);
      const env = { ...withoutRepository(git.env), GIT_DIR: join(folder, '.git') };
      await this.list(new Git(folder, env), `${path}/`, withIgnored);
    }
  }
}

function isFolder(name: string): boolean {
  return name.endsWith('/');
}
