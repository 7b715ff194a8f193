// A scope that Corrum writes or suggests is never much wider than the files that it is for.
import { CorrumError } from '../errors.js';
import { globFault, globFor, MAX_PATTERNS } from '../text/glob.js';
import { count } from '../text/phrases.js';

const MOST_ON_A_COMMAND_LINE = 40;
/** A reviewer will still read a list of this length. */
const MOST_READABLE = 100;

/** The flags that give a command these paths as its scope. */
export function scopeArguments(paths: readonly string[]): string[] {
  const patterns = paths.map(globFor);
  if (patterns.length > MOST_ON_A_COMMAND_LINE || patterns.some(globFault))
    return ['--scope-from-diff'];
  return patterns.length > 0 ? ['--scope', ...patterns] : [];
}

/**
 * The paths themselves. Where they are too many, a folder stands for its files if most of them are
 * among the paths. `existing` are the repository's files.
 */
export function draftScope(paths: readonly string[], existing: readonly string[]): string[] {
  const wanted = filesByFolder(paths);
  const all = filesByFolder([...new Set([...paths, ...existing])]);
  const folded = (share: number): string[] => {
    const stands = (folder: string): boolean => {
      const files = wanted.get(folder) ?? 0;
      return files > 1 && files >= share * (all.get(folder) ?? 0);
    };
    return [...new Set(paths.map((path) => patternFor(path, foldersOf(path).find(stands))))];
  };
  const attempts = [
    { share: Infinity, most: MOST_READABLE },
    { share: 1, most: MOST_READABLE },
    { share: 0.8, most: MAX_PATTERNS },
    { share: 0.5, most: MAX_PATTERNS },
  ];
  for (const { share, most } of attempts) {
    const scope = folded(share);
    if (scope.length <= most) return scope;
  }
  const message = `${count(paths.length, 'file')} lie in too many folders for a close scope. Split the change, or give patterns of your own with --scope.`;
  throw new CorrumError('limit_exceeded', message);
}

/** A path that is too long for a pattern takes the nearest folder that is not. */
function patternFor(path: string, folder: string | undefined): string {
  const below = (one: string): string => `${globFor(one)}/**`;
  const closest = folder === undefined ? globFor(path) : below(folder);
  if (!globFault(closest)) return closest;
  return (
    foldersOf(path)
      .map(below)
      .findLast((pattern) => !globFault(pattern)) ?? closest
  );
}

/** Outermost first. */
function foldersOf(path: string): string[] {
  return [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index));
}

function filesByFolder(paths: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const folder of paths.flatMap(foldersOf)) counts.set(folder, (counts.get(folder) ?? 0) + 1);
  return counts;
}
