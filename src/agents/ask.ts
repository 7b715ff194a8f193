import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { secretValues } from '../process/environment.js';
import { supervise, type Supervised } from '../process/supervise.js';
import { quoted } from '../text/phrases.js';
import { redact } from '../text/redact.js';
import { adapterFor } from './adapters/index.js';
import type { Agent, Question, Reply } from './agent.js';
import { environmentFor } from './environment.js';
import { boundaryIn } from './prompt.js';

const MAX_ANSWER_BYTES = 4 * 1024 * 1024;

/**
 * Asks in an empty folder: these programs load hooks, servers and instructions from where they
 * start, and in the checkout the change would write those.
 */
export async function ask(agent: Agent, question: Question, signal: AbortSignal): Promise<Reply> {
  const folder = mkdtempSync(join(tmpdir(), 'corrum-agent-'));
  try {
    const adapter = adapterFor(agent);
    const call = adapter.call(agent, question, folder);
    const ended = await supervise(call.command, {
      cwd: folder,
      env: { ...environmentFor(agent, adapter), ...call.env },
      input: question.prompt,
      timeoutMs: agent.timeout_seconds * 1000,
      answerBytes: MAX_ANSWER_BYTES,
      signal,
    });
    const reply = call.read(ended.answer ?? '');
    const cause =
      faultOf(ended, reply, agent, call.command[0] ?? '') ?? echoFault(ended, reply, question);
    return cause === undefined ? reply : { answered: false, cause: redact(cause, secretValues()) };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

function faultOf(
  { code, stopped, log, answer }: Supervised,
  reply: Reply,
  agent: Agent,
  program: string,
): string | undefined {
  const key = `agents.${agent.name}`;
  if (stopped === 'timeout')
    return `It gave no answer in ${agent.timeout_seconds} s. Try again, or raise ${key}.timeout_seconds.`;
  if (stopped) return 'It was cancelled.';
  if (code === 127 || code === 126) {
    return `${quoted(program)} was not found, or cannot be run. Install it, or give its full path in [${key}]; it does not start in the repository.`;
  }
  if (answer === undefined) return 'Its answer is over the limit of 4 MiB.';
  if (code === 0) return undefined;
  const said = stripVTControlCharacters(log).trim().slice(-400);
  const details = [
    !reply.answered && answer.trim() !== '' && reply.cause,
    said && `Its last words: ${said}`,
  ];
  return [code === null ? 'It was killed.' : `It exited with code ${code}.`, ...details]
    .filter(Boolean)
    .join(' ');
}

function echoFault(
  { answer = '' }: Supervised,
  reply: Reply,
  { prompt }: Question,
): string | undefined {
  const boundary = boundaryIn(prompt);
  const said = reply.answered ? JSON.stringify(reply.value) : answer;
  if (boundary && said.includes(boundary)) return 'It repeated the prompt instead of answering.';
  return reply.answered ? undefined : reply.cause;
}
