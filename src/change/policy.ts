import { IGNORE_FILE } from '../config/defaults.js';
import { MAX_CONFIG_BYTES, type Layer } from '../config/layer.js';
import {
  loadConfig,
  loadIgnoreList,
  type LoadedConfig,
  type ReadFile,
  type ReadShared,
} from '../config/load.js';
import type { Config } from '../config/schema.js';
import { validate } from '../config/validate.js';
import { CODEOWNERS_FILES } from '../core/approvals/codeowners.js';
import { MENTIONS_CORRUM } from '../core/runs-gate.js';
import { CorrumError } from '../errors.js';
import type { Tree } from '../repo/tree.js';
import { decodeText } from '../text/decode.js';
import { sourcesIn } from '../text/shared-source.js';

/** The rules that a tree holds. Where there is a fault, the config is the defaults. */
export interface Policy extends LoadedConfig {
  hasConfig: boolean;
  /** The text of `.intentignore`. */
  ignored: string;
  /** Every file that was looked for. */
  files: string[];
  /** Further files that count as policy, although no rule is read from them here. */
  guarded: string[];
  fault?: CorrumError;
}

export async function readPolicy(
  tree: Tree,
  configFile: string,
  readShared: ReadShared,
): Promise<Policy> {
  const files = new Set([configFile, IGNORE_FILE]);
  const read: ReadFile = (path, limit) => {
    files.add(path);
    return tree.read(path, limit);
  };
  await tree.prefetch?.([...files]);
  try {
    const { config, layers } = await loadConfig(read, configFile, readShared);
    const ignored = await loadIgnoreList(read);
    const guarded = await guardedFiles(tree, config);
    return { config, layers, hasConfig: layers.length > 0, ignored, files: [...files], guarded };
  } catch (fault) {
    if (!isPolicyFault(fault)) throw fault;
    const config = validate([]);
    return {
      config,
      layers: [],
      hasConfig: true,
      ignored: '',
      files: [...files],
      guarded: [],
      fault,
    };
  }
}

/** The shared files that a policy names, even if it is invalid. */
export async function sharedSourcesOf(tree: Tree, { files }: Policy): Promise<string[]> {
  const configs = files.filter((file) => file !== IGNORE_FILE);
  const read = (file: string): Promise<Uint8Array | undefined> =>
    tree.read(file, MAX_CONFIG_BYTES).catch((thrown: unknown) => {
      if (isPolicyFault(thrown)) return undefined;
      throw thrown;
    });
  const texts = await Promise.all(configs.map(read));
  return texts.flatMap((bytes) => (bytes ? sourcesIn(decodeText(bytes)) : []));
}

/**
 * The first file that the locks of `before` rest on and that `after` does not have as it was. Every
 * shared file counts, since one that only leads to the locks could later be pointed elsewhere.
 */
export function unlockedFile(before: Policy, after: Policy): string | undefined {
  const locking = before.layers.flatMap((layer) =>
    layer.lock ? [layer, ...layer.lock.below] : [],
  );
  if (locking.length === 0) return undefined;
  const isKept = (layer: Layer): boolean =>
    after.layers.some(({ file, text }) => file === layer.file && text === layer.text);
  return [...before.layers.filter(({ commit }) => commit), ...locking].findLast(
    (layer) => !isKept(layer),
  )?.file;
}

const WORKFLOW_FOLDERS = ['.github/workflows', '.gitea/workflows'];
const PIPELINE_FILES = ['.gitlab-ci.yml', 'bitbucket-pipelines.yml'];
export const PIPELINE_PATHS = [...WORKFLOW_FOLDERS, ...PIPELINE_FILES];
const HOOK_SETTINGS = [
  ...[
    '.claude/settings.json',
    '.claude/settings.local.json',
    '.codex/hooks.json',
    '.codex/config.toml',
  ],
  ...['.gemini/settings.json', '.cursor/hooks.json'],
];

/** The files by which a change could switch the gate or the hooks off, without touching the config. */
export async function guardedFiles(tree: Tree, { rules }: Config): Promise<string[]> {
  if (!rules.guard_setup) return [];
  const pipelines = [...PIPELINE_FILES];
  for (const folder of WORKFLOW_FOLDERS) {
    const names = (await tree.list(folder)).filter((name) => /\.ya?ml$/i.test(name));
    pipelines.push(...names.map((name) => `${folder}/${name}`));
  }
  await tree.prefetch?.(pipelines);
  const calling = await Promise.all(
    pipelines.map(async (file) => ((await callsCorrum(tree, file)) ? [file] : [])),
  );
  return [...CODEOWNERS_FILES, ...HOOK_SETTINGS, ...calling.flat()];
}

export function isPipeline(path: string): boolean {
  return PIPELINE_PATHS.some((known) => `${path}/`.startsWith(`${known}/`));
}

/** Any mention outside a comment counts, since a job of that name could pose as the required check. */
function callsCorrum(tree: Tree, file: string): Promise<boolean> {
  return tree.read(file, MAX_CONFIG_BYTES).then(
    (bytes) => !!bytes && MENTIONS_CORRUM.test(decodeText(bytes)),
    (thrown: unknown) => {
      if (isPolicyFault(thrown)) return true;
      throw thrown;
    },
  );
}

/** Only a fault in the files themselves can be mended by a change to them. */
export function isPolicyFault(thrown: unknown): thrown is CorrumError {
  return (
    thrown instanceof CorrumError && ['invalid_config', 'limit_exceeded'].includes(thrown.code)
  );
}

/** The advice says that the fault is on the base, since the file on disk may well be fine. */
export function withAdvice({ code, detail, place }: CorrumError, advice: string): CorrumError {
  return new CorrumError(code, `${detail} ${advice}`, place);
}
