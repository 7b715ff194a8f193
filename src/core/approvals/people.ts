// What a forge tells about people: their reviews, their roles and their teams.

/** From the lowest to the highest. A rule that names a role also takes every higher one. */
export const ROLES = ['none', 'read', 'triage', 'write', 'maintain', 'admin'] as const;
export type Role = (typeof ROLES)[number];

export const REVIEW_STATES = ['approved', 'changes_requested', 'dismissed'] as const;

/** A review on the forge. One that was dismissed is told twice: as it was given, then as dismissed. */
export interface PullReview {
  login: string;
  state: (typeof REVIEW_STATES)[number];
  /** The head that its author saw. Absent when that cannot be established. */
  commit?: string;
  /** Why there is no `commit`, as a sentence. */
  doubt?: string;
  /** Who dismissed it. Absent for a dismissal that is taken as rightful. */
  by?: string;
}

/** All that is known of the people around a pull request. Logins and teams are in lower case. */
export interface People {
  /** Oldest first. */
  reviews: readonly PullReview[];
  /** Why the reviews could not be read. */
  reviewsUnknown?: string;
  roles: ReadonlyMap<string, Role>;
  /** The logins in each "@org/team". */
  teams: ReadonlyMap<string, readonly string[]>;
  /** The logins and teams that could not be looked up, each with the cause. */
  unknown: ReadonlyMap<string, string>;
  skipLabelBy?: string;
  /** Who wrote or committed one of the commits. */
  contributors: readonly string[];
  contributorsUnknown?: string;
  /**
   * The questions that a forge has been asked so far. Any other is still open. Absent where the facts
   * come as flags: then a login has no role and no team but those that are given.
   */
  asked?: readonly Question[];
}

export const NOBODY: People = {
  reviews: [],
  contributors: [],
  roles: new Map(),
  teams: new Map(),
  unknown: new Map(),
};

/** `about` is a login, a team or a label. */
export interface Question {
  kind: 'reviews' | 'contributors' | 'role' | 'team' | 'label';
  about?: string;
}

export function isOpenQuestion({ asked }: People, { kind, about }: Question): boolean {
  return !!asked && !asked.some((other) => other.kind === kind && other.about === about);
}
