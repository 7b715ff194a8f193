import type { Agent } from './agent.js';
import { edit } from './edit.js';
import { composePrompt, type Exhibit } from './prompt.js';

const TASK =
  'You carried out the plan below in this repository, and a reviewer found faults in the diff. Edit the files to mend each fault that is listed.';
const LIMITS =
  "Stay within the plan's scope. Commit nothing. Do not touch the plan, any review, vote or decision, or Corrum's config.";

/** Has the planner mend the files under `root`. Gives the cause, if it failed. */
export function askRepair(
  planner: Agent,
  exhibits: readonly Exhibit[],
  root: string,
  signal: AbortSignal,
): Promise<string | undefined> {
  return edit(planner, composePrompt(TASK, exhibits, LIMITS), root, signal);
}
