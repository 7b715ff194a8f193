import type { Adapter, Agent } from '../agent.js';
import { jsonReply } from '../json-reply.js';
import { DONE } from './output.js';

/** Any program: the prompt on standard input, and the answer as JSON on standard output. */
export const anyProgram: Adapter = {
  variables: /^$/,
  ask: ({ agent }, { prompt }) => ({ command: commandOf(agent), input: prompt, read: jsonReply }),
  edit: ({ agent }, prompt) => ({ command: commandOf(agent), input: prompt, read: () => DONE }),
};

function commandOf({ command, cli = '', headless_flag: flag }: Agent): string[] {
  return command ?? [cli, ...(flag ? [flag] : [])];
}
