// Paths are matched one segment at a time. Glob libraries build one regular expression for the
// whole path, where the backtracking of each segment multiplies the next one's, and they read the
// folders in `app/(shop)/[id]` as syntax. A pull request writes both the patterns and the paths.
import { expand } from 'brace-expansion';

export const MAX_PATTERNS = 500;
const MAX_LENGTH = 256;
const MAX_STARS = 3;
const MAX_ALTERNATIVES = 32;

/** Why a pattern cannot be used, as the end of a sentence about it. */
export function globFault(pattern: string): string | undefined {
  if (pattern.length > MAX_LENGTH) return `is over the limit of ${MAX_LENGTH} characters`;
  if (/^!?\s*$/.test(pattern)) return 'is empty';
  if (/[\\\p{Cc}]/u.test(pattern)) return 'has a backslash or control character; use "/"';
  const forms = alternatives(pattern.replace(/^!/, ''));
  if (forms.length > MAX_ALTERNATIVES) {
    return `is over the limit of ${MAX_ALTERNATIVES} alternatives in braces`;
  }
  const segments = forms.join('/').split('/');
  if (segments.includes('..')) return 'has ".."; write it from the root of the repository';
  return segments.some((segment) => segment.split('*').length - 1 > MAX_STARS)
    ? `is over the limit of ${MAX_STARS} "*" in one segment`
    : undefined;
}

/**
 * A list that `restricts` (triggers) reads its patterns widely: in any letter case, and `[jt]` as
 * a class as well as literally. One that `permits` (a scope) reads them narrowly. Exclusions are
 * read the other way round, so that doubt always ends in a block.
 */
type Purpose = 'restricts' | 'permits';

/** Gives the pattern that includes a path. `!` excludes, and the last match wins. */
export function globList(
  patterns: readonly string[],
  purpose: Purpose,
): (path: string) => string | undefined {
  const rules = patterns.map((pattern) => {
    const excludes = pattern.startsWith('!');
    const wide = (purpose === 'restricts') !== excludes;
    const forms = alternatives(pattern.slice(excludes ? 1 : 0).normalize());
    return { pattern, excludes, forms: forms.map((form) => compile(form, wide)) };
  });
  const namesOf = splitter();
  return (path) => {
    const names = namesOf(path);
    const rule = rules.findLast(({ forms }) => forms.some((steps) => matchesNames(steps, names)));
    return rule?.excludes ? undefined : rule?.pattern;
  };
}

/**
 * Splits paths into their names. Paths come sorted, so most are in the same folder as the one before,
 * and its list is used again. A list is therefore valid only until the next call.
 */
function splitter(): (path: string) => readonly string[] {
  let folder = '';
  let names = [''];
  return (path) => {
    const cut = path.lastIndexOf('/') + 1;
    if (cut !== folder.length || !path.startsWith(folder)) {
      folder = path.slice(0, cut);
      names = folder.normalize().split('/');
    }
    const name = path.slice(cut);
    names[names.length - 1] = /[^ -~]/.test(name) ? name.normalize() : name;
    return names;
  };
}

/** A pattern for this path. There is no escape character, so `?` stands in for what is syntax. */
export function globFor(path: string): string {
  return path.replace(/[*{}\\\p{Cc}]|\s$/gu, '?').replace(/^[!\s-]/, './$&');
}

/** A test of one name, or any number of names. */
export type Step = RegExp | '**';

function alternatives(pattern: string): string[] {
  return pattern.includes('{') ? expand(pattern, { max: MAX_ALTERNATIVES + 1 }) : [pattern];
}

function compile(pattern: string, wide: boolean): Step[] {
  const segments = pattern.split('/').filter((segment) => segment !== '' && segment !== '.');
  const named = segments.slice(0, segments.findLastIndex((segment) => segment !== '**') + 1);
  const steps = named.map((segment) => (segment === '**' ? segment : nameTest(segment, wide)));
  // A plain name may be a file, a submodule or a folder; in `src/*/` only a folder is meant.
  if (!/[*?]/.test(named.at(-1) ?? '')) return [...steps, '**'];
  const meansBelow = pattern.endsWith('/') || named.length < segments.length;
  return meansBelow ? [...steps, /^/, '**'] : steps;
}

function nameTest(segment: string, wide: boolean): RegExp {
  const literal = (text: string): string => text.replace(/[$()+.[\]^{|}]/g, '\\$&');
  const source = segment.replace(/\*+|\?|\[[!^]?[\w-]+\]|./gsu, (token) => {
    if (token.startsWith('*')) return '.*';
    if (token === '?') return '.';
    if (!wide || !/^\[./.test(token)) return literal(token);
    const asClass = token.replace('[!', '[^');
    return isExpression(asClass) ? `(?:${literal(token)}|${asClass})` : literal(token);
  });
  return new RegExp(`^${source}$`, wide ? 'isu' : 'su');
}

/** `[user-id]` is a valid folder name, but no valid class, since its range runs backwards. */
function isExpression(source: string): boolean {
  try {
    return new RegExp(source, 'u').source !== '';
  } catch {
    return false;
  }
}

/** On a mismatch only the latest `**` takes one more name, so the work is steps × names at most. */
export function matchesNames(steps: readonly Step[], names: readonly string[]): boolean {
  let step = 0;
  let retry: { step: number; name: number } | undefined;
  for (let name = 0; name < names.length;) {
    const test = steps[step];
    if (test === '**') retry = { step: ++step, name };
    else if (test?.test(names[name] ?? '')) {
      step++;
      name++;
    } else if (retry) {
      step = retry.step;
      name = ++retry.name;
    } else return false;
  }
  while (steps[step] === '**') step++;
  return step === steps.length;
}

/** The patterns that match none of these paths, as a misspelt one does. Exclusions are left out. */
export function idlePatterns(patterns: readonly string[], paths: readonly string[]): string[] {
  return patterns.filter(
    (pattern) => !pattern.startsWith('!') && !paths.some(globList([pattern], 'restricts')),
  );
}
