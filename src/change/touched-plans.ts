// The plans that a team keeps outside the records and that a change touches, and their proposals.
import { isRegularFile, type CommitTree } from '../repo/commit-tree.js';
import type { Comparison } from '../repo/diff.js';
import { Document, MAX_RECORD_BYTES } from '../records/front-matter.js';
import type { Layout } from '../records/layout.js';
import { isAtOrArchived, placeOf, type PlanPlace } from '../records/plans/formats.js';
import { isMadeFrom, slugFor } from '../records/plans/names.js';
import { wholePlanAt } from '../records/plans/read-plan.js';
import { sourcesOf, type Source } from '../records/plans/sources.js';
import { isRecordFault } from '../records/read-records.js';
import { decodeText } from '../text/decode.js';

/** A change that touches more plans than this is tidying them, and carries none of them out. */
const MOST_TOUCHED = 20;

export interface TouchedPlan {
  path: string;
  /** The change writes it, rather than editing or archiving it. */
  isNew: boolean;
  adopters: Adopter[];
}

interface Adopter {
  id: string;
  source: Source;
}

/** Those in a known format that the change leaves in place. */
export async function touchedPlans(comparison: Comparison, layout: Layout): Promise<TouchedPlan[]> {
  const { proposed, changes } = comparison;
  const places = new Map<string, PlanPlace>();
  const inherited = new Set<string>();
  for (const { path, before, after } of changes) {
    const place = layout.parse(path) ? undefined : placeOf(path);
    if (place && isRegularFile(after.mode)) places.set(place.path, place);
    if (place && isRegularFile(before.mode)) inherited.add(place.path);
  }
  const earlier = [...inherited];
  const isNew = ({ path }: PlanPlace): boolean => !earlier.some((was) => isAtOrArchived(path, was));
  if (places.size > MOST_TOUCHED) return [];

  const touched: TouchedPlan[] = [];
  for (const place of places.values()) {
    if (!(await wholePlanAt(proposed, place.path))) continue;
    const adopters = await adoptersOf(place.path, slugFor(place), proposed, layout);
    touched.push({ path: place.path, isNew: isNew(place), adopters });
  }
  return touched;
}

/** The proposals that adopt the plan at `path`, among those whose ids were made from `slug`. */
export async function adoptersOf(
  path: string,
  slug: string,
  tree: CommitTree,
  layout: Layout,
): Promise<Adopter[]> {
  const adopters: Adopter[] = [];
  for (const fileName of await tree.list(layout.folder('proposal'))) {
    const name = fileName.includes(slug) ? layout.nameOf('proposal', fileName) : undefined;
    if (!name || !isMadeFrom(name.id, slug)) continue;
    const sources = await sourcesIn(tree, name.file);
    const source = sources.find((one) => isAtOrArchived(path, one.path));
    if (source) adopters.push({ id: name.id, source });
  }
  return adopters;
}

/** None for a proposal that cannot be read, which the gate reports where that proposal is linked. */
export async function sourcesIn(tree: CommitTree, file: string): Promise<Source[]> {
  try {
    const bytes = await tree.read(file, MAX_RECORD_BYTES);
    return bytes ? sourcesOf(new Document(file, decodeText(bytes))) : [];
  } catch (thrown) {
    if (isRecordFault(thrown)) return [];
    throw thrown;
  }
}
