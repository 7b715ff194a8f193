import { createHash } from 'node:crypto';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { CorrumError } from '../errors.js';
import { CommitTree, type Store } from './commit-tree.js';
import { Git, type GitLayout } from './git.js';
import { isolatedGit } from './isolated-git.js';
import { ObjectReader } from './objects.js';
import { isPartialClone, prefetch } from './partial-clone.js';
import { optionsAgainstFilters, snapshot } from './snapshot.js';

/** Opens the repository around `cwd` for as long as `work` takes. */
export async function withRepository<T>(
  cwd: string,
  work: (repository: Repository) => Promise<T>,
  { isDisposable = false } = {},
): Promise<T> {
  const answer = await new Git(cwd).text([
    ...['rev-parse', '--path-format=absolute', '--show-toplevel', '--git-dir', '--git-common-dir'],
    ...['index', 'objects', 'shallow'].flatMap((name) => ['--git-path', name]),
    '--show-object-format',
  ]);
  const [
    root = '',
    gitDir = '',
    commonDir = '',
    index = '',
    objects = '',
    shallowFile = '',
    hash = '',
  ] = answer.split('\n');
  const layout = { root, gitDir, commonDir, index, objects, shallowFile, hash };
  const scratch = mkdtempSync(join(tmpdir(), 'corrum-'));
  let repository: Repository | undefined;
  try {
    const git = scratchGit(layout, scratch, isDisposable);
    const isolated = await isolatedGit(git, layout, join(scratch, 'isolated'));
    repository = new Repository(layout, git, isolated);
    return await work(repository);
  } finally {
    repository?.close();
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** A disposable clone keeps new objects itself, so that no file is fetched into it twice. */
function scratchGit(layout: GitLayout, scratch: string, isDisposable: boolean): Git {
  // The hooks may be files of the change, and git runs one whenever it writes an index. A partial
  // clone's fetch of a file would start a garbage collection.
  const git = new Git(layout.root)
    .withSettings(`core.hooksPath=${join(scratch, 'no-hooks')}`, 'maintenance.auto=false')
    .with({
      GIT_DIR: layout.gitDir,
      GIT_WORK_TREE: layout.root,
      GIT_INDEX_FILE: join(scratch, 'index'),
    });
  if (isDisposable) return git.with({ GIT_OBJECT_DIRECTORY: layout.objects });
  mkdirSync(join(scratch, 'objects'));
  const inherited = process.env.GIT_ALTERNATE_OBJECT_DIRECTORIES ?? [];
  const quoted = `"${layout.objects.replace(/["\\]/g, '\\$&')}"`;
  return git.with({
    GIT_OBJECT_DIRECTORY: join(scratch, 'objects'),
    GIT_ALTERNATE_OBJECT_DIRECTORIES: [quoted, inherited].flat().join(delimiter),
  });
}

/**
 * A repository that is only read. Snapshots and merges go to a scratch folder, so the index and the
 * object store stay as they were, and may be read-only.
 */
export class Repository {
  readonly emptyTree: string;
  /** Whether the user has filters that the last snapshot did not run. */
  skippedFilters = false;
  private readonly store: Store;
  private readonly submoduleReaders: ObjectReader[] = [];

  constructor(
    readonly layout: GitLayout,
    /** Git as the user has it, less its hooks. */
    readonly git: Git,
    /** Git with the objects alone, for diffs, merges and walks. It has no refs, so give it ids. */
    readonly blind: Git,
  ) {
    this.emptyTree = createHash(layout.hash).update('tree 0\0').digest('hex');
    this.store = {
      objects: new ObjectReader(git),
      submodule: (path, commit) => this.submodule(path, commit),
      prefetch: isPartialClone(layout)
        ? (tree, paths) => prefetch(git, this.emptyTree, tree, paths)
        : undefined,
    };
  }

  /** The id of the commit that a revision names, if this clone has it. */
  async commitOf(revision: string): Promise<string | undefined> {
    return (await this.store.objects.read(`${revision}^{commit}`, 0))?.id;
  }

  /** A blob by its id. It is undefined when it is missing, and has no bytes when over `limit`. */
  blob(id: string, limit: number): Promise<{ bytes?: Buffer } | undefined> {
    return this.store.objects.read(id, limit);
  }

  tree(id: string): CommitTree {
    return new CommitTree(this.store, id);
  }

  /** Every file of a tree. */
  async pathsOf(tree: string): Promise<string[]> {
    const listing = await this.blind.text(['ls-tree', '-r', '-z', '--name-only', tree]);
    return listing.split('\0').filter(Boolean);
  }

  /** The work tree as it would be committed, new files included. Gives the id of the tree. */
  async snapshot(withoutFilters = false): Promise<string> {
    const options = withoutFilters ? await optionsAgainstFilters(this.git) : [];
    this.skippedFilters = options.length > 0;
    return snapshot(this.git, this.layout, options);
  }

  /** The id of a tree that is `tree` with one more file. */
  async treeWith(tree: string, path: string, text: string): Promise<string> {
    const blob = await this.blind.text(['hash-object', '-w', '--stdin'], text);
    await this.blind.text(['read-tree', tree]);
    await this.blind.text(['update-index', '--add', '--cacheinfo', '100644', blob, path]);
    return this.blind.text(['write-tree', '--missing-ok']);
  }

  close(): void {
    for (const reader of [this.store.objects, ...this.submoduleReaders]) reader.close();
  }

  /** Opens a submodule at the commit that the tree pins, whichever commit is checked out there. */
  private async submodule(path: string, commit: string): Promise<CommitTree> {
    const { root } = this.layout;
    const reader = new ObjectReader(new Git(root).with({ GIT_DIR: join(root, path, '.git') }));
    this.submoduleReaders.push(reader);
    if (await reader.read(commit, 0).catch(() => undefined)) {
      return new CommitTree(
        { objects: reader, submodule: this.store.submodule },
        commit,
        `${path}/`,
      );
    }
    throw new CorrumError(
      'git_failed',
      `The submodule ${path} lacks commit ${commit}. Fetch in it, after "git submodule update --init -- PATH" if its folder is empty; in a job of your own, check out with "submodules: true" and "fetch-depth: 0". The reusable workflows read no submodule, so there extend "github:OWNER/REPO/PATH@REF".`,
    );
  }
}
