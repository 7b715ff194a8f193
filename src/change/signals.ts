// Reads what the signals need, through the git process that the repository already has open.
import { groupBy } from '../collections.js';
import type { Signal } from '../config/defaults.js';
import type { SignalMatch } from '../core/result.js';
import { destructive, large, security } from '../core/signals/code.js';
import { Edit, type Hit } from '../core/signals/edit.js';
import { exists, filesFor, type Sides } from '../core/signals/files.js';
import { generatedFolder, generatedPatterns, saysGenerated } from '../core/signals/generated.js';
import { infrastructure } from '../core/signals/infrastructure.js';
import { signalsOfPath } from '../core/signals/paths.js';
import { balanceOf, lostTests, weakenedChecks, type Balance } from '../core/signals/tests.js';
import { isRegularFile, type CommitTree } from '../repo/commit-tree.js';
import type { Diff, Side } from '../repo/diff.js';
import { damaged } from '../repo/listing.js';
import type { Repository } from '../repo/repository.js';
import { decodeText } from '../text/decode.js';
import { globList } from '../text/glob.js';
import { folderOf } from '../text/paths.js';
import { isPolicyFault } from './policy.js';

const MAX_MIB = 8;
/** So many files are asked of git at once, and no more are held in memory. */
const BATCH = 32;
const SPARES_GENERATED: Signal[] = ['security', 'destructive', 'large'];

/** The signals that need a parser are loaded with the first file that they read. */
const JUDGES = {
  ...{ security, destructive, infrastructure },
  dependency: async (edit: Edit) =>
    (await import('../core/signals/dependency.js')).dependency(edit),
  ci: async (edit: Edit) => (await import('../core/signals/ci.js')).ci(edit),
};

/** What the wanted signals find in a diff, whose `changes` are its files other than records. */
export async function readSignals(
  repository: Repository,
  { from, changes }: Diff,
  wanted: readonly Signal[],
  believesAttributes: boolean,
): Promise<SignalMatch[]> {
  const filesOf = (signal: Signal): Sides[] =>
    wanted.includes(signal) ? filesFor(signal, changes) : [];
  const code = filesOf('large');
  // A migration needs no content, and `large` needs it only to leave generated files out.
  const asked = wanted
    .filter((signal) => signal !== 'migration' && (signal !== 'large' || large(code).length > 0))
    .flatMap((signal) => filesOf(signal).map((file) => ({ signal, file })));
  const groups = [...groupBy(asked, ({ file }) => `${file.before.id} ${file.path}`).values()];

  const isMarked = marksOf(repository.tree(from), changes, believesAttributes);
  const generated = new Set<string>();
  const balances: Balance[] = [];
  const tests = (edit: Edit): Hit[] => {
    balances.push(balanceOf(edit));
    return weakenedChecks(edit);
  };
  const judges = { ...JUDGES, tests };
  const judge = async (file: Sides, signals: Signal[]): Promise<SignalMatch[]> => {
    const { path } = file;
    const [before, after] = await Promise.all([
      read(repository, path, file.before),
      read(repository, path, file.after),
    ]);
    const edit = new Edit(path, before.text, after.text);
    const fault = after.fault ?? before.fault;
    const matches: SignalMatch[] = [];
    for (const signal of signals.filter((name) => name !== 'large' && name !== 'migration')) {
      const found = fault ? [{ line: null, reason: fault }] : await hitsOf(judges[signal], edit);
      matches.push(...found.map((finding) => ({ signal, file: path, ...finding })));
    }
    if (matches.length === 0 && !signals.includes('large')) return [];
    const isGenerated =
      (exists(file.before) && saysGenerated(path, before.text ?? '')) || (await isMarked(path));
    if (isGenerated) generated.add(path);
    return matches.filter(({ signal }) => !isGenerated || !SPARES_GENERATED.includes(signal));
  };

  const matches = [filesOf('migration').flatMap(({ path }) => signalsOfPath(path, ['migration']))];
  for (let at = 0; at < groups.length; at += BATCH) {
    const judged = groups.slice(at, at + BATCH).flatMap((group) =>
      group[0]
        ? judge(
            group[0].file,
            group.map(({ signal }) => signal),
          )
        : [],
    );
    matches.push(...(await Promise.all(judged)));
  }
  matches.push(lostTests(balances), large(code.filter(({ path }) => !generated.has(path))));
  return matches.flat();
}

async function hitsOf(judge: (edit: Edit) => Hit[] | Promise<Hit[]>, edit: Edit): Promise<Hit[]> {
  try {
    return await judge(edit);
  } catch {
    // A parser's own message may quote the file, so it is not passed on.
    return [
      {
        line: null,
        reason: 'It cannot be parsed before or after the change, so what changes is unknown.',
      },
    ];
  }
}

/** The text of one side, or why it cannot be read. A side that does not exist has neither. */
async function read(
  repository: Repository,
  path: string,
  side: Side,
): Promise<{ text?: string; fault?: string }> {
  if (!exists(side)) return {};
  if (!isRegularFile(side.mode))
    return { fault: 'It is a link or a submodule, so its content is unknown.' };
  const blob = await repository.blob(side.id, MAX_MIB * 2 ** 20);
  if (!blob) throw damaged(path);
  if (!blob.bytes) return { fault: `It is too large to read: the limit is ${MAX_MIB} MiB.` };
  // Without its NUL bytes, UTF-16 that lacks a byte order mark reads as text too.
  return { text: decodeText(blob.bytes).replaceAll('\0', '') };
}

interface Marks {
  patterns: string[];
  find: (path: string) => string | undefined;
}

/** Tells whether the base marks a path as generated, by a .gitattributes or a folder that it has. */
function marksOf(
  base: CommitTree,
  changes: readonly Sides[],
  believesAttributes: boolean,
): (path: string) => Promise<boolean> {
  const folders = new Map<string, Promise<Marks>>();
  const marksIn = (folder: string): Promise<Marks> => {
    const load = async (): Promise<Marks> => {
      const own = generatedPatterns(folder, await attributesIn(base, folder));
      const above = folder ? await marksIn(folderOf(folder.slice(0, -1))) : undefined;
      if (above && own.length === 0) return above;
      const patterns = [...(above?.patterns ?? []), ...own];
      return { patterns, find: globList(patterns, 'permits') };
    };
    const marks = folders.get(folder) ?? load();
    folders.set(folder, marks);
    return marks;
  };
  let prefetched: Promise<void> | undefined;
  return async (path) => {
    const folder = generatedFolder(path);
    if (folder !== undefined && (await base.open(folder))) return true;
    if (!believesAttributes) return false;
    await (prefetched ??= base.prefetch(attributeFilesAbove(changes)));
    return (await marksIn(folderOf(path))).find(path) !== undefined;
  };
}

function attributeFilesAbove(files: readonly Sides[]): string[] {
  const folders = new Set(files.map(({ path }) => folderOf(path)));
  // A set's loop also visits what is added to it, and so goes up to the root.
  for (const folder of folders) folders.add(folderOf(folder.slice(0, -1)));
  return [...folders].map((folder) => `${folder}.gitattributes`);
}

/** Git follows no link to a .gitattributes either. One that is too large exempts nothing. */
async function attributesIn(base: CommitTree, folder: string): Promise<string> {
  try {
    const bytes = await base.read(`${folder}.gitattributes`, 2 ** 20);
    return bytes ? decodeText(bytes) : '';
  } catch (thrown) {
    if (isPolicyFault(thrown)) return '';
    throw thrown;
  }
}
