import type { Warning } from '../core/result.js';
import { figuresOf, type Figures } from '../stats/figures.js';
import { tallyOf } from '../stats/tally.js';
import { Archive } from './context/archive.js';
import { requireDate } from './context/arguments.js';
import type { Location } from './context/location.js';
import { openWorkspace } from './context/workspace.js';

export interface StatsRequest {
  /** Only proposals created on or after this date, with all their reviews. */
  since?: string;
}

export interface Statistics extends Figures {
  since: string | null;
  /** About files that cannot be read, or belong to no proposal. They are in no figure. */
  warnings: Warning[];
}

export async function stats(location: Location, request: StatsRequest): Promise<Statistics> {
  const since = request.since === undefined ? undefined : requireDate(request.since);
  const workspace = await openWorkspace(location);
  const archive = await Archive.of(workspace);
  const { items, warnings } = await archive.survey(
    (assessment) => tallyOf(assessment, workspace.config),
    since,
  );
  return { since: since ?? null, ...figuresOf(items), warnings };
}
