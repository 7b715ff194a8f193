// Whether the gate runs whenever its verdict could change.
import type { Config } from '../../config/schema.js';
import { globFault, globList } from '../../text/glob.js';
import { listed, quoted } from '../../text/phrases.js';
import type { ForgeName } from '../../text/remotes.js';
import { findingsOn, type DoctorFinding } from './finding.js';
import { pullTrigger, runsAlways, type Gate } from './gates.js';
import { countsReviews, labelsCount } from './rule-needs.js';
import {
  mappingOf,
  stringsOf,
  textOf,
  type Mapping,
  type Use,
  type Workflow,
} from './workflow-file.js';

export interface TriggerFacts {
  forge: ForgeName;
  config?: Config;
  /** The branch that pull requests go into. */
  branch?: string;
}

const DEFAULT_TYPES = ['opened', 'synchronize', 'reopened'];

const { ok, warning, fault } = findingsOn('workflows');

/** `gate` is one that pull requests start. */
export function triggerFlaws({ workflow, use }: Gate, facts: TriggerFacts): DoctorFinding[] {
  const { forge, config, branch } = facts;
  const trigger = pullTrigger(workflow) ?? {};
  const place = { file: workflow.path };
  const flaws: DoctorFinding[] = [];

  const ofLabels = !config || labelsCount(config) ? ['labeled', 'unlabeled'] : [];
  const types = trigger.types === undefined ? DEFAULT_TYPES : stringsOf(trigger.types);
  const wanted = [...DEFAULT_TYPES, 'edited', ...ofLabels];
  const lacking = wanted.filter((type) => !types.includes(type));
  if (lacking.length > 0) {
    const message = `The gate does not run on ${listed(lacking, 6, 'or')}, so its check can be stale or missing.`;
    flaws.push(fault(message, `Under pull_request, write: types: [${wanted.join(', ')}]`, place));
  }
  for (const filter of ['paths', 'paths-ignore'].filter((key) => trigger[key] !== undefined)) {
    const message = `"${filter}" keeps the gate from some pull requests, whose required check then stays pending for ever.`;
    flaws.push(fault(message, `Remove "${filter}". To exempt files, use [[exempt]].`, place));
  }
  if (branch !== undefined && leavesOut(trigger, branch)) {
    const message = `The filter on branches keeps the gate from pull requests into ${branch}.`;
    flaws.push(fault(message, 'Remove the filter, or let it take in that branch.', place));
  }
  if (forge === 'github' && workflow.on.pull_request_review) {
    const message = 'A run that pull_request_review starts does not replace the one that failed.';
    flaws.push(warning(message, 'Remove that event, and use the approvals workflow.', place));
  }
  if ([workflow.whole, use.job].some(({ concurrency }) => dropsRuns(concurrency))) {
    const message = 'A concurrency group can drop the newest run, whose check then never reports.';
    flaws.push(warning(message, 'Remove "concurrency".', place));
  }
  return [...flaws, ...skipFlaws(use)];
}

function dropsRuns(concurrency: unknown): boolean {
  return concurrency !== undefined && mappingOf(concurrency).queue !== 'max';
}

