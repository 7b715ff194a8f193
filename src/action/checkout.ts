import { existsSync, realpathSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { setSecret } from '@actions/core';
import { getExecOutput, type ExecOutput } from '@actions/exec';
import { CorrumError, toCorrumError } from '../errors.js';
import type { Remote } from '../forge/job.js';
import type { Location } from '../project/location.js';
import type { SharedFile } from '../project/shared-policy.js';
import { FETCH, gitSaid } from '../text/git-fetch.js';
import { basicCredentials, gitAuthorization, gitSetting } from '../text/git-settings.js';
import { quoted } from '../text/phrases.js';
import { isCommitId } from '../text/shared-source.js';
import { jobFolder } from './job-folder.js';

type Environment = Record<string, string>;

/** How many more commits each fetch asks for. Most branches are short, and some clones are huge. */
const DEEPENINGS = ['--deepen=32', '--deepen=512', '--unshallow'];

const ORIGIN = /^(refs\/)?(remotes\/)?origin\//;

/** Git negotiates by refs, so without one each fetch would bring all trees again. */
const START = 'corrum-start';

/**
 * The clone that `actions/checkout` left, which by default holds a single commit. Its `origin` may
 * be a fork, so it fetches from the base repository, by URL. A gate that has none makes its own.
 */
export class Checkout {
  /** Approved commits, whose history is needed as the head's is. */
  readonly #approved = new Set<string>();

  constructor(
    readonly cwd: string,
    private readonly remote: Remote,
    private readonly sharedFiles?: readonly SharedFile[],
    /** It is Corrum's own partial clone, which has no files on disk and ends with the job. */
    private readonly isDisposable = false,
  ) {}

  /** A runner of one's own keeps its git directory, so a job never goes by an earlier fetch. */
  get location(): Location {
    const { cwd, isDisposable } = this;
    return { cwd, isDisposable, shared: { reach: 'latest', files: this.sharedFiles } };
  }

  /** The base repository, for git to read and write its notes. */
  get notesRemote(): { url: string; env: Environment } {
    return { url: this.remote.url, env: { GIT_TERMINAL_PROMPT: '0', ...this.#credentials() } };
  }

  /**
   * Lets git use the clone though another user owns it, as in a container job. The setting goes in
   * this process's environment, so that the checks get it too and no file is changed.
   */
  markSafe(workspace: string): void {
    const root = this.#rootWithin(workspace);
    if (!root) return;
    const real = realpathSync(root);
    // The second value is for submodules. Git understands it from version 2.46 on.
    Object.assign(process.env, gitSetting(process.env, 'safe.directory', [real, `${real}/*`]));
  }

  /**
   * Where nothing is checked out, gives a clone of `commit` and its parents that has their trees
   * and no file. A server without filters sends the files too. If `commit` is gone, `spare` will do.
   */
  async orPartialClone(workspace: string, commit: string, spare?: string): Promise<Checkout> {
    if (!existsSync(this.cwd) || this.#rootWithin(workspace)) return this;
    const folder = jobFolder();
    process.once('exit', () => {
      rmSync(folder, { recursive: true, force: true });
    });
    // Any git that reads a file may have to fetch it. The token is for this one repository's URL.
    Object.assign(process.env, this.#credentials(this.remote.url), { GIT_TERMINAL_PROMPT: '0' });
    const clone = new Checkout(folder, this.remote, this.sharedFiles, true);
    await clone.#output('init', '--quiet', '--template=', `--initial-branch=${START}`);
    await clone.#output('remote', 'add', 'origin', this.remote.url);
    const options = ['--filter=blob:none', '--depth=2', '--update-head-ok'];
    const startAt = (id: string): Promise<void> =>
      clone.#fetch(options, [`${id}:refs/heads/${START}`]);
    await startAt(commit).catch((thrown: unknown) => {
      if (!spare) throw thrown;
      return startAt(spare);
    });
    return clone;
  }

  /** Gives HEAD and its parents. `HEAD^1` fails at depth 1, but the commit itself still names them. */
  async head(): Promise<{ id: string; parents: string[] }> {
    const id = await this.#output('rev-parse', '--verify', 'HEAD');
    const [header = ''] = (await this.#output('cat-file', 'commit', id)).split('\n\n');
    const parents = header.split('\n').flatMap((line) => /^parent (\w+)$/.exec(line)?.[1] ?? []);
    return { id, parents };
  }

  /** Fetches those of the commits that are not here. */
  async ensure(...ids: string[]): Promise<void> {
    const absent: string[] = [];
    for (const id of new Set(ids)) if (!(await this.#find(id))) absent.push(id);
    if (absent.length > 0) await this.#fetch(await this.#tipsOnly(), absent);
  }

  /** The same for approved commits. The forge may have dropped one, which must not lose the others. */
  async ensureApproved(ids: string[]): Promise<void> {
    await this.ensure(...ids).catch(async () => {
      for (const id of ids) await this.ensure(id).catch(() => undefined);
    });
    for (const id of ids) if (await this.#find(id)) this.#approved.add(id);
  }

  /** Fetches the commit that a branch of the base repository is at now. */
  async tip(branch: string): Promise<string> {
    const id = await this.#liveRef([`refs/heads/${branch}`], ['--heads']);
    if (id) return id;
    const message = `The repository has no branch ${quoted(branch)}. If it was deleted, restore it or change the pull request's base.`;
    throw new CorrumError('git_failed', message);
  }

  /**
   * Finds the base that a user named. A branch or tag of the base repository comes first, since the
   * clone's own of that name may be old, or a fork's.
   */
  async resolveBase(name: string): Promise<string> {
    const [, start = name, steps = ''] = /^([^~^]+)(.*)$/.exec(name) ?? [];
    const ref = start.replace(ORIGIN, '');
    const names = [`refs/heads/${ref}`, `refs/tags/${ref}`, ref];
    const live = start === 'HEAD' ? undefined : await this.#liveRef(names);
    const wanted = live ? `${live}${steps}` : name;
    return (await this.#find(wanted)) ?? this.#fetchTip(wanted, this.remote.url);
  }

  /** Finds the head that a user named: in this clone, or else where the clone came from. */
  async resolveHead(name: string): Promise<string> {
    // With no checkout, a branch may have moved on from the commit that this job reports on, and
    // HEAD may be the base while the code that was meant is checked out in another folder.
    if (this.isDisposable && !isCommitId(name)) {
      const message = `Nothing is checked out. Set the input "head" to a commit's whole id, or run actions/checkout first and give its "path" as "working-directory".`;
      throw new CorrumError('usage', message);
    }
    return (await this.#find(name)) ?? this.#fetchTip(name.replace(ORIGIN, ''), 'origin');
  }

  async unshallow(tip: string): Promise<void> {
    if (await this.#isShallow()) await this.#fetch(['--unshallow'], [tip]);
  }

  /** Tries again with more history for as long as a shallow clone is what stops `attempt`. */
  async withHistory<T>(
    ends: { base: string; head: string },
    attempt: () => Promise<T>,
  ): Promise<T> {
    for (const deepening of DEEPENINGS) {
      try {
        return await this.#withSecondTry(attempt);
      } catch (thrown) {
        const lacksHistory = toCorrumError(thrown).code === 'shallow_history';
        if (!lacksHistory || !(await this.#isShallow())) throw thrown;
        await this.#fetch([deepening], [ends.base, ends.head, ...this.#approved]);
      }
    }
    return this.#withSecondTry(attempt);
  }

  /** A partial clone fetches as it reads, so one bad moment of the server could fail the attempt. */
  #withSecondTry<T>(attempt: () => Promise<T>): Promise<T> {
    return attempt().catch((thrown: unknown) => {
      if (!this.isDisposable || toCorrumError(thrown).code !== 'git_failed') throw thrown;
      return attempt();
    });
  }

  /** It asks twice, since a server may fail for a moment. */
  async #fromServer(args: string[]): Promise<ExecOutput> {
    const first = await this.#git(args, this.#credentials());
    return first.exitCode === 0 ? first : this.#git(args, this.#credentials());
  }

  #rootWithin(workspace: string): string | undefined {
    const isRoot = (folder: string): boolean => existsSync(join(folder, '.git'));
    let root = this.cwd;
    while (!isRoot(root) && dirname(root).startsWith(workspace) && dirname(root) !== root)
      root = dirname(root);
    return isRoot(root) ? root : undefined;
  }

  async #find(name: string): Promise<string | undefined> {
    const args = ['rev-parse', '--verify', '--end-of-options', `${name}^{commit}`];
    // A partial clone would fetch a commit that it lacks by itself, with all its history.
    const found = await this.#git(args, { GIT_NO_LAZY_FETCH: '1' });
    return found.exitCode === 0 ? found.stdout.trim() : undefined;
  }

  /**
   * Fetches the commit of the first of `refs` that the base repository has. It asks for the id
   * first, since fetching a commit that is here already would cut off the history behind it.
   */
  async #liveRef(refs: string[], options: string[] = []): Promise<string | undefined> {
    const args = ['ls-remote', ...options, '--end-of-options', this.remote.url, ...refs];
    const { exitCode, stdout, stderr } = await this.#fromServer(args);
    if (exitCode !== 0) throw fetchFailure(refs.slice(0, 1), stderr);
    const listed = stdout.split('\n').map((line) => line.split('\t'));
    const [id] = refs.flatMap((ref) => listed.find(([, name]) => name === ref)?.[0] ?? []);
    if (!id) return undefined;
    await this.ensure(id);
    return this.#output('rev-parse', '--verify', `${id}^{commit}`);
  }

  async #fetchTip(ref: string, from: string): Promise<string> {
    await this.#fetch(await this.#tipsOnly(), [ref], from);
    return this.#output('rev-parse', '--verify', 'FETCH_HEAD^{commit}');
  }

  /** A depth would cut a full clone short for the steps that follow. */
  async #tipsOnly(): Promise<string[]> {
    return (await this.#isShallow()) ? ['--depth=1'] : [];
  }

  async #fetch(options: string[], refs: string[], url = this.remote.url): Promise<void> {
    // A partial clone's filter is a setting of its remote, and does not apply to a URL.
    const from = this.isDisposable ? 'origin' : url;
    const args = [...FETCH, ...options, '--end-of-options', from, ...refs];
    const { exitCode, stderr } = await this.#fromServer(args);
    if (exitCode !== 0) throw fetchFailure(refs, stderr);
  }

  #credentials(scope = this.remote.serverUrl): Environment {
    const { user, password } = this.remote;
    if (!password) return {};
    const basic = basicCredentials(user, password);
    setSecret(basic);
    return gitAuthorization(process.env, scope, basic);
  }

  async #isShallow(): Promise<boolean> {
    return (await this.#output('rev-parse', '--is-shallow-repository')) === 'true';
  }

  async #output(...args: string[]): Promise<string> {
    const { exitCode, stdout, stderr } = await this.#git(args);
    if (exitCode === 0) return stdout.trim();
    throw this.#unusable(`Git cannot read ${this.cwd}: ${gitSaid(stderr)}.`);
  }

  async #git(args: string[], extra: Environment = {}): Promise<ExecOutput> {
    const { cwd } = this;
    if (!existsSync(cwd)) throw this.#unusable(`${cwd} does not exist.`);
    const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('INPUT_'));
    const env = {
      ...(Object.fromEntries(inherited) as Environment),
      GIT_TERMINAL_PROMPT: '0',
      ...extra,
    };
    return getExecOutput('git', args, { cwd, env, silent: true, ignoreReturnCode: true });
  }

  #unusable(cause: string): CorrumError {
    const advice =
      'Run actions/checkout first, and give its "path" as "working-directory". Only "command: gate" needs no checkout.';
    return new CorrumError('git_failed', `${cause} ${advice}`);
  }
}

function fetchFailure(refspecs: string[], stderr: string): CorrumError {
  const names = refspecs.map((refspec) => refspec.split(':')[0]);
  return new CorrumError(
    'git_failed',
    `Could not fetch ${names.join(' and ')}: ${gitSaid(stderr)}. If the server failed, run the job again. Otherwise check that it exists, and that the job has "contents: read" under "permissions".`,
  );
}
