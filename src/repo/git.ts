import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CorrumError, systemCode } from '../errors.js';
import { withoutRepository } from '../process/environment.js';
import { run, type Finished } from '../process/run.js';
import { findRoot } from './work-tree.js';

/** The git program, with a folder and an environment to run in. */
export class Git {
  constructor(
    readonly cwd: string,
    readonly env: NodeJS.ProcessEnv = {
      ...inheritedEnvironment(cwd),
      LC_ALL: 'C',
      // A replace ref could swap a commit for another without anyone seeing it.
      GIT_NO_REPLACE_OBJECTS: '1',
      GIT_OPTIONAL_LOCKS: '0',
    },
    /** Options that come before each command. A file monitor is a program, and can hide an edit. */
    readonly options: readonly string[] = ['-c', 'core.fsmonitor=false'],
  ) {}

  with(env: NodeJS.ProcessEnv, cwd = this.cwd): Git {
    return new Git(cwd, { ...this.env, ...env }, this.options);
  }

  /** With settings that outrank the user's own. */
  withSettings(...settings: string[]): Git {
    const options = settings.flatMap((setting) => ['-c', setting]);
    return new Git(this.cwd, this.env, [...this.options, ...options]);
  }

  /** For commands whose exit code is an answer. */
  async attempt(args: readonly string[], input?: string | Uint8Array): Promise<Finished> {
    try {
      return await run('git', [...this.options, ...args], { cwd: this.cwd, env: this.env, input });
    } catch (thrown) {
      if (systemCode(thrown) !== 'ENOENT') throw thrown;
      const message = `Cannot run git in ${this.cwd}. Install git 2.38 or later, and check that the folder exists.`;
      throw new CorrumError('git_failed', message);
    }
  }

  async bytes(args: readonly string[], input?: string | Uint8Array): Promise<Buffer> {
    const finished = await this.attempt(args, input);
    if (finished.code !== 0) throw gitFailure(args, finished.stderr);
    return finished.stdout;
  }

  /** The output, without its last line break. */
  async text(args: readonly string[], input?: string | Uint8Array): Promise<string> {
    return (await this.bytes(args, input)).toString().replace(/\n$/, '');
  }
}

/**
 * A git hook is given GIT_DIR without GIT_WORK_TREE, and git then takes any folder that it starts in
 * for the root. Where the repository can be found from the folder, that is the safer way.
 */
function inheritedEnvironment(cwd: string): NodeJS.ProcessEnv {
  const { env } = process;
  const isHook =
    env.GIT_DIR && !env.GIT_WORK_TREE && existsSync(join(findRoot(cwd, '.git'), '.git'));
  return isHook ? withoutRepository(env) : env;
}

export function gitFailure(args: readonly string[], stderr: string): CorrumError {
  const verb = args.find((word) => /^[a-z][a-z-]*$/.test(word)) ?? '';
  const said = stderr.trim().split('\n').slice(0, 6).join(' ').slice(0, 600);
  if (said.includes('not a git repository')) {
    const message =
      'This is not a git repository. Run "git init", or check the repository out first.';
    return new CorrumError('git_failed', message);
  }
  if (stderr.includes('from promisor remote')) {
    const message = `A file could not be fetched into this partial clone: ${said} Check the network and the right to read the repository, and try again.`;
    return new CorrumError('git_failed', message);
  }
  return new CorrumError('git_failed', `git ${verb} failed: ${said || 'it gave no reason.'}`);
}

/** The paths at which the work tree or the index differs from HEAD. `flags` are for `git status`. */
export async function uncommitted(git: Git, ...flags: string[]): Promise<string[]> {
  const status = await git.text(['status', '--porcelain', '-z', '--no-renames', ...flags]);
  return status.split('\0').flatMap((entry) => entry.slice(3) || []);
}

/** The name that git would put on a commit here. */
export async function userName(root: string): Promise<string> {
  const { stdout } = await new Git(root).attempt(['var', 'GIT_AUTHOR_IDENT']);
  return /^(.+?) </.exec(stdout.toString())?.[1] ?? process.env.USER ?? 'a maintainer';
}

/** Where git keeps things. */
export interface GitLayout {
  root: string;
  /** The git directory of this work tree. A repository may have several. */
  gitDir: string;
  /** The git directory that all work trees share. */
  commonDir: string;
  index: string;
  objects: string;
  shallowFile: string;
  hash: string;
}
