import { codeChanges } from '../change/change.js';
import { guardedFiles } from '../change/policy.js';
import { signalsIn } from '../change/rule-facts.js';
import { once } from '../collections.js';
import type { MatchedRules, Warning } from '../core/result.js';
import { evaluateTriggers } from '../core/triggers.js';
import { toCorrumError } from '../errors.js';
import { policyFilesOf, type Project } from '../project/project.js';
import type { Repository } from '../repo/repository.js';
import { cutsOf } from '../repo/revisions.js';
import { count, listed } from '../text/phrases.js';
import { pullFactsIn } from './commit-message.js';
import { Mainline, type ChangedCommit, type Commit } from './mainline.js';

interface Trigger {
  trigger: 'signal' | 'keyword' | 'file_pattern' | 'complexity' | 'policy_file' | 'proposal';
  /** The signal, word, pattern or file. */
  value: string | null;
}

export interface TriggerTotal extends Trigger {
  commits: number;
  /** Those of them that nothing else matched. */
  alone: number;
}

export interface ReplayedCommit {
  commit: string;
  task: string;
  requires_corrum: boolean;
  reason: string;
  matched_rules: MatchedRules;
}

export interface Replay {
  examined: number;
  /** How many would have needed an approved plan. */
  stopped: number;
  /** Over the stopped commits, the most frequent first. */
  totals: TriggerTotal[];
  /** Newest first. */
  commits: ReplayedCommit[];
  warnings: Warning[];
}

/** What the project's triggers would have said about each of the last `most` commits of HEAD. */
export async function replayTriggers(
  repository: Repository,
  project: Project,
  most: number,
): Promise<Replay> {
  const mainline = await Mainline.of(repository, await repository.commitOf('HEAD'), most);
  // The diff of the commit at which a shallow clone ends is unknown.
  const cuts = cutsOf(repository);
  const whole = mainline.commits.filter(({ id }) => !cuts.has(id));
  const readable = await readableOf(mainline, whole);
  const policyFiles = [
    ...policyFilesOf(project),
    ...(await guardedFiles(project.tree, project.config)),
  ];
  const commits: ReplayedCommit[] = [];
  for (const commit of readable)
    commits.push(await replayed(commit, repository, project, policyFiles));
  const stopped = commits.filter((commit) => commit.requires_corrum);
  const found = count(whole.length, 'commit');
  const warnings = leftOutWarnings(whole, readable);
  if (whole.length < mainline.commits.length) {
    const message = `This clone is shallow, so ${found} could be replayed. Run "git fetch --unshallow" for more.`;
    warnings.push({ code: 'shallow_history', message });
  } else if (whole.length < most) {
    const message = `The history has only ${found} along first parents.`;
    warnings.push({ code: 'short_history', message });
  }
  return {
    examined: commits.length,
    stopped: stopped.length,
    totals: totalsOf(stopped),
    commits,
    warnings,
  };
}

const UNREADABLE_OBJECT = /unable to (read|unpack)|could not (read|fetch)|bad object|corrupt/i;

/** Git gives up at the first object that it cannot read, so that commit is found by halving. */
async function readableOf(mainline: Mainline, commits: Commit[]): Promise<ChangedCommit[]> {
  try {
    return await mainline.withChanges(commits);
  } catch (thrown) {
    if (!UNREADABLE_OBJECT.test(toCorrumError(thrown).message)) throw thrown;
    if (commits.length <= 1) return [];
    const middle = Math.floor(commits.length / 2);
    const newer = await readableOf(mainline, commits.slice(0, middle));
    return [...newer, ...(await readableOf(mainline, commits.slice(middle)))];
  }
}

function leftOutWarnings(wanted: readonly Commit[], readable: readonly Commit[]): Warning[] {
  const read = new Set(readable.map(({ id }) => id));
  const ids = wanted.filter(({ id }) => !read.has(id)).map(({ id }) => id.slice(0, 12));
  const message = `Left out ${count(ids.length, 'commit')} whose diff needs a missing or damaged object: ${listed(ids, 10)}. Clone again to get every object.`;
  return ids.length > 0 ? [{ code: 'missing_object', message }] : [];
}

async function replayed(
  commit: ChangedCommit,
  repository: Repository,
  project: Project,
  policy: readonly string[],
): Promise<ReplayedCommit> {
  const { id, parents, changes } = commit;
  const configFile = project.layers.at(-1)?.file;
  // The change that brings the config in has a base with none.
  const adopts = changes.some(({ path, before }) => path === configFile && !Number(before.mode));
  const facts = pullFactsIn(commit);
  const files = codeChanges(changes, project.layout);
  const policyFiles = adopts ? [] : policy;
  const diff = { from: parents[0] ?? repository.emptyTree, to: id, changes: files };
  const signals = await signalsIn(repository, diff, project.config.triggers.signals);
  const { required, reason, matched } = evaluateTriggers(
    { ...facts, files, signals, policyFiles },
    project.config,
  );
  return {
    commit: id,
    task: facts.task,
    requires_corrum: required,
    reason,
    matched_rules: matched,
  };
}

function triggersOf(matched: MatchedRules): Trigger[] {
  const each = (trigger: Trigger['trigger'], values: readonly (string | null)[]): Trigger[] =>
    values.map((value) => ({ trigger, value }));
  return [
    ...each('signal', [...new Set(matched.signals.map(({ signal }) => signal))]),
    ...each('keyword', matched.keywords),
    ...each('file_pattern', matched.file_patterns),
    ...each('complexity', matched.complexity === null ? [] : [null]),
    ...each('policy_file', matched.policy_files),
    ...each('proposal', matched.proposals.length === 0 ? [] : [null]),
  ];
}

function totalsOf(stopped: readonly ReplayedCommit[]): TriggerTotal[] {
  const totals = new Map<string, TriggerTotal>();
  for (const commit of stopped) {
    const triggers = triggersOf(commit.matched_rules);
    for (const trigger of triggers) {
      const total = once(totals, JSON.stringify(trigger), () => ({
        ...trigger,
        commits: 0,
        alone: 0,
      }));
      total.commits++;
      if (triggers.length === 1) total.alone++;
    }
  }
  return [...totals.values()].sort((one, other) => other.commits - one.commits);
}
