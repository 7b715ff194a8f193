import ignore from 'ignore';
import type { Config } from '../config/schema.js';
import { globFor, globList } from '../text/glob.js';
import { quoted } from '../text/phrases.js';
import type { Intent } from './intent.js';
import type { Proposal, ProposalRecords } from './records.js';
import type { SignalMatch, Warning } from './result.js';
import type { Assessment } from './status.js';
import { filesOfSignals, isPolicyFile } from './triggers.js';

export interface ScopeRules {
  config: Config;
  policyFiles: readonly string[];
  signals?: readonly SignalMatch[];
  /** The text of `.intentignore`. */
  ignored: string;
}

/** A scope is a list of patterns. It is `unbounded` when a plan names no paths and need not. */
export type Scope = readonly string[] | 'unbounded';

/** Tells whether a path may change under these scopes. */
export function scopeTest(scopes: readonly Scope[], rules: ScopeRules): (path: string) => boolean {
  const isPolicy = (path: string): boolean => isPolicyFile(path, rules.policyFiles);
  const mustName = (path: string): boolean =>
    rules.config.rules.name_policy_files && isPolicy(path);
  const tests = scopes.map((scope) => {
    if (scope === 'unbounded') return (path: string) => !isPolicy(path);
    const matches = globList(scope, 'permits');
    return (path: string) => !!matches(path) && (!mustName(path) || namesExactly(scope, path));
  });
  const signalled = new Set(filesOfSignals(rules.signals ?? []));
  const triggers = globList(rules.config.triggers.file_patterns, 'restricts');
  const exempt = ignore({ ignorecase: false, allowRelativePaths: true }).add(rules.ignored);
  return (path) =>
    tests.some((covers) => covers(path)) ||
    (exempt.ignores(path) && !triggers(path) && !signalled.has(path) && !isPolicy(path));
}

/** Tells whether a path may change under these plans, or is a file of a plan that they adopt. */
export function planTest(
  plans: readonly Assessment[],
  rules: ScopeRules,
): (path: string) => boolean {
  const inScope = scopeTest(
    plans.map((plan) => scopeOf(plan, rules.config)),
    rules,
  );
  const isOwn = isFileOfPlan(
    plans.map(({ records }) => records),
    rules,
  );
  return (path) => inScope(path) || isOwn(path);
}

export function isFileOfPlan(
  plans: readonly ProposalRecords[],
  { policyFiles }: Pick<ScopeRules, 'policyFiles'>,
): (path: string) => boolean {
  const isOwn = ownFileTest(plans.map(({ proposal }) => proposal));
  return (path) => isOwn(path) && !isPolicyFile(path, policyFiles);
}

/** The files of an adopted plan change as the work goes on, and its digest watches them. */
export function ownFileTest(
  proposals: readonly Pick<Proposal, 'sources'>[],
): (path: string) => boolean {
  const owned = proposals.flatMap(({ sources = [] }) => sources).flatMap((plan) => plan.owned);
  const matches = globList(owned, 'permits');
  return (path) => matches(path) !== undefined;
}

function namesExactly(scope: readonly string[], path: string): boolean {
  return scope.some((pattern) => [path, globFor(path)].includes(pattern.replace(/^\.?\//, '')));
}

/** With no scope, an old approval would otherwise be a pass for every later change. */
export function scopeOf({ records, completion }: Assessment, config: Config): Scope {
  const { scope, origin } = records.proposal;
  if (scope) return scope;
  const belongsToChange = origin !== 'base' || (completion && completion.origin !== 'base');
  return belongsToChange && !config.rules.require_scope ? 'unbounded' : [];
}

export function scopeOfIntent({ scope }: Intent, config: Config): Scope {
  return scope ?? (config.rules.require_scope ? [] : 'unbounded');
}

const FILE = '.intentignore';
const MOST_WARNINGS = 5;
const NO_PATH = /^(?:(?:INT|INTENT|REQ|TASK)-[\d*]+(?:\s|$)|[a-z_]+:|- |\[[a-z _]{4,}\]$)/i;
const PROTECTS =
  /^#.*\b(?:protected|never (?:be )?(?:modif|edit|touch)|must not (?:be )?(?:modif|edit|touch))/i;

/**
 * Other tools give `.intentignore` other meanings: paths to protect, or intents to switch off.
 * This warns of the lines that are plainly meant that way.
 */
export function misreadExemptions(text: string): Warning[] {
  const warnings = text.split('\n').flatMap((written, index) => {
    const line = written.trim();
    const fault =
      (NO_PATH.test(line) && `${quoted(line)} is not a path. Remove it`) ||
      (PROTECTS.test(line) && 'To protect a path, move it to triggers.file_patterns');
    const message = `${fault || ''}: this file lists paths that may change outside any scope.`;
    return fault ? [{ code: 'not_an_exemption', message, file: FILE, line: index + 1 }] : [];
  });
  return warnings.slice(0, MOST_WARNINGS);
}
