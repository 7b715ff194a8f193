import { existsSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { childEnvironment, isSecretName } from '../process/environment.js';
import type { Adapter, Agent } from './agent.js';

const OF_A_VENDOR = /^(ANTHROPIC|CLAUDE|OPENAI|CODEX|GEMINI|GOOGLE)/;
const LEADS_TO_CHECKOUT = /^(PWD|OLDPWD|INIT_CWD|GITHUB_WORKSPACE|SSH_AUTH_SOCK|GIT_.*|npm_.*)$/;

/** The agent gets no token or secret except its vendor's and those that its `env` names. */
export function environmentFor(agent: Agent, adapter: Adapter): NodeJS.ProcessEnv {
  const harmless = Object.entries(childEnvironment()).filter(
    ([name]) => !isSecretName(name) && !OF_A_VENDOR.test(name) && !LEADS_TO_CHECKOUT.test(name),
  );
  const own = Object.entries(process.env).filter(
    // A secret that a workflow was not given arrives as an empty variable.
    ([name, value]) => value && (adapter.variables.test(name) || agent.env?.includes(name)),
  );
  return Object.fromEntries([...harmless, ...own]);
}

/**
 * Brings a login into a fresh home, without the instructions and hooks that lie beside it. Links,
 * not copies: a token that the program renews must reach the user's own file.
 */
export function lendLogin(files: readonly string[], usual: string, fresh: string): void {
  for (const file of files) {
    const target = resolve(usual, file);
    if (existsSync(target)) symlinkSync(target, join(fresh, file));
  }
}
