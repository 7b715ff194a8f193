import { cleanText } from '../text/decode.js';
import { listed, quoted } from '../text/phrases.js';
import type { Warning } from './result.js';

/**
 * A pull request, whichever forge keeps it. A change that has none, such as a push or the work on a
 * laptop, is described by those of these facts that are known.
 */
export interface PullRequest {
  number: number;
  state: 'open' | 'draft' | 'closed' | 'merged';
  title: string;
  /** Its `Corrum: ID` lines name proposals and intents. */
  description: string;
  /** The labels that people set. Corrum's own are left out, so that no run depends on the last. */
  labels: readonly string[];
  author?: string;
  branch: string;
  head: string;
  fork: boolean;
  baseBranch: string;
  defaultBranch: string;
  /** In a stack, the branch that the lowest layer goes into. It makes the rules for every layer. */
  trunk?: string;
  /** Once it is merged: the base's new commit, and the forge's time in milliseconds. */
  merge?: { commit: string; at: number };
}

/** What someone has just done to a pull request. */
export type Activity =
  { kind: 'label'; label: string; by?: string } | { kind: 'push' | 'close' | 'other' };

/** A draft is open too. */
export function isOpen({ state }: PullRequest): boolean {
  return state === 'open' || state === 'draft';
}

/** Says why no reviewer may be asked about the pull request and no vote signed, if that is so. */
export function whyNotReviewed(
  { state, fork, baseBranch }: PullRequest,
  trustedBranches: readonly string[],
): string | undefined {
  if (state === 'closed') return 'The pull request is closed. Reopen it to have it reviewed.';
  if (fork)
    return 'A pull request from a fork gets no model keys. To have it reviewed, a maintainer pushes its commits to a branch of this repository.';
  // The base's config names the programs whose votes are signed, and anyone can push a new base.
  if (!trustedBranches.includes(baseBranch))
    return `Reviews are only for pull requests into a trusted branch. If ${quoted(baseBranch)} is protected, add it to the input "branches".`;
  return undefined;
}

/** An HTML comment, such as a template's hint, is invisible on the page, so it names nothing. */
const COMMENT = /(?<!`)<!--.*?(-->|$)/gs;

/** The lines of a text that show on the page. */
export function visibleLines(text: string): string[] {
  return cleanText(text).replace(COMMENT, '').split('\n');
}

/** The ids that one line names, if it has the form `Corrum: ID`. */
export function namedOn(line: string): string[] {
  const ids = /^\s*(?:[-*+] )?[*_]{0,2}corrum[*_]{0,2} ?:[*_]{0,2}(.*)$/i.exec(line)?.[1] ?? '';
  return ids
    .split(',')
    .map((id) => id.replaceAll('`', '').trim())
    .filter((id) => id !== '' && !/^(none|n\/a|-)$/i.test(id));
}

/** The ids on the `Corrum: ID` lines of plain text, such as a commit's message. */
export function namedIn(text: string): string[] {
  return visibleLines(text).flatMap(namedOn);
}

/** The same in a message's last paragraph. A subject such as "corrum: tune the triggers" names nothing. */
export function namedInTrailers(message: string): string[] {
  const [, ...paragraphs] = cleanText(message)
    .trim()
    .split(/\n\s*\n/);
  return namedIn(paragraphs.at(-1) ?? '').filter((id) => !/\s/.test(id));
}

/** Whether a name is a version, as in "corrum: 1.2.0". No proposal's id ends in a dot and a number. */
export function isVersion(name: string): boolean {
  return /^[\s"'v^~<>=]*\d+\.\d+(?:["']?$|\.\d+(?:-\w+\.\d+)?\.?(?:$|["'\s]))/.test(name);
}

/** Warns of a `Corrum: ID` line that was taken for a quotation. Its author may have meant it to count. */
export function quotedNames(description: string, named: readonly string[]): Warning[] {
  const ids = cleanText(description)
    .replace(COMMENT, (comment) => (comment.endsWith('-->') ? '' : comment))
    .split('\n')
    .flatMap((line) => namedOn(line.replace(/^[\s>]*(?:[-*+] )?`*/, '')));
  const unread = [...new Set(ids)].filter((id) => !named.includes(id) && !isVersion(id));
  if (unread.length === 0) return [];
  const names = listed(unread.map((id) => quoted(id)));
  const message = `The description has ${names} only in code, a quotation or a folded section, where it names nothing. If it is meant, put "Corrum: ID" on a plain line of its own.`;
  return [{ code: 'quoted_name', message }];
}
