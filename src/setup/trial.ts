// Tries a new config on recent history, so that a team sees what it stops before they commit it.
import type { Warning } from '../core/result.js';
import { toCorrumError } from '../errors.js';
import { replayTriggers, type Replay, type TriggerTotal } from '../history/replay.js';
import { projectOnDisk } from '../project/project.js';
import { isPartialClone } from '../repo/partial-clone.js';
import { withRepository } from '../repo/repository.js';
import { count, quoted } from '../text/phrases.js';

const COMMITS = 100;
const TOLERABLE_SHARE = 0.25;

export interface Trial extends Omit<Replay, 'commits'> {
  /** Which rules to narrow and how, where over a quarter would have been stopped. */
  narrow: (Pick<TriggerTotal, 'trigger' | 'value'> & { advice: string })[];
}

/** The files are written by now, so a failure is only a warning. */
export async function tryOnHistory(root: string): Promise<Trial> {
  try {
    return await withRepository(root, async (repository) => {
      if (isPartialClone(repository.layout)) {
        return notReplayed('This is a partial clone, which would have to fetch old files.');
      }
      const replay = await replayTriggers(repository, await projectOnDisk({ cwd: root }), COMMITS);
      const { examined, stopped, totals } = replay;
      // Nobody asked for a number of commits, so fewer is no surprise.
      const warnings = replay.warnings.filter(({ code }) => code !== 'short_history');
      return { examined, stopped, totals, narrow: narrowingOf(replay), warnings };
    });
  } catch (thrown) {
    return notReplayed(toCorrumError(thrown).message);
  }
}

function notReplayed(cause: string): Trial {
  const message = `The config was not tried on recent commits. ${cause} To try it later: corrum analyze --history ${COMMITS}`;
  const warnings: Warning[] = [{ code: 'not_replayed', message }];
  return { examined: 0, stopped: 0, totals: [], narrow: [], warnings };
}

/** Names each rule that is over the share by itself, or else the one that stopped most. */
function narrowingOf({ examined, stopped, totals }: Replay): Trial['narrow'] {
  const tolerable = examined * TOLERABLE_SHARE;
  if (stopped <= tolerable) return [];
  const candidates = totals
    .toSorted((one, other) => other.commits - one.commits || other.alone - one.alone)
    .flatMap((total) => {
      const advice = adviceOn(total);
      return advice ? [{ ...total, advice }] : [];
    });
  return candidates
    .filter(({ commits }, rank) => rank === 0 || commits > tolerable)
    .map(({ trigger, value, advice }) => ({ trigger, value, advice }));
}

/** No setting narrows the review of a policy file, or of a change that names a plan. */
function adviceOn({ trigger, value, commits }: TriggerTotal): string | undefined {
  const [name, stops] = [quoted(value ?? ''), `stopped ${count(commits, 'commit')}`];
  const advice = {
    signal: `The signal ${name} ${stops}. Add an [[exempt]] entry for changes that stay within harmless paths, or remove it from triggers.signals.`,
    file_pattern: `The path ${name} ${stops}. In triggers.file_patterns, replace it with the files that matter, or follow it with "!PATH" for those that do not.`,
    keyword: `The word ${name} ${stops}. Move it to triggers.weak_keywords, or remove it.`,
    complexity: `Size ${stops}. Raise triggers.complexity_threshold.`,
    policy_file: undefined,
    proposal: undefined,
  };
  return advice[trigger];
}
