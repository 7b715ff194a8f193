import { planIdOf, relatedTo } from '../core/amendments.js';
import type { BrokenRecord, GateFacts, NamedIntents } from '../core/gate/facts.js';
import type { Intent } from '../core/intent.js';
import { idKey, type ProposalRecords } from '../core/records.js';
import { CorrumError } from '../errors.js';
import { governing, intentsIn } from '../project/intents.js';
import { arbiterFor } from '../project/proposals.js';
import { strayWarnings } from '../project/record-warnings.js';
import { upgraded } from '../project/resaves.js';
import { retirementTest } from '../project/retired-keys.js';
import { withSpending } from '../project/spending.js';
import { Catalog } from '../records/catalog.js';
import type { RecordName } from '../records/layout.js';
import { isRecordFault, readProposalRecords, type RecordSource } from '../records/read-records.js';
import type { Comparison } from '../repo/diff.js';
import { verify } from '../repo/signatures.js';
import type { Tree } from '../repo/tree.js';
import { didYouMean } from '../text/nearest.js';
import { quoted } from '../text/phrases.js';
import type { Change } from './change.js';
import { recordChanges } from './record-changes.js';
import { touchedPlans, type TouchedPlan } from './touched-plans.js';

const MAX_LINKED = 100;

type Linked = Pick<
  GateFacts,
  | 'touchedRecords'
  | 'rewrittenRecords'
  | 'proposals'
  | 'carriedPlans'
  | 'brokenProposals'
  | 'missingProposals'
  | 'warnings'
  | 'intents'
  | 'arbiterFor'
>;

/** Reads the proposals that a change touches or names, with their plans and amendments, and no others. */
export async function readLinked(
  change: Change,
  named: readonly string[],
  comparison: Comparison,
): Promise<Linked> {
  const { base, proposed } = comparison;
  const { repository, layout, pull } = change;
  const { config } = change.policy;
  const { added, revised, edited, removed } = await recordChanges(comparison, layout, () =>
    Catalog.of(layout, base),
  );
  const touched = [...added, ...revised, ...edited, ...removed];
  const plans = await touchedPlans(comparison, layout);
  const adopters = plans.flatMap((plan) => plan.adopters);
  const ids = [...named, ...[...touched, ...adopters].flatMap(({ id }) => id || [])];
  const keys = [...new Set(ids.map(idKey))];
  if (keys.length > MAX_LINKED) {
    const message = `The change is over the limit of ${MAX_LINKED} linked proposals. Split it.`;
    throw new CorrumError('limit_exceeded', message);
  }

  // What the base said goes on counting, whatever the change does to it.
  const rewritten = filesOf([...edited, ...removed].filter(({ id }) => id !== ''));
  const catalog = await Catalog.lazily(layout, async (folder) => {
    const listing = touched.length + keys.length > 0 ? await proposed.open(folder) : undefined;
    const gone = removed
      .filter(({ kind }) => layout.folder(kind) === folder)
      .map(({ file }) => file.slice(folder.length + 1));
    return (starts) => [...(listing?.files(starts) ?? []), ...gone];
  });
  const fresh = filesOf(added);
  const source: RecordSource = {
    read: (file, limit) => (rewritten.has(file) ? base : proposed).read(file, limit),
    originOf: (file) => (!fresh.has(file) ? 'base' : pull.fork ? 'fork' : 'change'),
    verify,
    predatesRetirement: retirementTest(change),
    plans: proposed,
  };

  const read: ProposalRecords[] = [];
  const brokenProposals: BrokenRecord[] = [];
  const absent = new Set(['']);
  const wanted = catalog.byProposal(catalog.withRelated(keys));
  await proposed.prefetch([...wanted.values()].flat().map(({ file }) => file));
  for (const [key, names] of wanted) {
    try {
      const records = await readProposalRecords(names, source, config);
      if (records) read.push(records);
      else absent.add(key);
    } catch (thrown) {
      if (!isRecordFault(thrown)) throw thrown;
      // A broken amendment that the change neither touches nor names is no fault of the change.
      if (!keys.includes(key) && planIdOf(key) !== key) continue;
      const own = names.filter(({ kind }) => kind === 'proposal');
      brokenProposals.push(...own.map(({ file }) => ({ file, message: thrown.message })));
    }
  }
  const related = relatedTo(keys, read);
  const proposals = change.request.isStandIn
    ? related
    : await withSpending(related, repository, change.base, config);

  const unmatched = named.filter((id) => absent.has(idKey(id)));
  const intents = await readNamedIntents(unmatched, base, proposed);
  const known = (): string[] => catalog.proposalIds();
  return {
    touchedRecords: filesOf([...added, ...revised, ...edited]),
    rewrittenRecords: [...rewritten].sort(),
    proposals,
    carriedPlans: unadopted(plans, proposals),
    brokenProposals,
    intents,
    missingProposals: unmatched
      .filter((name) => !intents.named.some(({ id }) => idKey(id) === idKey(name)))
      .map(
        (id) =>
          `There is no proposal ${quoted(id)}.${didYouMean(id, [...known(), ...intents.known])}`,
      ),
    warnings: strayWarnings(
      added.filter(({ id }) => absent.has(idKey(id))),
      known,
    ),
    arbiterFor: (assessment) => arbiterFor(assessment, catalog, config),
  };
}

/** A change that writes a plan is about that one, whichever others it ticks off or archives. */
function unadopted(plans: readonly TouchedPlan[], linked: readonly ProposalRecords[]): string[] {
  const open = linked.filter(
    ({ completions }) => !completions.some(({ origin }) => origin === 'base'),
  );
  const isAdopted = ({ path, adopters }: TouchedPlan): boolean =>
    open.some(
      ({ proposal: { id, sources } }) =>
        adopters.some((one) => one.id === id) || sources?.some((one) => one.path === path),
    );
  const meant = plans.some(({ isNew }) => isNew) ? plans.filter(({ isNew }) => isNew) : plans;
  return meant.filter((plan) => !isAdopted(plan)).map(({ path }) => path);
}

function filesOf(names: readonly RecordName[]): Set<string> {
  return new Set(names.map(({ file }) => file));
}

/** The intents that these names stand for. The file is not read when there are none. */
async function readNamedIntents(
  names: readonly string[],
  base: Tree,
  proposed: Tree,
): Promise<NamedIntents & { known: string[] }> {
  const none = { named: [], added: false, rescoped: [], known: [] };
  if (names.length === 0) return none;
  let onBase: Intent[], now: Intent[];
  try {
    // The base's file may be one that the change re-saves. If it does not, its own side is refused.
    [onBase, now] = [await intentsIn(upgraded(base)), await intentsIn(proposed)];
  } catch (thrown) {
    if (!isRecordFault(thrown)) throw thrown;
    return { ...none, fault: thrown.message };
  }
  const all = governing(onBase, now);
  const named = all.filter(({ id }) => names.some((name) => idKey(name) === idKey(id)));
  const scopes = new Map(now.map(({ id, scope }) => [idKey(id), JSON.stringify(scope)]));
  return {
    named,
    known: all.map(({ id }) => id),
    added: named.some((intent) => !onBase.includes(intent)),
    rescoped: onBase
      .filter(
        ({ id, scope }) =>
          (scopes.get(idKey(id)) ?? JSON.stringify(scope)) !== JSON.stringify(scope),
      )
      .map(({ id }) => id),
  };
}
