// Judges one merge of the main line again: by its receipt if that counts, or else by git alone.
import type { ChangeSetting } from '../../change/change.js';
import { committedFacts } from '../../change/facts.js';
import type { Config } from '../../config/schema.js';
import { judgementOf, revokedKeysUnder, type Judgement } from '../../core/audit.js';
import { toCorrumError, type ErrorCode } from '../../errors.js';
import { MAX_RECEIPT_BYTES, type Receipt } from '../../records/receipt.js';
import type { FileChange } from '../../repo/diff.js';
import { timestamp } from '../../text/dates.js';
import type { SharedCommit } from '../../text/shared-source.js';
import { hasKey, keyLabel } from '../../text/ssh-keys.js';
import { pullFactsIn } from '../commit-message.js';
import { LONGEST_SERIES, type Commit } from '../mainline.js';
import { cutHistory, MergedChange } from './merged-change.js';
import { PastPolicies } from './past-policies.js';
import { peopleIn, pullIn } from './receipt-facts.js';
import { trustedReceipt, type TrustedReceipt } from './receipt-trust.js';

/** Field names are the public JSON contract. */
export interface AuditedCommit extends Judgement {
  commit: string;
  /** Without a receipt, only a subject that ends in "(#N)" tells a squash from a push. */
  kind: 'merge' | 'squash' | 'rebase' | 'push';
  /** The last commit of the rebase merge that it was judged with. Absent on that commit itself. */
  part_of?: string;
  committed_at: string;
  author: string;
  title: string;
  pull_request: number | null;
  files: string[];
  /** What the status rests on. `retired` is signed by a key that has been retired since. */
  receipt: 'signed' | 'retired' | 'unsigned' | 'ignored' | 'none';
  receipt_fault?: string;
  shared_policy?: SharedCommit[];
  /** The keys that are revoked today, and that it would not have passed without. */
  revoked_keys: string[];
  /** Why it could not be judged. It is then `unapproved`. */
  error?: { code: ErrorCode; message: string };
}

/** A commit of the main line, with a time that is never before its parent's. */
export interface DatedCommit extends Commit {
  notBefore: number;
}

/** The commits that came in together, the newest first. */
export interface Merge {
  commits: [DatedCommit, ...DatedCommit[]];
  note?: TrustedReceipt;
  /** The key of a receipt that counted until that key was revoked. */
  revokedKey?: string;
}

export interface AuditSetting extends ChangeSetting {
  /** The name of the audited branch, if it is one. */
  branch?: string;
  /** The id of each note's text, by commit. */
  notes: ReadonlyMap<string, string>;
  /** The keys that today's policy lists as retired or revoked. */
  withdrawn: Pick<Config['keys'], 'retired' | 'revoked'>;
}

export class Auditor {
  readonly #policies: PastPolicies;

  constructor(private readonly setting: AuditSetting) {
    this.#policies = new PastPolicies(setting);
  }

  /** The merge that ends at `line[at]`. It reaches further back only by a receipt that counts. */
  async mergeAt(line: readonly DatedCommit[], at: number, last: DatedCommit): Promise<Merge> {
    const id = this.setting.notes.get(last.id);
    if (id === undefined) return { commits: [last] };
    const earlier = ({ commits }: Receipt): DatedCommit[] =>
      line.slice(at + 1, at + Math.min(commits.length, LONGEST_SERIES));
    try {
      const { bytes } = (await this.setting.repository.blob(id, MAX_RECEIPT_BYTES)) ?? {};
      const note = bytes
        ? await trustedReceipt(bytes.toString(), last.id, (receipt) =>
            this.#configsOver(receipt, [last, ...earlier(receipt)]),
          )
        : { fault: 'It is missing from this clone, or over the limit on size.' };
      // Notes have no history that can be trusted, so a leaked key could sign for any old merge.
      if (note.key !== undefined && hasKey(this.setting.withdrawn.revoked, note.key)) {
        const fault = `Its key, ${keyLabel(note.key)}, is revoked.`;
        return { commits: [last], note: { fault }, revokedKey: note.key };
      }
      return { commits: [last, ...(note.receipt ? earlier(note.receipt) : [])], note };
    } catch (thrown) {
      return { commits: [last], note: { fault: toCorrumError(thrown).message } };
    }
  }

