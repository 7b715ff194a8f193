import { existsSync, readFileSync, statSync } from 'node:fs';
import { isAbsolute, join, relative, resolve, sep } from 'node:path';
import { CONFIG_FILE } from '../config/defaults.js';
import { MAX_CONFIG_BYTES, type Layer } from '../config/layer.js';
import { personalLayer } from '../config/personal.js';
import { CorrumError } from '../errors.js';
import { tooLarge } from '../repo/tree.js';
import type { SharedChoice } from './shared-policy.js';

/** Where a command runs. */
export interface Location {
  /** Any folder of the repository. */
  cwd: string;
  /** The config file, from the root of the repository. */
  configPath?: string;
  /** Settings above the project's file, shaped like it. The gate never reads them. */
  config?: object;
  /** The user's own config. Only the command line names it, and the gate never reads it. */
  userFile?: string;
  /** The branch whose config applies, where it is not the usual one. */
  base?: string;
  /** The clone was made for this one job, so what is fetched may stay in it. */
  isDisposable?: boolean;
  /** How a shared policy is read. */
  shared?: SharedChoice;
}

/** For a verdict, which must not go by an earlier fetch of the shared policy. */
export function withLatestPolicy(location: Location): Location {
  return { ...location, shared: { ...location.shared, reach: 'latest' } };
}

export function configFileOf({ configPath = CONFIG_FILE }: Location, root: string): string {
  const path = relative(root, resolve(root, configPath)).split(sep).join('/');
  if (path === '' || path.startsWith('../') || isAbsolute(path)) {
    throw new CorrumError('usage', `The config ${configPath} must be a file inside ${root}.`);
  }
  return path;
}

/** Gives the path of the user's own config. A CI runner has none, since its home is no person's. */
export function userFileOf(env: NodeJS.ProcessEnv): string | undefined {
  if (env.GITHUB_ACTIONS === 'true') return undefined;
  // A relative folder would be looked for inside the repository.
  const folder = [
    env.XDG_CONFIG_HOME ?? '',
    join(env.HOME ?? env.USERPROFILE ?? '', '.config'),
  ].find(isAbsolute);
  return folder && join(folder, 'corrum', 'config.toml');
}

/** Unlike a file of the repository it may be a link, which is how dotfiles are often kept. */
export function readUserFile(file: string | undefined): Layer | undefined {
  if (file === undefined || !existsSync(file)) return undefined;
  const stats = statSync(file);
  if (!stats.isFile()) {
    throw new CorrumError('invalid_config', 'This is not a file. Remove or replace it.', { file });
  }
  if (stats.size > MAX_CONFIG_BYTES) throw tooLarge(file, MAX_CONFIG_BYTES);
  return personalLayer(file, readFileSync(file));
}
