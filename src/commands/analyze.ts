import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { openProject } from '../change/change.js';
import { guardedFiles } from '../change/policy.js';
import { SAME_FAMILY } from '../core/report.js';
import type { MatchedRules, Warning } from '../core/result.js';
import { invitedPanel } from '../core/roles.js';
import { signalsOfPath } from '../core/signals/paths.js';
import { evaluateTriggers, wantedSignals, withNamedRules } from '../core/triggers.js';
import { CorrumError } from '../errors.js';
import { requireAgent } from '../project/arguments.js';
import type { Location } from '../project/location.js';
import { policyFilesOf, usualPlanner, type Project } from '../project/project.js';
import { pathWithin } from '../repo/path-within.js';

export interface AnalyzeRequest {
  task: string;
  /** The files that will change, from the current folder or from the root. */
  files?: readonly string[];
  force?: boolean;
  skip?: boolean;
  planner?: string;
}

export interface Analysis {
  requires_corrum: boolean;
  reason: string;
  /** How much the answer rests on: a rank from 0 to 1, and no probability. */
  confidence: number;
  matched_rules: MatchedRules;
  assigned_roles: { planner: string; reviewers: string[]; arbiter: null };
  next_action: 'create_proposal' | 'implement';
  instructions: string;
  warnings: Warning[];
}

/** Whether a task will need a plan, before any of it is written. */
export async function analyze(location: Location, request: AnalyzeRequest): Promise<Analysis> {
  if (request.force && request.skip)
    throw new CorrumError('usage', 'Give --force or --skip, not both.');
  const project = await openProject(location);
  const { config, layout } = project;
  const planner = requireAgent(config, request.planner ?? usualPlanner(project));

  const paths = request.files?.map((file) => fromRoot(file, project, location)) ?? [];
  const code = paths.filter((path) => !layout.parse(path)).map((path) => ({ path, lines: 0 }));
  const policyFiles = [...policyFilesOf(project), ...(await guardedFiles(project.tree, config))];
  const files = paths.length > 0 ? code : undefined;
  const signals = code.flatMap(({ path }) => signalsOfPath(path, wantedSignals(config)));
  const facts = { task: request.task, files, signals, policyFiles };
  const triggered = withNamedRules(evaluateTriggers(facts, config), facts, config);

  const [required, reason] = request.force
    ? [true, 'Review was asked for with --force.']
    : request.skip
      ? [false, 'Review was skipped with --skip. The gate does not take that into account.']
      : config.corrum.enabled
        ? [triggered.required, triggered.reason]
        : [false, 'Corrum is disabled in the config.'];
  const certain = reason !== triggered.reason || triggered.paths.length > 0;
  return {
    requires_corrum: required,
    reason,
    confidence: certain ? 1 : required || files ? 0.85 : 0.6,
    matched_rules: triggered.matched,
    assigned_roles: { planner, reviewers: invitedPanel(config, planner, []), arbiter: null },
    next_action: required ? 'create_proposal' : 'implement',
    instructions: required
      ? 'Write a plan that covers security, performance and the alternatives, and record it with "corrum propose --title TITLE --scope GLOB... --content PLAN".'
      : 'Go ahead, then run "corrum gate", which judges the real diff.',
    warnings: [...(config.roles.allow_same_family ? [SAME_FAMILY] : []), ...unmergedEdit(project)],
  };
}

/** In a subfolder a path is meant from there, unless its first name exists only at the root. */
function fromRoot(typed: string, { tree }: Project, { cwd }: Location): string {
  const written = typed.replaceAll('\\', '/');
  const [first = ''] = written.split('/');
  const rooted = tree.has(first) && !/^\.\.?$/.test(first) && !existsSync(resolve(cwd, first));
  const path = pathWithin(tree.root, resolve(rooted ? tree.root : cwd, written));
  if (path !== undefined) return path;
  throw new CorrumError('usage', `${typed} is outside the repository. Leave it out of --files.`);
}

function unmergedEdit({ config, onDisk }: Project): Warning[] {
  if (!onDisk || isDeepStrictEqual(onDisk.config.triggers, config.triggers)) return [];
  const message =
    'These are the triggers of the base. An edit takes effect once it is merged; "corrum analyze --history 100" tries it.';
  return [{ code: 'base_config', message, file: onDisk.layers.at(-1)?.file }];
}
