import { CorrumError } from '../errors.js';
import { configEncodingFault, decodeText } from '../text/decode.js';
import { MAX_PATTERNS } from '../text/glob.js';
import { quoted } from '../text/phrases.js';
import { IGNORE_FILE } from './defaults.js';
import { isTable, MAX_CONFIG_BYTES, parseLayer, placeOf, type Layer } from './layer.js';
import type { Config } from './schema.js';
import { withCanonicalKeys } from './spelling.js';
import { validate } from './validate.js';
import { innerPath } from './values.js';

/** The bytes at a path from the repository's root, if a file is there. Refuses over `limit`. */
export type ReadFile = (path: string, limit: number) => Promise<Uint8Array | undefined>;

export interface LoadedConfig {
  config: Config;
  /** The files that made it, the one that wins last. Empty when there is no config. */
  layers: Layer[];
  /** It is read from the work tree, so the change may have written it. */
  isTrial?: boolean;
}

const MAX_DEPTH = 5;
const MAX_FILES = 32;

export async function loadConfig(read: ReadFile, file: string): Promise<LoadedConfig> {
  const layers: Layer[] = [];
  let extended = 0;

  /** Adds what a file extends, then the file. False when there is no such file. */
  async function add(path: string, above: readonly string[]): Promise<boolean> {
    const bytes = await read(path, MAX_CONFIG_BYTES);
    if (!bytes) return false;
    const layer = withCanonicalKeys(parseLayer(path, bytes));
    const { extends: parents = [], ...values } = layer.values;
    const refuse = (fault: string): CorrumError =>
      new CorrumError('invalid_config', `extends ${fault}`, placeOf([layer], ['extends']));

    const chain = [...above, path];
    for (const written of [parents].flat()) {
      const parent = innerPath.safeParse(written).data;
      if (!parent)
        throw refuse('must be a path from the root of the repository, or a list of them.');
      if (chain.includes(parent)) throw refuse(`leads back to ${parent}. Break the circle.`);
      if (chain.length > MAX_DEPTH) throw refuse(`is over the limit of ${MAX_DEPTH} files deep.`);
      if (++extended > MAX_FILES) throw refuse(`is over the limit of ${MAX_FILES} files.`);
      if (!(await add(parent, chain))) {
        throw refuse(`names ${quoted(parent)}, which is no file. Paths start at the root.`);
      }
    }
    layers.push({ ...layer, values });
    return true;
  }

  await add(file, []);
  return { config: validate(layers), layers };
}

const NAME = 'the config option';

/** A program's settings, as a layer. A key that is `undefined` is not set. */
export function inlineLayer(config: unknown): Layer {
  const values = plainCopy(config);
  const refuse = (fault: string): CorrumError =>
    new CorrumError('invalid_config', fault, { file: NAME });
  if (!isTable(values)) throw refuse('It must be a plain object, shaped like the config file.');
  if ('extends' in values) throw refuse('extends works only in a file. Move it there.');
  return withCanonicalKeys({ file: NAME, values });
}

function plainCopy(config: unknown): unknown {
  try {
    return JSON.parse(JSON.stringify(config));
  } catch {
    return undefined;
  }
}

/** The text of `.intentignore`, within the limits that keep matching quick. Empty if there is none. */
export async function loadIgnoreList(read: ReadFile): Promise<string> {
  const bytes = (await read(IGNORE_FILE, MAX_CONFIG_BYTES)) ?? new Uint8Array();
  const misencoded = configEncodingFault(bytes, IGNORE_FILE);
  if (misencoded) throw misencoded;
  const text = decodeText(bytes);
  let patterns = 0;
  for (const [index, line] of text.split('\n').entries()) {
    if (/^\s*(#|$)/.test(line)) continue;
    const fault = ++patterns > MAX_PATTERNS ? `${MAX_PATTERNS} patterns` : overLimit(line);
    if (fault) {
      const message = `This is over the limit of ${fault}. Shorten it.`;
      throw new CorrumError('invalid_config', message, { file: IGNORE_FILE, line: index + 1 });
    }
  }
  return text;
}

function overLimit(pattern: string): string | undefined {
  if (pattern.length > 256) return '256 characters';
  const crowded = pattern.split('/').some((segment) => segment.split('*').length > 4);
  return crowded ? '3 "*" in one segment' : undefined;
}
