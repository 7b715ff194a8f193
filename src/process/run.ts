import { spawn } from 'node:child_process';
import { withoutModelKeys } from './environment.js';

interface RunOptions {
  cwd: string;
  env?: NodeJS.ProcessEnv;
  input?: string | Uint8Array;
}

export interface Finished {
  /** Null when a signal ended it. */
  code: number | null;
  stdout: Buffer;
  stderr: string;
}

/** Runs a tool that can be trusted to end, such as git, and keeps all that it prints. */
export function run(
  program: string,
  args: readonly string[],
  options: RunOptions,
): Promise<Finished> {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, { cwd: options.cwd, env: withoutModelKeys(options.env) });
    const stdout: Buffer[] = [];
    const stderr: Buffer[] = [];
    child.stdout.on('data', (chunk: Buffer) => stdout.push(chunk));
    child.stderr.on('data', (chunk: Buffer) => stderr.push(chunk));
    child.on('error', reject);
    child.on('close', (code) => {
      resolve({ code, stdout: Buffer.concat(stdout), stderr: Buffer.concat(stderr).toString() });
    });
    // A tool that fails early does not read its input; its exit code tells the rest.
    child.stdin.on('error', () => undefined).end(options.input);
  });
}
