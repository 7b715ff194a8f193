import type { Agent } from '../../agents/agent.js';
import type { Config } from '../../config/schema.js';
import type { Finding } from '../../core/result.js';
import type { FileChange } from '../../repo/diff.js';
import type { Repository } from '../../repo/repository.js';
import type { PlannedCheck } from '../plan.js';

/** A check run or a commit status on the host, of the commit under test. */
export interface RemoteCheck {
  name: string;
  /** `pending` until it ends; `success` is the only pass. Any other is the host's word for it. */
  state: string;
  /** The id of the workflow run that it is a job of. */
  workflowRun?: string;
  /** Equal for the runs of one workflow for one event and branch. Absent where that is not known. */
  startedBy?: string;
}

/** What a check runs in. */
export interface CheckContext {
  repository: Repository;
  /** For the programs that it starts. */
  env: NodeJS.ProcessEnv;
  signal: AbortSignal;
  /** The trees before and after the change, and what differs. */
  change: { from: string; to: string; changes: readonly FileChange[] };
  /** Filters Corrum's own records out of the changes. */
  codeOf: (changes: readonly FileChange[]) => FileChange[];
  /** The config of the base. */
  config: Config;
  /** It throws for an agent that may not be asked. */
  agentOf: (name: string) => Agent;
  /** True in a job that has no model keys, where no agent can be asked. */
  keyless: boolean;
  /** Fetches the latest result of each check on the forge. Absent where there is no forge. */
  remoteChecks?: () => Promise<RemoteCheck[]>;
}

export interface CheckOutcome {
  passed: boolean;
  /** One or two sentences. For a failure: the cause, and the way past it. */
  message: string;
  log?: string;
  findings?: Finding[];
  timedOut?: boolean;
}

/** Runs one check, within its timeout. A throw counts as its failure. */
export type RunCheck = (check: PlannedCheck, context: CheckContext) => Promise<CheckOutcome>;
