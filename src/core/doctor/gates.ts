// Which workflows start the gate, and what its check is called there.
import type { ForgeName } from '../../text/remotes.js';
import { failsWithJob } from './shapes.js';
import { jobName, stringsOf, type Mapping, type Use, type Workflow } from './workflow-file.js';

export interface Gate {
  use: Use;
  /** The one whose events start it: that of `use`, or one of this repository that calls it. */
  workflow: Workflow;
  /** The job of `workflow` that calls the one of `use`, if they differ. */
  caller?: { id: string; job: Mapping };
  /** The checks that fail when the gate does, the best to require first. */
  checks: string[];
  /** Those of them that only may. */
  doubtful: string[];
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
      const later = summingUp(workflow, id);
      const sure = [...later.keys()].filter((name) => later.get(name));
      const unsure = [...later.keys()].filter((name) => !later.get(name));
      const names = [...(step ? [...sure, own] : [own, ...sure]), ...unsure];
      const checksAs = (shown: (name: string) => string): Pick<Gate, 'checks' | 'doubtful'> => ({
        checks: names.map(shown),
        doubtful: unsure.map(shown),
      });
      const called = workflows.flatMap((caller) =>
        [...caller.jobs]
          .filter(([, { uses: path }]) => path === `./${workflow.path}`)
          .map(([callerId, calling]) => ({
            use,
            workflow: caller,
            caller: { id: callerId, job: calling },
            ...checksAs((name) => `${jobName(callerId, calling)} / ${name}`),
          })),
      );
      const shown = (name: string): string =>
        forge === 'gitea' ? `${workflow.name} / ${name} (pull_request)` : name;
      return [{ use, workflow, ...checksAs(shown) }, ...called];
    });
}

/** The jobs that wait for this one and may fail with it, each with whether it surely does. */
function summingUp({ jobs }: Workflow, id: string): Map<string, true | undefined> {
  const followers = new Set([id]);
  // A set's iteration also reaches what is added during it.
  for (const earlier of followers) {
    for (const [later, job] of jobs)
      if (stringsOf(job.needs).includes(earlier)) followers.add(later);
  }
  return new Map(
    [...jobs].flatMap(([other, job]) => {
      const fails = other !== id && followers.has(other) && failsWithJob(job, id);
      return fails === false ? [] : [[jobName(other, job), fails] as const];
    }),
  );
}

/** The filters under which pull requests start a workflow, if they do. */
export function pullTrigger({ on }: Workflow): Mapping | undefined {
  return on.pull_request ?? on.pull_request_target;
}
