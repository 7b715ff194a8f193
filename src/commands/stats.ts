import { LEVELS } from '../config/routine.js';
import type { Config } from '../config/schema.js';
import type { Warning } from '../core/result.js';
import { CorrumError } from '../errors.js';
import { requireDate } from '../project/arguments.js';
import type { Location } from '../project/location.js';
import { projectOnDisk } from '../project/project.js';
import type { OpenIndex } from '../project/proposal-index.js';
import { Proposals } from '../project/proposals.js';
import { localRuns } from '../project/runs.js';
import { adviceFrom, type Advice } from '../stats/advice.js';
import { figuresOf, type Figures } from '../stats/figures.js';
import { changesUnder, routineFigures, type RoutineFigures } from '../stats/routine.js';
import type { Run } from '../stats/runs.js';
import { tallyOf, type Tally } from '../stats/tally.js';
import { timestamp } from '../text/dates.js';
import { didYouMean } from '../text/nearest.js';
import { listed, quoted } from '../text/phrases.js';

export interface StatsRequest {
  /** Only proposals created, and runs started, on or after this date. */
  since?: string;
  /** Two presets or levels, whose runs are set side by side. */
  compare?: readonly string[];
}

export interface Statistics extends Figures, Advice {
  since: string | null;
  routine: RoutineFigures;
  overrides: Record<'decisions' | 'skip_labels' | 'preset_labels', number>;
  comparison: (RoutineFigures & { name: string })[] | null;
  /** About what cannot be read, or belongs to no proposal. It is in no figure. */
  warnings: Warning[];
}

/** What statistics are made from. */
interface Past {
  config: Config;
  tallies: readonly Tally[];
  runs: readonly Run[];
  warnings: Warning[];
}

export async function stats(
  location: Location,
  request: StatsRequest,
  openIndex?: OpenIndex,
): Promise<Statistics> {
  const project = await projectOnDisk(location);
  const { config } = project;
  const proposals = await Proposals.of(project);
  const surveyed = await proposals.survey((found) => tallyOf(found, config), {
    since: sinceOf(request),
    index: openIndex?.(project, 'stats'),
  });
  const { runs, warnings } = localRuns(project.tree.root);
  return statisticsOf(
    { config, tallies: surveyed.items, runs, warnings: [...surveyed.warnings, ...warnings] },
    request,
  );
}

export function sinceOf({ since }: StatsRequest): string | undefined {
  return since === undefined ? undefined : requireDate(since);
}

export function statisticsOf(past: Past, request: StatsRequest): Statistics {
  const { config, tallies, warnings } = past;
  const since = sinceOf(request);
  const runs = past.runs.filter(({ started_at: start }) => start >= (since ?? ''));
  const routine = routineFigures(runs);
  return {
    since: since ?? null,
    ...figuresOf(tallies),
    routine,
    overrides: {
      decisions: tallies.filter(({ overridden }) => overridden).length,
      skip_labels: changesUnder('skip_label', runs),
      preset_labels: changesUnder('preset_label', runs),
    },
    comparison: request.compare ? compared(request.compare, { ...past, runs }) : null,
    ...adviceFrom({ config, runs, checks: routine.checks, tallies, now: timestamp(new Date()) }),
    warnings,
  };
}

function compared(names: readonly string[], { config, runs }: Past): Statistics['comparison'] {
  if (names.length !== 2)
    throw new CorrumError('usage', 'Name two presets or levels, as in --compare light medium.');
  const presets = [...Object.keys(config.presets), ...runs.flatMap(({ preset }) => preset ?? [])];
  const known = [...new Set([...presets, ...LEVELS])];
  return names.map((typed) => {
    const name = known.find((each) => each.toLowerCase() === typed.toLowerCase());
    if (name === undefined) {
      const advice = didYouMean(typed, known) || ` There are ${listed(known, 20)}.`;
      throw new CorrumError('usage', `${quoted(typed)} is no preset or level.${advice}`);
    }
    const key = presets.includes(name) ? 'preset' : 'level';
    return { name, ...routineFigures(runs.filter((run) => run[key] === name)) };
  });
}
