import { withChange } from '../change/change.js';
import { plansToAdopt } from '../core/gate/adoption.js';
import type { NewFile } from '../core/records.js';
import type { Warning } from '../core/result.js';
import type { Location } from '../project/location.js';
import { workTreeAt } from '../project/project.js';
import { MAX_RECORD_BYTES } from '../records/front-matter.js';
import { createFile } from '../repo/writes.js';
import { adoptionAt } from '../reviewing/pull-adoption.js';
import type { Asked, Waiting } from '../reviewing/review-run.js';
import { decodeText } from '../text/decode.js';
import { askForDueVotes } from './due-votes.js';
import { gate, type GateRequest, type Judged } from './gate.js';

interface PullReviewRequest extends Waiting {
  base: string;
  /** The pull request's head, which must be checked out. */
  head: string;
}

interface PullVotes {
  asked: Asked[];
  /** The votes that this run wrote, unsigned. */
  records: NewFile[];
  /** Why a vote that was due did not come. */
  failures: string[];
  warnings: Warning[];
}

interface JudgedPull extends Judged {
  /** The proposal of a plan that the pull request carries. The verdict takes it for committed. */
  added?: NewFile;
}

/** Nobody asked for this run, so a plan is adopted only where the gate blocks for want of one. */
export async function gateWithAdoption(
  location: Location,
  request: GateRequest & { base: string; head: string },
): Promise<JudgedPull> {
  const { base, head } = request;
  const judged = await gate(location, request);
  const [from, ...others] = plansToAdopt(judged.facts, judged.result);
  if (from === undefined || others.length > 0 || judged.result.next_action !== 'create_proposal')
    return judged;
  const added = await withChange(location, { base, head }, (change) =>
    adoptionAt(change, head, from),
  );
  return { ...(await gate(location, { ...request, merged: undefined, added })), added };
}

/** Asks, by the base's rules, for the votes that are due, and gives them for another job to sign. */
export async function reviewPull(
  location: Location,
  { base, head, whileAsking }: PullReviewRequest,
  { added, ...judged }: JudgedPull,
): Promise<PullVotes> {
  const tree = workTreeAt(location);
  if (added) createFile(tree, added.file, added.text);
  const request = { head, added, whileAsking, signedLater: true };
  const { asked, faults, warnings } = await askForDueVotes({ ...location, base }, request, judged);
  const failures = faults.map(({ message }) => message);
  const records: NewFile[] = [];
  for (const { agent, file, error } of asked) {
    const bytes = file === null ? undefined : await tree.read(file, MAX_RECORD_BYTES);
    if (file && bytes) records.push({ file, text: decodeText(bytes) });
    else failures.push(`${agent} gave no vote. ${error ?? 'Its record is gone.'}`);
  }
  // A person on the panel is never asked here, which is not worth a warning in every run.
  return {
    asked,
    records,
    failures,
    warnings: warnings.filter(({ code }) => code !== 'not_asked'),
  };
}
