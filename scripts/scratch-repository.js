// A throwaway git repository for the demo and the benchmarks. It needs no installed package.
import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

export const CLI = join(dirname(import.meta.dirname), 'dist/cli/index.js');

const home = mkdtempSync(join(tmpdir(), 'corrum-scratch-'));
process.on('exit', () => rmSync(home, { recursive: true, force: true }));

// Built from nothing, so that the user's git and Corrum settings change no verdict, and
// NODE_OPTIONS and NODE_EXTRA_CA_CERTS change no timing.
const ENVIRONMENT = {
  PATH: process.env.PATH,
  HOME: home,
  GITHUB_API_URL: 'http://127.0.0.1:1',
  GITHUB_SERVER_URL: 'http://127.0.0.1:1',
  GIT_CONFIG_NOSYSTEM: '1',
  GIT_AUTHOR_NAME: 'Example',
  GIT_AUTHOR_EMAIL: 'example@example.invalid',
  GIT_COMMITTER_NAME: 'Example',
  GIT_COMMITTER_EMAIL: 'example@example.invalid',
};

export const emptyFolder = () => mkdtempSync(join(home, 'repo-'));

export class ScratchRepository {
  root = emptyFolder();
  command = [process.execPath, CLI];

  constructor() {
    this.git('init', '-q', '-b', 'main');
    // A collection in the background would race with the timings and with the clean-up.
    this.git('config', 'gc.auto', '0');
    this.git('config', 'maintenance.auto', 'false');
  }

  /** Runs a program here, and throws unless it ends with the code `exit`. */
  run([program, ...args], { exit = 0, env = {}, input } = {}) {
    const { error, status, stdout, stderr } = spawnSync(program, args, {
      cwd: this.root,
      env: { ...ENVIRONMENT, ...env },
      input,
      encoding: 'utf8',
      maxBuffer: 1 << 28,
    });
    if (error) throw new Error(`Cannot run ${program}: ${error.message}`);
    if (status !== exit) {
      const command = [program, ...args].join(' ');
      throw new Error(`${command} ended with ${status} instead of ${exit}:\n${stdout}${stderr}`);
    }
    return stdout;
  }

  git(...args) {
    return this.run(['git', ...args]);
  }

  corrum(args, options) {
    return this.run([...this.command, ...args], options);
  }

  write(files) {
    for (const [file, content] of Object.entries(files)) {
      const path = join(this.root, file);
      mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, content);
    }
  }

  /** Commits `files` and all else in the work tree. */
  commit(message, files = {}) {
    this.write(files);
    this.git('add', '-A');
    this.git('commit', '-q', '-m', message);
  }
}
