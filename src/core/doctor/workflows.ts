// Whether CI runs the gate. GitHub and Gitea have workflows, and the others one pipeline.
import type { Config } from '../../config/schema.js';
import { listed, quoted } from '../../text/phrases.js';
import type { ForgeName } from '../../text/remotes.js';
import { MENTIONS_CORRUM, RUNS_GATE } from '../runs-gate.js';
import { findingsOn, unlessFlawed, type DoctorFinding, type Trouble } from './finding.js';
import type { ForgeSettings } from './forge-settings.js';
import { gatesIn, pullTrigger, type Gate } from './gates.js';
import { permissionFlaws } from './permissions.js';
import { reviewFindings } from './reviews.js';
import { countsReviews } from './rule-needs.js';
import { commandFlaws, queueFlaws, triggerFlaws, type TriggerFacts } from './triggers.js';
import {
  isExpression,
  parsePipeline,
  settingsIn,
  textOf,
  usesIn,
  workflowOf,
  type Mapping,
  type PipelineFile,
  type Use,
  type Workflow,
} from './workflow-file.js';

export interface Ci {
  forge: ForgeName;
  /** The files that have to do with Corrum. */
  files: PipelineFile[];
  /** Those of them that cannot be read. */
  broken: Trouble[];
  workflows: Workflow[];
  uses: Use[];
  gates: Gate[];
  /** The files that run the gate for pull requests. */
  gateFiles: string[];
}

const { ok, warning, fault, unseen } = findingsOn('workflows');

/** `home` is the name of Corrum's repository. */
export function readCi(forge: ForgeName, all: readonly PipelineFile[], home: string): Ci {
  const mentions = ({ text }: PipelineFile): boolean =>
    MENTIONS_CORRUM.test(text) || text.includes(`/${home}`);
  const broken: Trouble[] = [];
  const workflows = all.flatMap((file) => {
    const parsed = parsePipeline(file);
    if ('whole' in parsed) return workflowOf(file.path, parsed.whole);
    if (mentions(file)) broken.push(parsed);
    return [];
  });
  const uses = hasWorkflows(forge) ? workflows.flatMap((each) => usesIn(each, home)) : [];
  const gates = gatesIn(workflows, uses, forge);
  const gating = hasWorkflows(forge)
    ? gates.map(({ workflow }) => workflow).filter((workflow) => pullTrigger(workflow))
    : workflows.filter(({ whole }) => gateScripts(whole).length > 0);
  const gateFiles = [...new Set(gating.map(({ path }) => path))];
  const files = all.filter((file) => mentions(file) || gateFiles.includes(file.path));
  return { forge, files, broken, workflows, uses, gates, gateFiles };
}

function hasWorkflows(forge: ForgeName): boolean {
  return forge === 'github' || forge === 'gitea';
}

export function pullGates({ gates }: Ci): Gate[] {
  return gates.filter(({ workflow }) => pullTrigger(workflow));
}

export function workflowFindings(
  ci: Ci,
  facts: TriggerFacts,
  settings: ForgeSettings | undefined,
): DoctorFinding[] {
  const { forge, broken, uses, gateFiles } = ci;
  const invalid = broken.map(({ message, ...place }) => fault(message, 'Mend that line.', place));
  const [file] = gateFiles;
  if (file === undefined) return invalid.length > 0 ? invalid : [noGate(ci, settings)];
  const sound = ok(`The gate runs on every pull request, from ${listed(gateFiles)}.`);
  if (!hasWorkflows(forge))
    return [...unlessFlawed(pipelineFlaws(ci), sound), ...unboundApprovals(forge, facts.config)];

  const gates = pullGates(ci);
  const flaws = [
    ...gates.flatMap((gate) => triggerFlaws(gate, facts)),
    ...(forge === 'github' ? queueFlaws(ci.gates, file, settings?.hasMergeQueue) : []),
  ];
  return [
    ...invalid,
    ...unlessFlawed(flaws, sound),
    ...(forge === 'github' ? uses.flatMap((use) => permissionFlaws(use, facts.config)) : []),
    ...(gateFiles.length > 1
      ? [
          warning(
            `${listed(gateFiles)} each run the gate.`,
            'Keep one, unless each judges a project of its own.',
          ),
        ]
      : []),
    ...idleChecks(ci, facts.config),
    ...gates.flatMap((gate) => reviewFindings(gate, ci, facts)),
  ];
}

