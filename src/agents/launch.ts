import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { withoutSecrets } from '../process/environment.js';
import { supervise, type Supervised } from '../process/supervise.js';
import { quoted } from '../text/phrases.js';
import { adapterFor } from './adapters/index.js';
import type { Adapter, Agent, Call, Launch, Question, Reply } from './agent.js';
import { environmentFor } from './credentials.js';
import { boundaryIn } from './prompt.js';
import { CANCELLED, overdue } from './reply.js';

/**
 * Asks in an empty folder: these programs load hooks, servers and instructions from where they
 * start, and in the checkout those could be files of the change under review.
 */
export function askProgram(agent: Agent, question: Question, signal: AbortSignal): Promise<Reply> {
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

/** Lets the agent change the files under `root`. Returns the cause if it failed. */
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

const MAX_ANSWER_BYTES = 4 * 1024 * 1024;

/** Runs the agent's program in `cwd`, or else in an empty folder, and leaves nothing behind. */
async function launch(
  agent: Agent,
  prepare: (adapter: Adapter, launch: Launch) => Call,
  { cwd, signal }: { cwd?: string; signal: AbortSignal },
): Promise<Reply> {
  const folder = mkdtempSync(join(tmpdir(), 'corrum-agent-'));
  try {
    const empty = join(folder, 'empty');
    const scratch = join(folder, 'scratch');
    mkdirSync(empty);
    mkdirSync(scratch);
    const adapter = adapterFor(agent);
    const env = environmentFor(agent, adapter);
    const call = prepare(adapter, { agent, env, scratch });
    const ended = await supervise(call.command, {
      cwd: cwd ?? empty,
      env: { ...env, ...call.env },
      input: call.input,
      timeoutMs: agent.timeout_seconds * 1000,
      answerBytes: MAX_ANSWER_BYTES,
      signal,
    });
    if (ended.code === 0 && !ended.stopped && ended.answer !== undefined) {
      const reply = call.read(ended.answer);
      if (reply.answered) return reply;
    }
    return { answered: false, cause: withoutSecrets(causeOf(ended, agent, adapter, call)) };
  } finally {
    // A program that was killed may still be writing its last file.
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

function causeOf(
  { code, stopped, log, answer }: Supervised,
  agent: Agent,
  adapter: Adapter,
  call: Call,
): string {
  const key = `agents.${agent.name}`;
  if (stopped) return stopped === 'timeout' ? overdue(agent) : CANCELLED;
  if (code === 127 || code === 126) {
    return `${quoted(call.command[0] ?? '')} was not found, or cannot be run. Install it, or give its full path in [${key}]; a reviewer does not start in the repository.`;
  }
  if (answer === undefined) return 'Its answer is over the limit of 4 MiB.';

  // Secrets are hidden before any text is cut short, since half of one would not be recognised.
  const reply = call.read(withoutSecrets(answer));
  if (code === 0) return reply.answered ? 'Its answer could not be read.' : reply.cause;
  const said = withoutSecrets(stripVTControlCharacters(log).trim());
  return [
    code === null ? 'It was killed.' : `It exited with code ${code}.`,
    !reply.answered && answer.trim() !== '' && reply.cause,
    adapter.causeIn?.(said) ?? (said && `Its last words: ${said.slice(-400)}`),
  ]
    .filter(Boolean)
    .join(' ');
}
