import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { ENVIRONMENT, PROJECT, scratchFolder } from './repository.js';

if (!process.env.CORRUM_TEST_ISOLATED)
  throw new Error("The vendors' programs run only without a network: use `npm run test:agents`.");

const PATH = `${join(PROJECT, '.tools/agents/node_modules/.bin')}:${ENVIRONMENT.PATH}`;

/** The real claude, codex and gemini first on PATH, and a fresh home. */
export const vendorEnvironment = (env = {}) => ({
  ...ENVIRONMENT,
  PATH,
  HOME: scratchFolder(),
  ...env,
});

/** Does not block, since the model servers answer from this process. */
export function runWithVendors(program, args, { cwd, env = {}, input = '' }) {
  const options = { cwd, env: vendorEnvironment(env) };
  return new Promise((resolve) => {
    const child = execFile(program, args, options, (_, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr }),
    );
    child.stdin.end(input);
  });
}
