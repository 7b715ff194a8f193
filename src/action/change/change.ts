import { isOwnLabel } from '../../github/labels.js';
import type { PullRequest } from '../../github/pull.js';

/** Ids of commits that are in the checkout. */
export interface Commits {
  base: string;
  head: string;
  /** What the base becomes with the change, where GitHub has made that commit already. */
  merged?: string;
}

/** What is said about a change. */
export interface Account {
  task?: string;
  description?: string;
  labels?: string[];
  author?: string;
  branch?: string;
  fork?: boolean;
}

export type Change = Commits & Account;

export function accountOf({ title, body, labels, author, branch, fork }: PullRequest): Account {
  // One run's labels must not change what the next one reports.
  const peoples = labels.filter((name) => !isOwnLabel(name));
  return { task: title, description: body, labels: peoples, author, branch, fork };
}
