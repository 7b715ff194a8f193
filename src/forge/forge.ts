import type { RemoteCheck } from '../checks/kinds/kind.js';
import type { PullReview, Role } from '../core/approvals/people.js';
import type { ForgeSettings, SettingsQuestion } from '../core/doctor/forge-settings.js';
import type { PullRequest } from '../core/pull-request.js';

/**
 * The service that keeps one repository's pull requests. A method that fails throws a `CorrumError`
 * that names the cause and the cure.
 */
export interface Forge {
  /** As people say it, such as "GitLab". */
  name: string;
  /** What it does not have. Corrum warns where that matters. */
  lacks?: {
    labels?: boolean;
    expectedHead?: boolean;
    /** It tells only what a label is called now. This is the sentence that says what to do instead. */
    pastLabelNames?: string;
  };

  /** Reads the pull request as it is now. */
  pullRequest(number: number): Promise<PullRequest>;
  /** The same, and those of Corrum's own labels that it has. */
  pullRequestWithOwnLabels(number: number): Promise<{ pull: PullRequest; ownLabels: string[] }>;
  /** A merged pull request with the title and the labels that it had at that moment. */
  asMerged(pull: PullRequest): Promise<PullRequest>;
  /** Gives the numbers of the open pull requests from, or into, a branch of this repository. */
  openPullRequests(side: 'head' | 'base', branch: string): Promise<number[]>;

  /** Makes Corrum's one comment say `markdown`. It posts a new one only if `create` is set. */
  updateComment(number: number, markdown: Markdown, create: boolean): Promise<Comment | undefined>;

  addLabel(number: number, name: string): Promise<void>;
  /** It is no error if someone has removed the label already. */
  removeLabel(number: number, name: string): Promise<void>;

  /**
   * Lists the commit's checks. A run that a later one repeats is left out, and runs that only share a
   * name are all there. It is made for polling: trouble that may pass is a `TransientError`.
   */
  checksOn(commit: string): Promise<RemoteCheck[]>;

  /** Gives the branch's newest commit, or undefined if there is no such branch. */
  branchTip(branch: string): Promise<string | undefined>;
  deleteBranch(branch: string): Promise<void>;

  /** The approvals, requests for changes and dismissals, the oldest first. None from after a merge. */
  reviews(pull: PullRequest): Promise<PullReview[]>;
  /** Who last set the label, before any merge. It is as new as the last call of `reviews` or `pullRequest`. */
  labelSetter(pull: PullRequest, label: string): Promise<string | undefined>;
  /** The accounts that wrote or committed the pull request's commits. */
  contributors(number: number): Promise<string[]>;
  /** A custom role counts as the one that it is based on. */
  roleOf(login: string): Promise<Role>;
  /** Without a token for teams, `teamMembers` fails at once and makes no request. */
  readsTeams: boolean;
  /** The logins in "@org/team". It throws if the team cannot be seen. */
  teamMembers(team: string): Promise<string[]>;

  /** What guards a branch. It throws only if the repository itself cannot be read. */
  settings?(question: SettingsQuestion): Promise<ForgeSettings>;

  /** Merges `pull.head`, and gives the base's new commit. It throws if another head was merged. */
  merge(pull: PullRequest, method: string): Promise<string>;
}

/** Renders a text within the size that its destination allows. */
export type Markdown = (maxBytes: number) => string;

/** Corrum's comment on a pull request. It can hide one word, which later runs read. */
export interface Comment {
  remembered?: string;
  remember(word: string): Promise<void>;
}
