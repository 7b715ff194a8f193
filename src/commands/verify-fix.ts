import { openProject } from '../change/change.js';
import { isProgram } from '../core/roles.js';
import { CorrumError } from '../errors.js';
import type { Location } from '../project/location.js';
import type { Project } from '../project/project.js';
import { Proposals } from '../project/proposals.js';
import { withRepository } from '../repo/repository.js';
import { fixInRounds, type FixOptions, type FixRun } from '../reviewing/fix.js';
import type { RunVerificationRequest } from '../reviewing/verify-diff.js';
import { check, type CheckRequest } from './check.js';
import { runVerification } from './verify-run.js';

type FixRequest = FixOptions &
  Omit<RunVerificationRequest, 'head'> &
  Pick<CheckRequest, 'remoteChecks'>;

/** Checks and verifies the work tree, has the planner mend what was found, and goes round. */
export async function fixAndVerify(location: Location, request: FixRequest): Promise<FixRun> {
  const project = await openProject({ ...location, base: request.base });
  const plan = await (await Proposals.of(project)).findPlan(request.proposalId);
  requireLocalPlanner(project, plan.planner);
  const { base, remoteChecks } = request;

  return withRepository(location.cwd, (repository) => {
    const steps = {
      check: async () => (await check(location, { base, remoteChecks })).result,
      verify: () => runVerification(location, request),
    };
    return fixInRounds({ project, repository, plan, ...steps }, request);
  });
}

function requireLocalPlanner({ config }: Project, planner: string): void {
  const [fault] = [
    process.env.GITHUB_ACTIONS &&
      '--fix lets an agent edit the checkout, so it does not run in a workflow.',
    config.agents[planner]?.api &&
      `The planner, ${planner}, is asked over an API, where it can only read. Fixing code takes a planner with a cli or a command.`,
    !isProgram(config, planner) && `The planner, ${planner}, has no cli or command to fix with.`,
  ].filter(Boolean);
  if (fault) throw new CorrumError('usage', `${fault} Use --run instead.`);
}
