import type { Assessment } from './status.js';

export const INTENTS_FILE = '.orchestration/active_intents.yaml';
export const LEDGER_FILE = '.orchestration/agent_trace.jsonl';
export const MAX_LEDGER_BYTES = 256 * 1024 * 1024;
export const MAP_FILE = '.orchestration/intent_map.md';
export const LESSONS_FILE = '.orchestration/AGENT.md';
/** Tells git to merge the ledger by keeping both sides' lines. */
export const ATTRIBUTES_FILE = '.orchestration/.gitattributes';

/** What Corrum writes as work goes on. It is no part of any scope or fingerprint. */
export function isBookkeeping(path: string): boolean {
  return path === LEDGER_FILE || path === MAP_FILE || path === ATTRIBUTES_FILE;
}

/** A piece of work with its bounds: a proposal, or an entry of the intents file. */
export interface Intent {
  id: string;
  title: string;
  /** Where it is written. */
  file: string;
  /** It is in lower case, with "_" between words. The intents file may give any status, or none. */
  status: string | null;
  scope: string[] | null;
  constraints: string[];
  acceptance: string[];
}

/** A proposal as an intent. Its scope takes in what approved amendments add. */
export function intentOf({ records: { proposal }, status, amendments = [] }: Assessment): Intent {
  const { id, title, file, constraints, acceptance } = proposal;
  const added = amendments.flatMap(
    ({ usable, records }) => (usable && records.proposal.scope) || [],
  );
  const scope = proposal.scope ? [...proposal.scope, ...added] : null;
  return { id, title, file, status, scope, constraints, acceptance };
}
