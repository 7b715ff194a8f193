import type { Agent, Call, Question, Reply } from './agent.js';
import { launch } from './launch.js';
import { boundaryIn } from './prompt.js';

/**
 * Asks in an empty folder: these programs load hooks, servers and instructions from where they
 * start, and in the checkout the change would write those.
 */
export function ask(agent: Agent, question: Question, signal: AbortSignal): Promise<Reply> {
  return launch(agent, (adapter, given) => refusingEcho(adapter.ask(given, question)), { signal });
}

function refusingEcho(call: Call): Call {
  const boundary = boundaryIn(call.input);
  return {
    ...call,
    read(stdout) {
      const reply = call.read(stdout);
      const said = reply.answered ? JSON.stringify(reply.value) : stdout;
      return boundary && said.includes(boundary)
        ? { answered: false, cause: 'It repeated the prompt instead of answering.' }
        : reply;
    },
  };
}
