// All that a model's tools can do. It reads git's objects and never the disk, so an untracked file,
// a link's target and a submodule are out of reach.
import { CorrumError } from '../errors.js';
import type { CommitTree } from '../repo/commit-tree.js';
import { gitFailure } from '../repo/git.js';
import type { Repository } from '../repo/repository.js';
import { decodeText } from '../text/decode.js';
import { count, grouped, quoted } from '../text/phrases.js';
import type { Attachment } from './prompt.js';

/** The code under review. */
export interface Code {
  repository: Repository;
  /** The id of its tree or commit. */
  tree: string;
  /** Another tree that a finding may point into, such as the one that a deleted file was in. */
  beside?: string;
}

const MOST_CALLS = 60;
const TOTAL_BYTES = 200_000;
const RESULT_BYTES = 20_000;
const FILE_BYTES = 4 * 2 ** 20;
const LINE_LENGTH = 1000;
const SEARCHED_FILES = 40;
const MATCHES_IN_FILE = 5;

/** Each method answers the model in words, also where it cannot do what was asked. */
export class CodeReader {
  readonly filesRead = new Set<string>();
  /** All that it has answered, for a request that has no tools. */
  readonly results: Attachment[] = [];
  private calls = 0;
  private room = TOTAL_BYTES;
  private readonly tree: CommitTree;

  constructor(private readonly code: Code) {
    this.tree = code.repository.tree(code.tree);
  }

  get isUsedUp(): boolean {
    return this.calls >= MOST_CALLS || this.room <= 0;
  }

  list(written: string): Promise<string> {
    return this.answer(`list ${written}`, async () => {
      const entries = [...(await this.tree.contents(plain(written)))];
      const marks = {
        file: '',
        folder: '/',
        link: ' (a link or a submodule, which cannot be read)',
      };
      if (entries.length === 0) return ['There is no such folder in this commit.'];
      return entries.map(([name, kind]) => name + marks[kind]);
    });
  }

  read(written: string, from = 1): Promise<string> {
    return this.answer(`read ${written}`, async () => {
      const path = plain(written);
      const lines = await linesOf(this.tree, path);
      if (typeof lines === 'string') return [lines];
      if (from > lines.length) return [`It has only ${count(lines.length, 'line')}.`];
      if (this.room > 0) this.filesRead.add(path);
      return lines.map((line, at) => `${at + 1}: ${line}`).slice(Math.max(from, 1) - 1);
    });
  }

  search(text: string, folder: string): Promise<string> {
    return this.answer(`search ${text}`, async () => {
      if (!/^[^\n\0]{1,200}$/.test(text) || /\0|(^|\/)\.\.(\/|$)/.test(folder))
        return ['Give one line of at most 200 characters, and a folder of this repository.'];
      const files = await this.filesWith(text, plain(folder));
      if (files.length === 0) return [`No file has the text ${quoted(text)}.`];
      const found: string[] = [];
      for (const path of files.slice(0, SEARCHED_FILES)) {
        const lines = await linesOf(this.tree, path);
        found.push(
          ...(typeof lines === 'string' ? [`${path}: ${lines}`] : hits(path, lines, text)),
        );
      }
      const rest = files.length - SEARCHED_FILES;
      return rest > 0 ? [...found, `(It is in ${count(rest, 'more file')}.)`] : found;
    });
  }

  private async filesWith(text: string, folder: string): Promise<string[]> {
    const { repository, tree } = this.code;
    const git = repository.blind.with({ GIT_LITERAL_PATHSPECS: '1' });
    const args = ['grep', '-l', '-z', '-I', '-i', '-F', '-e', text, tree, '--', folder || '.'];
    const { code, stdout, stderr } = await git.attempt(args);
    if (code !== 0 && code !== 1) throw gitFailure(args, stderr);
    const names = stdout.toString().split('\0').filter(Boolean);
    return names.map((name) => name.slice(`${tree}:`.length));
  }

  /** A model may make many calls at once, so the room is counted only when the lines are there. */
  private async answer(title: string, find: () => Promise<string[]>): Promise<string> {
    const usedUp = 'You have read all that you may. Give your answer.';
    if (this.isUsedUp) return usedUp;
    this.calls++;
    const lines = await find();
    if (this.room <= 0) return usedUp;
    const text = fitted(lines, Math.min(RESULT_BYTES, this.room));
    this.room -= Buffer.byteLength(text);
    this.results.push({ title, text });
    return text;
  }
}

/** Whether the code has this file, and this line in it. */
export async function hasPlace(code: Code, file: string, line = 1): Promise<boolean> {
  for (const id of [code.tree, code.beside ?? []].flat()) {
    const tree = code.repository.tree(id);
    if (!(await kindOf(tree, plain(file)))) continue;
    const lines = await linesOf(tree, plain(file));
    if (typeof lines === 'string' || line <= lines.length) return true;
  }
  return false;
}

/** Models write the root as ".", "./" or "/". */
function plain(path: string): string {
  return path
    .split('/')
    .filter((name) => name !== '' && name !== '.')
    .join('/');
}

async function kindOf(tree: CommitTree, path: string): Promise<string | undefined> {
  const names = path.split('/');
  return (await tree.contents(names.slice(0, -1).join('/'))).get(names.at(-1) ?? '');
}

/** The lines of a text file, or a sentence that says why there are none. */
async function linesOf(tree: CommitTree, path: string): Promise<string[] | string> {
  const kind = await kindOf(tree, path);
  if (kind !== 'file')
    return kind ? `It is a ${kind}, and no file.` : 'There is no such file in this commit.';
  try {
    const text = decodeText((await tree.read(path, FILE_BYTES)) ?? new Uint8Array());
    // One NUL in a comment must not hide a file's code.
    return text.replaceAll('\0', '␀').replace(/\n$/, '').split('\n');
  } catch (thrown) {
    if (thrown instanceof CorrumError && thrown.code === 'limit_exceeded') return thrown.detail;
    throw thrown;
  }
}

function hits(path: string, lines: readonly string[], text: string): string[] {
  const wanted = text.toLowerCase();
  const all = lines.flatMap((line, at) =>
    line.toLowerCase().includes(wanted) ? `${path}:${at + 1}: ${line}` : [],
  );
  const rest = all.length - MATCHES_IN_FILE;
  const more = rest > 0 ? [`${path}: (${count(rest, 'more line')})`] : [];
  return [...all.slice(0, MATCHES_IN_FILE), ...more];
}

/** The first lines that fit. Whatever is left out is said to be. */
function fitted(lines: readonly string[], bytes: number): string {
  const shown: string[] = [];
  let room = bytes;
  for (const whole of lines) {
    if (room <= 0) break;
    const rest = whole.length - LINE_LENGTH;
    const line =
      rest > 0 ? `${whole.slice(0, LINE_LENGTH)} (${grouped(rest)} more characters)` : whole;
    shown.push(line);
    room -= Buffer.byteLength(line) + 1;
  }
  const rest = lines.length - shown.length;
  return [...shown, ...(rest > 0 ? [`(${count(rest, 'more line')})`] : [])].join('\n');
}
