import { basename } from 'node:path';
import type { Run } from '../stats/runs.js';
import { storyOf, type Story } from '../stats/story.js';
import { tallyOf } from '../stats/tally.js';
import { timestamp } from '../text/dates.js';
import type { Location } from './context/location.js';
import { Archive } from './context/reading/archive.js';
import { localRuns } from './context/reading/run-history.js';
import { openWorkspace } from './context/workspace.js';
import { sinceOf, statisticsOf, type Statistics, type StatsRequest } from './stats.js';

export interface Dashboard {
  /** The name of the repository's folder. */
  project: string;
  madeAt: string;
  statistics: Statistics;
  /** Newest first. */
  proposals: Story[];
  /** Of each approval whose time is known. */
  hoursToApproval: number[];
}

/** `extraRuns` were recorded elsewhere, and count beside this clone's own. */
export async function dashboard(
  location: Location,
  request: StatsRequest,
  extraRuns: readonly Run[] = [],
): Promise<Dashboard> {
  const workspace = await openWorkspace(location);
  const { config, tree } = workspace;
  const archive = await Archive.of(workspace);
  const { items, warnings } = await archive.survey(
    (found) => ({
      tally: tallyOf(found, config),
      story: storyOf(found, archive.report(found), config),
    }),
    sinceOf(request),
    'full',
  );
  const local = localRuns(tree.root);
  const tallies = items.map(({ tally }) => tally);
  const runs = [...local.runs, ...extraRuns];
  return {
    project: basename(tree.root),
    madeAt: timestamp(new Date()),
    statistics: statisticsOf(
      { config, tallies, runs, warnings: [...warnings, ...local.warnings] },
      request,
    ),
    proposals: items.map(({ story }) => story),
    hoursToApproval: tallies.flatMap(({ hoursToApproval }) => hoursToApproval ?? []),
  };
}
