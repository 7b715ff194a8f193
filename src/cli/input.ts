import { fstatSync } from 'node:fs';
import { CorrumError } from '../errors.js';
import { cleanText, requireInput } from '../text/decode.js';
import { printable } from '../text/quoting.js';

const MAX_BYTES = 1024 * 1024;
const PATIENCE_MS = 1000;

/** The value of `--content`, or else what is piped in. `-` always waits for standard input. */
export async function contentOf(flag: string | undefined): Promise<string | undefined> {
  if (flag !== undefined && flag !== '-') return flag;
  if (flag === undefined && process.stdin.isTTY) return undefined;

  // A program that starts us often leaves a socket open and never writes to it. A shell's pipe is
  // no socket, and is waited for however slow its writer is.
  const idle = flag === undefined && fstatSync(0).isSocket();
  const timer = idle ? setTimeout(() => process.stdin.push(null), PATIENCE_MS) : undefined;
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of process.stdin as AsyncIterable<Buffer>) {
      clearTimeout(timer);
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_BYTES)
        throw new CorrumError(
          'limit_exceeded',
          'The input is over the limit of 1 MiB. Shorten it.',
        );
    }
  } finally {
    clearTimeout(timer);
  }
  return cleanText(requireInput(Buffer.concat(chunks), 'standard input'));
}

/** Whether a person can both read a question and answer it. */
export function hasTerminal(): boolean {
  return process.stdin.isTTY && process.stderr.isTTY;
}

/** Anything but yes is no, and so is the end of input. */
export async function confirm(question: string): Promise<boolean> {
  return /^y(es)?$/i.test(await ask(`${question} [y/N] `));
}

/** Gives the choice whose number is typed, and none for any other answer. */
export async function pick(
  question: string,
  choices: readonly string[],
): Promise<string | undefined> {
  const rows = choices.map((choice, at) => `  ${at + 1}. ${printable(choice)}\n`);
  return choices[Number(await ask(`${rows.join('')}${question} [1-${choices.length}] `)) - 1];
}

/** Asks on standard error, and reads one line. */
async function ask(prompt: string): Promise<string> {
  const { createInterface } = await import('node:readline');
  // The terminal keeps its own line editing, so Ctrl-C still ends the run.
  const lines = createInterface({ input: process.stdin, terminal: false });
  process.stderr.write(prompt);
  try {
    for await (const line of lines) return line.trim();
    return '';
  } finally {
    lines.close();
  }
}
