// One tree object. A record folder may hold 20,000 names of which the gate needs two, so none is
// decoded until it is asked for.
import { CorrumError } from '../errors.js';

export const FOLDER = 0o40000;
export const FILE = 0o100000;
export const LINK = 0o120000;
export const SUBMODULE = 0o160000;

export const kindOf = (mode: string): number => parseInt(mode, 8) & 0o170000;

export class Listing {
  private readonly raw: string;
  /** The entries that have been decoded: each one's kind, and where its id starts. */
  private readonly entries = new Map<string, { kind: number; offset: number }>();
  private isWhole = false;

  constructor(
    private readonly bytes: Buffer,
    private readonly idLength: number,
  ) {
    this.raw = bytes.toString('latin1');
  }

  /** The regular files. Given `starts`, it may leave out those that begin with none, in any case. */
  files(starts?: readonly string[]): string[] {
    return this.decode(starts).filter((name) => this.entries.get(name)?.kind === FILE);
  }

  /** Every name, with its kind. */
  kinds(): [string, number][] {
    if (!this.isWhole) this.decode();
    return [...this.entries].map(([name, { kind }]) => [name, kind]);
  }

  find(name: string): { kind: number; id: string } | undefined {
    if (!this.isWhole && !this.entries.has(name)) this.decode();
    const { kind, offset } = this.entries.get(name) ?? {};
    if (kind === undefined || offset === undefined) return undefined;
    return { kind, id: this.bytes.toString('hex', offset, offset + this.idLength) };
  }

  private decode(starts?: readonly string[]): string[] {
    const { raw, bytes, idLength, entries } = this;
    const unwanted = starts && this.runOfOthers(starts);
    const names: string[] = [];
    for (let at = 0; ;) {
      if (unwanted) {
        unwanted.lastIndex = at;
        if (unwanted.test(raw)) at = unwanted.lastIndex;
      }
      if (at >= raw.length) break;
      const space = raw.indexOf(' ', at);
      const end = raw.indexOf('\0', space);
      if (space < 0 || end < 0) throw damaged('a folder');
      const name = bytes.toString('utf8', space + 1, end);
      names.push(name);
      if (!entries.has(name))
        entries.set(name, { kind: kindOf(raw.slice(at, space)), offset: end + 1 });
      at = end + 1 + idLength;
    }
    this.isWhole ||= !starts;
    return names;
  }

  /** Matches a run of unwanted entries. A name outside ASCII never matches: it has other spellings. */
  private runOfOthers(starts: readonly string[]): RegExp {
    const wanted = starts.map((start) => `(?!${start.replace(/[$(-+.?[-^{-}]/g, '\\$&')})`);
    return new RegExp(`(?:\\d+ ${wanted.join('')}[ -~]+\\0[^]{${this.idLength}}){0,1000}`, 'iy');
  }
}

/** An object that is named and missing must never read as a file that is not there. */
export function damaged(what: string): CorrumError {
  const message = `git cannot read ${what}: an object is missing or damaged. Fetch or clone again.`;
  return new CorrumError('git_failed', message);
}
