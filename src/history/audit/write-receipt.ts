// Judges a merge that has just been made, and notes the facts of that verdict on its commit.
import type { ChangeSetting } from '../../change/change.js';
import { gateFacts } from '../../change/facts.js';
import type { Inquiry } from '../../change/inquiry.js';
import { readPolicy } from '../../change/policy.js';
import type { Config } from '../../config/schema.js';
import type { CommitSummary } from '../../core/approvals/writers.js';
import { judgementOf, type AuditStatus } from '../../core/audit.js';
import type { PullRequest } from '../../core/pull-request.js';
import type { Warning } from '../../core/result.js';
import { CorrumError } from '../../errors.js';
import { signatureBy, type Signing } from '../../project/signing.js';
import { namedInDescription } from '../../records/description.js';
import {
  MAX_RECEIPT_BYTES,
  NOTES_REF,
  receiptMessage,
  receiptText,
} from '../../records/receipt.js';
import { receiptSigners } from '../../records/signature.js';
import { Git } from '../../repo/git.js';
import { pushNote } from '../../repo/notes.js';
import type { Repository } from '../../repo/repository.js';
import { cutsOf } from '../../repo/revisions.js';
import { LONGEST_SERIES, Mainline } from '../mainline.js';
import { cutHistory, isPlainMerge, MergedChange, wholeRange } from './merged-change.js';
import { peopleIn, receiptOf } from './receipt-facts.js';
import { trustedReceipt } from './receipt-trust.js';

/** Where notes are pushed to, and the variables that let git in. */
export interface NotesRemote {
  url: string;
  env?: NodeJS.ProcessEnv;
}

export interface MergedPull extends Signing {
  /** As it was at its merge. */
  pull: PullRequest;
  commit: string;
  /** Where the base was just before, if that is known. */
  base?: string;
  inquiry: Inquiry;
  labelSetter: (label: string) => Promise<string | undefined>;
  remote: NotesRemote;
}

/** Field names are the public JSON contract. */
export interface WrittenReceipt {
  pull_request: number;
  commit: string;
  /** What the audit makes of these facts. */
  status: AuditStatus;
  signed: boolean;
  /** False if the commit had a receipt already, which stays. */
  written: boolean;
  warnings: Warning[];
}

export async function writeReceipt(
  setting: ChangeSetting,
  merged: MergedPull,
): Promise<WrittenReceipt> {
  const { repository, configFile, shared } = setting;
  const { pull, commit, inquiry, remote } = merged;
  const { base, commits, pullCommits } = await extentOf(repository, merged);
  // The forge's time is used, since whoever pushes a merge writes the commit's own.
  const readShared = pull.merge ? shared.asOf(pull.merge.at / 1000) : shared.read;
  const policy = await readPolicy(repository.tree(base), configFile, readShared);
  const { config } = policy;

  // Where more was merged than the head, an approval is held against what really came in.
  const head = (await isPlainMerge(repository, base, pull.head, commit)) ? pull.head : commit;
  const proposals = await namedInDescription(pull.description);
  const request = { base, head, merged: commit, pull, proposals };
  const change = new MergedChange({ ...setting, readShared }, request, policy, {
    commits: pullCommits,
  });
  const facts = await inquiry.complete(change, await gateFacts(change));
  const labels = [];
  for (const name of pull.labels) labels.push({ name, by: await merged.labelSetter(name) });
  const receipt = receiptOf({ commit, base, commits, labels, pull, pullCommits }, facts);

  const asNoted = { ...facts, ...peopleIn(receipt, config.github.skip_label) };
  const { status, overrides } = judgementOf(asNoted, receipt.pull_request.summary);
  const unsigned = { ...receipt, overrides };
  const message = (project: string): string => receiptMessage(project, unsigned);
  const text = receiptText(
    unsigned,
    await signatureBy(message, receiptSigners(config), config, merged),
  );
  if (Buffer.byteLength(text) > MAX_RECEIPT_BYTES) {
    const limit = `${MAX_RECEIPT_BYTES / 2 ** 20} MiB`;
    throw new CorrumError('limit_exceeded', `The receipt is over the limit of ${limit}.`);
  }

  const trust = (note: string): ReturnType<typeof trustedReceipt> =>
    trustedReceipt(note, commit, (): Promise<Config[]> => Promise.resolve([config]));
  const own = await trust(text);
  // The first receipt is the nearest in time to the merge, so only a better one replaces it.
  const keeps = async (existing: string): Promise<boolean> => {
    const { receipt: counts, key } = await trust(existing);
    return !!counts && (key !== undefined || own.key === undefined);
  };
  const git = new Git(repository.layout.root).with(remote.env ?? {});
  const written = await pushNote(git, remote.url, { ref: NOTES_REF, commit, text, keeps });
  const advice = `The receipt will not count. ${own.fault ?? ''} Write it again with a key of ${receiptSigners(config).setting}: corrum receipt --pull-request ${pull.number} --sign-key FILE`;
  const warnings = written && own.fault ? [{ code: 'receipt_unsigned', message: advice }] : [];
  return { pull_request: pull.number, commit, status, signed: !!own.key, written, warnings };
}

/**
 * Finds the commits that the merge added to the main line, and the base before them. Those of a
 * rebase merge are known only by having the authors and messages of the pull request's commits.
 */
async function extentOf(
  repository: Repository,
  { commit, pull: { head }, base }: MergedPull,
): Promise<{ base: string; commits: string[]; pullCommits: CommitSummary[] }> {
  const { commits: line } = await Mainline.of(repository, commit, LONGEST_SERIES + 1);
  const [parent] = line[0]?.parents ?? [];
  if (parent === undefined) throw cutHistory();
  // After a fast-forward, git alone cannot tell where the pull request began.
  const pullCommits = await wholeRange(
    repository,
    commit === head ? (base ?? parent) : parent,
    head,
  );

  const words = (text: string): string => text.replace(/\s+/g, ' ').trim();
  const left = pullCommits.map(({ email, message }) => words(`${email} ${message}`));
  const cuts = cutsOf(repository);
  const rebased: string[] = [];
  for (const { id, parents, email, subject, body } of line) {
    const at = left.indexOf(words(`${email} ${subject} ${body}`));
    if (at >= 0 && cuts.has(id)) throw cutHistory();
    if (at < 0 || parents.length !== 1) break;
    left.splice(0, at + 1);
    rebased.unshift(id);
  }
  const commits = rebased.length > 0 ? rebased : [commit];
  return { base: line[commits.length - 1]?.parents[0] ?? parent, commits, pullCommits };
}
