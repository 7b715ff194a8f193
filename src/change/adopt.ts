// Makes a proposal of a plan that the team keeps elsewhere. Nothing here writes or reads a clock, so
// a second job can make the same record again.
import { idKey, type NewFile } from '../core/records.js';
import { CorrumError } from '../errors.js';
import { requireAgent } from '../project/arguments.js';
import { usualPlanner, type Project } from '../project/project.js';
import { idStem, readableTitle, reviewersIn, type PlanRequest } from '../project/write-proposal.js';
import { Catalog } from '../records/catalog.js';
import { compose } from '../records/front-matter.js';
import { placeOf } from '../records/plans/formats.js';
import { slugFor, titleOf } from '../records/plans/names.js';
import { kindAt, readPlan, wholePlanAt, type Plan } from '../records/plans/read-plan.js';
import { scopeFault, scopeFields } from '../records/proposal.js';
import type { CommitTree } from '../repo/commit-tree.js';
import { quoted } from '../text/phrases.js';
import { shellCommand } from '../text/quoting.js';
import { slugOf } from '../text/slug.js';
import type { Change } from './change.js';
import { scopeForPlan } from './draft-scope.js';
import { adoptersOf } from './touched-plans.js';

export interface AdoptionRequest extends Omit<PlanRequest, 'title' | 'template'> {
  /** The plan's file or folder, from the root of the repository. */
  from: string;
  /** In place of the plan's own. */
  title?: string;
  created: string;
}

export interface Adoption extends NewFile {
  id: string;
}

export async function adoptionOf(
  change: Change,
  project: Project,
  request: AdoptionRequest,
): Promise<Adoption> {
  const { config, layout } = project;
  const tree = change.repository.tree((await change.own()).to);
  const plan = await requirePlan(request.from, tree, project);
  const title = readableTitle(request.title ?? titleOf(plan));
  const slug = plan.place ? slugFor(plan.place) : slugOf(title) || 'plan';
  const catalog = await Catalog.of(layout, tree);
  await refuseSecondAdoption(plan, slug, tree, catalog, project);

  const { scope, origin } = request.scope
    ? { scope: request.scope, origin: undefined }
    : await scopeForPlan(change, project, plan);
  const fault = scopeFault(scope);
  if (fault) throw new CorrumError('usage', fault);
  const drafted = origin ? `, and its scope was drafted from ${origin}` : '';
  const body = `This adopts the plan in ${JSON.stringify(plan.path)}${drafted}.\n\n${request.content ?? ''}`;
  const fields = {
    title,
    planner: requireAgent(config, request.planner ?? usualPlanner(project)),
    created: request.created,
    sources: [{ path: plan.path, fingerprint: plan.fingerprint }],
    ...scopeFields(scope, body, config.rules.prose_scope),
    multi_part: request.multiPart ? true : undefined,
    reviewers: reviewersIn(request.reviewers ?? [], config),
  };

  const stem = idStem(request.created, slug);
  const taken = catalog.byProposal();
  let id = stem;
  for (let number = 2; taken.has(idKey(id)); number++) id = `${stem}-${number}`;
  const file = layout.fileOf({ kind: 'proposal', id, sequence: 1 });
  return { id, file, text: compose(fields, body) };
}

/** One file of a format's folder stands for the whole plan, since the others say what to do too. */
async function requirePlan(from: string, tree: CommitTree, project: Project): Promise<Plan> {
  const records = project.layout.folder('proposal');
  if (from === '' || `${records}/`.startsWith(`${from}/`) || project.layout.parse(from)) {
    const message = `${quoted(from || '.')} is, or holds, Corrum's own records. Name the plan's file or folder.`;
    throw new CorrumError('usage', message);
  }
  const around = placeOf(from)?.path ?? from;
  const isPart = around !== from && (await kindAt(tree, from)) && (await wholePlanAt(tree, around));
  const plan = await readPlan(tree, isPart ? around : from);
  if (plan) return plan;
  const cure = project.tree.has(from)
    ? `The gate would not see it, since it is empty or git ignores it. Write the plan, or run "${shellCommand('git', 'add', '--force', '--', from)}".`
    : 'There is no such file or folder. Check the path.';
  throw new CorrumError('not_found', cure, { file: from });
}

/** A second proposal would leave the objections to the first behind. */
async function refuseSecondAdoption(
  { path }: Plan,
  slug: string,
  tree: CommitTree,
  catalog: Catalog,
  { layout }: Project,
): Promise<void> {
  for (const { id } of await adoptersOf(path, slug, tree, layout)) {
    if (catalog.names('completion', [idKey(id)]).some((name) => name.id === id)) continue;
    const review = shellCommand('corrum', 'review', '--proposal', id);
    const message = `${id} adopts it already, and follows its edits. Run "${review}".`;
    throw new CorrumError('wrong_status', message, { file: path });
  }
}
