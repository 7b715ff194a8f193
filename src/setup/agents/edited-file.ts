import { readFileSync } from 'node:fs';
import { CorrumError } from '../../errors.js';
import { targetOf } from '../../intents/target.js';
import type { WorkTree } from '../../repo/work-tree.js';
import { replaceFile } from '../../repo/writes.js';
import { encodeLike, newlineOf, requireInput } from '../../text/decode.js';

export const NOT_WRITTEN = 'Nothing was written.';

/** A file that is changed in memory, so that nothing is written until every change has worked. */
export class EditedFile {
  text: string;
  /** Its byte order mark, if it has one. `text` starts after it. */
  readonly mark: string;
  readonly saved: Buffer;
  private readonly original: string;
  private readonly mode: number | undefined;

  constructor(
    private readonly tree: WorkTree,
    readonly path: string,
  ) {
    const stats = tree.stat(path);
    if (stats && !stats.isFile()) throw this.fault('This is not a file. Move it away.');
    this.mode = stats?.mode;
    this.saved = stats ? readFileSync(`${tree.root}/${path}`) : Buffer.alloc(0);
    const whole = requireInput(this.saved, path);
    this.mark = /^\uFEFF*/.exec(whole)?.[0] ?? '';
    this.text = this.original = whole.slice(this.mark.length);
  }

  /** Puts `addition`, in the file's own line endings, in place of the text from `start` to `end`. */
  splice(start: number, end: number, addition: string): void {
    const own = addition.replaceAll('\n', newlineOf(this.original));
    this.text = this.text.slice(0, start) + own + this.text.slice(end);
  }

  /** Adds to the end, after an empty line. */
  append(paragraph: string): void {
    const ending = this.text.slice(-4).replace(/\r\n?/g, '\n');
    const gap = /^$|\n\n$/.test(ending) ? '' : ending.endsWith('\n') ? '\n' : '\n\n';
    this.splice(this.text.length, this.text.length, gap + paragraph);
  }

  fault(detail: string, offset?: number): CorrumError {
    const line =
      offset === undefined ? offset : this.text.slice(0, offset).split(/\r\n?|\n/).length;
    const message = `${detail} ${NOT_WRITTEN}`;
    return new CorrumError('invalid_config', message, { file: this.path, line });
  }

  write(): 'created' | 'updated' | 'kept' {
    if (this.text === this.original) return 'kept';
    // Settings may hold a server's key, so a private file stays private.
    replaceFile(this.tree, this.path, encodeLike(this.saved, this.mark + this.text), this.mode);
    return this.mode === undefined ? 'created' : 'updated';
  }
}

/** People link CLAUDE.md to AGENTS.md, and one skills folder to another: both names are one file. */
export class EditedFiles {
  private readonly byPath = new Map<string, EditedFile>();

  constructor(private readonly tree: WorkTree) {}

  open(name: string): EditedFile {
    const { path, outside } = targetOf(name, this.tree.root, this.tree.root);
    if (outside || /^\.git(\/|$)/i.test(path)) {
      const message = `A link leads from here out of the project's files. Replace it with a copy. ${NOT_WRITTEN}`;
      throw new CorrumError('invalid_config', message, { file: name });
    }
    const file = this.byPath.get(path) ?? new EditedFile(this.tree, path);
    this.byPath.set(path, file);
    return file;
  }

  all(): EditedFile[] {
    return [...this.byPath.values()];
  }
}
