import type { PassCache } from '../checks/cache.js';
import type { Activity, PullRequest } from '../core/pull-request.js';
import type { NewFile } from '../core/records.js';
import type { Upload } from '../stats/runs.js';
import type { Forge } from './forge.js';

/** What only the action asks of a forge. */
export interface JobForge extends Forge {
  /** Finds the pull request whose merge put `commit` on `branch`, not one that only contains it. */
  pullRequestMergedAs(commit: string, branch: string): Promise<PullRequest | undefined>;
  /** Posts a comment unless one of that name exists. Of runs that try at once, one gets true. */
  commentOnce(number: number, name: string, markdown: string): Promise<boolean>;
  /** The workflow that is kept in a file of this name. */
  workflow(file: string): Workflow;
  /** Adds a commit that the forge signs, unless the branch has moved. Gives its id. */
  commit(wanted: NewCommit): Promise<string>;
  /**
   * Asks each "@login" and "@org/team" that has never been asked and has not reviewed. If the forge
   * refuses some, it asks the others before it throws.
   */
  requestReviews(number: number, who: readonly string[]): Promise<void>;
}

export interface Workflow {
  /**
   * Finds the open pull requests that it has run for at `commit`, each with the ids of its latest
   * runs at the present head.
   */
  pullRequestsAt(commit: string): Promise<{ pull: PullRequest; runs: number[] }[]>;
  /** It is made for polling, like `checksOn`. */
  run(id: number): Promise<WorkflowRun>;
  /** Starts every job of a run that has ended. */
  rerun(run: WorkflowRun): Promise<void>;
  cancel(id: number): Promise<void>;
}

export interface WorkflowRun {
  id: number;
  /** A run that is held has not started, and waits for a maintainer to allow that. */
  state: 'held' | 'running' | 'ended';
  reruns: number;
}

export interface NewCommit {
  branch: string;
  /** The commit that the branch must be at. */
  parent: string;
  subject: string;
  body: string;
  files: readonly NewFile[];
}

/** What a forge gives to the action's job. */
export interface Job {
  forge: JobForge;
  readTrigger(): Trigger;
  /** The commit that a checkout would give by default. */
  commit?: string;
  /** The repository that the job runs for, which is the base repository of its pull requests. */
  remote: Remote;
  /** How a chat message names a pull request, and where that leads. */
  linkTo(number: number): { name: string; url: string };
  /** The page of a file at a commit, or of one line of it. The path is a clean one, from the root. */
  fileUrl(commit: string, path: string, line?: number): string;
  /** The page that shows how two commits differ. */
  diffUrl(from: string, to: string): string;
  passCache(): PassCache;
  /** Gives the runs that earlier jobs uploaded. `gaps` say why there may be more than those. */
  uploadedRuns(): Promise<{ uploads: Upload[]; gaps: string[] }>;
}

/** What git needs in order to fetch. */
export interface Remote {
  url: string;
  serverUrl: string;
  user: string;
  /** Empty if the job has no token. */
  password: string;
}

/** What started the job. */
export type Trigger = PullRequestTrigger | QueueEntry | Push | OtherTrigger;

/** An event that holds no change to judge. */
interface OtherTrigger {
  kind: 'other';
  name: string;
  /** The run whose end started the job. These facts are the forge's, and that run cannot alter them. */
  endedRun?: { commit: string; forReview: boolean };
}

export interface PullRequestTrigger {
  kind: 'pull_request';
  pull: PullRequest;
  /** Absent when the workflow itself named the pull request. */
  activity?: Activity;
  /** The forge's own merge of the head, made when that was pushed and with the base of that time. */
  testMerge?: string;
  /** The base branch was changed by this event, or after it. */
  retargeted: boolean;
  /** The job is being run again, so `pull` is as old as its first run. */
  rerun: boolean;
}

/** A pull request's turn in a merge queue. */
export interface QueueEntry {
  kind: 'queue';
  number: number;
  /** The entry before this one in the queue, or the branch's tip. */
  base: string;
  merged: string;
}

export interface Push {
  kind: 'push';
  /** Absent for a tag. */
  branch?: string;
  defaultBranch: string;
  /** Absent when the push created the ref. */
  before?: string;
  /** Absent when the push deleted the ref. */
  after?: string;
  forced: boolean;
  sender?: string;
  /** The commits' messages, the newest first. */
  messages: string[];
}
