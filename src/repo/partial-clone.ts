// A partial clone has commits and trees. Git fetches each file from the remote when it is first read.
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Git, GitLayout } from './git.js';

const TRANSPORT_SETTINGS =
  '^(remote|url|http|credential|protocol|ssh|safe)\\.|^(core\\.(sshcommand|askpass)|maintenance\\.auto)$';

/** More paths may not fit on a command line. The others are fetched as they are read. */
const MOST_PREFETCHED = 2000;

export function isPartialClone({ objects }: GitLayout): boolean {
  const packs = join(objects, 'pack');
  return existsSync(packs) && readdirSync(packs).some((name) => name.endsWith('.promisor'));
}

/** The settings that lead to the remote, as variables for a git that has no config. */
export async function transportOf(real: Git): Promise<NodeJS.ProcessEnv> {
  const { stdout } = await real.attempt(['config', '-z', '--get-regexp', TRANSPORT_SETTINGS]);
  const settings = stdout.toString().split('\0').filter(Boolean);
  const env: NodeJS.ProcessEnv = { GIT_CONFIG_COUNT: String(settings.length) };
  for (const [at, setting] of settings.entries()) {
    const [key, ...value] = setting.split('\n');
    env[`GIT_CONFIG_KEY_${at}`] = key;
    env[`GIT_CONFIG_VALUE_${at}`] = value.length > 0 ? value.join('\n') : 'true';
  }
  return env;
}

/**
 * Git has no command for this, but before it counts a diff's lines it fetches all files that it
 * lacks in one request. A failure is left for the read of the file to report.
 */
export async function prefetch(
  git: Git,
  emptyTree: string,
  tree: string,
  paths: readonly string[],
): Promise<void> {
  if (paths.length < 2) return;
  const diff = ['--literal-pathspecs', 'diff-tree', '-r', '--shortstat', '--no-textconv'];
  await git.attempt([...diff, emptyTree, tree, '--', ...paths.slice(0, MOST_PREFETCHED)]);
}
