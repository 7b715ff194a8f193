import type { PlanSource } from '../../core/records.js';
import { CorrumError } from '../../errors.js';
import { cleanText, decodeText, exactText } from '../../text/decode.js';
import { globFor } from '../../text/glob.js';
import { labelledHash, sha256 } from '../../text/hash.js';
import { folderOf } from '../../text/paths.js';
import { ARCHIVES, isAtOrArchived, isMarkdown, placeOf, type PlanPlace } from './formats.js';
import { withoutProgress } from './progress.js';

/** The files of a commit, or those on disk that a commit would take. */
export interface PlanTree {
  read(file: string, limit: number): Promise<Uint8Array | undefined>;
  prefetch?(files: readonly string[]): Promise<void>;
  /** What a folder holds. A submodule counts as a link. */
  contents(folder: string): Promise<ReadonlyMap<string, 'file' | 'folder' | 'link'>>;
}

export interface Plan extends PlanSource {
  /** It stays the same while boxes are ticked and the plan is archived. */
  fingerprint: string;
  /** Absent for plain markdown. */
  place?: PlanPlace;
}

const MAX_FILES = 200;
const MAX_TEXT_BYTES = 2 ** 20;
const MAX_PICTURE_BYTES = 20 * 2 ** 20;
const PICTURE = /\.(png|jpe?g|gif|webp|avif|pdf)$/i;
/** A commit holds only this pointer to a picture in Git LFS, while the disk holds the picture. */
const LFS_POINTER = /^version https:\/\/git-lfs\S+\noid sha256:(\w{64})\n/;

/** The plan at a path, or else in the archive beside it. Of several there, `fingerprint` picks one. */
export async function findPlan(
  tree: PlanTree,
  path: string,
  fingerprint?: string,
): Promise<Plan | undefined> {
  const active = await readPlan(tree, path);
  if (active) return active;
  let latest: Plan | undefined;
  for (const archived of await archivedPaths(tree, path)) {
    const plan = await readPlan(tree, archived);
    if (!plan) continue;
    latest = { ...plan, owned: [...plan.owned, ...ownedAt(path, plan)] };
    if (plan.fingerprint === fingerprint) break;
  }
  return latest;
}

async function archivedPaths(tree: PlanTree, path: string): Promise<string[]> {
  const found: string[] = [];
  for (const archive of ARCHIVES.map((folder) => folderOf(path) + folder)) {
    if ((await kindAt(tree, archive)) !== 'folder') continue;
    const names = [...(await tree.contents(archive)).keys()].sort();
    found.push(...names.map((name) => `${archive}/${name}`));
  }
  return found.filter((one) => isAtOrArchived(one, path));
}

/** Undefined when no file is there. It throws for what a reviewer could not be shown. */
export async function readPlan(tree: PlanTree, path: string): Promise<Plan | undefined> {
  const paths = await filesAt(tree, path);
  if (paths.length === 0) return undefined;
  const place = await wholePlanAt(tree, path);
  const nameOf = (file: string): string => file.slice(path.length + 1).normalize();
  const room = { text: MAX_TEXT_BYTES, pictures: MAX_PICTURE_BYTES };
  const files: PlanSource['files'] = [];
  const entries: string[] = [];
  await tree.prefetch?.(paths);
  for (const file of paths) {
    const budget = PICTURE.test(file) ? 'pictures' : 'text';
    const bytes = await readWithin(tree, file, room[budget], path);
    room[budget] -= bytes.length;
    const text = budget === 'text' ? textOf(bytes, file) : undefined;
    if (text !== undefined) files.push({ path: file, text });
    const hash =
      text === undefined
        ? (LFS_POINTER.exec(decodeText(bytes.subarray(0, 200)))?.[1] ?? sha256(bytes))
        : sha256(withoutProgress(nameOf(file) || file, text, place?.format));
    entries.push(`${nameOf(file)}\0${hash}\0`);
  }

  const main = mainOf(path, paths, place);
  if (main === undefined) {
    const message = 'A plan is a markdown file, or a folder that holds one. Name one of those.';
    throw new CorrumError('invalid_record', message, { file: path });
  }
  if (files.every(({ text }) => text.trim() === ''))
    throw new CorrumError('invalid_record', 'It is empty. Write the plan first.', { file: main });
  files.sort((a, b) => Number(b.path === main) - Number(a.path === main));
  const fingerprint = labelledHash(entries.sort().join(''));
  const pictures = paths.filter((file) => PICTURE.test(file));
  const plan = { path, main, files, pictures, fingerprint, place, owned: [] };
  return { ...plan, owned: [...ownedAt(path, plan), ...mergedBy(plan)] };
}

