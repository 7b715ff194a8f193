import { intentOf, INTENTS_FILE, LESSONS_FILE, type Intent } from '../core/intent.js';
import { idKey } from '../core/records.js';
import type { Assessment } from '../core/status.js';
import { CorrumError } from '../errors.js';
import { contextXml } from '../intents/context.js';
import { recentEdits } from '../intents/ledger-reader.js';
import { Catalog } from '../records/catalog.js';
import { MAX_RECORD_BYTES } from '../records/front-matter.js';
import { readIntents } from '../records/intents.js';
import { withRepository } from '../repo/repository.js';
import { usualBase } from '../repo/revisions.js';
import type { Tree } from '../repo/tree.js';
import type { WorkTree } from '../repo/work-tree.js';
import { decodeText, requireText } from '../text/decode.js';
import { didYouMean } from '../text/nearest.js';
import { listed, quoted } from '../text/phrases.js';
import type { Project } from './project.js';
import { Proposals } from './proposals.js';
import { upgraded } from './resaves.js';

interface FoundIntent {
  intent: Intent;
  /** It is set when the intent is a proposal. */
  assessment?: Assessment;
}

export async function intentsIn(tree: Tree): Promise<Intent[]> {
  const bytes = await tree.read(INTENTS_FILE, MAX_RECORD_BYTES);
  return bytes ? readIntents(requireText(bytes, INTENTS_FILE, 'invalid_record')) : [];
}

/** Each intent as the base has it, unless it is new, so that none can widen itself. */
export function governing(onBase: readonly Intent[], proposed: readonly Intent[]): Intent[] {
  const known = new Set(onBase.map(({ id }) => idKey(id)));
  return [...onBase, ...proposed.filter(({ id }) => !known.has(idKey(id)))];
}

/** The entries of the intents file, each with the scope that the gate would hold it to. */
export async function fileIntents({ tree }: Project): Promise<Intent[]> {
  const onDisk = await intentsIn(tree);
  if (onDisk.length === 0 || !tree.has('.git')) return onDisk;
  const onBase = await withRepository(tree.root, async (repository) => {
    const base = await usualBase(repository);
    return base ? intentsIn(upgraded(repository.tree(base))) : [];
  });
  const scopes = new Map(governing(onBase, onDisk).map(({ id, scope }) => [idKey(id), scope]));
  return onDisk.map((intent) => ({ ...intent, scope: scopes.get(idKey(intent.id)) ?? null }));
}

/** A proposal's whole id comes first, as in the gate; then an entry's; then a part of a proposal's. */
export async function findIntent(project: Project, typed: string): Promise<FoundIntent> {
  const key = idKey(typed.trim());
  const proposals = (await Catalog.of(project.layout, project.tree)).proposalIds();
  const entries = proposals.some((id) => idKey(id) === key) ? [] : await fileIntents(project);
  const entry = entries.find(({ id }) => idKey(id) === key);
  if (entry) return { intent: entry };
  if (key === '' || !proposals.some((id) => idKey(id).includes(key))) {
    // A proposal's id starts with its date, so the newest come first and the list cuts the oldest.
    const ids = [...entries.map(({ id }) => id), ...proposals.toSorted().reverse()];
    const advice =
      ids.length === 0
        ? ' There are none yet: write one with "corrum propose".'
        : `${didYouMean(typed, ids)} The ids are ${listed(ids, 20)}. "corrum intent list" says more.`;
    throw new CorrumError('not_found', `There is no intent or proposal ${quoted(typed)}.${advice}`);
  }
  const assessment = await (await Proposals.of(project)).findPlan(typed);
  return { intent: intentOf(assessment), assessment };
}

const RECENT_BYTES = 256 * 1024;
const RECENT_EDITS = 10;
const LESSON_CHARACTERS = 8000;

export async function contextOf(intent: Intent, tree: WorkTree): Promise<string> {
  const history = recentEdits(tree, RECENT_BYTES).filter(
    (edit) => idKey(edit.intent ?? '') === idKey(intent.id),
  );
  const lessons = decodeText((await tree.read(LESSONS_FILE, MAX_RECORD_BYTES)) ?? new Uint8Array());
  const cut =
    lessons.length > LESSON_CHARACTERS ? `[The earlier lessons are in ${LESSONS_FILE}.]\n` : '';
  return contextXml(intent, history.slice(-RECENT_EDITS), cut + lessons.slice(-LESSON_CHARACTERS));
}
