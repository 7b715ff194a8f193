import { execFile, spawn, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { CLI, CONFIG, ENVIRONMENT, Repository, scratchFolder } from './repository.js';

/** A repository with this config on its base. Commands may leave notes in $NOTES, outside it. */
export class Checks {
  readonly notes = scratchFolder();
  readonly repo;

  constructor(config, files = {}) {
    this.repo = Repository.withBase({ [CONFIG]: config, ...files });
  }

  /** The JSON, with `exit`, and with each check under its name in `of`. */
  run(flags = [], env = {}) {
    const { status, json } = this.repo.corrum(['check', '--json', ...flags], {
      env: { NOTES: this.notes, ...env },
    });
    return {
      ...json,
      exit: status,
      of: Object.fromEntries((json.checks ?? []).map((check) => [check.name, check])),
    };
  }

  /** Each check under its name. It does not block, so a server in the test's process can answer. */
  async served(env, flags = []) {
    const options = { cwd: this.repo.root, env: { ...ENVIRONMENT, ...env } };
    const stdout = await new Promise((resolve) => {
      execFile(process.execPath, [CLI, 'check', '--json', ...flags], options, (_, out) =>
        resolve(out),
      );
    });
    return Object.fromEntries(JSON.parse(stdout).checks.map((check) => [check.name, check]));
  }

  start(flags = []) {
    const env = { ...ENVIRONMENT, NOTES: this.notes };
    return spawn(process.execPath, [CLI, 'check', '--json', ...flags], {
      cwd: this.repo.root,
      env,
      stdio: 'ignore',
    });
  }

  note(name) {
    const file = join(this.notes, name);
    return existsSync(file) ? readFileSync(file, 'utf8').split('\n').filter(Boolean) : [];
  }

  /** Which commands made with `noting` ran since the last call. */
  ran() {
    const names = this.note('ran');
    rmSync(join(this.notes, 'ran'), { force: true });
    return names;
  }
}

/** The table of a check that notes that it ran, then does `then`. */
export const noting = (name, settings = '', then = 'true') =>
  `[checks.${name}]\ncommand = '''echo ${name} >> "$NOTES/ran"; ${then}'''\n${settings}\n`;

export async function until(condition) {
  for (let tries = 0; !condition(); tries++) {
    if (tries > 1200) throw new Error(`Never came true: ${condition}`);
    await pause(25);
  }
}

/** A zombie has ended; only its parent has yet to notice. */
export const isRunning = (pid) =>
  /^\s*[^Z\s]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid], { encoding: 'utf8' }).stdout);