/** `presets` are the names that the config has. */
export function presetFlaws({ uses }: Ci, presets: string[]): DoctorFinding[] {
  return uses.flatMap(({ workflow, id, inputs }) => {
    const name = textOf(inputs.preset)?.trim();
    if (!name || isExpression(name) || presets.includes(name)) return [];
    const message = `The job ${quoted(id)} names the preset ${quoted(name)}, which the config does not have.`;
    const cure = `Remove "preset", or name one of the config's. It has ${listed(presets, 20) || 'none'}.`;
    return fault(message, cure, { file: workflow.path });
  });
}

function idleChecks({ uses, files, gateFiles }: Ci, config: Config | undefined): DoctorFinding[] {
  const hasChecks = Object.values(config?.checks ?? {}).some(({ enabled }) => enabled);
  const runsThem =
    files.some(({ text }) => /^[^#\n]*\bcorrum (check|ci(?!.*--no-checks))\b/m.test(text)) ||
    uses.some(
      ({ does, step, inputs }) =>
        does === 'check' || (does === 'gate' && !step?.run && inputs.command !== 'gate'),
    );
  if (!hasChecks || runsThem) return [];
  const message = "CI runs the gate alone, so the config's checks stop nothing.";
  const cure = 'Add a job with the action\'s "command: check", or with "corrum check".';
  return [warning(message, cure, { file: gateFiles[0] })];
}

function noGate(
  { forge, gates, workflows, uses }: Ci,
  settings: ForgeSettings | undefined,
): DoctorFinding {
  const [idle] = gates;
  if (idle) {
    const cure = 'Add "pull_request" under "on", as in the workflow that "corrum init" writes.';
    return fault('No pull request starts the gate.', cure, { file: idle.workflow.path });
  }
  // An organization may call the gate from a reusable workflow of its own.
  const wrappers = workflows
    .flatMap(({ jobs }) => [...jobs.values()])
    .filter((job) => !uses.some((use) => use.job === job))
    .flatMap((job) => /^(?!\.\/).*corrum.*/i.exec(textOf(job.uses) ?? '')?.[0] ?? []);
  const [elsewhere] = [
    ...(settings?.requiredWorkflows ?? []).map((path) => `the required workflow ${path}`),
    ...wrappers.map((called) => quoted(called)),
    ...(forge === 'gitlab' && workflows.some(({ whole }) => whole.include)
      ? ['an included file']
      : []),
  ];
  if (elsewhere) {
    const cure = 'No file here runs it, so look there.';
    return unseen(`Could not see whether ${elsewhere} runs the gate.`, cure);
  }
  const command = forge === 'github' ? 'corrum init' : `corrum init --forge ${forge}`;
  const cure =
    forge === 'github'
      ? 'Write the starter. It replaces no file, so first rename any corrum.yml.'
      : 'This writes the job, or prints it where there is a pipeline already.';
  return fault('Nothing in CI runs the gate.', cure, { command });
}

/** Each command that runs the gate, with the keys that lead to it, such as `/corrum/script`. */
function gateScripts(whole: Mapping): [keys: string, script: unknown][] {
  return settingsIn(whole).filter(
    ([keys, value]) => keys.endsWith('/script') && RUNS_GATE.test(textOf(value) ?? ''),
  );
}

function pipelineFlaws({ forge, workflows }: Ci): DoctorFinding[] {
  return workflows.flatMap(({ path: file, whole }) => {
    const jobs = gateScripts(whole).map(([keys]) => keys.slice(0, -'script'.length));
    const scripts = gateScripts(whole).flatMap(([, script]) => commandFlaws(script, file));
    if (forge === 'bitbucket') {
      if (jobs.some((keys) => keys.startsWith('/pipelines/pull-requests/'))) return scripts;
      const cure = 'Move its step under "pipelines: pull-requests:".';
      return fault('No pull request starts the gate.', cure, { file });
    }
    const own = settingsIn(whole).filter(([keys]) => jobs.some((job) => keys.startsWith(job)));
    const ways = own.flatMap(([keys, value]) => {
      const key = keys.slice(keys.lastIndexOf('/') + 1);
      return key === 'changes' || (key === 'allow_failure' && value === 'true') ? key : [];
    });
    const flaws = [...new Set(ways)].map((key) =>
      fault(
        `With "${key}", the pipeline can pass without the gate's pass.`,
        `Remove "${key}" from the gate's job.`,
        { file },
      ),
    );
    return [...flaws, ...scripts];
  });
}

function unboundApprovals(forge: ForgeName, config: Config | undefined): DoctorFinding[] {
  if (!config || !countsReviews(config)) return [];
  const message = `Rules count reviews, but an approval on ${forge === 'gitlab' ? 'GitLab' : 'Bitbucket'} names no commit, and so counts for nothing.`;
  return [warning(message, 'Give each such rule the route { plan = true } too.')];
}
