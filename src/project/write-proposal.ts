import { existsSync, readFileSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Config } from '../config/schema.js';
import { isUnclearScope } from '../core/report.js';
import { CorrumError } from '../errors.js';
import { compose, Document, MAX_RECORD_BYTES } from '../records/front-matter.js';
import { namesIn, readProposal, scopeFault, scopeFields } from '../records/proposal.js';
import { fill, isUnfilled, takesContent } from '../records/templates.js';
import { tooLarge } from '../repo/tree.js';
import { cleanText, requireText } from '../text/decode.js';
import { didYouMean } from '../text/nearest.js';
import { quoted } from '../text/phrases.js';
import { requireAgent } from './arguments.js';
import { usualPlanner, type Project } from './project.js';
import { templateOf } from './write-record.js';

export interface PlanRequest {
  title: string;
  /** The plan, in markdown. Without it the proposal is a form to fill in. */
  content?: string;
  /** A template's file, or its name in the project's templates folder. */
  template?: string;
  scope?: readonly string[];
  /** Several changes will carry it out, so the first does not spend it. */
  multiPart?: boolean;
  planner?: string;
  reviewers?: readonly string[];
}

export interface Draft {
  text: string;
  /**
   * The text to save if nobody edits it. An unfilled form is marked as a draft, lest it pass for a
   * plan.
   */
  untouched: string;
}

/** The text of a new proposal. `cwd` is where a template's path starts. */
export async function draftProposal(
  request: PlanRequest,
  created: string,
  project: Project,
  cwd: string,
): Promise<Draft> {
  const { config } = project;
  const title = readableTitle(request.title);
  const fault = request.scope && scopeFault(request.scope);
  if (fault) throw new CorrumError('usage', fault);

  // A plan that was written as a file keeps what its own front matter and body say.
  const given = new Document('the content', cleanText(request.content ?? ''));
  const reading = config.rules.prose_scope;
  const own = await readProposal('', given, 'change', reading);
  const template =
    request.template === undefined
      ? await templateOf(project, 'proposal')
      : await namedTemplate(request.template, project, cwd);

  // In front matter a placeholder is not valid YAML. Corrum writes those fields itself.
  const form = new Document(
    'the template',
    template.replace(/^(\w+): *\{\{ *\w+ *\}\} *$/gm, '$1:'),
  );
  if (form.syntaxFault) throw form.syntaxFault;
  const planner = requireAgent(
    config,
    request.planner ?? own.planner ?? form.text('planner') ?? usualPlanner(project),
  );
  const named = request.reviewers ?? [...(form.list('reviewers') ?? []), ...own.reviewers];
  const reviewers = reviewersIn(named, config);

  const content = given.body.trim();
  const formBody = template.split('\n').slice(form.offset).join('\n');
  const framed = content === '' || request.template !== undefined || takesContent(formBody);
  const body = framed
    ? fill(formBody, { title, planner, date: created.slice(0, 10), content })
    : content;

  // A list that drew a warning is not copied, so that mending the body is enough. A template's
  // scope must not take its place, though.
  const isUnclear = reading === 'list' && isUnclearScope(own) && !form.fields.has('scope');
  const ours = {
    title,
    planner,
    created,
    ...scopeFields(request.scope ?? (isUnclear ? undefined : own.scope), body, reading),
    multi_part: request.multiPart ? true : undefined,
    reviewers,
  };
  const fields = {
    ...ours,
    ...Object.fromEntries([...form.fields, ...given.fields].filter(([, value]) => value !== '')),
    ...Object.fromEntries(Object.entries(ours).filter(([, value]) => value !== undefined)),
  };
  const text = compose(fields, body);
  const onlyForm = content === '' && !isUnfilled(body);
  return { text, untouched: onlyForm ? compose({ ...fields, draft: true }, body) : text };
}

/** Undefined for none, which leaves the key out of the front matter. */
export function reviewersIn(named: readonly string[], config: Config): string[] | undefined {
  const agents = named.flatMap(namesIn).map((agent) => requireAgent(config, agent));
  return agents.length > 0 ? [...new Set(agents)] : undefined;
}

export function idStem(created: string, slug: string): string {
  return `${created.slice(0, 10).replaceAll('-', '')}-${slug}`;
}

/** `photo-upload` is written as "Photo Upload"; any other title is kept as it is. */
export function readableTitle(typed: string): string {
  const title = typed.replace(/\s+/g, ' ').trim();
  if (title === '') throw new CorrumError('usage', 'The title is empty. Give one with --title.');
  if (!/^[a-z\d]+(-[a-z\d]+)+$/.test(title)) return title;
  return title.replaceAll('-', ' ').replace(/\b[a-z]/g, (letter) => letter.toUpperCase());
}

async function namedTemplate(
  name: string,
  { tree, config }: Project,
  cwd: string,
): Promise<string> {
  const base = resolve(tree.root, config.paths.base_dir);
  // These paths stay outside `resolve`, or ncc would copy every file of ours that matches them.
  const inBase = [name, `templates/${name}`, `templates/${name}.md`];
  const file = [resolve(cwd, name), ...inBase.map((path) => resolve(base, path))].find(
    (path) => existsSync(path) && statSync(path).isFile(),
  );
  if (!file) {
    const folder = `${config.paths.base_dir}/templates`;
    const known = (await tree.list(folder)).map((file) => file.replace(/\.md$/, ''));
    const advice = didYouMean(name, known) || ` Give a path, or the name of a file in ${folder}.`;
    throw new CorrumError('not_found', `There is no template ${quoted(name)}.${advice}`);
  }
  if (statSync(file).size > MAX_RECORD_BYTES) throw tooLarge(name, MAX_RECORD_BYTES);
  return requireText(readFileSync(file), name, 'invalid_config');
}
