// The parts of a result that several of its renderings show.
import type { CheckReport, ChecksResult } from '../checks/result.js';
import type { Finding, GateResult, VoteReport } from '../core/result.js';

/** The setup command, if there is one, and then the checks. */
export function stepsOf({ setup, checks }: ChecksResult): CheckReport[] {
  return setup ? [setup, ...checks] : checks;
}

/** The votes on the diff, and then those on its plans. */
export function votesIn({ proposals, verifications = [] }: GateResult): VoteReport[] {
  return [...verifications, ...proposals.flatMap(({ votes }) => votes)];
}

export type OpenFinding = Finding & { agent: string };

/** Only the votes that count have any. A stale vote's are about a version that has changed since. */
export function openFindings(votes: readonly VoteReport[]): OpenFinding[] {
  return votes
    .filter((vote) => vote.counts_as)
    .flatMap(({ agent, findings }) => findings.map((finding) => ({ agent, ...finding })));
}
