// Which record of the ledger wrote each line of a file.
import { once } from '../../collections.js';
import type { Warning } from '../../core/result.js';
import { CorrumError } from '../../errors.js';
import type { Ledger } from '../../intents/ledger-reader.js';
import type { Edit, Range } from '../../intents/ledger.js';
import { Haystack, lineHashesOf } from '../../intents/matching.js';
import { linesOf, MAX_TRACED_BYTES } from '../../intents/ranges.js';
import type { Repository } from '../../repo/repository.js';
import type { Tree } from '../../repo/tree.js';
import { decodeText } from '../../text/decode.js';
import { listed } from '../../text/phrases.js';
import type { Source } from './blame.js';

/** A match needs this many letters and digits to be more than chance. Git's blame uses the same. */
const IN_FILE = 20;
const ACROSS_FILES = 40;
/** Other tools may write their record from a hook that runs after the commit. */
const LATE_SECONDS = 60;

/** What is kept of the edit that wrote a line. */
export type Author = Pick<Edit, 'path' | 'intent' | 'model' | 'timestamp'>;

/** Gives the lines of a text file, or undefined for anything else and for a file too large to trace. */
export async function textLines(tree: Tree, path: string): Promise<string[] | undefined> {
  if (path.split('/').some((name) => ['', '.', '..', '.git'].includes(name)) || path.includes('\0'))
    return undefined;
  try {
    const bytes = await tree.read(path, MAX_TRACED_BYTES);
    const text = bytes && decodeText(bytes);
    if (text === undefined || text.includes('\0')) return undefined;
    return text === '' ? [] : linesOf(text);
  } catch (thrown) {
    if (thrown instanceof CorrumError) return undefined;
    throw thrown;
  }
}

/** A file whose lines get their authors as the ledger's edits pass by. */
export class TracedFile {
  readonly authors: (Author | undefined)[];
  /** The intents under which another tool edited it. Such records have no hashes of single lines. */
  readonly unplaced = new Set<string>();
  /** Its own path, and those that its lines have come from. */
  readonly names: ReadonlySet<string>;
  readonly today: Haystack;
  private readonly versions = new Map<string, Haystack>();

  constructor(
    readonly path: string,
    readonly lines: readonly string[],
    readonly sources: readonly Source[],
    private readonly files: { repository: Repository; tree: Tree },
  ) {
    this.authors = lines.map(() => undefined);
    this.names = new Set([path, ...sources.map((source) => source.path)]);
    this.today = new Haystack(lines);
  }

  async consider(edit: Edit): Promise<void> {
    const { path, ranges, intent, model, timestamp } = edit;
    if (path === this.path && intent !== undefined && !ranges.some(({ lines }) => lines))
      this.unplaced.add(intent);
    const author = { path, intent, model, timestamp };
    for (const range of ranges) {
      const time =
        Math.floor(Date.parse(timestamp ?? '') / 1000) - (range.lines ? 0 : LATE_SECONDS);
      for (const at of await this.placesOf(range, path)) {
        // An edit that came after a line's commit only moved the line, or wrote it out again.
        if (time > (this.sources[at]?.commit.time ?? Infinity)) continue;
        // A merge puts one branch's records after the other's, whatever their times.
        if ((timestamp ?? '') >= (this.authors[at]?.timestamp ?? '')) this.authors[at] = author;
      }
    }
  }

  /** The lines of this file that were written as `range` of the file `writtenTo`. */
  private async placesOf(range: Range, writtenTo: string): Promise<number[]> {
    const { today } = this;
    const isHere = this.names.has(writtenTo);
    const wanted = lineHashesOf(range) ?? (isHere && (await this.recover(range, writtenTo)));
    if (!wanted) return [];
    const found = isHere
      ? today.find(wanted, range.start_line - 1, IN_FILE, 1)
      : today.find(wanted, NaN, ACROSS_FILES, ACROSS_FILES);
    if (found.length === 0 || writtenTo === this.path) return found;

    // Lines that are still in the file they were written to are a copy here, and the copier is unknown.
    const origin = await this.version(writtenTo);
    const kept = origin.find(wanted, range.start_line - 1, 1, 1).map((at) => origin.hashAt(at));
    const hashes = new Set(kept);
    return found.every((at) => hashes.has(today.hashAt(at))) ? [] : found;
  }

  /** A range that has been edited since may still be found, whole, in the commit that brought it. */
  private async recover(range: Range, writtenTo: string): Promise<string[] | undefined> {
    if (!range.content_hash) return undefined;
    let hashes = this.today.recover(range);
    const past = hashes ? [] : this.sources.filter(({ path }) => path === writtenTo);
    for (const commit of new Set(past.map((source) => source.commit.id))) {
      hashes ??= (await this.version(writtenTo, commit)).recover(range);
    }
    return hashes;
  }

  private async version(path: string, commit?: string): Promise<Haystack> {
    const key = `${commit ?? ''}:${path}`;
    const tree = commit ? this.files.repository.tree(commit) : this.files.tree;
    const found = this.versions.get(key) ?? new Haystack((await textLines(tree, path)) ?? []);
    this.versions.set(key, found);
    return found;
  }
}

/** Reads the ledger once, and shows each edit to the files that share a name or a line with it. */
export async function findAuthors(files: readonly TracedFile[], ledger: Ledger): Promise<void> {
  const concerned = new Map<string, TracedFile[]>();
  for (const file of files) {
    for (const key of [...file.names, ...file.today.searchable()])
      once(concerned, key, () => []).push(file);
  }
  for await (const edits of ledger.edits()) {
    for (const edit of edits) {
      const keys = [edit.path, ...edit.ranges.flatMap((range) => lineHashesOf(range) ?? [])];
      for (const file of new Set(keys.flatMap((key) => concerned.get(key) ?? []))) {
        await file.consider(edit);
      }
    }
  }
}

export function unplacedWarnings({ path, unplaced }: TracedFile): Warning[] {
  const message = `The ledger has edits of this file under ${listed([...unplaced])}, with no hash that fits the unknown lines.`;
  return unplaced.size > 0 ? [{ code: 'unplaced_edit', message, file: path }] : [];
}
