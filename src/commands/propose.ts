import { resolve } from 'node:path';
import { adoptionOf } from '../change/adopt.js';
import { openProject, withWorkInProgress } from '../change/change.js';
import { scopeFromDiff } from '../change/draft-scope.js';
import { idKey } from '../core/records.js';
import type { NextAction } from '../core/result.js';
import { CorrumError } from '../errors.js';
import { withEditedText } from '../process/editor.js';
import type { Location } from '../project/location.js';
import type { Project } from '../project/project.js';
import { Proposals } from '../project/proposals.js';
import { draftProposal, idStem, type Draft, type PlanRequest } from '../project/write-proposal.js';
import { requireReadableSize } from '../project/write-record.js';
import { Catalog } from '../records/catalog.js';
import { readProposalRecords } from '../records/read-records.js';
import { CommittableTree } from '../repo/committable.js';
import { pathWithin } from '../repo/path-within.js';
import { verify } from '../repo/signatures.js';
import { createFile } from '../repo/writes.js';
import { timestamp } from '../text/dates.js';
import { quoted } from '../text/phrases.js';
import { slugOf } from '../text/slug.js';

export interface ProposeRequest extends Omit<PlanRequest, 'title'> {
  /** It may be left out with `from`. */
  title?: string;
  /** A plan that is kept elsewhere in the repository, as a file or a folder. */
  from?: string;
  /** Adds the files of the present change to the scope. */
  scopeFromDiff?: boolean;
  /** Opens the text in the user's editor before it is recorded. */
  edit?: boolean;
}

export interface Proposed {
  proposal_id: string;
  file: string;
  status: 'draft';
  created_at: string;
  next_action: NextAction;
  review_command: string | null;
  instructions: string;
}

export async function propose(location: Location, request: ProposeRequest): Promise<Proposed> {
  const project = await openProject(location);
  const created = timestamp(new Date());
  const { stem, text, untouched } = await draft(location, request, created, project);
  const keep = (final: string): Promise<string> =>
    record(project, stem, final === text ? untouched : final);
  const id = await (request.edit ? withEditedText(text, keep) : keep(text));

  const proposals = await Proposals.of(project);
  const { file, next_action, command, instructions } = proposals.report(await proposals.find(id));
  const review_command = next_action === 'request_review' ? command : null;
  return {
    proposal_id: id,
    file,
    status: 'draft',
    created_at: created,
    next_action,
    review_command,
    instructions,
  };
}

async function draft(
  location: Location,
  { title, from, ...request }: ProposeRequest,
  created: string,
  project: Project,
): Promise<Draft & { stem: string }> {
  const scope = await scopeOf(location, request, project);
  if (from === undefined) {
    if (title === undefined)
      throw new CorrumError('usage', 'Give a title with --title, or a plan with --from.');
    const stem = idStem(created, slugOf(title) || 'proposal');
    const plan = { ...request, title, scope };
    return { stem, ...(await draftProposal(plan, created, project, location.cwd)) };
  }
  if (request.template !== undefined)
    throw new CorrumError('usage', 'An adopted plan needs no template. Leave out --template.');
  const adoption = { ...request, title, scope, created, from: fromRoot(from, location, project) };
  const { id, text } = await withWorkInProgress(location, {}, (change) =>
    adoptionOf(change, project, adoption),
  );
  return { stem: id, text, untouched: text };
}

async function scopeOf(
  location: Location,
  request: ProposeRequest,
  project: Project,
): Promise<readonly string[] | undefined> {
  if (!request.scopeFromDiff) return request.scope;
  const drafted = await withWorkInProgress(location, {}, (change) =>
    scopeFromDiff(change, project),
  );
  if (drafted.length > 0) return [...drafted, ...(request.scope ?? [])];
  const message =
    'Nothing but records differs from the base, so there is no diff to draft a scope from. Give --scope, or check --base.';
  throw new CorrumError('wrong_status', message);
}

function fromRoot(typed: string, { cwd }: Location, { tree }: Project): string {
  const path = pathWithin(tree.root, resolve(cwd, typed));
  if (path !== undefined) return path;
  const message = `${quoted(typed)} is outside the repository, where the gate cannot read it. Copy the plan into the repository.`;
  throw new CorrumError('usage', message);
}

/** A second proposal of one title on one day gets an id of its own, and none of the first's votes. */
async function record(
  { tree, layout, config }: Project,
  stem: string,
  text: string,
): Promise<string> {
  requireReadableSize(text);
  // The text is read first, so that a proposal which Corrum cannot read is never written.
  await readProposalRecords(
    [{ kind: 'proposal', id: stem, file: 'the proposal', sequence: 1 }],
    {
      read: () => Promise.resolve(Buffer.from(text)),
      originOf: () => 'change',
      verify,
      plans: new CommittableTree(tree),
    },
    config,
  );
  const taken = (await Catalog.of(layout, tree)).byProposal();
  for (let number = 1; ; number++) {
    const id = number === 1 ? stem : `${stem}-${number}`;
    const file = layout.fileOf({ kind: 'proposal', id, sequence: 1 });
    if (!taken.has(idKey(id)) && createFile(tree, file, text)) return id;
  }
}
