import { groupBy } from '../collections.js';
import type { Condition } from '../config/approvals.js';
import type { Signal } from '../config/defaults.js';
import type { Config } from '../config/schema.js';
import { globList } from '../text/glob.js';
import { fileAndLine, listed, quoted } from '../text/phrases.js';
import { complexityOf, isSource, type ChangedFile } from './complexity.js';
import { findKeywords, isSameKeyword } from './keywords.js';
import { isVersion, type PullRequest } from './pull-request.js';
import type { MatchedRules, SignalMatch, Warning } from './result.js';

export interface TriggerFacts extends Partial<Pick<PullRequest, 'author' | 'branch' | 'fork'>> {
  task: string;
  /** The changed files other than records; undefined when they are not known yet. */
  files?: readonly ChangedFile[];
  /** What the diff sets off. Those that the triggers do not list are passed over. */
  signals?: readonly SignalMatch[];
  /** The files that make the rules; empty while the base has no config. */
  policyFiles: readonly string[];
  /** The proposals that the change names. */
  named?: readonly string[];
}

export interface Triggered {
  required: boolean;
  reason: string;
  matched: MatchedRules;
  /** The changed paths that match a pattern or a signal, or are policy. */
  paths: string[];
}

/** Whether a change needs an approved plan, and why. */
export function evaluateTriggers(facts: TriggerFacts, config: Config): Triggered {
  const { files, named = [] } = facts;
  const changed = (files ?? []).map(({ path }) => path);
  const sources = files?.filter(({ path }) => isSource(path));
  const complexity = complexityOf(sources ?? []);

  const patternOf = globList(config.triggers.file_patterns, 'restricts');
  const risky = changed.filter((path) => patternOf(path) !== undefined);
  const policy = changed.filter((path) => isPolicyFile(path, facts.policyFiles));
  const words = sources?.length === 0 ? [] : keywordsOf(facts.task, files !== undefined, config);
  const [trivial] =
    config.rules.auto_skip_trivial && complexity === 1
      ? findKeywords(facts.task, config.rules.trivial_patterns)
      : [];

  const signals = (facts.signals ?? []).filter(({ signal }) =>
    config.triggers.signals.includes(signal),
  );
  const matched: MatchedRules = {
    signals,
    keywords: trivial ? [] : words,
    file_patterns: [...new Set(risky.flatMap((path) => patternOf(path) ?? []))],
    complexity: complexity > config.triggers.complexity_threshold ? complexity : null,
    policy_files: policy,
    proposals: named.filter((name) => !isVersion(name)),
  };
  const answer = (required: boolean, reason: string): Triggered => ({
    required,
    reason,
    matched,
    paths: [...new Set([...risky, ...filesOfSignals(signals), ...policy])],
  });

  if (files?.length === 0) return answer(false, 'No file differs from the base, records aside.');
  const causes = causesOf(matched, risky, config);
  if (causes.length === 0) {
    const cancelled = trivial && words.length > 0;
    return answer(
      false,
      cancelled ? `The task is trivial: ${quoted(trivial)}.` : 'No trigger matches.',
    );
  }
  // An exemption that could rewrite the rules would excuse everyone from then on.
  const exemption = policy.length > 0 || !files ? -1 : exemptionFor(facts, changed, config);
  if (exemption >= 0) return answer(false, `Entry ${exemption + 1} of [[exempt]] excuses it.`);
  return answer(true, causes.join(' '));
}

/** `large` is about the change as a whole, and the other signals are about a file. */
export function filesOfSignals(matches: readonly SignalMatch[]): string[] {
  return matches.flatMap(({ signal, file }) => (signal === 'large' ? [] : file));
}

/** Whether something about the whole change calls for review, and not only some of its files. */
export function isAboutWholeChange({ signals, keywords, complexity }: MatchedRules): boolean {
  return (
    keywords.length > 0 || complexity !== null || signals.some(({ signal }) => signal === 'large')
  );
}

/** One sentence for each signal. `matched_rules` has every match. */
export function signalSentences(matches: readonly SignalMatch[]): string[] {
  return [...groupBy(matches, ({ signal }) => signal)].map(([signal, own]) => {
    const places = [...new Set(own.map(({ file, line }) => fileAndLine(file, line)))];
    return `It sets off the signal ${signal}, at ${listed(places, 2)}.`;
  });
}

/** The signals that a trigger or a rule asks about. */
export function wantedSignals(config: Config): Signal[] {
  const asked = conditionsIn(config).flatMap(({ signals = [] }) => signals);
  return [...new Set([...config.triggers.signals, ...asked])];
}

