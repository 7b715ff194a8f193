// Which commits of the base carried out a plan.
import type { Change } from '../../change/change.js';
import { addedTest, planIdOf } from '../../core/amendments.js';
import { idKey, type Proposal } from '../../core/records.js';
import { CorrumError } from '../../errors.js';
import { Proposals } from '../../project/proposals.js';
import { Catalog } from '../../records/catalog.js';
import { MAX_RECORD_BYTES } from '../../records/front-matter.js';
import type { Layout } from '../../records/layout.js';
import type { FileChange } from '../../repo/diff.js';
import type { Repository } from '../../repo/repository.js';
import { cutsOf, type Base } from '../../repo/revisions.js';
import { globList } from '../../text/glob.js';
import { listed, quoted, shortCommit } from '../../text/phrases.js';
import { Mainline, type Commit } from '../mainline.js';

export interface Search {
  repository: Repository;
  layout: Layout;
  base: Base;
  mainline: Mainline;
  proposal: Proposal;
  /** Tells whether an amendment added a path to its scope. */
  isAdded: (path: string) => boolean;
}

/** A commit that carried out part of a plan. */
interface Part extends Commit {
  /** What a rollback undoes of it. */
  changes: FileChange[];
  /** It also touches the records of another proposal. */
  shared: boolean;
}

/** Everything in that folder but the intents is a log, which a rollback must not shorten. */
const LOGS = /^\.orchestration\/(?!active_intents\.yaml$)/;

export async function searchFor(change: Change, proposalId: string): Promise<Search> {
  const { repository, base } = change;
  if (cutsOf(repository).size > 0) {
    const message = 'A rollback needs the whole history. Run "git fetch --unshallow".';
    throw new CorrumError('shallow_history', message);
  }
  const project = await change.project();
  const plan = await (await Proposals.of(project)).findPlan(proposalId);
  const { proposal } = plan.records;
  if (!(await repository.tree(base.id).read(proposal.file, MAX_RECORD_BYTES))) {
    const message = `${proposal.id} is not on ${base.name}, so there is nothing to roll back. If it was merged, run "git fetch", or give --base.`;
    throw new CorrumError('wrong_status', message);
  }
  const mainline = await Mainline.of(repository, base.id);
  return { repository, layout: project.layout, base, mainline, proposal, isAdded: addedTest(plan) };
}

/** Newest first. */
export async function namedParts(search: Search, names: readonly string[]): Promise<Part[]> {
  const { repository, base, mainline } = search;
  const chosen = new Set<string | undefined>();
  for (const name of names) {
    const id = await repository.commitOf(name);
    if (!mainline.commits.some((commit) => commit.id === id)) {
      const message = `${quoted(name)} is not in the first-parent history of ${base.name}. Name the merge, or the commit as it landed: "git log --first-parent" lists them.`;
      throw new CorrumError('not_found', message);
    }
    chosen.add(id);
  }
  return partsOf(search, ({ id }) => chosen.has(id));
}

/** Newest first. Where a commit may or may not belong to the plan, the user is asked to name them. */
export async function foundParts(search: Search): Promise<Part[]> {
  const { repository, layout, base, mainline, proposal, isAdded } = search;
  const catalog = await Catalog.of(layout, repository.tree(base.id));
  const records = [...catalog.byProposal(catalog.withRelated([proposal.id])).values()].flat();
  const touching = (names: typeof records): Promise<string[]> =>
    mainline.touching(names.map(({ file }) => file));
  const linked = new Set([...(await touching(records)), ...(await mainline.naming(proposal.id))]);
  const sure = await partsOf(search, ({ id }) => linked.has(id));

  // Any commit from the first linked one to the completion may belong to the plan without naming it.
  const [completion] = await touching(records.filter(({ kind }) => kind === 'completion'));
  const ids = mainline.commits.map(({ id }) => id);
  const newest = Math.max(0, ids.indexOf(completion ?? ''));
  const meanwhile = new Set(ids.slice(newest, ids.findLastIndex((id) => linked.has(id)) + 1));
  const series = new Set(mainline.seriesAround(linked).map(({ id }) => id));
  const others = await partsOf(
    search,
    ({ id }) => (meanwhile.has(id) || series.has(id)) && !linked.has(id),
  );
  const inScope = globList(proposal.scope ?? [], 'permits');
  const doubtful = [
    ...sure.filter(({ shared }) => shared),
    ...others.filter(
      ({ id, shared, changes }) =>
        !shared && (series.has(id) || changes.some(({ path }) => inScope(path) ?? isAdded(path))),
    ),
  ];
  if (doubtful.length === 0) return sure;
  const unshared = sure.filter(({ shared }) => !shared);
  throw doubt(search, unshared, doubtful);
}

/** Of the commits that fit, those that have something to undo. */
async function partsOf(
  { mainline, layout, proposal }: Search,
  fits: (commit: Commit) => boolean,
): Promise<Part[]> {
  return (await mainline.withChanges(mainline.commits.filter(fits))).flatMap((commit) => {
    const changes = commit.changes.filter(({ path }) => !layout.parse(path) && !LOGS.test(path));
    const owners = commit.changes.map(({ path }) => layout.parse(path)?.id);
    const shared = owners.some((id) => id && idKey(planIdOf(id)) !== idKey(planIdOf(proposal.id)));
    return changes.length > 0 ? { ...commit, changes, shared } : [];
  });
}

function doubt({ proposal }: Search, sure: Part[], doubtful: Part[]): CorrumError {
  const shown = (parts: Part[]): string =>
    listed(
      parts.map(({ id, subject }) => `${shortCommit(id)} ${quoted(subject, 60)}`),
      20,
    );
  const known = sure.length > 0 ? ` Part of it: ${shown(sure)}.` : '';
  return new CorrumError(
    'usage',
    `The history does not say which commits carried out ${proposal.id}.${known} Perhaps part of it: ${shown(doubtful)}. Name all that are to be undone, with --commit.`,
  );
}
