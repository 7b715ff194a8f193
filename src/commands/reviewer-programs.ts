import { vendorProgram } from '../agents/adapters/index.js';
import { openProject } from '../change/change.js';
import { BUILT_IN_AGENTS } from '../config/defaults.js';
import { agentOf, agentsInUse } from '../project/agents.js';
import type { Location } from '../project/location.js';

/**
 * The vendors' programs that a machine needs to review by this config. A plan may name any built-in
 * agent, so that is all of them, unless the config relies on an API.
 */
export async function reviewerPrograms(location: Location): Promise<string[]> {
  const project = await openProject(location);
  const agents = agentsInUse(project).map((name) => agentOf(project, name));
  const all = Object.keys(BUILT_IN_AGENTS);
  if (!agents.some(({ api }) => api)) return all;
  return all.filter((program) => agents.some((agent) => vendorProgram(agent) === program));
}
