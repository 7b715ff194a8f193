import type { Config } from '../../config/schema.js';
import { listed, quoted } from '../../text/phrases.js';
import { findingsOn, type DoctorFinding } from './finding.js';
import { mappingOf, type Use } from './workflow-file.js';

type Permissions = Record<string, 'read' | 'write'>;

/** GitHub does not start a workflow whose call of one of these grants less. */
export const ASKED_BY = new Map<string, Permissions>([
  ['gate', { contents: 'read', 'pull-requests': 'write', checks: 'read', statuses: 'read' }],
  ['labels', { issues: 'write' }],
  ['approvals', { actions: 'write', contents: 'read', 'pull-requests': 'write' }],
  ['review', { contents: 'write', 'pull-requests': 'read' }],
  ['merge', { contents: 'write', 'pull-requests': 'write', checks: 'read', statuses: 'read' }],
  ['receipt', { contents: 'write', 'pull-requests': 'read' }],
  ['report', { contents: 'read', actions: 'read' }],
]);

const { warning, fault, unseen } = findingsOn('workflows');

/** Undefined where the workflow leaves it to the repository's settings. */
export function grants({ workflow, job }: Use, scope: string, level: string): boolean | undefined {
  const given = job.permissions ?? workflow.whole.permissions;
  if (given === undefined) return undefined;
  const own = typeof given === 'string' ? given.replace(/-all$/, '') : mappingOf(given)[scope];
  return own === level || own === 'write';
}

export function permissionFlaws(use: Use, config: Config | undefined): DoctorFinding[] {
  const asked = Object.entries(
    (use.step ? askedByStep(use, config) : ASKED_BY.get(use.does)) ?? {},
  );
  const lacking = asked.filter(([scope, level]) => !grants(use, scope, level));
  const [first] = lacking;
  if (!first) return [];
  const lines = listed(lacking.map((line) => `"${line.join(': ')}"`));
  const job = `job ${quoted(use.id)}`;
  const words = [
    `Add ${lines} under the job's "permissions".`,
    { file: use.workflow.path },
  ] as const;
  if (grants(use, ...first) === undefined)
    return [
      unseen(
        `Could not see whether the repository's default permissions suffice for the ${job}.`,
        ...words,
      ),
    ];
  return use.step
    ? [warning(`The ${job} lacks ${lines}, so the gate may fail to read or to report.`, ...words)]
    : [fault(`The ${job} lacks ${lines}, so GitHub does not start the workflow.`, ...words)];
}

/** A step with a token of its own does not use the job's. */
function askedByStep({ does, step, inputs }: Use, config: Config | undefined): Permissions {
  if (does !== 'gate' || !step?.uses || inputs.token !== undefined) return {};
  const reports = !config || config.github.comment || config.github.labels;
  return { contents: 'read', 'pull-requests': reports ? 'write' : 'read' };
}
