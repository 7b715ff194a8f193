import { toCorrumError } from '../../errors.js';
import type { Planned } from '../plan.js';
import { runCommand } from './command.js';
import type { Kind, Outcome, Site } from './kind.js';

/** The built-in ones bring libraries of their own, and are loaded only when used. */
async function kindOf(check: Planned): Promise<Kind> {
  if (check.kind === 'command' && !check.sarif) return runCommand;
  throw new Error(`${check.name} is of a kind that is not built yet`);
}

export async function runKind(check: Planned, site: Site): Promise<Outcome> {
  try {
    return await (
      await kindOf(check)
    )(check, site);
  } catch (thrown) {
    return { passed: false, message: toCorrumError(thrown).message };
  }
}

/** What `--fix` runs for it. */
export function fixOf({ fix, kind, command }: Planned): string | undefined {
  return fix ?? (kind === 'audit' && !command ? 'npm audit fix' : undefined);
}
