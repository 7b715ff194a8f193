// Which workflows start the gate, and what its check is called there.
import type { ForgeName } from '../../text/remotes.js';
import {
  jobName,
  settingsIn,
  stringsOf,
  textOf,
  type Mapping,
  type Use,
  type Workflow,
} from './workflow-file.js';

export interface Gate {
  use: Use;
  /** The one whose events start it: that of `use`, or one of this repository that calls it. */
  workflow: Workflow;
  /** The checks that fail when the gate does, the best to require first. */
  checks: string[];
}

export function gatesIn(
  workflows: readonly Workflow[],
  uses: readonly Use[],
  forge: ForgeName,
): Gate[] {
  return uses
    .filter(({ does }) => does === 'gate')
    .flatMap((use) => {
      const { workflow, id, job, step } = use;
      const own = `${jobName(id, job)}${step ? '' : ' / result'}`;
      const names = step ? [...summingUp(workflow, id), own] : [own, ...summingUp(workflow, id)];
      const checks =
        forge === 'gitea'
          ? names.map((name) => `${workflow.name} / ${name} (pull_request)`)
          : names;
      const called = workflows.flatMap((caller) =>
        [...caller.jobs]
          .filter(([, { uses: path }]) => path === `./${workflow.path}`)
          .map(([callerId, calling]) => ({
            use,
            workflow: caller,
            checks: names.map((name) => `${jobName(callerId, calling)} / ${name}`),
          })),
      );
      return [{ use, workflow, checks }, ...called];
    });
}

/** The jobs that wait for this one and can fail with it. */
function summingUp({ jobs }: Workflow, id: string): string[] {
  const followers = new Set([id]);
  // A set's iteration also reaches what is added during it.
  for (const earlier of followers) {
    for (const [later, job] of jobs)
      if (stringsOf(job.needs).includes(earlier)) followers.add(later);
  }
  return [...jobs]
    .filter(([other, job]) => other !== id && followers.has(other) && heedsFailure(job))
    .map(([other, job]) => jobName(other, job));
}

/** A job that does not run after a failure is skipped, and GitHub takes that as a pass. */
function heedsFailure(job: Mapping): boolean {
  const condition = textOf(job.if) ?? '';
  if (/(?<!!\s*)\bfailure\(\)/.test(condition)) return true;
  const readsResults = settingsIn(job).some(([, value]) => /\bneeds[.)]/.test(textOf(value) ?? ''));
  return readsResults && /always\(\)|!\s*cancelled\(\)/.test(condition);
}

export function runsAlways(job: Mapping): boolean {
  return /^(\$\{\{)?\s*(always\(\)|!\s*cancelled\(\))\s*(\}\})?$/.test(
    textOf(job.if)?.trim() ?? '',
  );
}

/** The filters under which pull requests start a workflow, if they do. */
export function pullTrigger({ on }: Workflow): Mapping | undefined {
  return on.pull_request ?? on.pull_request_target;
}
