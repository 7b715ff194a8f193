import type { Adapter, Agent } from '../agent.js';
import { jsonReply } from '../reply.js';
import { claude } from './claude.js';
import { codex } from './codex.js';
import { gemini } from './gemini.js';
import { DONE } from './replies.js';

const VENDORS = new Map(Object.entries({ claude, codex, gemini }));

/** Which vendor's program an agent runs, if any. Its file name tells, wherever it is installed. */
export function vendorProgram({ command, api, cli = '' }: Partial<Agent>): string | undefined {
  const program = cli.split(/[/\\]/).at(-1) ?? '';
  return !command && !api && VENDORS.has(program) ? program : undefined;
}

export function adapterFor(agent: Agent): Adapter {
  return VENDORS.get(vendorProgram(agent) ?? '') ?? anyProgram;
}

/** Any program: the prompt on standard input, and the answer as JSON on standard output. */
const anyProgram: Adapter = {
  variables: /^$/,
  ask: ({ agent }, { prompt }) => ({ command: commandOf(agent), input: prompt, read: jsonReply }),
  edit: ({ agent }, prompt) => ({ command: commandOf(agent), input: prompt, read: () => DONE }),
};

function commandOf({ command, cli = '', headless_flag: flag }: Agent): string[] {
  return command ?? [cli, ...(flag ? [flag] : [])];
}