function leavesOut(trigger: Mapping, branch: string): boolean {
  const [only, never] = [stringsOf(trigger.branches), stringsOf(trigger['branches-ignore'])];
  // In a workflow these signs mean something else than in Corrum's patterns.
  const isForeign = (pattern: string): boolean =>
    /[?+[\\{]|[^/!]\*\*|\*\*[^/]/.test(pattern) || globFault(pattern) !== undefined;
  if ([...only, ...never].some(isForeign)) return false;
  const matches = (patterns: string[]): boolean =>
    globList(patterns, 'permits')(branch) !== undefined;
  return (only.length > 0 && !matches(only)) || matches(never);
}

/** The ways in which a job can pass, or never report, although the gate would block. */
function skipFlaws({ workflow, id, job, step = {} }: Use): DoctorFinding[] {
  const place = { file: workflow.path };
  const flaws: DoctorFinding[] = [];
  if ([job, step].some((part) => part.if !== undefined && !runsAlways(part))) {
    const message = `An "if" can skip the gate in the job ${quoted(id)}. A skipped job passes, and a skipped call never reports.`;
    flaws.push(warning(message, 'Remove the "if". To exempt authors, use [[exempt]].', place));
  }
  if (job.needs !== undefined && !runsAlways(job)) {
    const message = `The job ${quoted(id)} is skipped when one that it needs fails, and the gate then judges nothing.`;
    flaws.push(warning(message, 'Remove its "needs", or add "if: always()".', place));
  }
  if ((step['continue-on-error'] ?? 'false') !== 'false') {
    const message = `With "continue-on-error", the job ${quoted(id)} passes when the gate blocks.`;
    // A step with an id may have a later one that acts on its verdict.
    flaws.push((step.id ? warning : fault)(message, 'Remove "continue-on-error".', place));
  }
  return flaws;
}

export function queueFlaws(
  gates: readonly Gate[],
  file: string,
  hasMergeQueue = false,
): DoctorFinding[] {
  if (gates.some(({ workflow }) => workflow.on.merge_group)) return [];
  const queue = hasMergeQueue ? 'The merge queue waits' : 'A merge queue would wait';
  const message = `${queue} for ever, since the gate does not run on merge_group.`;
  return [(hasMergeQueue ? fault : warning)(message, 'Add "merge_group:" under "on".', { file })];
}

/** Whether a review makes the gate run again, where one can change its verdict. */
export function approvalFindings(
  gate: Gate,
  all: { workflows: readonly Workflow[]; uses: readonly Use[] },
  { forge, config }: TriggerFacts,
): DoctorFinding[] {
  if (!config || !countsReviews(config)) return [];
  const flaws = forge === 'gitea' ? giteaReviewFlaws(gate) : relayFlaws(gate.workflow, all);
  return flaws.length > 0 ? flaws : [ok('A review on a pull request runs the gate again.')];
}

const STALE = 'Rules count reviews on the pull request, but a review does not update the check';

function giteaReviewFlaws({ workflow, use, checks }: Gate): DoctorFinding[] {
  const place = { file: workflow.path };
  if (!workflow.on.pull_request_review)
    return [fault(`${STALE}.`, 'Add "pull_request_review:" under "on".', place)];
  if (checks.some((check) => textOf(use.step?.run)?.includes(check))) return [];
  const cure = `Run the gate as: corrum ci --status "${checks[0] ?? ''}"`;
  return [fault(`${STALE}, since "--status" does not name it.`, cure, place)];
}

function relayFlaws(
  gate: Workflow,
  { workflows, uses }: { workflows: readonly Workflow[]; uses: readonly Use[] },
): DoctorFinding[] {
  const starters = ['Write the starters that are missing.', { command: 'corrum init' }] as const;
  const gateFile = gate.path.slice(gate.path.lastIndexOf('/') + 1);
  const callers = uses.filter(({ does }) => does === 'approvals');
  const caller = callers.find(({ inputs }) => (inputs.workflow ?? 'corrum.yml') === gateFile);
  if (!caller) {
    const file = callers[0]?.workflow.path;
    if (!file) return [fault(`${STALE}: no workflow calls approvals.yml.`, ...starters)];
    const cure = `Under "with", write: workflow: ${gateFile}`;
    return [fault(`${STALE}: this names another workflow than the gate's.`, cure, { file })];
  }
  const place = { file: caller.workflow.path };
  const followed = stringsOf(caller.workflow.on.workflow_run?.workflows);
  const follow = (name: string): string => `Add ${quoted(name)} to workflow_run.workflows.`;
  const relays = workflows.filter((each) => each !== gate && each.on.pull_request_review);
  const [relay] = relays;
  if (!relay) return [fault(`${STALE}: no workflow starts on pull_request_review.`, ...starters)];
  if (!relays.some(({ name }) => followed.includes(name)))
    return [fault(`${STALE}: this does not follow the relay.`, follow(relay.name), place)];
  if (followed.includes(gate.name)) return [];
  const message = "This does not follow the gate, so a fork's pull request gets no comment.";
  return [warning(message, follow(gate.name), place)];
}
