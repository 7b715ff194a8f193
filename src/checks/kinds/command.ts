import type { Warning } from '../../core/result.js';
import { supervise, type Supervised } from '../../process/supervise.js';
import { quoted } from '../../text/phrases.js';
import { unskipped, type CheckPlan } from '../plan.js';
import type { CheckContext, CheckOutcome, RunCheck } from './kind.js';

export const runCommand: RunCheck = async ({ command = '', timeout_seconds: seconds }, context) =>
  outcomeOf(await shell(command, seconds, context), command, seconds);

/** Runs a line of the config at the root of the repository. */
export function shell(
  line: string,
  seconds: number,
  context: CheckContext,
  answerBytes?: number,
): Promise<Supervised> {
  const { repository, env, signal } = context;
  // One pipe for both streams keeps their order.
  const script = answerBytes ? line : `exec 2>&1; ${line}`;
  // Without -e, only the last command of a script could fail it.
  return supervise(['/bin/sh', '-ec', script], {
    cwd: repository.layout.root,
    env,
    signal,
    timeoutMs: seconds * 1000,
    answerBytes,
  });
}

/** Warns of each script of several commands that could pass although one of them failed. */
export async function scriptWarnings(plan: CheckPlan): Promise<Warning[]> {
  const running = unskipped(plan);
  const scripts = [
    { key: 'routine.setup', script: running.length > 0 ? (plan.routine.setup ?? '') : '' },
    ...running.map(({ name, command = '' }) => ({
      key: `checks.${name}.command`,
      script: command,
    })),
  ].filter(({ script }) => /[\n;]/.test(script.trim()) && /&&|[|!]/.test(script));
  if (scripts.length === 0) return [];
  // Few configs have such a script, so the others do not wait for the parser to load.
  const { lostFailure } = await import('../lost-failures.js');
  return scripts.flatMap(({ key, script }) => {
    const lost = lostFailure(script);
    if (!lost) return [];
    const message = `${key} can pass although ${cited(lost.text)} fails, since "sh -e" does not stop there. ${lost.cure}.`;
    return [{ code: 'lost_failure', message }];
  });
}

/** Whether the command was found and ended by itself, so that its report may be worth reading. */
export function ranToItsEnd({ code, stopped }: Supervised): boolean {
  return !stopped && code !== null && code !== 126 && code !== 127;
}

export function outcomeOf(
  { code, stopped, log }: Supervised,
  line: string,
  seconds: number,
): CheckOutcome {
  const failure = (cause: string): CheckOutcome => ({
    passed: false,
    message: `${cited(line)} ${cause}`,
    log,
  });
  if (stopped === 'timeout') {
    const cause = `timed out after ${seconds} s. Make it quicker, or raise its timeout in the config.`;
    return { ...failure(cause), timedOut: true };
  }
  if (stopped) return failure('was cancelled.');
  if (code === 0) return { passed: true, message: 'It passed.', log };
  if (code === 127)
    return failure(
      'failed: a command was not found (exit 127). Install it, as in routine.setup, or mend its name.',
    );
  if (code === 126)
    return failure('failed: a command cannot be executed (exit 126). Check its permissions.');
  return failure(code === null ? 'was killed by a signal.' : `exited with code ${code}.`);
}

/** Quotes a command on one line, for use in a message. */
export function cited(line: string): string {
  return quoted(line.trim().replace(/\s*\n\s*/g, ' '));
}
