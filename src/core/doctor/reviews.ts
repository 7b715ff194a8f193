// Whether a review makes the gate run again, where one can change its verdict.
import { fileNameOf } from '../../text/paths.js';
import { listed, quoted } from '../../text/phrases.js';
import { findingsOn, unlessFlawed, type DoctorFinding } from './finding.js';
import { pullTrigger, type Gate } from './gates.js';
import { countsReviews } from './rule-needs.js';
import { conditionOf } from './shapes.js';
import type { TriggerFacts } from './triggers.js';
import { stringsOf, textOf, type Mapping, type Use, type Workflow } from './workflow-file.js';

interface Workflows {
  workflows: readonly Workflow[];
  uses: readonly Use[];
  gates: readonly Gate[];
}

const STALE = 'Rules count reviews on the pull request, but a review does not update the check';
const DOUBT = 'Could not see whether each review runs the gate again';

const { ok, warning, fault, unseen } = findingsOn('workflows');

export function reviewFindings(
  gate: Gate,
  all: Workflows,
  { forge, config }: TriggerFacts,
): DoctorFinding[] {
  if (!config || !countsReviews(config)) return [];
  const flaws = forge === 'gitea' ? giteaFlaws(gate) : relayFlaws(gate.workflow, all);
  return unlessFlawed(flaws, ok('A review on a pull request runs the gate again.'));
}

function giteaFlaws({ workflow, use, checks }: Gate): DoctorFinding[] {
  const place = { file: workflow.path };
  const trigger = workflow.on.pull_request_review;
  if (!trigger) return [fault(`${STALE}.`, 'Add "pull_request_review:" under "on".', place)];
  if (!checks.some((check) => textOf(use.step?.run)?.includes(check))) {
    const cure = `Run the gate as: corrum ci --status "${checks[0] ?? ''}"`;
    return [fault(`${STALE}, since "--status" does not name it.`, cure, place)];
  }
  if (Object.keys(trigger).length === 0) return [];
  return [unseen(`${DOUBT}.`, 'Remove the filters under pull_request_review.', place)];
}

function relayFlaws(gate: Workflow, { workflows, uses, gates }: Workflows): DoctorFinding[] {
  const gateFile = fileNameOf(gate.path);
  const starters = [
    gateFile === 'corrum.yml'
      ? 'Write the starters. This replaces no file, so first move one that is broken out of its folder.'
      : 'Write the starters. Then delete any corrum.yml that this writes, which is a second gate.',
    { command: 'corrum init' },
  ] as const;
  const callers = uses.filter(({ does }) => does === 'approvals');
  const callerFor = (workflow: Workflow): Use | undefined =>
    callers.find(({ inputs }) => (inputs.workflow ?? 'corrum.yml') === fileNameOf(workflow.path));
  const caller = callerFor(gate);
  if (!caller) {
    const file = callers[0]?.workflow.path;
    if (!file) return [fault(`${STALE}: no workflow calls approvals.yml.`, ...starters)];
    // To name this gate in place of the other would only move the fault.
    const cure = gates.some(({ workflow }) => pullTrigger(workflow) && callerFor(workflow))
      ? `Keep one gate, or call approvals.yml in a second job, with: workflow: ${gateFile}`
      : `Under "with", write: workflow: ${gateFile}`;
    return [fault(`${STALE}: this names another workflow than ${gateFile}.`, cure, { file })];
  }
  const place = { file: caller.workflow.path };
  const followed = stringsOf(caller.workflow.on.workflow_run?.workflows);
  const follow = (name: string): string => `Add ${quoted(name)} to workflow_run.workflows.`;
  const relays = workflows.filter((each) => each !== gate && each.on.pull_request_review);
  const [first] = relays;
  if (!first) return [fault(`${STALE}: no workflow starts on pull_request_review.`, ...starters)];
  const relay = relays.find(({ name }) => followed.includes(name));
  if (!relay)
    return [fault(`${STALE}: this does not follow the relay.`, follow(first.name), place)];
  const message = "This does not follow the gate, so a fork's pull request gets no comment.";
  return [
    ...linkFlaws(relay, 'pull_request_review', ['submitted', 'dismissed'], relay.jobs.values()),
    ...linkFlaws(caller.workflow, 'workflow_run', ['completed'], [caller.job]),
    ...(followed.includes(gate.name) ? [] : [warning(message, follow(gate.name), place)]),
  ];
}

/** Each `wanted` type of the event must start the workflow, and one of the jobs must then run. */
function linkFlaws(
  { path: file, on }: Workflow,
  event: string,
  wanted: string[],
  jobs: Iterable<Mapping>,
): DoctorFinding[] {
  const { types = wanted, ...filters } = on[event] ?? {};
  const lacking = wanted.filter((type) => !stringsOf(types).includes(type));
  const flaws = Object.keys(filters)
    .filter((key) => key !== 'workflows')
    .map((key) =>
      fault(`${STALE} where ${quoted(key)} leaves it out.`, `Remove ${quoted(key)}.`, { file }),
    );
  if (lacking.length > 0) {
    const message = `${STALE}: this does not start on ${listed(lacking, 2, 'or')}.`;
    flaws.push(fault(message, `Under ${event}, write: types: [${wanted.join(', ')}]`, { file }));
  }
  const known = event === 'workflow_run' ? [''] : ['', "github.event.review.state != 'commented'"];
  if (![...jobs].some((job) => job.needs === undefined && known.includes(conditionOf(job))))
    flaws.push(unseen(`${DOUBT}.`, 'Look at what "if" or "needs" can skip here.', { file }));
  return flaws;
}
