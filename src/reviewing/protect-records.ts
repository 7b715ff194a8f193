import { lstatSync, readlinkSync, rmSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { CONFIG_FILE, IGNORE_FILE } from '../config/defaults.js';
import { RECORD_KINDS } from '../core/records.js';
import { CorrumError, toCorrumError } from '../errors.js';
import { policyFilesOf, type Project } from '../project/project.js';
import type { LocalState } from '../repo/state.js';
import { WorkTree } from '../repo/work-tree.js';
import { replaceFile } from '../repo/writes.js';
import { decodeText, exactText } from '../text/decode.js';
import { listed } from '../text/phrases.js';

type Contents = Map<string, Buffer>;

/** What was at a path before it was put back. A file that was deleted has no text. */
type Undone = { file: string; text: string | null } | { file: string; link: string };

/**
 * Runs the planner, or code that it wrote. If that changes a record or the rules, the change is
 * undone and the run ends: left on disk, it would count in the next one.
 */
export async function protectingRecords<T>(
  project: Project,
  state: LocalState,
  culprit: string,
  work: () => Promise<T>,
): Promise<T> {
  const before = await contentsOf(project);
  const done = work();
  await done.catch(() => undefined);
  const unsaved: Undone[] = [];
  const keep = (undone: Undone): void => {
    if (!state.append('undone.jsonl', undone)) unsaved.push(undone);
  };
  const { after, links } = await contentsWithoutLinks(project, keep);

  const isSame = (file: string): boolean => {
    const [was, is] = [before.get(file), after.get(file)];
    return was !== undefined && is !== undefined && was.equals(is);
  };
  const touched = [...new Set([...before.keys(), ...after.keys()])].filter((file) => !isSame(file));
  if (touched.length === 0 && links.length === 0) return done;

  const tree = new WorkTree(project.tree.root);
  for (const file of touched) {
    // A person may have saved the file at just that moment, so its text is kept.
    const changed = after.get(file);
    keep({ file, text: changed ? (exactText(changed) ?? decodeText(changed)) : null });
    const original = before.get(file);
    if (original) replaceFile(tree, file, original);
    else rmSync(join(tree.root, file));
  }
  const copy =
    unsaved.length === 0
      ? 'A copy is in corrum/undone.jsonl in the git directory.'
      : `No copy could be written to the git directory, so here it is: ${JSON.stringify(unsaved)}`;
  throw new CorrumError(
    'agent_failed',
    `${listed([...new Set([...links, ...touched])])} changed while ${culprit} ran, and a fix may touch no record and no rule. That is undone, and nothing is verified: read "git diff" and "git log" before you go on. ${copy}`,
  );
}

/** No link was there before. One that is there now stops the reading, and would stop the undoing. */
async function contentsWithoutLinks(
  project: Project,
  keep: (undone: Undone) => void,
): Promise<{ after: Contents; links: string[] }> {
  const links: string[] = [];
  for (;;) {
    try {
      return { after: await contentsOf(project), links };
    } catch (thrown) {
      const file = toCorrumError(thrown).place?.file;
      const path = join(project.tree.root, file ?? '');
      if (!file || !lstatSync(path).isSymbolicLink()) throw thrown;
      keep({ file, link: readlinkSync(path) });
      unlinkSync(path);
      links.push(file);
    }
  }
}

/** It reads the disk, since git would not show a file that it ignores. */
async function contentsOf(project: Project): Promise<Contents> {
  const tree = new WorkTree(project.tree.root);
  const files = new Set([CONFIG_FILE, IGNORE_FILE, ...policyFilesOf(project)]);
  for (const folder of RECORD_KINDS.map((kind) => project.layout.folder(kind))) {
    for (const name of await tree.list(folder)) files.add(`${folder}/${name}`);
  }
  const contents: Contents = new Map();
  for (const file of files) {
    const bytes = await tree.read(file, Infinity);
    if (bytes) contents.set(file, Buffer.from(bytes));
  }
  return contents;
}
