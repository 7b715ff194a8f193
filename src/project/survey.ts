// One look at every proposal, for listings and figures.
import { groupBy } from '../collections.js';
import { planIdOf } from '../core/amendments.js';
import type { Warning } from '../core/result.js';
import type { Assessment } from '../core/status.js';
import type { Catalog } from '../records/catalog.js';
import type { RecordName } from '../records/layout.js';
import type { Detail } from '../records/review.js';
import type { Tree } from '../repo/tree.js';
import type { Project } from './project.js';
import type { ProposalIndex, Reading } from './proposal-index.js';
import {
  irregularWarnings,
  strayWarnings,
  undatedWarning,
  unreadWarnings,
} from './record-warnings.js';

export type View<T> = (assessment: Assessment) => T | undefined;

export interface SurveyOptions {
  since?: string;
  /** In `brief`, which is the default, findings may lack their wording. */
  detail?: Detail;
  /** With one, the view may depend on nothing but its assessment and the config. */
  index?: ProposalIndex;
}

export interface Survey<T> {
  items: T[];
  warnings: Warning[];
}

/** A plan and its amendments. */
export interface AssessedPlan {
  assessments: Assessment[];
  /** About those that cannot be read. */
  faults: Warning[];
  /** Whether their records and the config are all that this rests on. */
  isSelfContained: boolean;
}

/** What is kept of a plan and its amendments. */
interface Viewed<T> {
  faults: Warning[];
  proposals: { file: string; created: string; unread: Warning[]; item?: T }[];
}

interface Surveyed {
  project: Project;
  catalog: Catalog;
  /** Each of `proposals` is given by the names of its records. */
  assess: (proposals: RecordName[][], tree: Pick<Tree, 'read'>) => Promise<AssessedPlan>;
}

export async function survey<T>(
  { project, catalog, assess }: Surveyed,
  view: View<T>,
  { since, index }: SurveyOptions,
): Promise<Survey<T>> {
  const { plans, strays } = plansIn(catalog);
  const isRecent = (created: string): boolean => created >= (since ?? '');
  const readings = plans.map((proposals): Reading<Viewed<T>> => ({
    files: proposals.flatMap((names) => names.map(({ file }) => file)),
    async compute(tree) {
      const { assessments, faults, isSelfContained } = await assess(proposals, tree);
      const viewed = assessments.map((found) => {
        const { file, created = '' } = found.records.proposal;
        // An index must also serve a later run that reaches further back.
        const item = index || isRecent(created) ? view(found) : undefined;
        return { file, created, unread: unreadWarnings(found, project.config), item };
      });
      return { value: { faults, proposals: viewed }, isSelfContained };
    },
  }));

  const kept: { created: string; item: T }[] = [];
  const warnings: Warning[] = [];
  for (const plan of await (index?.values(readings) ?? computeAll(readings, project.tree))) {
    warnings.push(...plan.faults);
    for (const { file, created, unread, item } of plan.proposals) {
      warnings.push(...unread);
      if (since && !created) warnings.push(undatedWarning(file));
      if (item !== undefined && isRecent(created)) kept.push({ created, item });
    }
  }
  kept.sort((a, b) => Number(a.created > b.created) - Number(a.created < b.created));
  const unowned = strayWarnings(strays, () => catalog.proposalIds());
  return {
    items: kept.map(({ item }) => item).reverse(),
    warnings: [...warnings, ...unowned, ...irregularWarnings(project)],
  };
}

/** The records of each plan and of its amendments, and those that have no proposal. */
function plansIn(catalog: Catalog): { plans: RecordName[][][]; strays: RecordName[] } {
  const plans: RecordName[][][] = [];
  const strays: RecordName[][] = [];
  for (const related of groupBy([...catalog.byProposal()], ([key]) => planIdOf(key)).values()) {
    const proposals: RecordName[][] = [];
    for (const [key, names] of related) {
      const isOwned = key !== '' && names.some(({ kind }) => kind === 'proposal');
      (isOwned ? proposals : strays).push(names);
    }
    if (proposals.length > 0) plans.push(proposals);
  }
  return { plans, strays: strays.flat() };
}

async function computeAll<T>(readings: readonly Reading<T>[], tree: Tree): Promise<T[]> {
  const values: T[] = [];
  for (const reading of readings) values.push((await reading.compute(tree)).value);
  return values;
}
