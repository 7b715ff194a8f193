import type { Agent } from './agent.js';
import { launch } from './launch.js';

/** Lets the agent change the files under `root`. Gives the cause, if it failed. */
export async function edit(
  agent: Agent,
  prompt: string,
  root: string,
  signal: AbortSignal,
): Promise<string | undefined> {
  const reply = await launch(agent, (adapter, given) => adapter.edit(given, prompt), {
    cwd: root,
    signal,
  });
  return reply.answered ? undefined : reply.cause;
}