/** The place of the plan that this path is the whole of, if it has what its format requires. */
export async function wholePlanAt(tree: PlanTree, path: string): Promise<PlanPlace | undefined> {
  const place = placeOf(path);
  if (place?.path !== path) return undefined;
  const { main } = place.format;
  const kind = await kindAt(tree, path);
  if (!main) return kind === 'file' ? place : undefined;
  const contents = kind === 'folder' ? await tree.contents(path) : undefined;
  return main.some((name) => contents?.has(name)) ? place : undefined;
}

function mainOf(path: string, files: readonly string[], place?: PlanPlace): string | undefined {
  const usual = place?.format.main ?? ['plan.md', 'proposal.md', 'readme.md'];
  const texts = files.filter(isMarkdown);
  const named = (name: string): string[] =>
    texts.filter((file) => file.slice(path.length + 1).toLowerCase() === name);
  return [...usual.flatMap(named), ...texts][0];
}

/**
 * In a format's folder the plan owns the files that it has, and markdown that it has dropped. Any
 * other file that is deleted there may be code, which no reviewer saw go. In a plain folder it owns
 * only its markdown. `at` is where the plan is, or where it was before it was archived.
 */
function ownedAt(at: string, { path, files, pictures, place }: Plan): string[] {
  const all = [...files.map((file) => file.path), ...pictures];
  const own = (place ? all : all.filter(isMarkdown)).map((file) => at + file.slice(path.length));
  const dropped = place?.format.main ? exactPattern(at).map((folder) => `${folder}/**/*.md`) : [];
  return [...own.flatMap(exactPattern), ...dropped];
}

function mergedBy({ path, files, place }: Plan): string[] {
  if (!place?.format.merged || !path.slice(place.home.length + 1).includes('/')) return [];
  const { merged } = place.format;
  return files
    .map((file) => file.path.slice(path.length + 1))
    .filter((name) => merged.test(name))
    .flatMap((name) => exactPattern(place.home.replace(/[^/]+$/, '') + name));
}

/** A pattern has no escape, so a name with a wildcard in it would own the files of others too. */
function exactPattern(path: string): string[] {
  return globFor(path).includes('?') ? [] : [globFor(path)];
}

/** It refuses a link, anywhere along the path. */
export async function kindAt(tree: PlanTree, path: string): Promise<'file' | 'folder' | undefined> {
  const cut = path.lastIndexOf('/');
  const folder = path.slice(0, Math.max(cut, 0));
  if (folder !== '' && (await kindAt(tree, folder)) !== 'folder') return undefined;
  const kind = (await tree.contents(folder)).get(path.slice(cut + 1));
  if (kind !== 'link') return kind;
  const message =
    'It is a link or a submodule, whose target could change unseen. Put the plan itself there.';
  throw new CorrumError('invalid_record', message, { file: path });
}

async function filesAt(tree: PlanTree, path: string): Promise<string[]> {
  const files: string[] = [];
  const visit = async (at: string): Promise<void> => {
    const kind = await kindAt(tree, at);
    if (kind === 'file') files.push(at);
    if (files.length > MAX_FILES) throw tooLarge(path, `${MAX_FILES} files`);
    if (kind !== 'folder') return;
    for (const name of [...(await tree.contents(at)).keys()].sort()) await visit(`${at}/${name}`);
  };
  await visit(path);
  return files;
}

async function readWithin(
  tree: PlanTree,
  file: string,
  room: number,
  plan: string,
): Promise<Uint8Array> {
  try {
    return (await tree.read(file, room)) ?? new Uint8Array();
  } catch (thrown) {
    if (!(thrown instanceof CorrumError) || thrown.code !== 'limit_exceeded') throw thrown;
    throw tooLarge(plan, PICTURE.test(file) ? '20 MiB of pictures' : '1 MiB of text');
  }
}

function textOf(bytes: Uint8Array, file: string): string {
  const text = exactText(bytes);
  if (text !== undefined && !text.includes('\0')) return cleanText(text);
  const message =
    'It is neither UTF-8 text nor a picture, so no reviewer could read it. Save it as UTF-8, or take it out of the plan.';
  throw new CorrumError('invalid_record', message, { file });
}

function tooLarge(plan: string, limit: string): CorrumError {
  const message = `The plan is over the limit of ${limit}. Shorten it, or split it.`;
  return new CorrumError('limit_exceeded', message, { file: plan });
}
