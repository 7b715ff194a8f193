// Listings keep what they made of each plan's records under the git directory, since parsing takes
// most of their time. Whoever can write there can forge an entry, so nothing that decides or writes
// may read it. Only the command line's queries import this file, and they hand it to the use case.
import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import * as z from 'zod/mini';
import { Git } from '../repo/git.js';
import { gitDirOf, LocalState } from '../repo/state.js';
import type { Tree } from '../repo/tree.js';
import { sha256 } from '../text/hash.js';
import type { Project } from './project.js';

const indexFile = z.object({
  /** A hash of all that the values depend on beside their files. */
  context: z.string(),
  checksum: z.string(),
  /** JSON in a string, so that the checksum is of the very text that is parsed. */
  entries: z.string(),
});

/** How to make a value of one plan's records. The value must survive JSON. */
export interface Reading<T> {
  files: readonly string[];
  /** `isSelfContained` says that those files and the config are all that the value rests on. */
  compute(tree: Pick<Tree, 'read'>): Promise<{ value: T; isSelfContained: boolean }>;
}

export type OpenIndex = typeof openIndex;

/** Each `name` is for one kind of value. Outside a repository there is no index. */
export function openIndex(project: Project, name: string): ProposalIndex | undefined {
  const gitDir = gitDirOf(project.tree.root);
  // A work tree may name a git directory that is gone, and writing would bring that back.
  if (!gitDir || !existsSync(join(gitDir, 'HEAD'))) return undefined;
  return new ProposalIndex(project, new LocalState(gitDir), `index/${name}.json`);
}

/** Values by the names and the bytes of the files that they were computed from. */
export class ProposalIndex {
  constructor(
    private readonly project: Project,
    private readonly state: LocalState,
    private readonly file: string,
  ) {}

  /** Gives the value of each reading, and computes only those that it does not have. */
  async values<T>(readings: readonly Reading<T>[]): Promise<T[]> {
    const { tree, config } = this.project;
    const hashing = blobIds(
      tree.root,
      readings.flatMap(({ files }) => files),
    );
    const context = sha256(JSON.stringify([this.file, buildHash(), process.version, config]));
    const earlier = this.load<T>(context);
    const ids = await hashing;

    // Only what this run uses is saved, so the index never outgrows the records.
    const used = new Map<string, T>();
    const values: T[] = [];
    for (const reading of readings) {
      const key = sha256(JSON.stringify(reading.files.map((file) => [file, ids?.get(file)])));
      const known = earlier.get(key);
      const { value, keep } =
        known === undefined ? await computed(reading, tree, ids) : { value: known, keep: true };
      if (keep) used.set(key, value);
      values.push(value);
    }
    const isSame = used.size === earlier.size && [...used.keys()].every((key) => earlier.has(key));
    if (!isSame) this.save(context, used);
    return values;
  }

  private load<T>(context: string): Map<string, T> {
    const stored = indexFile.safeParse(this.state.read(this.file)).data;
    const isValid = stored?.context === context && stored.checksum === sha256(stored.entries);
    return new Map(isValid ? (JSON.parse(stored.entries) as [string, T][]) : []);
  }

  /** The file is replaced as a whole. Of several writers the last one wins, and each of them is right. */
  private save(context: string, values: Map<string, unknown>): void {
    const entries = JSON.stringify([...values]);
    this.state.write(this.file, { context, checksum: sha256(entries), entries });
  }
}

/** A file may be edited after it was hashed, so a value is kept only if it came from the hashed bytes. */
async function computed<T>(
  reading: Reading<T>,
  tree: Tree,
  ids?: ReadonlyMap<string, string>,
): Promise<{ value: T; keep: boolean }> {
  const unconfirmed = new Set<string>();
  const { value, isSelfContained } = await reading.compute({
    async read(file, limit) {
      unconfirmed.add(file);
      const bytes = await tree.read(file, limit);
      if (bytes && isBlob(bytes, ids?.get(file))) unconfirmed.delete(file);
      return bytes;
    },
  });
  return { value, keep: !!ids && isSelfContained && unconfirmed.size === 0 };
}

/**
 * Git reads and hashes thousands of small files in half of the time that Node takes. Undefined when
 * git is missing or cannot read one of them, which only costs time.
 */
async function blobIds(root: string, files: string[]): Promise<Map<string, string> | undefined> {
  const paths = files.map((file) => `./${file}\n`).join('');
  const output = await new Git(root)
    .text(['hash-object', '--no-filters', '--stdin-paths'], paths)
    .catch(() => '');
  const ids = output.split('\n').filter(Boolean);
  // A name with a line break in it counts as two.
  if (ids.length !== files.length) return undefined;
  return new Map(files.map((file, at) => [file, ids[at] ?? '']));
}

function isBlob(bytes: Uint8Array, id = ''): boolean {
  const hash = createHash(id.length === 40 ? 'sha1' : 'sha256');
  return hash.update(`blob ${bytes.length}\0`).update(bytes).digest('hex') === id;
}

/** Builds between two releases have the same version number, so the bundle's own code names the build. */
function buildHash(): string {
  const folder = dirname(fileURLToPath(import.meta.url));
  const hash = createHash('sha256');
  for (const name of readdirSync(folder).sort())
    if (/\.[cm]?js$/.test(name)) hash.update(readFileSync(join(folder, name)));
  return hash.digest('hex');
}
