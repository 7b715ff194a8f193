// In CI one job has a carried plan reviewed, and another commits it. No record passes between them:
// each makes it from the commits alone, and the votes' digest shows that both made the same one.
import { adoptionOf, type Adoption } from '../change/adopt.js';
import type { Change } from '../change/change.js';
import { gateFacts } from '../change/facts.js';
import type { NewFile } from '../core/records.js';
import { Catalog } from '../records/catalog.js';
import { timestamp } from '../text/dates.js';

/** A commit may claim any date, but a record's must have a year of four digits. */
const LAST_SECOND = Date.UTC(9999, 0) / 1000;

/** The proposal for the plan at `from`, dated by the head, since two jobs share no clock. */
export async function adoptionAt(change: Change, head: string, from: string): Promise<Adoption> {
  const seconds = await change.repository.blind.text(['show', '--no-patch', '--format=%ct', head]);
  const created = timestamp(new Date(Math.min(Number(seconds), LAST_SECOND) * 1000));
  return adoptionOf(change, await change.project(), { from, created });
}

/** The proposal that some of these votes are on, if the head lacks it and carries its plan. */
export async function adoptionVotedOn(
  change: Change,
  head: string,
  votes: readonly NewFile[],
): Promise<Adoption | undefined> {
  const { layout, repository } = change;
  const known = (await Catalog.of(layout, repository.tree(head))).proposalIds();
  const absent = votes
    .flatMap(({ file }) => layout.parse(file)?.id ?? [])
    .filter((id) => !known.includes(id));
  const [from, ...others] = absent.length > 0 ? (await gateFacts(change)).carriedPlans : [];
  if (from === undefined || others.length > 0) return undefined;
  const adoption = await adoptionAt(change, head, from);
  return absent.includes(adoption.id) ? adoption : undefined;
}
