import { OUTCOMES, type Outcome } from '../core/result.js';
import { compose } from '../records/front-matter.js';
import { fill } from '../records/templates.js';
import { userName } from '../repo/identity.js';
import { timestamp } from '../text/dates.js';
import { cleanText } from '../text/decode.js';
import { requireChoice } from './context/arguments.js';
import type { Location } from './context/location.js';
import { Archive } from './context/reading/archive.js';
import { openWorkspace } from './context/workspace.js';
import { appendRecord, templateOf } from './context/writing/recording.js';
import { requireTrustedKey, type Signing } from './context/writing/signing.js';

export interface DecideRequest extends Signing {
  proposalId: string;
  outcome: string;
  summary?: string;
}

export interface Decided {
  proposal_id: string;
  decision_file: string;
  outcome: Outcome;
  recorded_at: string;
}

/** A maintainer's word, which stands above the votes. */
export async function decide(location: Location, request: DecideRequest): Promise<Decided> {
  const workspace = await openWorkspace(location);
  // Whoever rejects a plan must not leave believing it stopped, while the gate still passes it.
  await requireTrustedKey(undefined, workspace.config, request);
  const outcome = requireChoice('outcome', request.outcome, OUTCOMES);
  const archive = await Archive.of(workspace);
  const { id, title, digest } = (await archive.find(request.proposalId)).dossier.proposal;

  const by = await userName(workspace.tree.root);
  const recorded = timestamp(new Date());
  const content = cleanText(request.summary ?? '');
  const values = { proposal: id, title, outcome, by, date: recorded.slice(0, 10), content };
  const body = fill(await templateOf(workspace, 'decision'), values);
  const text = compose({ proposal: id, outcome, digest, recorded, by }, body);
  const file = await appendRecord(workspace, { kind: 'decision', id }, text, request);
  return { proposal_id: id, decision_file: file, outcome, recorded_at: recorded };
}
