// Someone who follows a page of the manual. Its fenced blocks mean this:
// - `sh`: commands. One that ends in `# blocked` must exit 1, and any other 0.
// - `text`: a part of what the `sh` block before it prints.
// - `diff`, with `# PATH` as its first line: an edit of that file.
// - Any other, with `# PATH` as its first line: that file.
import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { NUMBER, PullRequest } from './action.js';
import { Agents } from './agents.js';
import { GitHub, REPOSITORY, TOKEN } from './github-server.js';
import { readPage } from './manual.js';
import { HOME } from './project.js';
import { CLI, ENVIRONMENT, Repository } from './repository.js';
import { pathWith } from './shell.js';

const INSTALL = `install --global --allow-git=root github:${HOME}`;

/** They have stand-in agents and a loopback GitHub, and no `corrum` until npm installs it. */
export class Reader {
  agents = new Agents();
  /** The blocks that are still to come. */
  blocks;
  /** What the last `sh` block printed. */
  output = '';
  /** The repository on GitHub, once there is one. */
  origin;
  env = { GITHUB_REPOSITORY: REPOSITORY };
  #notes = new Repository().write({
    corrum: `#!/bin/sh\nexec '${process.execPath}' '${CLI}' "$@"\n`,
  });
  #path = pathWith({
    npm: `[ "$*" = '${INSTALL}' ] && install '${this.#notes.path('corrum')}' "\${0%/*}"`,
    gh: `[ "$*" = 'auth token' ] && echo ${TOKEN}`,
  });

  constructor(
    file,
    public repo = new Repository(),
  ) {
    this.blocks = readPage(file).blocks;
  }

  async install() {
    await this.type(`npm ${INSTALL}\n`);
  }

  /** Puts the repository on GitHub, with a first commit if it has none. */
  publish() {
    this.origin = new Repository();
    this.origin.git('init', '-q', '--bare', '-b', 'main');
    if (!existsSync(this.repo.path('.git'))) {
      this.repo.git('init', '-q', '-b', 'main');
      this.repo.commit({ 'src/cart.js': '' }, 'Add the cart');
    }
    this.repo.git('remote', 'add', 'origin', this.origin.root);
    this.repo.git('push', '-q', '-u', 'origin', 'main');
  }

  /** Follows the blocks up to the next that holds `part`, and stops before it. Without one, all. */
  async follow({ until: part } = {}) {
    const end = part
      ? this.blocks.findIndex(({ content }) => content.includes(part))
      : this.blocks.length;
    if (end < 0) throw new Error(`No block that is left holds "${part}".`);
    for (const block of this.blocks.splice(0, end)) await this.#follow(block);
  }

  async #follow({ info, content }) {
    if (info === 'sh') return this.type(content);
    if (info === 'text') return expect(this.output).toContain(content.trimEnd());
    const [, file, rest] = /^# (\S+)\n([^]*)/.exec(content) ?? [];
    if (!file) throw new Error(`Start this block with "# PATH", or it cannot be run:\n${content}`);
    if (info !== 'diff') return this.repo.write({ [file]: content });
    const side = (other) => rest.replace(other, '').replace(/^[ +-]/gm, '');
    const [before, after] = [side(/^\+.*\n/gm), side(/^-.*\n/gm)];
    expect(this.repo.read(file)).toContain(`\n${before}`);
    return this.repo.write({ [file]: this.repo.read(file).replace(`\n${before}`, `\n${after}`) });
  }

  /** Runs a block in one shell, and stays in the folder where it ends. */
  async type(block) {
    const lines = block.replace(/^(.*?) +# blocked$/gm, 'code=0; $1 || code=$?; [ $code = 1 ]');
    // `set -e` overlooks a failure before `&&`.
    const script = `${lines.replaceAll(' && ', '\n')}pwd > '${this.#notes.path('folder')}'`;
    const env = { ...ENVIRONMENT, ...this.env, PATH: `${this.agents.folder}:${this.#path}` };
    // Not spawnSync: the servers in this process have to answer meanwhile.
    this.output = await new Promise((resolve, reject) => {
      execFile('sh', ['-exc', script], { cwd: this.repo.root, env }, (error, stdout, stderr) =>
        error
          ? reject(new Error(`The last of these commands failed:\n${stderr}\n${stdout}`))
          : resolve(stdout),
      ).stdin.end();
    });
    this.repo = new Repository(this.#notes.read('folder').trim());
  }

  /** Opens a pull request from the present branch, which must have been pushed. */
  async openPullRequest({ fork = false } = {}) {
    const github = await GitHub.start();
    const side = (ref, full_name) => ({
      ref,
      sha: this.origin.git('rev-parse', ref),
      repo: { full_name, default_branch: 'main' },
    });
    github.pull = {
      number: NUMBER,
      title: this.repo.git('log', '-1', '--format=%s'),
      body: null,
      user: { login: 'contributor' },
      base: side('main', REPOSITORY),
      head: side(this.repo.git('branch', '--show-current'), fork ? 'elsewhere/web' : REPOSITORY),
    };
    this.origin.git('update-ref', `refs/pull/${NUMBER}/head`, github.pull.head.sha);
    github.gitRoot = this.origin.root;
    this.env.GITHUB_API_URL = github.url;
    return new PullRequest(this.origin, github);
  }
}
