// Records as the decisions see them, whatever form their files had.
import { saysNotText } from '../text/decode.js';
import type { Finding, Outcome, Severity, Vote } from './result.js';

export const RECORD_KINDS = [
  'proposal',
  'review',
  'decision',
  'verification',
  'completion',
] as const;
export type RecordKind = (typeof RECORD_KINDS)[number];

/** A record that is yet to be committed. */
export interface NewFile {
  file: string;
  text: string;
}

/** Where a record comes from: the base, the change, or a change from a fork. */
export type Origin = 'base' | 'change' | 'fork';

/** A plan that the team keeps outside the records, as a file or a folder. */
export interface PlanSource {
  /** Where it is now, which may be its format's archive. */
  path: string;
  /** The file to read first. */
  main: string;
  /** Its text files, which a reviewer reads whole. */
  files: { path: string; text: string }[];
  /** Its other files, which are fingerprinted and only named to a reviewer. */
  pictures: string[];
  /** Patterns for the files that are the plan's own, and so never count against its scope. */
  owned: string[];
}

export interface Proposal {
  id: string;
  file: string;
  origin: Origin;
  digest: string;
  title: string;
  planner?: string;
  created?: string;
  reviewers: string[];
  scope?: string[];
  /**
   * The patterns that were read from sentences, and not from a plain list of paths. Absent unless the
   * scope comes from the body.
   */
  scopeFromSentences?: string[];
  /** Several changes carry it out, so only a completion spends it. */
  multiPart?: boolean;
  /** The plans that it adopts. An edit of one changes `digest`, as an edit of the record does. */
  sources?: PlanSource[];
  /** Why one of them cannot be read, and how to mend that. */
  unreadPlan?: string;
  /** The id of the plan whose scope it widens. */
  amends?: string;
  /** The version of that plan. */
  amendsDigest?: string;
  constraints: string[];
  acceptance: string[];
  /** Why it is not ready for review. */
  draft?: 'marked' | 'unfilled';
  body: string;
  /** The whole text, which `digest` is about. */
  source: string;
}

/**
 * A review, a verification, a decision or a completion. Each is one of a numbered series, of which
 * the highest is current.
 */
export interface Statement {
  file: string;
  origin: Origin;
  sequence: number;
  digest?: string;
  recorded?: string;
  /** Why no vote or outcome can be read in it, and how to mend that. */
  unreadable?: string;
  /** Its signature was checked, and is its author's. */
  signed?: boolean;
  /** The public key that signed it. */
  key?: string;
  /** Why the signature does not count, worded as the end of a sentence. */
  signatureFault?: string;
  /** The file is malformed. A well-formed record with no vote in it is only `unreadable`. */
  invalid?: boolean;
}

export type FindingCounts = Record<Severity, number>;

/** What asking a model took, as far as its program tells. */
export interface Usage {
  input_tokens?: number;
  output_tokens?: number;
  cost_usd?: number;
}

/** A review of the plan, or a verification of the diff. */
export interface Review extends Statement {
  agent: string;
  vote?: Vote;
  /** Open findings. The front matter may count some that `findings` does not spell out. */
  counts: FindingCounts;
  findings: Finding[];
  /** The fingerprint of the diff that a verification is about, or its first digits. */
  change?: string;
  model?: string;
  /** Why it voted so, in a few sentences. */
  summary?: string;
  usage?: Usage;
  /** How many files it read with its tools. */
  filesRead?: number;
}

export interface Decision extends Statement {
  outcome?: Outcome;
  by?: string;
  /** Its reason, in a few sentences. */
  summary?: string;
}

export type Completion = Statement;

/** A proposal and all that was said about it. */
export interface ProposalRecords {
  proposal: Proposal;
  reviews: Review[];
  decisions: Decision[];
  verifications: Review[];
  completions: Completion[];
  spending?: Spending;
}

/** The base's latest change within a plan's scope, since the first vote on that plan came in. */
interface Spending {
  commit: string;
  subject: string;
  file: string;
  /** The votes and decisions that the base had by then. */
  earlier: readonly string[];
}

/** Every record but the proposal itself. */
export function statementsOf(records: ProposalRecords): Statement[] {
  const { reviews, decisions, verifications, completions } = records;
  return [...reviews, ...decisions, ...verifications, ...completions];
}

/** The records whose bytes are not text. */
export function misencoded(records: ProposalRecords): Statement[] {
  return statementsOf(records).filter(({ unreadable }) => saysNotText(unreadable));
}

/** Ids are the same in any letter case, as file names are on most laptops. */
export function idKey(id: string): string {
  return id.normalize().toLowerCase();
}