  /** `changes` is the diff of a merge of one commit, if the walk has read it already. */
  async judge(merge: Merge, changes?: FileChange[]): Promise<AuditedCommit> {
    const { commits, note } = merge;
    const [last] = commits;
    const told = pullFactsIn(last);
    const pull = note?.receipt?.pull_request;
    const number = pull?.number ?? told.number ?? null;
    const single = number === null ? 'push' : 'squash';
    const judged = await this.#judgement(merge, changes).catch(unjudged);
    const { status, ...details } = judged;
    return {
      commit: last.id,
      status,
      kind: last.parents.length > 1 ? 'merge' : commits.length > 1 ? 'rebase' : single,
      committed_at: timestamp(new Date(Math.min(last.time, LAST_SECOND) * 1000)),
      author: pull?.author ?? told.author,
      title: pull?.title ?? told.task,
      pull_request: number,
      receipt: !note ? 'none' : note.fault ? 'ignored' : this.#strengthOf(note.key),
      ...(note?.fault && { receipt_fault: note.fault }),
      ...details,
    };
  }

  #strengthOf(key: string | undefined): AuditedCommit['receipt'] {
    if (key === undefined) return 'unsigned';
    return hasKey(this.setting.withdrawn.retired, key) ? 'retired' : 'signed';
  }

  async #judgement(
    { commits, note, revokedKey }: Merge,
    changes?: FileChange[],
  ): Promise<MergeJudgement> {
    const { setting } = this;
    const [last] = commits;
    const [base] = commits.at(-1)?.parents ?? [];
    if (base === undefined) throw cutHistory();
    const receipt = note?.receipt;
    const readShared = setting.shared.asOf(last.notBefore, receipt?.shared_policy);
    const policy = await this.#policies.at(base, readShared);

    // A commit's author and branch are whatever its maker says, so they excuse nothing.
    const told = commits.map(pullFactsIn);
    const title = told.map(({ task }) => task).join('; ');
    const request = {
      base,
      merged: last.id,
      pull: {
        ...(receipt ? pullIn(receipt) : { title }),
        baseBranch: setting.branch ?? receipt?.pull_request.base_branch,
      },
      proposals: receipt?.proposals ?? told.flatMap(({ named }) => named),
    };
    const own = commits.map(({ id, email, subject, body }) => ({
      id,
      email,
      message: `${subject}\n\n${body}`,
    }));
    const [, branchHead] = last.parents;
    const known = receipt
      ? { commits: receipt.pull_request.commits, fingerprint: receipt.fingerprint }
      : { commits: branchHead ? undefined : own, branchHead };
    const change = new MergedChange({ ...setting, readShared }, request, policy, {
      ...known,
      changes,
    });
    const facts = {
      ...(await committedFacts(change)),
      ...(receipt && peopleIn(receipt, policy.config.github.skip_label)),
    };
    return {
      ...judgementOf(facts, receipt?.pull_request.summary ?? ''),
      files: facts.files.map(({ path }) => path),
      ...(facts.sharedPolicy.length > 0 && { shared_policy: [...facts.sharedPolicy] }),
      revoked_keys: revokedKeysUnder(facts, setting.withdrawn.revoked).concat(revokedKey ?? []),
    };
  }

  /** The config before each of the commits, or else why the receipt does not fit them. */
  async #configsOver(
    receipt: Receipt,
    commits: readonly DatedCommit[],
  ): Promise<Config[] | string> {
    const { notes, shared } = this.setting;
    const isSeries = commits.every(
      ({ id, parents }, at) => parents.length === 1 && (at === 0 || !notes.has(id)),
    );
    const fits =
      commits.map(({ id }) => id).join() === receipt.commits.toReversed().join() &&
      commits.at(-1)?.parents[0] === receipt.base &&
      (commits.length === 1 || isSeries);
    if (!fits) return 'The commits that it lists are not one merge of this branch.';
    const configs: Config[] = [];
    // The shared policy that the receipt names is ignored here, or a receipt could vouch for itself.
    for (const {
      parents: [parent = ''],
      notBefore,
    } of commits) {
      const { config, fault } = await this.#policies.at(parent, shared.asOf(notBefore));
      if (!fault || parent === receipt.base) configs.push(config);
    }
    return configs;
  }
}

/** A commit may claim any time, and a date past the year 9999 cannot be written. */
const LAST_SECOND = 253_402_300_799;

type MergeJudgement = Judgement &
  Pick<AuditedCommit, 'files' | 'shared_policy' | 'revoked_keys' | 'error'>;

function unjudged(thrown: unknown): MergeJudgement {
  const { code, message } = toCorrumError(thrown);
  return {
    status: 'unapproved',
    reason: `It cannot be judged. ${message}`,
    ...{ rules: [], proposals: [], approved_by: [], overrides: [], policy_changes: [] },
    ...{ files: [], revoked_keys: [], error: { code, message } },
  };
}
