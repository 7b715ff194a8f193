// A record that cannot be read is named, and never keeps the others from being read.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Config } from '../config/schema.js';
import { ignoredRecordsWarnings } from '../core/ignored-records.js';
import { idKey, RECORD_KINDS } from '../core/records.js';
import { warningsOf } from '../core/report.js';
import type { Warning } from '../core/result.js';
import type { Assessment } from '../core/status.js';
import { CorrumError, systemCode } from '../errors.js';
import type { Layout, RecordName } from '../records/layout.js';
import { Git } from '../repo/git.js';
import type { Tree } from '../repo/tree.js';
import { didYouMean } from '../text/nearest.js';
import { quoted } from '../text/phrases.js';
import type { Project } from './project.js';

const UNREAD_CODES = ['no_vote', 'unknown_agent', 'decision_ignored'];

/** A file that the system refuses is a fault of that record alone. */
export async function readRecord(
  tree: Pick<Tree, 'read'>,
  file: string,
  limit: number,
): Promise<Uint8Array | undefined> {
  try {
    return await tree.read(file, limit);
  } catch (thrown) {
    const code = systemCode(thrown);
    if (!code) throw thrown;
    const message = `It cannot be opened (${code}). Check its permissions.`;
    throw new CorrumError('invalid_record', message, { file });
  }
}

/** One warning for each record of a proposal that says nothing, those since replaced included. */
export function unreadWarnings(assessment: Assessment, config: Config): Warning[] {
  const warnings = [...warningsOf(assessment, config)].filter(({ code }) =>
    UNREAD_CODES.includes(code),
  );
  const { reviews, decisions, verifications, completions } = assessment.records;
  for (const { file, invalid, unreadable = '' } of [
    ...reviews,
    ...decisions,
    ...verifications,
    ...completions,
  ]) {
    if (invalid && !warnings.some((warning) => warning.file === file)) {
      warnings.push({ code: 'invalid_record', message: unreadable, file });
    }
  }
  return warnings;
}

/** Links and folders that are named like records. The gate takes them for code. */
export function irregularWarnings({ tree, layout }: Project): Warning[] {
  const message =
    'It is a link or no regular file, so it counts for nothing. Put the record itself there.';
  return RECORD_KINDS.flatMap((kind) =>
    tree.listIrregular(layout.folder(kind)).flatMap((name) => layout.nameOf(kind, name) ?? []),
  ).map(({ file }) => ({ code: 'stray_record', message, file }));
}

export function undatedWarning(file: string): Warning {
  const message =
    'It has no date, so --since leaves it out. Add "created: YYYY-MM-DD" to its front matter.';
  return { code: 'no_date', message, file };
}

/** Each suggestion looks at every id, so a folder full of strays gets only a few. */
const MOST_SUGGESTIONS = 20;

/** Warns that a record counts for nothing when its proposal does not exist. */
export function strayWarnings(strays: readonly RecordName[], ids: () => string[]): Warning[] {
  const named = strays.filter(({ file }) => !/\/readme\.md$/i.test(file));
  const known = named.length > 0 ? ids() : [];
  return named.map(({ file, id, agent }, index) => {
    const guess = index < MOST_SUGGESTIONS ? didYouMean(id || (agent ?? ''), known) : '';
    const form = agent === undefined ? 'ID.md' : 'ID-AGENT.md';
    const cause = id === '' ? 'Its name holds no id' : `There is no proposal ${quoted(id)}`;
    const message = `${cause}, so this file counts for nothing. Name it ${form}.${guess}`;
    return { code: 'stray_record', message, file };
  });
}

/** The records on disk that git ignores and does not track. Outside a repository there are none. */
export async function ignoredRecords(root: string, layout: Layout): Promise<RecordName[]> {
  const folders = RECORD_KINDS.map((kind) => layout.folder(kind)).filter((folder) =>
    existsSync(join(root, folder)),
  );
  if (folders.length === 0 || !existsSync(join(root, '.git'))) return [];
  const flags = ['-z', '--others', '--ignored', '--exclude-standard'];
  const { stdout } = await new Git(root).attempt([
    '--literal-pathspecs',
    'ls-files',
    ...flags,
    '--',
    ...folders,
  ]);
  return stdout
    .toString()
    .split('\0')
    .flatMap((path) => layout.parse(path) ?? [])
    .filter(({ id }) => id !== '');
}

/** Warns of the ignored records of one proposal, or without `id` of all. */
export async function ignoredWarnings({ tree, layout }: Project, id?: string): Promise<Warning[]> {
  const records = await ignoredRecords(tree.root, layout);
  const own = records.filter((record) => id === undefined || idKey(record.id) === idKey(id));
  return ignoredRecordsWarnings(own.map(({ file }) => file));
}

/** Two branches that each add a record under one name conflict, and no merge of the two texts is right. */
export function clashAdvice(conflicts: readonly string[], layout: Layout): string {
  const records = conflicts.flatMap((path) => layout.parse(path) ?? []).filter(({ id }) => id);
  const plan = records.find(({ kind }) => kind === 'proposal');
  if (plan) {
    return `If the base gave the id ${plan.id} to another plan, first rename this branch's ${plan.file} with "git mv". Its votes are bound to the old id, so take them out with "corrum set-aside FILE", and ask for a new review.`;
  }
  const [record] = records;
  if (!record) return '';
  return `Both sides wrote ${record.file}, and the base's must stay as it is. First rename this branch's with "git mv", to the next free number, such as ${layout.fileOf({ ...record, sequence: record.sequence + 1 })}.`;
}
