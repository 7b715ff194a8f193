import { existsSync, realpathSync } from 'node:fs';
import { basename, isAbsolute, relative, resolve, sep } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { Uri, window, workspace, type Disposable, type TextDocument } from 'vscode';
import type { Trace } from '../../src/core/trace.js';
import { corrum } from './corrum.js';
import type { Layout } from './git.js';
import { READ_TIMEOUT } from './programs.js';
import { readState, type State } from './state.js';
import { watchRepository } from './watch.js';

/** A refresh waits for this much quiet, so that a burst of saves is judged once. */
const QUIET_MS = 300;

/** The editor's watcher can miss a change, so a pass is judged again this often while it is in view. */
const RECHECK_MS = 20_000;

/** One work tree, and the latest that the command said about it. */
export class Repository implements Disposable {
  readonly root: string;
  readonly name: string;
  /** Undefined until the first answer. */
  state?: State;
  /** True from a change until its answer, which is as long as `state` is old. */
  isChecking = true;

  readonly #changed: () => void;
  readonly #watcher: Disposable;
  readonly #traces = new Map<string, Promise<Trace>>();
  #latest = new AbortController();
  #reading = Promise.resolve();
  #timer?: NodeJS.Timeout;
  #isDisposed = false;

  constructor(layout: Layout, changed: () => void) {
    this.root = layout.root;
    this.name = basename(layout.root);
    this.#changed = changed;
    this.#watcher = watchRepository(layout, () => {
      this.refresh();
    });
  }

  /**
   * Marks the state as old at once, and drops the answer of a refresh that is under way. Its
   * process is waited for and not killed, since a killed gate leaves its scratch folder behind.
   */
  refresh(): void {
    if (this.#isDisposed) return;
    this.#stop();
    this.#latest = new AbortController();
    this.#readAfter(QUIET_MS);
    this.#traces.clear();
    if (this.isChecking) return;
    this.isChecking = true;
    this.#changed();
  }

  /** The answer is kept until the next refresh, since the editor asks for a hover at every word. */
  trace({ fsPath }: Uri): Promise<Trace> {
    const options = { cwd: this.root, timeout: READ_TIMEOUT };
    const trace = this.#traces.get(fsPath) ?? corrum('trace', { ...options, operand: fsPath });
    this.#traces.set(fsPath, trace);
    return trace;
  }

  /** The file that a path of the JSON means. */
  uriOf(file: string): Uri {
    return Uri.file(resolve(this.root, file));
  }

  /** The editor names a file by the way it was opened, which may be through a link from elsewhere. */
  holds({ scheme, fsPath }: Uri): boolean {
    if (scheme !== 'file') return false;
    return isInside(this.root, fsPath) || isInside(realPathOf(this.root), realPathOf(fsPath));
  }

  /** The command reads the disk, so it knows nothing of what these hold. */
  unsavedDocuments(): TextDocument[] {
    return workspace.textDocuments.filter(({ isDirty, uri }) => isDirty && this.holds(uri));
  }

  dispose(): void {
    this.#isDisposed = true;
    this.#stop();
    this.#watcher.dispose();
  }

  #readAfter(delay: number): void {
    const { signal } = this.#latest;
    this.#timer = setTimeout(() => {
      this.#reading = this.#reading.then(() => this.#read(signal));
    }, delay);
  }

  async #read(signal: AbortSignal): Promise<void> {
    const state = await readState(this.root, signal);
    if (signal.aborted) return;
    const passes = state.kind === 'judged' && state.gate.verdict === 'pass';
    if (passes && window.state.focused) this.#readAfter(RECHECK_MS);
    if (!this.isChecking && isDeepStrictEqual(state, this.state)) return;
    this.state = state;
    this.isChecking = false;
    this.#changed();
  }

  #stop(): void {
    clearTimeout(this.#timer);
    this.#latest.abort();
  }
}

function isInside(folder: string, file: string): boolean {
  const path = relative(folder, file);
  return path.split(sep)[0] !== '..' && !isAbsolute(path);
}

function realPathOf(path: string): string {
  return existsSync(path) ? realpathSync(path) : path;
}
