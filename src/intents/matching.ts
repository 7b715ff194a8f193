// Where the lines of a recorded range stand in a file today.
import { createHash } from 'node:crypto';
import { once } from '../collections.js';
import type { Range } from './ledger.js';
import { contentHash, LINE_HASH_LENGTH, lineHash, unspacedHash } from './ranges.js';

/** A line that stands in a file more often than this says nothing about a place. */
const MAX_REPEATS = 20;

/** A file's lines, ready to be searched. Lines count from 0. */
export class Haystack {
  private readonly hashes: string[];
  private readonly unspaced: string[];
  private readonly weights: number[];
  private readonly places = new Map<string, number[]>();
  private readonly windows = new Map<number, Map<string, number>>();

  constructor(private readonly lines: readonly string[]) {
    this.hashes = lines.map(lineHash);
    this.unspaced = lines.map(unspacedHash);
    this.weights = lines.map((line) => line.replace(/[^\p{L}\d]/gu, '').length);
    for (const [at, hash] of [...this.hashes.entries(), ...this.unspaced.entries()]) {
      if (this.weights[at]) once(this.places, hash, () => []).push(at);
    }
  }

  hashAt(line: number): string {
    return this.unspaced[line] ?? '';
  }

  /** The hashes by which `find` can find anything. */
  searchable(): Iterable<string> {
    return this.places.keys();
  }

  /**
   * Some records hash only a whole range. If that range is in this file, this gives its line
   * hashes.
   */
  recover({ start_line: start, end_line: end, content_hash: hash }: Range): string[] | undefined {
    const size = end - start + 1;
    if (!hash || size < 1 || size > this.lines.length) return undefined;
    const wanted = `sha256:${hash.toLowerCase().replace(/^sha-?256:/, '')}`;
    const stayed = spellings(this.lines.slice(start - 1, end)).includes(wanted);
    const at = stayed
      ? start - 1
      : once(this.windows, size, () => this.windowsOf(size)).get(wanted);
    return at === undefined ? undefined : this.hashes.slice(at, at + size);
  }

  /**
   * The lines that are those of a range, which began at `start`. A piece of it must hold `least`
   * letters and digits, and the whole `leastWhole`. Where two places fit alike, neither is taken.
   */
  find(wanted: readonly string[], start: number, least: number, leastWhole: number): number[] {
    const shifts = new Set<number>();
    for (const [index, hash] of wanted.entries()) {
      const places = this.places.get(hash) ?? [];
      if (places.length <= MAX_REPEATS) for (const at of places) shifts.add(at - index);
    }
    const fits = [...shifts]
      .map((shift) => ({ shift, indexes: this.shared(wanted, shift) }))
      .map((fit) => ({
        ...fit,
        key: fit.indexes.join(),
        weight: this.weigh(fit.indexes, fit.shift),
      }))
      .sort((a, b) => b.weight - a.weight || Number(b.shift === start) - Number(a.shift === start));

    const spent = new Set<number>();
    return fits.flatMap(({ shift, indexes, key }) => {
      const free = indexes.filter((index) => !spent.has(index));
      const needed = free.length === wanted.length ? leastWhole : least;
      if (free.length === 0 || this.weigh(free, shift) < needed) return [];
      for (const index of free) spent.add(index);
      const isRepeated = fits.some((other) => other.key === key && other.shift !== shift);
      return isRepeated && shift !== start ? [] : free.map((index) => index + shift);
    });
  }

  /** Blank lines and braces agree by chance, so they count only in a run with words. */
  private shared(wanted: readonly string[], shift: number): number[] {
    const runs: number[][] = [[]];
    for (const [index, hash] of wanted.entries()) {
      const at = index + shift;
      if (this.hashes[at] === hash || this.unspaced[at] === hash) runs.at(-1)?.push(index);
      else if (runs.at(-1)?.length) runs.push([]);
    }
    return runs.filter((run) => this.weigh(run, shift) > 0).flat();
  }

  private weigh(indexes: readonly number[], shift: number): number {
    return indexes.reduce((sum, index) => sum + (this.weights[index + shift] ?? 0), 0);
  }

  /** Where each run of `size` lines starts, by its hash. */
  private windowsOf(size: number): Map<string, number> {
    const windows = new Map<string, number>();
    for (let at = 0; at + size <= this.lines.length; at++) {
      for (const hash of spellings(this.lines.slice(at, at + size))) windows.set(hash, at);
    }
    return windows;
  }
}

const EACH_HASH = new RegExp(`.{${LINE_HASH_LENGTH}}`, 'g');

export function lineHashesOf({ lines, unspaced_lines: unspaced }: Range): string[] | undefined {
  return (unspaced ?? lines)?.match(EACH_HASH) ?? undefined;
}

/** Other tools hash the text as it stands, with its last line break or without. */
function spellings(lines: readonly string[]): string[] {
  const plain = createHash('sha256').update(lines.join('\n'));
  const others = [plain.copy(), plain.update('\n')];
  return [contentHash(lines), ...others.map((hash) => `sha256:${hash.digest('hex')}`)];
}
