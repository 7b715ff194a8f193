// Whether the gate runs whenever its verdict could change.
import type { Config } from '../../config/schema.js';
import { listed, quoted } from '../../text/phrases.js';
import type { ForgeName } from '../../text/remotes.js';
import { findingsOn, type DoctorFinding } from './finding.js';
import { pullTrigger, type Gate } from './gates.js';
import { labelsCount } from './rule-needs.js';
import { conditionOf, failsWithGate, mayFail, runsAlways } from './shapes.js';
import {
  mappingOf,
  settingsIn,
  stringsOf,
  textOf,
  type Mapping,
  type Use,
} from './workflow-file.js';

export interface TriggerFacts {
  forge: ForgeName;
  config?: Config;
  /** The branch that pull requests go into. */
  branch?: string;
}

const DEFAULT_TYPES = ['opened', 'synchronize', 'reopened'];

const { warning, fault, unseen } = findingsOn('workflows');

/** `gate` is one that pull requests start. */
export function triggerFlaws(gate: Gate, facts: TriggerFacts): DoctorFinding[] {
  const { workflow, use, caller } = gate;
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
  const isTakenIn = takesIn(trigger, branch);
  if (!isTakenIn) {
    const pulls = `pull requests into ${branch ?? 'the default branch'}`;
    const cure = 'Remove the filter, or let it take in that branch.';
    flaws.push(
      isTakenIn === false
        ? fault(`The filter on branches keeps the gate from ${pulls}.`, cure, place)
        : unseen(`Could not see whether the filter on branches takes in ${pulls}.`, cure, place),
    );
  }
  if (forge === 'github' && workflow.on.pull_request_review) {
    const message = 'A run that pull_request_review starts does not replace the one that failed.';
    flaws.push(warning(message, 'Remove that event, and use the approvals workflow.', place));
  }
  if ([workflow.whole, use.job].some(({ concurrency }) => dropsRuns(concurrency))) {
    const message = 'A concurrency group can drop the newest run, whose check then never reports.';
    flaws.push(warning(message, 'Remove "concurrency".', place));
  }
  return [
    ...flaws,
    ...skipFlaws(use),
    ...(caller ? skipFlaws({ workflow, ...caller }) : []),
    ...scriptFlaws(use, forge),
  ];
}

function dropsRuns(concurrency: unknown): boolean {
  return concurrency !== undefined && mappingOf(concurrency).queue !== 'max';
}

/** Undefined where the branch is not known, or a pattern has a sign other than "*" and "!". */
function takesIn(trigger: Mapping, branch: string | undefined): boolean | undefined {
  const [only, never] = [stringsOf(trigger.branches), stringsOf(trigger['branches-ignore'])];
  const all = [...only, ...never];
  if (all.length === 0) return true;
  if (branch === undefined || !all.every((each) => /^!?[\w./*-]+$/.test(each))) return undefined;
  // Unlike in Corrum's own patterns, "**" crosses a slash wherever it stands.
  const signs: Record<string, string> = { '**/': '(.*/)?', '**': '.*', '*': '[^/]*', '.': '[.]' };
  const fits = (pattern: string): boolean =>
    new RegExp(`^${pattern.replace(/!|\*\*\/?|[*.]/g, (sign) => signs[sign] ?? '')}$`).test(branch);
  const matches = (patterns: string[]): boolean =>
    patterns.findLast(fits)?.startsWith('!') === false;
  return (only.length === 0 || matches(only)) && !matches(never);
}

/** The ways in which a job can pass, or never report, although the gate would block. */
function skipFlaws({
  workflow,
  id,
  job,
  step = {},
}: Omit<Use, 'does' | 'inputs'>): DoctorFinding[] {
  const place = { file: workflow.path };
  const flaws: DoctorFinding[] = [];
  if ([job, step].some((part) => conditionOf(part) === 'false')) {
    const message = `With "if: false", the job ${quoted(id)} never runs the gate.`;
    flaws.push(fault(message, 'Remove the "if".', place));
  } else if ([job, step].some((part) => part.if !== undefined && !runsAlways(part))) {
    const message = `An "if" can skip the gate in the job ${quoted(id)}. A skipped job passes, and a skipped call never reports.`;
    flaws.push(warning(message, 'Remove the "if". To exempt authors, use [[exempt]].', place));
  }
  if (job.needs !== undefined && !runsAlways(job)) {
    const message = `The job ${quoted(id)} is skipped when one that it needs fails, and the gate then judges nothing.`;
    flaws.push(warning(message, 'Remove its "needs", or add "if: always()".', place));
  }
  if (mayFail(step)) {
    const message = `With "continue-on-error", the job ${quoted(id)} passes when the gate blocks.`;
    // A step with an id may have a later one that acts on its verdict.
    flaws.push((step.id ? warning : fault)(message, 'Remove "continue-on-error".', place));
  }
  return flaws;
}

function scriptFlaws({ workflow, step }: Use, forge: ForgeName): DoctorFinding[] {
  // On GitHub, the shell of a step that names none gives a pipe the status of its last command.
  const hasPipefail =
    forge !== 'github' ||
    settingsIn(workflow.whole).some(
      ([keys, value]) => keys.endsWith('/shell') || /pipefail|windows/i.test(textOf(value) ?? ''),
    );
  return step?.run ? commandFlaws(step.run, workflow.path, hasPipefail) : [];
}

export function commandFlaws(script: unknown, file: string, hasPipefail = true): DoctorFinding[] {
  const fails = failsWithGate(script, hasPipefail);
  const cure = "Give the gate's command a step of its own, with no operator or pipe after it.";
  if (fails) return [];
  return fails === false
    ? [fault('The script that runs the gate passes when the gate blocks.', cure, { file })]
    : [
        unseen('Could not see whether the script that runs the gate fails with it.', cure, {
          file,
        }),
      ];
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
