import type { Adapter } from '../agent.js';
import { jsonReply } from '../json-reply.js';

/** Any program: the prompt on standard input, and the answer as JSON on standard output. */
export const anyProgram: Adapter = {
  variables: /^$/,
  call: ({ command, cli = '', headless_flag: flag }) => ({
    command: command ?? [cli, ...(flag ? [flag] : [])],
    read: jsonReply,
  }),
};
