import type { Adapter, Agent } from '../agent.js';
import { claude } from './claude.js';
import { codex } from './codex.js';
import { anyProgram } from './command.js';
import { gemini } from './gemini.js';

const VENDORS: Record<string, Adapter> = { claude, codex, gemini };

/** By the name of the program, wherever it is installed. */
export function adapterFor({ command, cli = '' }: Agent): Adapter {
  const program = cli.split(/[/\\]/).at(-1) ?? '';
  return (!command && Object.hasOwn(VENDORS, program) ? VENDORS[program] : undefined) ?? anyProgram;
}
