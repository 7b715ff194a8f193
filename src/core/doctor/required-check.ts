import { listed, quoted } from '../../text/phrases.js';
import { findingsOn, type DoctorFinding } from './finding.js';
import type { ForgeSettings } from './forge-settings.js';
import { isExpression, jobName, type Mapping } from './workflow-file.js';
import { pullGates, type Ci } from './workflows.js';

const { ok, fault, unseen } = findingsOn('required_check');

export function requiredCheckFindings(ci: Ci, settings: ForgeSettings): DoctorFinding[] {
  const { branch, checks, requiredWorkflows = [] } = settings;
  const unguarded = `so a change that the gate blocks can still be merged into ${branch}`;
  if (ci.forge === 'gitlab') {
    if (checks.names.length > 0) return [ok('A merge needs a pipeline that succeeded.')];
    if (checks.doubt)
      return [unseen('Could not see whether a merge needs a pipeline.', checks.doubt)];
    const cure = 'Turn on "Pipelines must succeed" in the settings for merge requests.';
    return [fault(`No pipeline is required, ${unguarded}.`, cure)];
  }

  const gates = pullGates(ci);
  const names = gates.flatMap((gate) => gate.checks);
  const [best] = names;
  if (best === undefined) return [];
  const required = names.filter((name) => checks.names.some((each) => covers(each, name)));
  const hanging = hangingChecks(ci, checks.names);
  const sure = required.find((name) => !gates.some(({ doubtful }) => doubtful.includes(name)));
  if (sure) return [ok(`${quoted(sure)} is a required check of ${branch}.`), ...hanging];
  if (required[0] !== undefined) {
    const message = `Could not see whether the required check ${quoted(required[0])} fails when the gate blocks.`;
    const cure = "Look at that job's steps, or require the gate's own check too.";
    return [unseen(message, cure), ...hanging];
  }

  const isNamedLater = names.some(isExpression) || gates.some(({ use }) => use.job.strategy);
  const doubt =
    checks.doubt ??
    (requiredWorkflows.length > 0
      ? `It is not, unless the required workflow ${listed(requiredWorkflows, 3, 'or')} runs the gate.`
      : undefined) ??
    (isNamedLater && checks.names.length > 0
      ? "The job's name is known only when it runs. Look in the branch's rules."
      : undefined);
  if (doubt)
    return [
      unseen(`Could not see whether ${quoted(best)} is a required check.`, doubt),
      ...hanging,
    ];
  const others = listed(checks.names.map((name) => quoted(name)));
  const cure = `Require it in the rules or the protection of that branch${others && `, which now asks only for ${others}`}.`;
  return [fault(`${quoted(best)} is not a required check, ${unguarded}.`, cure), ...hanging];
}

function covers(required: string, name: string): boolean {
  const [first = '', ...rest] = required.split('*');
  const last = rest.pop();
  if (last === undefined) return required === name;
  return name.startsWith(first) && name.endsWith(last) && rest.every((part) => name.includes(part));
}

/** Corrum's other jobs do not run for every head, or run only after the merge is allowed. */
function hangingChecks(ci: Ci, required: string[]): DoctorFinding[] {
  const { uses, workflows, files } = ci;
  const callers = uses
    .filter(
      ({ does, step }) =>
        !step && ['labels', 'approvals', 'merge', 'receipt', 'report'].includes(does),
    )
    .map(({ id, job }) => `${jobName(id, job)} / `);
  const relays = workflows
    .filter(({ path }) => files.some((file) => file.path === path))
    .filter(({ on }) => Object.keys(on).join() === 'pull_request_review')
    .flatMap(({ jobs }) => [...jobs].map(([id, job]) => jobName(id, job)));
  return required
    .filter(
      (name) =>
        relays.includes(name) ||
        callers.some((start) => name.startsWith(start)) ||
        isStray(name, ci),
    )
    .map((name) =>
      fault(
        `${quoted(name)} is a required check, but it does not pass on every pull request before its merge.`,
        "Take it out of the branch's required checks.",
      ),
    );
}

/** Whether a check is named after the gate's job, and is not one that this job always reports. */
function isStray(name: string, { forge, gates, workflows }: Ci): boolean {
  const [head, tail] = name.split(' / ');
  const namesakes = workflows
    .flatMap(({ jobs }) => [...jobs])
    .filter(([id, job]) => jobName(id, job) === head);
  const neverReports = ([, job]: [string, Mapping]): boolean => {
    const use = gates.find((gate) => gate.use.job === job)?.use;
    return !!use && (use.step ? tail !== undefined : tail !== 'gate' && tail !== 'result');
  };
  const isKnown = gates.some(({ checks }) => checks.includes(name));
  return forge === 'github' && !isKnown && namesakes.length > 0 && namesakes.every(neverReports);
}
