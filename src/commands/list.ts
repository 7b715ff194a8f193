import { STATUSES, type Status } from '../core/result.js';
import type { Assessment } from '../core/status.js';
import { CorrumError } from '../errors.js';
import { fateOf } from '../stats/fate.js';
import { Archive } from './context/archive.js';
import { requireAgent, requireChoice, requireDate } from './context/arguments.js';
import type { Location } from './context/location.js';
import { openWorkspace } from './context/workspace.js';
import type { Overview } from './status.js';

export interface ListRequest {
  /** A status, or `pending` for everything undecided. */
  status?: string;
  /** Only what is approved and not yet completed. */
  notImplemented?: boolean;
  /** Only proposals created on or after this date. */
  since?: string;
  planner?: string;
}

export async function list(location: Location, request: ListRequest): Promise<Overview> {
  const wanted = statusIn(request);
  const since = request.since === undefined ? undefined : requireDate(request.since);
  const workspace = await openWorkspace(location);
  const author =
    request.planner === undefined ? undefined : requireAgent(workspace.config, request.planner);
  const fits = ({ status, planner }: Assessment): boolean =>
    (!author || planner === author) &&
    (!wanted || wanted === (wanted === 'pending' ? fateOf(status) : status));

  const archive = await Archive.of(workspace);
  const { items, warnings } = await archive.survey(
    (assessment) => (fits(assessment) ? archive.report(assessment) : undefined),
    since,
  );
  return { proposals: items, warnings };
}

function statusIn({ status, notImplemented }: ListRequest): Status | 'pending' | undefined {
  if (status === undefined) return notImplemented ? 'approved' : undefined;
  const wanted = requireChoice('status', status, ['pending', ...STATUSES]);
  if (!notImplemented || wanted === 'approved') return wanted;
  throw new CorrumError(
    'usage',
    `--not-implemented lists approved proposals, so nothing fits --status ${wanted} too. Give one.`,
  );
}
