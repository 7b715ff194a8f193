// What may be merged, and what merging asks of the host that keeps the pull requests.
import { quoted, shortCommit } from '../text/phrases.js';

/** A pull request as it is now. */
export interface Candidate {
  number: number;
  state: 'open' | 'draft' | 'closed' | 'merged';
  title: string;
  body: string;
  /** Without those that Corrum keeps. */
  labels: string[];
  author?: string;
  baseBranch: string;
  defaultBranch: string;
  branch: string;
  head: string;
  fork: boolean;
}

export interface MergeHost {
  read(number: number): Promise<Candidate>;
  /** The numbers of the open pull requests from, or into, a branch of this repository. */
  openPulls(side: 'head' | 'base', branch: string): Promise<number[]>;
  /** Undefined when there is no such branch. */
  tip(branch: string): Promise<string | undefined>;
  /** Merges `pull.head` and no other commit. Gives the base's new commit, or throws. */
  merge(pull: Candidate, method: string): Promise<string>;
  deleteBranch(branch: string): Promise<void>;
}

/** Why its state forbids a merge, whatever the verdict. */
export function obstacleTo({ number, state }: Candidate): string | undefined {
  return {
    open: undefined,
    draft: `Pull request #${number} is a draft. Mark it ready for review first.`,
    closed: `Pull request #${number} is closed. Reopen it first.`,
    merged: `Pull request #${number} is merged already.`,
  }[state];
}

/** What has changed of the things that a verdict on `judged` rests on. */
export function driftOf(judged: Candidate, live: Candidate): string | undefined {
  if (live.head !== judged.head) {
    return `The head moved from ${shortCommit(judged.head)} to ${shortCommit(live.head)}.`;
  }
  if (live.baseBranch !== judged.baseBranch) {
    return `The base changed from ${quoted(judged.baseBranch)} to ${quoted(live.baseBranch)}.`;
  }
  const words = ({ title, body, labels }: Candidate): string =>
    JSON.stringify([title, body, labels.toSorted()]);
  return words(live) === words(judged) ? undefined : 'The title, description or labels changed.';
}

export function isDeletable({ fork, branch, defaultBranch }: Candidate): boolean {
  return !fork && branch !== defaultBranch;
}
