import type { PassCache } from '../checks/cache.js';
import type { Activity, PullRequest } from '../core/pull-request.js';
import type { Upload } from '../stats/runs.js';
import type { Forge } from './forge.js';

/** What a forge gives to a job that runs in its CI. */
export interface Job {
  forge: Forge;
  readTrigger(): Trigger;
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
