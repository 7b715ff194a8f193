import { statSync } from 'node:fs';
import { LocalState } from '../repo/state.js';

interface Kept<T> {
  value: T;
  /** For each file that the value came from, how it was then. */
  stamps: [string, string][];
}

/**
 * A value that is kept for as long as the files that it came from are unchanged. A hook runs at
 * every tool call, and cannot afford to read the config and the records each time.
 */
export async function memoized<T>(
  gitDir: string,
  name: string,
  compute: () => Promise<{ value: T; sources: string[] }>,
): Promise<T> {
  const state = new LocalState(gitDir);
  const kept = state.read(name) as Partial<Kept<T>> | null | undefined;
  const stamps = Array.isArray(kept?.stamps) ? kept.stamps : [];
  // The first source is the program, so a new version starts afresh.
  const program = process.argv[1] ?? '';
  if (
    kept?.value &&
    stamps[0]?.[0] === program &&
    stamps.every(([file, stamp]) => stampOf(file).text === stamp)
  )
    return kept.value;

  const start = Date.now();
  const { value, sources } = await compute();
  const now = [program, ...sources].map((file) => ({ file, ...stampOf(file) }));
  if (now.every(({ changed }) => changed < start))
    state.write(name, { value, stamps: now.map(({ file, text }) => [file, text]) });
  return value;
}

function stampOf(file: string): { text: string; changed: number } {
  try {
    const stats = statSync(file, { throwIfNoEntry: false });
    return {
      text: stats ? `${stats.ino} ${stats.size} ${stats.ctimeMs}` : '',
      changed: stats?.ctimeMs ?? 0,
    };
  } catch {
    return { text: '', changed: 0 };
  }
}
