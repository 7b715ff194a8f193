// What another config would make of a repository's recent commits and approved plans.
import type { Warning } from '../core/result.js';
import type { Assessment } from '../core/status.js';
import { toCorrumError } from '../errors.js';
import type { Project } from '../project/project.js';
import { Proposals } from '../project/proposals.js';
import { withRepository } from '../repo/repository.js';
import { listed } from '../text/phrases.js';
import { replayTriggers, type Replay } from './replay.js';

const MOST_COMMITS = 100;
/** Each plan takes a walk of the history. */
const MOST_PLANS = 50;

export interface StoppedCommit {
  commit: string;
  task: string;
  /** Why it is stopped, under the config that stops it. */
  reason: string;
}

export interface Comparison {
  examined: number;
  newly_stopped: StoppedCommit[];
  no_longer_stopped: StoppedCommit[];
  /** The approved plans that would cover less, or nothing. */
  plans: { proposal_id: string; reason: string }[];
  warnings: Warning[];
}

export async function compareConfigs(before: Project, after: Project): Promise<Comparison> {
  const commits = await compareCommits(before, after);
  const { plans, warnings } = await comparePlans(before, after);
  return { ...commits, plans, warnings: [...commits.warnings, ...warnings] };
}

async function compareCommits(before: Project, after: Project): Promise<Omit<Comparison, 'plans'>> {
  try {
    return await withRepository(before.tree.root, async (repository) => {
      const old = await replayTriggers(repository, before, MOST_COMMITS);
      const next = await replayTriggers(repository, after, MOST_COMMITS);
      const { examined, warnings } = next;
      return {
        examined,
        newly_stopped: stoppedOnlyBy(next, old),
        no_longer_stopped: stoppedOnlyBy(old, next),
        // Nobody asked for a number of commits, so a short history is a warning only if it is empty.
        warnings: warnings.filter(({ code }) => code !== 'short_history' || examined === 0),
      };
    });
  } catch (thrown) {
    const { code, detail } = toCorrumError(thrown);
    if (code !== 'usage' && code !== 'git_failed') throw thrown;
    const warnings = [{ code: 'short_history', message: `No commit was replayed. ${detail}` }];
    return { examined: 0, newly_stopped: [], no_longer_stopped: [], warnings };
  }
}

function stoppedOnlyBy(one: Replay, other: Replay): StoppedCommit[] {
  const passed = new Set(
    other.commits.flatMap((each) => (each.requires_corrum ? [] : each.commit)),
  );
  return one.commits
    .filter(({ commit, requires_corrum }) => requires_corrum && passed.has(commit))
    .map(({ commit, task, reason }) => ({ commit, task, reason }));
}

async function comparePlans(
  before: Project,
  after: Project,
): Promise<Pick<Comparison, 'plans' | 'warnings'>> {
  const [old, next] = [await Proposals.of(before), await Proposals.of(after)];
  const { items: ids } = await old.survey((plan) =>
    isOpen(plan) ? plan.records.proposal.id : undefined,
  );
  const plans: Comparison['plans'] = [];
  for (const id of ids.slice(0, MOST_PLANS)) {
    const reason = await lossOf(id, old, next);
    if (reason) plans.push({ proposal_id: id, reason });
  }
  const message = `Only the newest ${MOST_PLANS} of ${ids.length} approved plans were compared. After the upgrade, "corrum status --proposal ID" tells of the others.`;
  return { plans, warnings: ids.length > MOST_PLANS ? [{ code: 'not_compared', message }] : [] };
}

const isOpen = ({ usable, completion }: Assessment): boolean => usable && !completion;

async function lossOf(id: string, old: Proposals, next: Proposals): Promise<string | undefined> {
  try {
    const [was, now] = [await old.find(id), await next.find(id)];
    if (!isOpen(was)) return undefined;
    if (!isOpen(now)) return now.reason;
    const { scope } = now.records.proposal;
    if (!scope || String(scope) === String(was.records.proposal.scope)) return undefined;
    return scope.every((pattern) => pattern.startsWith('!'))
      ? 'Its scope would cover nothing.'
      : `Its scope would be ${listed(scope, 10)}.`;
  } catch (thrown) {
    // A plan that could not be read or traced would stop at the gate too.
    const { code, detail } = toCorrumError(thrown);
    if (code === 'invalid_record' || code === 'git_failed') return detail;
    throw thrown;
  }
}
