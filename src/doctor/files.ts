// How the installation's files stand in git.
import { isPolicyFault } from '../change/policy.js';
import {
  CODEOWNERS_FILES,
  MAX_CODEOWNERS_BYTES,
  type OwnersFile,
} from '../core/approvals/codeowners.js';
import type { SetupFile } from '../core/doctor/config.js';
import type { IgnoreRule, RecordFacts } from '../core/doctor/records.js';
import { RECORD_KINDS } from '../core/records.js';
import type { Project } from '../project/project.js';
import { ignoredRecords } from '../project/record-warnings.js';
import { Git } from '../repo/git.js';
import type { Repository } from '../repo/repository.js';
import type { Base } from '../repo/revisions.js';
import type { Tree } from '../repo/tree.js';
import { decodeText } from '../text/decode.js';
import { MAX_PIPELINE_BYTES } from './ci.js';

/** A link or an oversized file counts as none. Whatever needs that file says so itself. */
async function textIn(tree: Tree, path: string, limit: number): Promise<string | undefined> {
  const bytes = await tree.read(path, limit).catch((thrown: unknown) => {
    if (!isPolicyFault(thrown)) throw thrown;
  });
  return bytes ? decodeText(bytes) : undefined;
}

/** Compares those of the paths that are on disk. Line endings do not count. */
export async function readSetupFiles(
  repository: Repository,
  disk: Tree,
  base: Base,
  paths: readonly string[],
): Promise<SetupFile[]> {
  const head = (await repository.commitOf('HEAD')) ?? repository.emptyTree;
  const trees = [disk, repository.tree(head), repository.tree(base.id)];
  const ignored = await ignoreRules(repository.layout.root, paths);
  const files: SetupFile[] = [];
  for (const path of paths) {
    const [own, committed, merged] = await Promise.all(
      trees.map((tree) => textIn(tree, path, MAX_PIPELINE_BYTES)),
    );
    if (own === undefined) continue;
    const onBase = merged === own ? 'same' : merged === undefined ? 'absent' : 'differs';
    files.push({ path, onBase, isCommitted: committed === own, isIgnored: ignored.has(path) });
  }
  return files;
}

export async function readOwnersFile(tree: Tree): Promise<OwnersFile | undefined> {
  for (const file of CODEOWNERS_FILES) {
    const text = await textIn(tree, file, MAX_CODEOWNERS_BYTES);
    if (text !== undefined) return { file, text };
  }
  return undefined;
}

export async function readRecords({ tree, layout }: Project): Promise<RecordFacts> {
  const folders = RECORD_KINDS.map((kind) => layout.folder(kind));
  const sample = (folder: string): string => `${folder}/a-new-record.md`;
  const rules = await ignoreRules(tree.root, folders.map(sample));
  return {
    ignored: (await ignoredRecords(tree.root, layout)).map(({ file }) => file),
    folders: folders.flatMap((folder) => {
      const rule = rules.get(sample(folder));
      return rule ? { folder, rule } : [];
    }),
  };
}

/** The rule that ignores each path. A file that git tracks is not ignored. */
async function ignoreRules(
  root: string,
  paths: readonly string[],
): Promise<Map<string, IgnoreRule>> {
  const input = paths.map((path) => `./${path}\0`).join('');
  const { stdout } = await new Git(root).attempt(['check-ignore', '-v', '-z', '--stdin'], input);
  const entries = [...stdout.toString().matchAll(/([^\0]*)\0(\d+)\0([^\0]*)\0\.\/([^\0]*)\0/g)];
  return new Map(
    entries.flatMap(([, file = '', line, pattern = '', path = '']) =>
      pattern.startsWith('!') ? [] : [[path, { file, line: Number(line), pattern }] as const],
    ),
  );
}