/** Every `when` of the config's rules and routes, and each `not` in them. */
export function conditionsIn({ approvals }: Pick<Config, 'approvals'>): Condition[] {
  return Object.values(approvals)
    .flatMap(({ when, any }) => [when, ...any.map((route) => route.when)])
    .flatMap((when) => [when ?? [], when?.not ?? []].flat());
}

/** Whether a rule goes by paths or signals alone, so that its files are those that match. */
export function goesByFiles({ paths, signals, ...others }: Condition): boolean {
  return Object.keys(others).length === 0 && !!(paths ?? signals) && !signals?.includes('large');
}

/** For advice before a pull request exists: a named rule that goes by files may ask for a plan too. */
export function withNamedRules(
  triggered: Triggered,
  { files = [], signals = [] }: TriggerFacts,
  config: Config,
): Triggered {
  const fits = (when: Condition): boolean =>
    goesByFiles(when) &&
    (!when.paths || files.map(({ path }) => path).some(globList(when.paths, 'restricts'))) &&
    (!when.signals || signals.some(({ signal }) => when.signals?.includes(signal)));
  const [name] =
    Object.entries(config.approvals).find(
      ([, { when = {}, any }]) => fits(when) && any.some(({ plan }) => plan),
    ) ?? [];
  if (triggered.required || name === undefined) return triggered;
  return { ...triggered, required: true, reason: `It falls under approvals.${name}.` };
}

/**
 * Warns of a file that a trigger misses only because it is not at the root. In a .gitignore, `*.sql`
 * reaches any depth, and whoever expects that here would get no review.
 */
export function nearMisses(paths: readonly string[], { triggers }: Config): Warning[] {
  const patterns = triggers.file_patterns;
  const deeper = patterns.map((pattern) =>
    /^[^!/][^/]*\/?$/.test(pattern) ? `**/${pattern}` : pattern,
  );
  if (deeper.every((pattern, at) => pattern === patterns[at])) return [];
  const [meant, matches] = [globList(deeper, 'restricts'), globList(patterns, 'restricts')];
  const file = paths.find((path) => meant(path) !== undefined && matches(path) === undefined);
  if (file === undefined) return [];
  const pattern = meant(file) ?? '';
  const written = pattern.slice('**/'.length);
  const message = `The trigger ${quoted(written)} matches at the root only, so not this file. Write ${quoted(pattern)} for any depth, or ${quoted(`./${written}`)} if the root is meant.`;
  return [{ code: 'root_only_pattern', message, file }];
}

/** A submodule or a link that holds a policy file changes it too. */
export function isPolicyFile(path: string, policyFiles: readonly string[]): boolean {
  const changed = `${path.toLowerCase()}/`;
  return policyFiles.some((file) => `${file.toLowerCase()}/`.startsWith(changed));
}

function keywordsOf(task: string, filesKnown: boolean, { triggers }: Config): string[] {
  const weak = findKeywords(task, triggers.weak_keywords);
  const strong = findKeywords(task, [
    ...triggers.keywords,
    ...(filesKnown ? [] : triggers.analyze_keywords),
  ]).filter((word) => !weak.some((other) => isSameKeyword(word, other)));
  return weak.length >= (filesKnown ? 2 : 1) ? [...strong, ...weak] : strong;
}

function causesOf(matched: MatchedRules, risky: readonly string[], config: Config): string[] {
  const {
    keywords,
    file_patterns: patterns,
    complexity,
    policy_files: policy,
    proposals,
  } = matched;
  const threshold = config.triggers.complexity_threshold;
  return [
    ...signalSentences(matched.signals),
    risky.length > 0 && `It changes ${listed(risky, 3)}, under ${listed(patterns, 3)}.`,
    keywords.length > 0 && `The task says ${listed(keywords.map((word) => quoted(word)))}.`,
    complexity !== null && `Its complexity is ${complexity}, above ${threshold}.`,
    policy.length > 0 && `It changes the policy: ${listed(policy)}.`,
    proposals.length > 0 && `It names ${listed(proposals)}.`,
  ].filter((cause) => cause !== false);
}

function exemptionFor(facts: TriggerFacts, changed: readonly string[], config: Config): number {
  const { author = '', branch, fork } = facts;
  return config.exempt.findIndex(
    ({ authors, branches, paths }) =>
      (!authors || authors.some((login) => login.toLowerCase() === author.toLowerCase())) &&
      // Anyone can give a branch of their fork any name.
      (!branches || (!fork && branch !== undefined && globList(branches, 'permits')(branch))) &&
      changed.every(globList(paths, 'permits')),
  );
}
