// Whether a change fits a `when`, and which of its files a rule is then about.
import { sum } from '../../collections.js';
import type { Condition } from '../../config/approvals.js';
import type { Signal } from '../../config/defaults.js';
import { globList } from '../../text/glob.js';
import { folderOf } from '../../text/paths.js';
import { count, listed, quoted } from '../../text/phrases.js';
import { hidesLines } from '../complexity.js';
import type { ChangedPath, GateFacts } from '../gate/facts.js';
import { findKeywords } from '../keywords.js';
import { sameLabel } from '../labels.js';
import { signalsOfPath } from '../signals/paths.js';
import { filesOfSignals, goesByFiles, signalSentences } from '../triggers.js';
import { allOf, authorOf, isAmong, negated, type Answer } from './membership.js';

/** The files that a rule is about. `includes` also tells of a file that has left the change. */
export interface RuleFiles {
  present: readonly ChangedPath[];
  includes: (file: ChangedPath) => boolean;
}

export interface Fit extends Answer {
  /** Why it fits or does not, as one sentence or more. */
  reason: string;
}

/**
 * A rule's condition restricts, a route's permits, and `not` turns one into the other. One that
 * permits is read narrowly, so that no author can get out of a rule by adding a file or naming a branch.
 */
type Purpose = Parameters<typeof globList>[1];

export const FROM_A_FORK: Fit = {
  holds: false,
  reason: 'It comes from a fork, whose branch may have any name.',
};

export function changedPaths({ files, recordFiles }: GateFacts): ChangedPath[] {
  return [
    ...files.map(({ path }) => ({ path, isRecord: false })),
    ...recordFiles.map((path) => ({ path, isRecord: true })),
  ];
}

export function filesWhere(includes: RuleFiles['includes'], facts: GateFacts): RuleFiles {
  return { present: changedPaths(facts).filter(includes), includes };
}

/** A change that holds only records has nothing else for an approval to be about. */
export function allFiles(facts: GateFacts): RuleFiles {
  return filesWhere(({ isRecord }) => !isRecord || facts.files.length === 0, facts);
}

/** Records match only a pattern that singles them out, so that `docs/**` does not stop every plan. */
function matching(patterns: readonly string[], facts: GateFacts): RuleFiles {
  const neighbour = `${folderOf(facts.config.paths.base_dir)}any.md`;
  const narrow = patterns.filter((pattern) => !globList([pattern], 'restricts')(neighbour));
  const [code, records] = [globList(patterns, 'restricts'), globList(narrow, 'restricts')];
  return filesWhere(({ path, isRecord }) => !!(isRecord ? records : code)(path), facts);
}

/** The files that set off these signals. One that has left the change has only its path to go by. */
export function signalled(wanted: readonly Signal[], facts: GateFacts): RuleFiles {
  const files = new Set(
    filesOfSignals(facts.signals.filter(({ signal }) => wanted.includes(signal))),
  );
  const changed = new Set(facts.files.map(({ path }) => path));
  return filesWhere(
    ({ path, isRecord }) =>
      !isRecord && (changed.has(path) ? files.has(path) : signalsOfPath(path, wanted).length > 0),
    facts,
  );
}

export function union(parts: readonly RuleFiles[], facts: GateFacts): RuleFiles {
  return filesWhere((file) => parts.some(({ includes }) => includes(file)), facts);
}

export function filesOfRule(when: Condition, facts: GateFacts): RuleFiles {
  const others = goesByFiles(when) ? signalled(when.signals ?? [], facts) : allFiles(facts);
  return union([matching(when.paths ?? [], facts), others], facts);
}

export function fitOfRule(when: Condition, facts: GateFacts): Fit {
  const { paths, signals } = when;
  return fit(when, 'restricts', filesOfRule({ paths, signals }, facts), facts);
}

/** `files` are those that a `paths` which permits must all match. */
export function fit(when: Condition, purpose: Purpose, files: RuleFiles, facts: GateFacts): Fit {
  const { paths, only_paths: only, authors, branches, base, labels, title, not } = when;
  const other = not && fit(not, purpose === 'permits' ? 'restricts' : 'permits', files, facts);
  const parts = [
    paths && (purpose === 'permits' ? everyFile(paths, purpose, files) : someFile(paths, facts)),
    only && everyFile(only, purpose, allFiles(facts)),
    when.signals && withSignal(when.signals, purpose, files, facts),
    authors && byAuthor(authors, facts),
    branches && fromBranch(branches, purpose, facts),
    base && branchFit(['The base branch', '--base-branch'], facts.target, base, purpose),
    labels && withLabel(labels, facts),
    title && withWord(title, facts),
    when.min_lines === undefined ? undefined : ofSize(when.min_lines, facts),
    other && { ...negated(other), reason: other.reason },
  ].filter((part) => part !== undefined);
  const answer = allOf(parts);
  const telling = parts.filter(({ holds }) => answer.holds !== false || holds === false);
  return { ...answer, reason: telling.map(({ reason }) => reason).join(' ') };
}

