// What a forge tells of a repository's settings. A token may be shown only a part of them.

export interface Listing {
  names: string[];
  /** Why there may be more, as a sentence. Absent when the list is whole. */
  doubt?: string;
}

export interface SettingsQuestion {
  /** Default: the repository's default branch. */
  branch?: string;
  /** Whether to list the secrets, and those of which environments too. */
  secrets?: { environments: readonly string[] };
}

/** A part is absent where Corrum does not ask this forge about it. */
export interface ForgeSettings {
  branch: string;
  /** The commit that the branch is at. */
  tip?: string;
  /** The checks that a merge into the branch needs. A "*" stands for any text. */
  checks: Listing;
  hasMergeQueue?: boolean;
  /** The files of the workflows that a rule requires. They may be in another repository. */
  requiredWorkflows?: string[];
  owners?: {
    /** The repository belongs to a person, who may be its only maintainer. */
    isPersonal: boolean;
    isReviewRequired: boolean;
    /** Why it may be required after all. */
    doubt?: string;
    /** The lines of CODEOWNERS that the forge refuses. */
    errors: { file: string; line: number; kind: string }[];
    /** Why those could not be listed. */
    errorsDoubt?: string;
  };
  labels?: Listing;
  secrets?: {
    /** The repository's, and those that its organization shares with it. */
    common: Listing;
    environments: Map<string, Listing>;
  };
}
