import { McpServer, type CallToolResult } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import { toCorrumError } from '../errors.js';
import type { Location } from '../project/location.js';
import { printable } from '../text/quoting.js';
import { TOOLS, type Tool } from './tools.js';

const INSTRUCTIONS = `Corrum gates this repository's pull requests: a risky change needs a plan that another model family approved, and a diff must stay inside its scope.
The short way is "corrum review" in a shell. It finds the change's plan, also one in OpenSpec, spec-kit, Kiro, Cursor or docs/plans, gets the votes that are missing, and gives the gate's verdict with the next step.
1. Before you edit, call list_intents, then select_active_intent for the one that your task belongs to. Keep to its scope and constraints. If the work needs a file outside an approved plan, call amend_plan.
2. If none fits, call analyze_task. When it requires a plan and you have written none, call propose_plan. Run "corrum review" until the plan is approved, and select it. get_next_step says what a plan still needs.
3. Call add_lesson for what the next agent should not have to find out again.
4. Before you finish, run "corrum review", mend what blocks the change, and commit the records. run_gate gives the verdict without asking anyone.
No tool votes or decides. Never write a vote or a decision yourself: votes are the reviewers', and decisions are the person's.`;

/** Serves on standard input and output, until the input closes. */
export function serve(location: Location, version: string): void {
  serveStdio(() => serverAt(location, version), {
    onerror: ({ message }) => process.stderr.write(`warning: ${printable(message)}\n`),
  });
}

function serverAt(location: Location, version: string): McpServer {
  const server = new McpServer(
    { name: 'corrum', version },
    { instructions: INSTRUCTIONS, capabilities: { tools: { listChanged: false } } },
  );
  for (const [name, tool] of Object.entries(TOOLS)) {
    const { title, description, input, writes } = tool;
    const annotations = { readOnlyHint: !writes, destructiveHint: false, openWorldHint: false };
    server.registerTool(name, { title, description, inputSchema: input, annotations }, (given) =>
      answer(tool, location, given),
    );
  }
  return server;
}

async function answer(tool: Tool, location: Location, given: unknown): Promise<CallToolResult> {
  try {
    const result = await tool.call(location, given);
    const text = typeof result === 'string' ? result : JSON.stringify(result);
    return { content: [{ type: 'text', text }] };
  } catch (thrown) {
    return { content: [{ type: 'text', text: toCorrumError(thrown).message }], isError: true };
  }
}
