// A copy of the repository that holds a shared policy. It only ever gains objects, and has no ref
// or shallow file to lock, so any number of commands can fetch into it at once.
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { CorrumError } from '../errors.js';
import { withoutRepository } from '../process/environment.js';
import { FETCH, gitSaid } from '../text/git-fetch.js';
import { basicCredentials, gitAuthorization } from '../text/git-settings.js';
import { sha256 } from '../text/hash.js';
import { quoted } from '../text/phrases.js';
import { isGiteaJob } from '../text/remotes.js';
import { CommitTree } from './commit-tree.js';
import { Git } from './git.js';
import { ObjectReader } from './objects.js';

const SETTINGS = [
  // A pack appears all at once, while loose objects could show a commit before its files.
  'fetch.unpackLimit=1',
  // A server that falls silent must not hold the gate for ever.
  ...['http.lowSpeedLimit=1', 'http.lowSpeedTime=30'],
];

export class SharedRepository {
  readonly url: string;
  readonly #folder: string;
  readonly #git: Git;

  /** `name` is `OWNER/REPO`, and `cache` is the folder for all such copies. */
  constructor(
    readonly name: string,
    cache: string,
  ) {
    const token = process.env.CORRUM_POLICY_TOKEN;
    const named = isGiteaJob(process.env) ? undefined : process.env.GITHUB_SERVER_URL;
    const server = (named || 'https://github.com').replace(/\/$/, '');
    this.url = `${server}/${name}`;
    this.#folder = join(cache, sha256(this.url).slice(0, 32));
    const { env, options } = new Git(tmpdir());
    const basic = token && basicCredentials('x-access-token', token);
    this.#git = new Git(tmpdir(), withoutRepository(env), options).withSettings(...SETTINGS).with({
      GIT_DIR: this.#folder,
      GIT_TERMINAL_PROMPT: '0',
      ...(basic && gitAuthorization(env, server, basic)),
    });
  }

  /** Asks the server which commit a branch or a tag is at. */
  async commitOf(ref: string): Promise<string> {
    await this.#create();
    const names = ref.startsWith('refs/') ? [ref] : [`refs/heads/${ref}`, `refs/tags/${ref}`];
    const peeled = names.map((name) => `${name}^{}`);
    const listing = await this.#fromServer(['ls-remote', this.url, ...names, ...peeled]);
    const ids = new Map(
      listing.split('\n').map((line) => [line.split('\t')[1], line.split('\t')[0]]),
    );
    const [commit, other] = names.flatMap((name) => ids.get(`${name}^{}`) ?? ids.get(name) ?? []);
    // Whoever may only push a tag must not be able to put it in a protected branch's place.
    if (other)
      throw unavailable(`${this.name} has both a branch and a tag ${quoted(ref)}. Delete one.`);
    if (commit) return commit;
    throw unavailable(
      `${this.name} has no branch or tag ${quoted(ref)}. Name one, or a commit by its whole id.`,
    );
  }

  async has(commit: string): Promise<boolean> {
    if (!existsSync(this.#folder)) return false;
    return (await this.#git.attempt(['cat-file', '-e', `${commit}^{commit}`])).code === 0;
  }

  /** The history comes too, since an audit asks what the policy was at some time. */
  async fetch(commit: string): Promise<void> {
    await this.#create();
    await this.#fromServer([...FETCH, '--no-write-fetch-head', this.url, commit]);
  }

  /** The first parents of `tip`, the newest first, each with its time in seconds. */
  async history(tip: string): Promise<{ commit: string; time: number }[]> {
    const lines = await this.#git.text(['rev-list', '--first-parent', '--timestamp', tip, '--']);
    return lines.split('\n').map((line) => {
      const [time, commit = ''] = line.split(' ');
      return { commit, time: Number(time) };
    });
  }

  async read(commit: string, path: string, limit: number): Promise<Uint8Array | undefined> {
    const objects = new ObjectReader(this.#git);
    const submodule = (folder: string): never => {
      throw unavailable(`${folder} is a submodule of ${this.name}. Name its own repository.`);
    };
    try {
      return await new CommitTree({ objects, submodule }, commit).read(path, limit);
    } finally {
      objects.close();
    }
  }

  async #create(): Promise<void> {
    if (existsSync(this.#folder)) return;
    mkdirSync(dirname(this.#folder), { recursive: true });
    const draft = mkdtempSync(`${this.#folder}-`);
    try {
      await this.#git.with({ GIT_DIR: draft }).text(['init', '--quiet', '--bare', '--template=']);
      renameSync(draft, this.#folder);
    } catch (thrown) {
      // Another command may have been quicker.
      if (!existsSync(this.#folder)) throw thrown;
    } finally {
      rmSync(draft, { recursive: true, force: true });
    }
  }

  async #fromServer(args: readonly string[]): Promise<string> {
    const { code, stdout, stderr } = await this.#git.attempt(args);
    if (code === 0) return stdout.toString();
    throw unavailable(
      `${this.name} could not be fetched: ${gitSaid(stderr)}. Check the name and the network. A private repository needs a token that may read it, in CORRUM_POLICY_TOKEN.`,
    );
  }
}

export function unavailable(cause: string): CorrumError {
  return new CorrumError('policy_unavailable', `The shared policy cannot be read. ${cause}`);
}
