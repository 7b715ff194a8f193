// Reads a CODEOWNERS file as GitHub does. Its patterns are neither Corrum's globs, which read
// braces and have no escapes, nor git's, where `docs/*` takes in the folders below.
// https://docs.github.com/articles/about-code-owners
import { once } from '../../collections.js';
import { matchesNames, type Step } from '../../text/glob.js';
import { count, grouped, listed, quoted } from '../../text/phrases.js';
import type { Warning } from '../result.js';

/** GitHub uses the first of these that exists. */
export const CODEOWNERS_FILES = ['.github/CODEOWNERS', 'CODEOWNERS', 'docs/CODEOWNERS'] as const;

/** GitHub does not load a larger file. */
export const MAX_CODEOWNERS_BYTES = 3 * 1024 * 1024;

const MAX_WARNINGS = 10;
const MAX_PATTERN_LENGTH = 4096;
const HANDLE = /^@[\w-]+(\/[\w.-]+)?$/;
const ADDRESS = /^[\w.%+'-]+@[\w.-]+$/;

export interface OwnersFile {
  file: string;
  /** Decoded, with LF line ends. */
  text: string;
}

export interface Ownership {
  line: number;
  /** "@login" or "@org/team", in lower case. With none, nobody can approve. */
  owners: string[];
}

interface Entry extends Ownership {
  /** A line is `unowned` if it names no owner, and `malformed` if GitHub skips it for an owner. */
  kind: 'owned' | 'unowned' | 'malformed';
  steps: Step[];
  /** Pieces of the pattern's plain text. A path that it matches has them all. */
  trigrams: string[];
}

type Fault = Pick<Warning, 'code' | 'message'>;

export function readOwners({ file, text }: OwnersFile): {
  ownershipOf: (path: string) => Ownership | undefined;
  warnings: Warning[];
} {
  const entries: Entry[] = [];
  const warnings: Warning[] = [];
  text.split('\n').forEach((content, index) => {
    const [pattern, ...owners] = wordsOf(content);
    if (pattern === undefined) return;
    const line = index + 1;
    const unusable = patternFault(pattern);
    const fault = unusable ?? ownersFault(pattern, owners);
    if (fault) warnings.push({ ...fault, file, line });
    if (!unusable) entries.push({ line, ...ownersOf(owners), ...compile(pattern) });
  });

  const lastValid = lastMatch(entries.filter(({ kind }) => kind !== 'malformed'));
  const lastMalformed = lastMatch(entries.filter(({ kind }) => kind === 'malformed'));
  return {
    ownershipOf(path) {
      const valid = lastValid(path);
      // A slip in an owner's name must not open the files that the line was meant to guard.
      const entry = valid?.kind === 'owned' ? valid : lastMalformed(path);
      if (!entry || entry.line < (valid?.line ?? 0)) return undefined;
      return { line: entry.line, owners: entry.owners };
    },
    warnings: capped(warnings),
  };
}

/** The words before a comment. A space after a backslash is part of its word. */
function wordsOf(line: string): string[] {
  const words = line.match(/(?:\\.|[^ \t])+/gs) ?? [];
  const comment = words.findIndex((word) => word.startsWith('#'));
  return comment < 0 ? words : words.slice(0, comment);
}

function patternFault(pattern: string): Fault | undefined {
  const skipped = (cause: string, cure: string): Fault => ({
    code: 'owners_line_skipped',
    message: `GitHub skips the line of ${quoted(pattern)}, since ${cause}. ${cure}.`,
  });
  const idle = (cause: string, cure: string): Fault => ({
    code: 'owners_idle_pattern',
    message: `${quoted(pattern)} matches no file, since ${cause}. ${cure}.`,
  });
  if (pattern.length > MAX_PATTERN_LENGTH) {
    return idle(`it has over ${grouped(MAX_PATTERN_LENGTH)} characters`, 'Give each path a line');
  }
  const syntax = pattern.replace(/\\./gs, '_');
  if (pattern.startsWith('!')) {
    return skipped('"!" does not negate here', 'To leave files unowned, list them with no owner');
  }
  if (pattern.startsWith('\\#')) {
    return skipped('a leading "#" cannot be escaped', 'Write "?" in place of "\\#"');
  }
  if (/[[\]]/.test(syntax)) {
    return skipped(
      '"[ ]" is no range here',
      'Give each form a line, or write "\\[" and "\\]" for brackets in a name',
    );
  }
  if (syntax.includes('***')) return skipped('it has "***"', 'Write "*" or "**"');
  if (syntax.includes('\\')) return idle('it ends in a backslash', 'Remove the backslash');
  if (pattern === '/') return idle('it names nothing', 'Write "*" for every file');
  if (/(^|\/)\.\.?(\/|$)|\/\//.test(pattern)) {
    return idle('no path has ".", ".." or "//" in it', 'Write it from the root, as in "/src/"');
  }
  return undefined;
}

function ownersFault(pattern: string, owners: readonly string[]): Fault | undefined {
  const all = (words: string[]): string => listed(words.map((word) => quoted(word)));
  const malformed = owners.filter(isMalformed);
  if (malformed.length > 0) {
    return {
      code: 'owners_line_skipped',
      message: `GitHub skips the line of ${quoted(pattern)}, since it cannot read ${all(malformed)} as an owner. Write "@LOGIN" or "@ORG/TEAM" with spaces between owners, and "\\ " for a space in a path.`,
    };
  }
  if (HANDLE.test(pattern)) {
    return {
      code: 'owners_idle_pattern',
      message: `${quoted(pattern)} is read as a path, since it starts the line. Put a pattern such as "*" before it, or end it with "/" if it is a folder.`,
    };
  }
  const addresses = owners.filter((owner) => ADDRESS.test(owner));
  if (addresses.length === 0) return undefined;
  const effect =
    addresses.length === owners.length
      ? `nobody can approve ${quoted(pattern)}`
      : `only the other owners can approve ${quoted(pattern)}`;
  return {
    code: 'owner_unresolved',
    message: `Corrum cannot find the login of ${all(addresses)}, so ${effect}. Write "@LOGIN" in place of an e-mail address.`,
  };
}

function isMalformed(owner: string): boolean {
  return !HANDLE.test(owner) && !ADDRESS.test(owner);
}

function ownersOf(words: readonly string[]): Pick<Entry, 'kind' | 'owners'> {
  if (words.length === 0) return { kind: 'unowned', owners: [] };
  const handles = words.filter((word) => HANDLE.test(word)).map((word) => word.toLowerCase());
  return { kind: words.some(isMalformed) ? 'malformed' : 'owned', owners: [...new Set(handles)] };
}

function capped(warnings: Warning[]): Warning[] {
  const [next, ...rest] = warnings.slice(MAX_WARNINGS);
  if (!next || rest.length === 0) return warnings;
  const message = `${count(rest.length + 1, 'more line')}, from this one on, have faults. Mend the lines above to see them.`;
  return [...warnings.slice(0, MAX_WARNINGS), { ...next, message }];
}

function compile(pattern: string): Pick<Entry, 'steps' | 'trigrams'> {
  const segments = pattern.split('/').filter((segment) => segment !== '');
  const steps = segments.map((segment) => (segment === '**' ? segment : nameTest(segment)));
  // As in git, a pattern is tied to the root by any slash but a final one.
  if (!pattern.slice(0, -1).includes('/')) steps.unshift('**');
  if (pattern.endsWith('/') || segments.at(-1) === '**') steps.push(/^/, '**');
  else if (segments.at(-1) !== '*') steps.push('**');
  return { steps, trigrams: pattern.split(/[*?\\/]/).flatMap(trigramsOf) };
}

/**
 * Text between two stars is taken where it first occurs, in a lookahead, which is never tried again.
 * So the work on a name does not multiply with each star.
 */
function nameTest(segment: string): RegExp {
  const parts = segment
    .replace(/\\?(.)/gsu, (token, character: string) => {
      if (token === '*') return token;
      return token === '?' ? '.' : `\\u{${(character.codePointAt(0) ?? 0).toString(16)}}`;
    })
    .split(/\*+/);
  const source = parts.map((part, index) => {
    if (index === 0) return part;
    return index === parts.length - 1 ? `.*${part}` : `(?=(.*?${part}))\\${index}`;
  });
  return new RegExp(`^${source.join('')}$`, 'su');
}

/** Every three characters in a row. */
function trigramsOf(text: string): string[] {
  const trigrams: string[] = [];
  for (let end = 3; end <= text.length; end++) trigrams.push(text.slice(end - 3, end));
  return trigrams;
}

/**
 * Each line is filed under the least used of its trigrams, or under "" if it has none. So a path is
 * tried against few lines of a long file.
 */
function lastMatch(entries: readonly Entry[]): (path: string) => Entry | undefined {
  const filed = new Map<string, Entry[]>();
  const size = (key: string): number => filed.get(key)?.length ?? 0;
  for (const entry of entries) {
    const [key = ''] = entry.trigrams.toSorted((a, b) => size(a) - size(b));
    once(filed, key, () => []).push(entry);
  }
  return (path) => {
    const names = path.split('/');
    let last: Entry | undefined;
    for (const key of new Set(['', ...names.flatMap(trigramsOf)])) {
      const entry = filed
        .get(key)
        ?.findLast(
          ({ trigrams, steps }) =>
            trigrams.every((trigram) => path.includes(trigram)) && matchesNames(steps, names),
        );
      if (entry && entry.line > (last?.line ?? 0)) last = entry;
    }
    return last;
  };
}
