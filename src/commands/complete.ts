import { openProject } from '../change/change.js';
import { CorrumError } from '../errors.js';
import type { Location } from '../project/location.js';
import { Proposals } from '../project/proposals.js';
import { appendRecord } from '../project/write-record.js';
import { compose } from '../records/front-matter.js';
import { span, timestamp } from '../text/dates.js';
import { shellCommand } from '../text/quoting.js';

export interface Completed {
  proposal_id: string;
  status: 'implemented';
  completion_file: string;
  completed_at: string | null;
  /** The time from its creation to its completion, such as "3h 30m". */
  duration: string | null;
}

/** Closes an approved proposal, so that it covers no later change. Doing it twice changes nothing. */
export async function complete(location: Location, proposalId: string): Promise<Completed> {
  const project = await openProject(location);
  const { records, status, reason, completion, isSpent } = await (
    await Proposals.of(project)
  ).findPlan(proposalId);
  const { id, created } = records.proposal;
  if (!completion && !isSpent && status !== 'approved') {
    const next = shellCommand('corrum', 'next', '--proposal', id);
    throw new CorrumError(
      'wrong_status',
      `Only an approved proposal can be completed, and ${id} is ${status}. ${reason} Run: ${next}`,
    );
  }

  const completed = completion ? completion.recorded : timestamp(new Date());
  const file =
    completion?.file ??
    (await appendRecord(
      project,
      { kind: 'completion', id },
      compose({ proposal: id, completed }, ''),
    ));
  return {
    proposal_id: id,
    status: 'implemented',
    completion_file: file,
    completed_at: completed ?? null,
    duration: created && completed ? span(Date.parse(completed) - Date.parse(created)) : null,
  };
}
