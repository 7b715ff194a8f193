// Finds where a workflow of GitHub or Gitea runs Corrum.
import { FAILSAFE_SCHEMA, loadAll, YAMLException } from 'js-yaml';
import { RUNS_GATE } from '../runs-gate.js';
import { hasKeys, valuesIn } from '../signals/document.js';
import type { Trouble } from './finding.js';

export interface PipelineFile {
  path: string;
  text: string;
}

/** Every scalar in it is a string. */
export type Mapping = Partial<Record<string, unknown>>;

export interface Workflow {
  path: string;
  /** By which `workflow_run` knows it. */
  name: string;
  /** Each event that starts it, with its filters. */
  on: Partial<Record<string, Mapping>>;
  jobs: Map<string, Mapping>;
  whole: Mapping;
}

/** One place that runs Corrum. */
export interface Use {
  workflow: Workflow;
  /** The job's id. */
  id: string;
  job: Mapping;
  /** Absent where the job calls one of Corrum's reusable workflows. */
  step?: Mapping;
  /** The name of that workflow, or the command of the step. A step that judges is a "gate". */
  does: string;
  inputs: Mapping;
}

export function mappingOf(value: unknown): Mapping {
  return hasKeys(value) && !Array.isArray(value) ? value : {};
}

/** A single string counts as a list of one. */
export function stringsOf(value: unknown): string[] {
  return [value].flat().filter((item): item is string => typeof item === 'string' && item !== '');
}

export function textOf(value: unknown): string | undefined {
  return typeof value === 'string' && value !== '' ? value : undefined;
}

/** YAML's aliases can make a short file stand for an endless one. No forge would run that. */
export function settingsIn(whole: Mapping): [keys: string, value: unknown][] {
  try {
    return valuesIn(whole);
  } catch {
    return [];
  }
}

export function parsePipeline({ path, text }: PipelineFile): { whole: Mapping } | Trouble {
  try {
    // GitLab has a tag of its own, and may put a header before the document.
    const documents = loadAll(text.replaceAll('!reference', ''), { schema: FAILSAFE_SCHEMA });
    return { whole: mappingOf(documents.at(-1)) };
  } catch (thrown) {
    if (!(thrown instanceof YAMLException)) throw thrown;
    const line = thrown.mark && thrown.mark.line + 1;
    return { message: `This is not valid YAML: ${thrown.reason}.`, file: path, line };
  }
}

export function workflowOf(path: string, whole: Mapping): Workflow {
  const mappings = (value: unknown): [string, Mapping][] =>
    Object.entries(mappingOf(value)).map(([key, inner]) => [key, mappingOf(inner)]);
  const bare = stringsOf(whole.on).map((event): [string, Mapping] => [event, {}]);
  return {
    path,
    name: textOf(whole.name) ?? path,
    on: Object.fromEntries([...bare, ...mappings(whole.on)]),
    jobs: new Map(mappings(whole.jobs)),
    whole,
  };
}

/** `home` is the name of Corrum's repository. Any owner counts, since a company may keep a copy. */
export function usesIn(workflow: Workflow, home: string): Use[] {
  const within = (uses: unknown): string | undefined => {
    const [, repository, path] =
      /[^/]+\/([^/@]+)(\/\.github\/[^@]*|)@/.exec(textOf(uses) ?? '') ?? [];
    return repository?.toLowerCase() === home.toLowerCase() ? path : undefined;
  };
  return [...workflow.jobs].flatMap(([id, job]): Use[] => {
    const called = /([\w-]+)\.yml$/.exec(within(job.uses) ?? '')?.[1];
    if (called) return [{ workflow, id, job, does: called, inputs: mappingOf(job.with) }];
    return [job.steps].flat().flatMap((each) => {
      const step = mappingOf(each);
      const inputs = mappingOf(step.with);
      const command = within(step.uses) === '' ? (textOf(inputs.command) ?? 'all') : undefined;
      const does = command === 'all' || RUNS_GATE.test(textOf(step.run) ?? '') ? 'gate' : command;
      return does ? { workflow, id, job, step, does, inputs } : [];
    });
  });
}

export function isExpression(text: string): boolean {
  return text.includes('${{');
}

/** The name that the forge shows for a job. */
export function jobName(id: string, job: Mapping): string {
  return textOf(job.name) ?? id;
}
