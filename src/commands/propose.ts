import { idKey } from '../core/records.js';
import type { NextAction } from '../core/result.js';
import { CorrumError } from '../errors.js';
import { Catalog } from '../records/catalog.js';
import { compose, Document } from '../records/front-matter.js';
import { namesIn, readProposal, scopeFault } from '../records/proposal.js';
import { fill, isUnfilled, takesContent } from '../records/templates.js';
import { createFile } from '../repo/writes.js';
import { timestamp } from '../text/dates.js';
import { cleanText } from '../text/decode.js';
import { slugOf } from '../text/slug.js';
import { Archive } from './context/archive.js';
import { requireAgent } from './context/arguments.js';
import type { Location } from './context/location.js';
import { requireReadableSize, templateOf } from './context/recording.js';
import { openWorkspace, type Workspace } from './context/workspace.js';

export interface ProposeRequest {
  title: string;
  /** The plan, in markdown. Without it the proposal is a form to fill in. */
  content?: string;
  /** The text of a template to use instead of the project's. */
  template?: string;
  scope?: readonly string[];
  planner?: string;
  reviewers?: readonly string[];
  /** Lets a person change the text before it is recorded. */
  edit?: (text: string) => Promise<string>;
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
  const workspace = await openWorkspace(location);
  const created = timestamp(new Date());
  const text = await draft(request, created, workspace);
  const stem = `${created.slice(0, 10).replaceAll('-', '')}-${slugOf(request.title) || 'proposal'}`;
  const id = await record(workspace, stem, request.edit ? await request.edit(text) : text);

  const archive = await Archive.of(workspace);
  const { file, next_action, command, instructions } = archive.report(await archive.find(id));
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
  request: ProposeRequest,
  created: string,
  workspace: Workspace,
): Promise<string> {
  const { config } = workspace;
  const title = titleOf(request.title);
  const fault = request.scope && scopeFault(request.scope);
  if (fault) throw new CorrumError('usage', fault);

  // A plan that was written as a file keeps what its own front matter and body say.
  const given = new Document('the content', cleanText(request.content ?? ''));
  const form = new Document(
    'the template',
    request.template ?? (await templateOf(workspace, 'proposal')),
  );
  const [own, preset] = [
    await readProposal('', given, 'change'),
    await readProposal('', form, 'change'),
  ];
  const planner = requireAgent(
    config,
    request.planner ?? own.planner ?? preset.planner ?? config.roles.default_planner,
  );
  const named = request.reviewers?.flatMap(namesIn) ?? [...preset.reviewers, ...own.reviewers];
  const reviewers = [...new Set(named.map((agent) => requireAgent(config, agent)))];

  const content = given.body.trim();
  const values = { title, planner, date: created.slice(0, 10), content };
  const framed = content === '' || request.template !== undefined || takesContent(form.body);
  const body = framed ? fill(form.body, values) : content;
  // A form with prose of its own would read as a plan. Whoever edits it now has filled it in.
  const marked = content === '' && !request.edit && !isUnfilled(body);
  const fields = {
    title,
    planner,
    created,
    reviewers: reviewers.length > 0 ? reviewers : undefined,
    scope: request.scope ?? own.scope,
    draft: marked || own.draft === 'marked' || undefined,
  };
  const kept = Object.fromEntries([...form.fields, ...given.fields]);
  const ours = Object.entries(fields).filter(([, value]) => value !== undefined);
  return compose({ ...fields, ...kept, ...Object.fromEntries(ours) }, body);
}

/** `photo-upload` is written as "Photo Upload"; any other title is kept as it is. */
function titleOf(typed: string): string {
  const title = typed.replace(/\s+/g, ' ').trim();
  if (title === '') throw new CorrumError('usage', 'The title is empty. Give one with --title.');
  if (!/^[a-z\d]+(-[a-z\d]+)+$/.test(title)) return title;
  return title.replaceAll('-', ' ').replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}

/** A second proposal of one title on one day gets an id of its own, and none of the first's votes. */
async function record({ tree, layout }: Workspace, stem: string, text: string): Promise<string> {
  requireReadableSize(text);
  const taken = (await Catalog.of(layout, (folder) => tree.list(folder))).byProposal();
  for (let number = 1; ; number++) {
    const id = number === 1 ? stem : `${stem}-${number}`;
    const file = layout.fileOf({ kind: 'proposal', id, sequence: 1 });
    if (!taken.has(idKey(id)) && createFile(tree, file, text)) return id;
  }
}
