import type { FindingCounts, Proposal } from '../../core/records.js';
import { SEVERITIES, VOTES } from '../../core/result.js';
import { CorrumError } from '../../errors.js';
import { isFingerprint } from '../../records/fingerprints.js';
import { compose, Document } from '../../records/front-matter.js';
import { readReview } from '../../records/review.js';
import { fill } from '../../records/templates.js';
import { timestamp } from '../../text/dates.js';
import { cleanText } from '../../text/decode.js';
import { quoted } from '../../text/phrases.js';
import { requireAgent, requireChoice } from './arguments.js';
import { appendRecord, templateOf } from './recording.js';
import type { Signing } from './signing.js';
import type { Workspace } from './workspace.js';

export interface VoteRequest extends Signing {
  agent: string;
  vote: string;
  /** The review, in markdown. Its open findings are counted. */
  content?: string;
  /** Counts of open findings, in place of those found in the content. */
  severity?: Partial<FindingCounts>;
  /** The version that the reviewer read; by default the current one. */
  digest?: string;
}

/** Records a review, or with `change` a verification, and gives its path. */
export async function castVote(
  workspace: Workspace,
  proposal: Proposal,
  request: VoteRequest,
  change?: string,
): Promise<string> {
  const agent = requireAgent(workspace.config, request.agent);
  const vote = requireChoice('vote', request.vote, VOTES);
  const digest = requireFingerprint('digest', request.digest ?? proposal.digest);
  const series = {
    kind: change ? 'verification' : 'review',
    id: proposal.id,
    agent,
    change,
  } as const;

  const content = cleanText(request.content ?? '');
  const name = { kind: 'review', id: proposal.id, sequence: 1, file: 'the content' } as const;
  const { counts } = await readReview(name, new Document(name.file, content), 'change');
  for (const [written, amount] of Object.entries(request.severity ?? {})) {
    if (!Number.isSafeInteger(amount) || amount < 0) {
      throw new CorrumError(
        'usage',
        `The count of ${quoted(written)} must be a whole number, 0 or more.`,
      );
    }
    counts[requireChoice('severity', written, SEVERITIES)] = amount;
  }

  const recorded = timestamp(new Date());
  const values = {
    proposal: proposal.id,
    title: proposal.title,
    agent,
    vote,
    date: recorded.slice(0, 10),
    content,
  };
  const body = fill(await templateOf(workspace, 'review'), values);
  const fields = { proposal: proposal.id, agent, vote, digest, change, recorded, findings: counts };
  return appendRecord(workspace, series, compose(fields, body), request);
}

export function requireFingerprint(what: string, typed: string): string {
  const value = `sha256:${typed
    .trim()
    .toLowerCase()
    .replace(/^sha256:/, '')}`;
  if (isFingerprint(value)) return value;
  throw new CorrumError(
    'usage',
    `The ${what} must be "sha256:" and 64 digits, as Corrum prints it, not ${quoted(typed)}.`,
  );
}
