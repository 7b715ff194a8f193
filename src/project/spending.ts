// Whether the base's history has spent a plan. A pull request's description leaves no trace in git,
// so any change within the plan's scope counts as the one that implemented it.
import { posix } from 'node:path';
import type { Config } from '../config/schema.js';
import { amendedIn } from '../core/amendments.js';
import { isBookkeeping } from '../core/intent.js';
import type { Proposal, ProposalRecords } from '../core/records.js';
import { ownFileTest } from '../core/scope.js';
import { CorrumError } from '../errors.js';
import { Layout } from '../records/layout.js';
import type { Repository } from '../repo/repository.js';
import { cutsOf, NO_BASE, type Base } from '../repo/revisions.js';
import { globList } from '../text/glob.js';

export async function withSpending(
  all: readonly ProposalRecords[],
  repository: Repository,
  base: Base,
  config: Config,
): Promise<ProposalRecords[]> {
  const found: ProposalRecords[] = [];
  for (const records of all) {
    const { proposal: plan } = amendedIn(all, records.proposal) ?? records;
    found.push(await withOwnSpending(records, plan, repository, base, config));
  }
  return found;
}

/** `plan` is the one that these records amend, or else their own. Work in either scope spends them. */
async function withOwnSpending(
  records: ProposalRecords,
  plan: Proposal,
  repository: Repository,
  base: Base,
  config: Config,
): Promise<ProposalRecords> {
  const { proposal, reviews, decisions } = records;
  if (!config.rules.spend_plans || plan.multiPart || base.name === NO_BASE) return records;
  const layout = new Layout(config);
  const recordsAt = async (commit: string): Promise<string[]> => {
    const tree = repository.tree(commit);
    const present: string[] = [];
    for (const { file } of [...reviews, ...decisions])
      if ((await tree.open(posix.dirname(file)))?.find(posix.basename(file))) present.push(file);
    return present;
  };
  const landed = await recordsAt(base.id);
  if (landed.length === 0) return records;

  const { Mainline } = await import('../history/mainline.js');
  const mainline = await Mainline.since(repository, base.id, landed);
  const cuts = cutsOf(repository);
  const known = mainline.commits.filter(({ id }) => !cuts.has(id));
  const changed = await mainline.pathsChanged(known, []);
  const scopes = [...new Set([proposal, plan])].map(({ scope = ['**'] }) =>
    globList(scope, 'permits'),
  );
  const inScope = (path: string): boolean => scopes.some((covers) => covers(path));
  const isOwn = ownFileTest([proposal]);
  const spends = (path: string): boolean =>
    inScope(path) && !isOwn(path) && !layout.parse(path) && !isBookkeeping(path);
  for (const commit of known) {
    const { id, subject } = commit;
    const file = changed.get(id)?.find(spends);
    if (!file) continue;
    // A pull request that is merged by rebase may have its votes in a later commit than its code.
    const earlier = await recordsAt(mainline.endOfRebase(commit).id);
    return { ...records, spending: { commit: id, subject, file, earlier } };
  }
  if (known.length === mainline.commits.length) return records;
  const message = `This clone is too shallow to tell whether ${proposal.id} is spent. Run "git fetch --unshallow".`;
  throw new CorrumError('shallow_history', message);
}
