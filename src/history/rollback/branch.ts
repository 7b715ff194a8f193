// The branch that a rollback is prepared on, and the way from there to a pull request.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { GateResult } from '../../core/result.js';
import { scopeArguments } from '../../core/draft-scope.js';
import { CorrumError, toCorrumError } from '../../errors.js';
import { uncommitted, type Git } from '../../repo/git.js';
import { listed, quoted } from '../../text/phrases.js';
import { shellCommand } from '../../text/quoting.js';

export async function requireFreeBranch(git: Git, branch: string): Promise<void> {
  const ref = `refs/heads/${branch}`;
  if (branch.startsWith('-') || (await git.attempt(['check-ref-format', ref])).code !== 0) {
    throw new CorrumError('usage', `${quoted(branch)} cannot name a branch. Give --branch NAME.`);
  }
  if ((await git.attempt(['show-ref', '--verify', '--quiet', ref])).code === 0) {
    const message = `The branch ${branch} exists. Go on there, or name another with --branch.`;
    throw new CorrumError('usage', message);
  }
}

export async function requireCleanTree(git: Git): Promise<void> {
  const files = await uncommitted(git, '--untracked-files=normal');
  if (files.length === 0) return;
  const message = `The work tree has uncommitted changes: ${listed(files)}. Commit them, or roll back from a second work tree: "git worktree add --detach FOLDER".`;
  throw new CorrumError('usage', message);
}

/**
 * Switches to a new branch at `draft`, and makes that the user's own commit, with the file that
 * `record` writes. Gives that file. If a step fails, the work tree goes back to where it was.
 */
export async function commitOnBranch(
  git: Git,
  { branch, draft, message }: { branch: string; draft: string; message: string },
  record: () => Promise<string>,
): Promise<string> {
  const current = await git.text(['branch', '--show-current']);
  const before = current ? [current] : ['--detach', await git.text(['rev-parse', 'HEAD'])];
  await git.bytes(['switch', '--quiet', '--no-overwrite-ignore', '--create', branch, draft]);
  let file: string | undefined;
  try {
    file = await record();
    await git.bytes(['--literal-pathspecs', 'add', '--force', '--', file]);
    await git.bytes(['commit', '--quiet', '--amend', '--reset-author', '--file=-'], message);
    return file;
  } catch (thrown) {
    await git.bytes(['reset', '--quiet']);
    if (file) rmSync(join(git.cwd, file));
    await git.bytes(['switch', '--quiet', ...before]);
    await git.bytes(['branch', '--delete', '--force', branch]);
    const { code, detail, place } = toCorrumError(thrown);
    throw new CorrumError(code, `${detail} Nothing was changed.`, place);
  }
}

export function stepAfterRollback(
  { verdict, requirements }: GateResult,
  { title, branch, files }: { title: string; branch: string; files: string[] },
): { instructions: string; command: string } {
  const failed = requirements.find(({ status }) => status === 'failed');
  if (verdict === 'pass' || !failed) {
    const instructions = `Push the branch, and open a pull request with the title "${title}".`;
    return {
      instructions,
      command: shellCommand('git', 'push', '--set-upstream', 'origin', branch),
    };
  }
  if (failed.name !== 'approval')
    return { instructions: failed.reason, command: failed.command ?? 'corrum gate' };
  const plan = `${title}: undo its change and nothing else. The decision beside this plan says why.`;
  return {
    instructions:
      'The revert needs an approved plan of its own. Propose it on the branch, get its votes with "corrum review", and commit them. In an emergency, a maintainer can approve that plan with "corrum decide".',
    command: shellCommand(
      'corrum',
      'propose',
      '--title',
      title,
      '--content',
      plan,
      ...scopeArguments(files),
    ),
  };
}
