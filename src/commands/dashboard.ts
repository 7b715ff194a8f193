import { basename } from 'node:path';
import type { Location } from '../project/location.js';
import { projectOnDisk } from '../project/project.js';
import { Proposals } from '../project/proposals.js';
import { localRuns } from '../project/runs.js';
import type { Run } from '../stats/runs.js';
import { tallyOf } from '../stats/tally.js';
import { timelineOf, type Timeline } from '../stats/timeline.js';
import { timestamp } from '../text/dates.js';
import { sinceOf, statisticsOf, type Statistics, type StatsRequest } from './stats.js';

export interface Dashboard {
  /** The name of the repository's folder. */
  project: string;
  madeAt: string;
  statistics: Statistics;
  /** Newest first. */
  proposals: Timeline[];
  /** The hours that each approval took, where that is known. */
  hoursToApproval: number[];
}

/** `extraRuns` were recorded elsewhere, and count beside this clone's own. */
export async function dashboard(
  location: Location,
  request: StatsRequest,
  extraRuns: readonly Run[] = [],
): Promise<Dashboard> {
  const project = await projectOnDisk(location);
  const { config, tree } = project;
  const proposals = await Proposals.of(project);
  const { items, warnings } = await proposals.survey(
    (found) => ({
      tally: tallyOf(found, config),
      timeline: timelineOf(found, proposals.report(found), config),
    }),
    { since: sinceOf(request), detail: 'full' },
  );
  const local = localRuns(tree.root);
  const tallies = items.flatMap(({ tally }) => tally ?? []);
  const runs = [...local.runs, ...extraRuns];
  return {
    project: basename(tree.root),
    madeAt: timestamp(new Date()),
    statistics: statisticsOf(
      { config, tallies, runs, warnings: [...warnings, ...local.warnings] },
      request,
    ),
    proposals: items.map(({ timeline }) => timeline),
    hoursToApproval: tallies.flatMap(({ hoursToApproval }) => hoursToApproval ?? []),
  };
}
