import type { Intent } from '../core/intent.js';
import type { Warning } from '../core/result.js';
import { CorrumError } from '../errors.js';
import { saveSelection, selectedId } from '../intents/selection.js';
import { isRecordFault } from '../records/dossier.js';
import { contextOf, fileIntents, findIntent, intentOf } from './context/intents.js';
import type { Location } from './context/location.js';
import { Archive } from './context/reading/archive.js';
import { openWorkspace, workTreeAt } from './context/workspace.js';

export interface IntentList {
  intents: Intent[];
  selected: string | null;
  warnings: Warning[];
}

export interface Selected {
  /** Null when nothing is selected. */
  intent: Intent | null;
  /** The XML that an agent is given. */
  context: string | null;
}

const CLOSED = ['implemented', 'rejected', 'deferred'];

/** The entries of the intents file, and the proposals that are still open. */
export async function listIntents(location: Location): Promise<IntentList> {
  const workspace = await openWorkspace(location);
  const archive = await Archive.of(workspace);
  const { items, warnings } = await archive.survey((found) =>
    CLOSED.includes(found.status) ? undefined : intentOf(found),
  );
  const selected = selectedId(workspace.tree.root) ?? null;
  try {
    return { intents: [...(await fileIntents(workspace)), ...items], selected, warnings };
  } catch (thrown) {
    if (!isRecordFault(thrown)) throw thrown;
    const unread = { code: thrown.code, message: thrown.detail, ...thrown.place };
    return { intents: items, selected, warnings: [unread, ...warnings] };
  }
}

/** The selection belongs to this work tree. */
export async function selectIntent(location: Location, typed: string): Promise<Selected> {
  const workspace = await openWorkspace(location);
  const { intent, assessment } = await findIntent(workspace, typed);
  if (assessment && CLOSED.includes(assessment.status)) {
    throw new CorrumError(
      'wrong_status',
      `${intent.id} is ${assessment.status}, and covers no more work. Select another, or write a new proposal.`,
    );
  }
  const context = await contextOf(intent, workspace.tree);
  saveSelection(workspace.tree.root, intent.id);
  return { intent, context };
}

/** Of `typed`, or else of what is selected. */
export async function showIntent(location: Location, typed?: string): Promise<Selected> {
  const workspace = await openWorkspace(location);
  const id = typed ?? selectedId(workspace.tree.root);
  if (id === undefined) return { intent: null, context: null };
  const { intent } = await findIntent(workspace, id);
  return { intent, context: await contextOf(intent, workspace.tree) };
}

export function clearIntent(location: Location): Selected {
  saveSelection(workTreeAt(location).root, null);
  return { intent: null, context: null };
}