const either = (items: readonly string[]): string => listed(items, 3, 'or');
const namesOf = (files: readonly ChangedPath[]): string =>
  listed(
    files.map(({ path }) => path),
    3,
  );

function someFile(patterns: readonly string[], facts: GateFacts): Fit {
  const { present } = matching(patterns, facts);
  return present.length > 0
    ? { holds: true, reason: `It changes ${namesOf(present)}.` }
    : { holds: false, reason: `It changes nothing under ${either(patterns)}.` };
}

function everyFile(patterns: readonly string[], purpose: Purpose, { present }: RuleFiles): Fit {
  const matches = globList(patterns, purpose);
  const stray = present.filter(({ path }) => !matches(path));
  return stray.length > 0
    ? { holds: false, reason: `It changes ${namesOf(stray)}, outside ${listed(patterns, 3)}.` }
    : { holds: true, reason: `Its files are all under ${either(patterns)}.` };
}

function withSignal(
  wanted: readonly Signal[],
  purpose: Purpose,
  files: RuleFiles,
  facts: GateFacts,
): Fit {
  const matches = facts.signals.filter(({ signal }) => wanted.includes(signal));
  if (matches.length === 0)
    return { holds: false, reason: `It does not set off ${either(wanted)}.` };
  const { includes } = signalled(wanted, facts);
  const stray = files.present.filter((file) => !includes(file));
  return purpose === 'permits' &&
    stray.length > 0 &&
    !matches.some(({ signal }) => signal === 'large')
    ? {
        holds: false,
        reason: `It changes ${namesOf(stray)}, which does not set off ${either(wanted)}.`,
      }
    : { holds: true, reason: signalSentences(matches).join(' ') };
}

function notKnown(what: string, flag: string): Fit {
  return { holds: undefined, reason: `${what} is not known here (${flag} gives it).` };
}

/** As in `[[exempt]]`, a plain name is a login, unless a group has it. */
function byAuthor(entries: readonly string[], facts: GateFacts): Fit {
  const author = authorOf(facts.pull);
  if (author === undefined) return notKnown('The author', '--author');
  const isNamed = entries.includes(author) && !Object.hasOwn(facts.config.groups, author);
  const answer = isNamed ? { holds: true } : isAmong(author, entries, facts);
  const is = answer.holds === undefined ? 'may be' : answer.holds ? 'is' : 'is not';
  const reason = `The author, ${author}, ${is} among ${listed(entries, 3)}. ${answer.doubt ?? ''}`;
  return { ...answer, reason: reason.trimEnd() };
}

function fromBranch(patterns: readonly string[], purpose: Purpose, { pull }: GateFacts): Fit {
  if (pull.fork && purpose === 'permits') return FROM_A_FORK;
  return branchFit(['The branch', '--branch'], pull.branch, patterns, purpose);
}

function branchFit(
  [what, flag]: [string, string],
  branch: string | undefined,
  patterns: readonly string[],
  purpose: Purpose,
): Fit {
  if (branch === undefined) return notKnown(what, flag);
  const holds = globList(patterns, purpose)(branch) !== undefined;
  const verb = holds ? 'matches' : 'does not match';
  return { holds, reason: `${what}, ${quoted(branch)}, ${verb} ${either(patterns)}.` };
}

function withLabel(labels: readonly string[], { pull }: GateFacts): Fit {
  const label = labels.find((name) => pull.labels?.some((given) => sameLabel(given, name)));
  return label
    ? { holds: true, reason: `It has the label ${label}.` }
    : { holds: false, reason: `It has no label ${either(labels)}.` };
}

function withWord(words: readonly string[], { pull }: GateFacts): Fit {
  const [word] = findKeywords(pull.title ?? '', words);
  return word
    ? { holds: true, reason: `The title says ${quoted(word)}.` }
    : {
        holds: false,
        reason: `The title does not say ${either(words.map((one) => quoted(one)))}.`,
      };
}

function ofSize(least: number, { files }: GateFacts): Fit {
  const lines = sum(files.map((file) => file.lines));
  const holds = lines >= least;
  const binary = holds ? undefined : files.find(hidesLines);
  if (binary) return { holds: undefined, reason: `The lines of ${binary.path} cannot be counted.` };
  return {
    holds,
    reason: `It changes ${count(lines, 'line')}, ${holds ? 'at least' : 'under'} ${least}.`,
  };
}
