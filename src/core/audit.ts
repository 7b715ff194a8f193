// What a verdict on a past merge comes to. Field names are the public JSON contract.
import { BUILT_IN_RULE } from '../text/approvers.js';
import { hasKey } from '../text/ssh-keys.js';
import type { GateFacts } from './gate/facts.js';
import { assessed, type AssessedFacts } from './gate/requirement.js';
import { judge } from './gate/verdict.js';
import { sameLabel } from './labels.js';
import type { Statement } from './records.js';
import type { GateResult, Requirement, RequirementName } from './result.js';

export const AUDIT_STATUSES = ['approved', 'not_required', 'overridden', 'unapproved'] as const;
export type AuditStatus = (typeof AUDIT_STATUSES)[number];

export interface Override {
  requirement: RequirementName;
  /** A `repair` mends an invalid policy, and nobody has to approve it. */
  how: 'decision' | 'label' | 'repair';
  by: string | null;
  /** The decision's reason. A label has none, so the pull request's description stands in. */
  why: string;
  /** What the change lacked. */
  lacked: string;
}

export interface Judgement {
  status: AuditStatus;
  reason: string;
  /** The rules that fitted. The built-in one is `approvals.risky`. */
  rules: string[];
  proposals: string[];
  approved_by: string[];
  overrides: Override[];
  /** The policy files that it changed. */
  policy_changes: string[];
}

/** `summary` is the start of the pull request's description. */
export function judgementOf(given: GateFacts, summary: string): Judgement {
  const facts = assessed(given);
  const result = judge(given);
  const { requirements, verdict } = result;
  const overrides = verdict === 'pass' ? overridesIn(result, facts, summary) : [];
  const approvers = whoApproved(result, facts);
  const failure = requirements.find(({ status }) => status === 'failed');
  const isApproved = result.requires_corrum && approvers.length > 0;
  const passed = overrides.length > 0 ? 'overridden' : isApproved ? 'approved' : 'not_required';
  const unenforced = result.enforced ? '' : 'The gate was not enforced. ';
  return {
    status: failure ? 'unapproved' : passed,
    reason: failure ? `${unenforced}${whatItLacked(failure)}` : result.reason,
    rules: [
      ...(facts.triggered.required ? [`approvals.${BUILT_IN_RULE}`] : []),
      ...requirements.flatMap(({ name, children }) =>
        children && name !== 'approval' ? name : [],
      ),
    ],
    proposals: result.proposals.map(({ proposal_id: id }) => id),
    approved_by: result.requires_corrum ? approvers : [],
    overrides,
    policy_changes: result.matched_rules.policy_files,
  };
}

/** How the sentences start that tell the way past a block. */
// prettier-ignore
const ADVICE_OPENINGS = [
  'Add', 'Adopt', 'Ask', 'Commit and', 'Edit', 'Fetch', 'Have someone', 'If the work needs', 'Mend',
  'Or undo', 'Propose', 'Put them', 'Rename', 'Restore', 'Run', 'Split', 'Stop here',
  'Take that', 'Undo', 'Widen', 'Write',
];
/** Advice runs to the end of the reason, or to the "Or:" that starts the reason of another route. */
const ADVICE = new RegExp(`(?<=\\.) (?:${ADVICE_OPENINGS.join('|')})[ ,].*?(?= Or: |$)`, 'gs');

/** The reason without its advice, which is of no use once the change is merged. */
function whatItLacked({ reason }: Requirement): string {
  return reason.replace(ADVICE, '');
}

/** Below a rule are its routes, and below each route the approvals that were held against it. */
function whoApproved(result: GateResult, { linked }: AssessedFacts): string[] {
  const holds = ({ status }: { status: string }): boolean => status === 'passed';
  const ofDiff = result.requirements
    .flatMap(({ children = [] }) => children.filter(holds))
    .flatMap(({ children = [] }) => children.filter(holds))
    .map(({ name }) => name);
  const usable = linked.filter((plan) => plan.usable);
  const votes = result.proposals
    .filter(({ proposal_id: id }) => usable.some(({ records }) => records.proposal.id === id))
    .flatMap((plan) => plan.votes)
    .concat(usable.length > 0 ? (result.verifications ?? []) : [])
    .filter(({ counts_as: vote, role }) => vote === 'APPROVE' && role !== 'adviser');
  return [...new Set([...ofDiff, ...votes.map(({ agent }) => agent)])];
}

function overridesIn(result: GateResult, facts: AssessedFacts, summary: string): Override[] {
  const overridden = result.requirements.filter(({ status }) => status === 'overridden');
  if (overridden.length === 0) return [];
  const { pull, people, linked } = facts;
  const failures = failuresWithoutSkipLabel(facts);
  const decisions = linked.flatMap((plan) =>
    plan.usable && plan.overridden ? (plan.decision?.counted ?? []) : [],
  );
  return overridden.flatMap(({ name: requirement, reason }): Override[] => {
    if (requirement === 'config') {
      const lacked = facts.mendedFault ?? reason;
      return [{ requirement, how: 'repair', by: pull.author ?? null, why: summary, lacked }];
    }
    const failure = failures.find(({ name }) => name === requirement);
    if (failure || decisions.length === 0) {
      const lacked = failure ? whatItLacked(failure) : reason;
      return [{ requirement, how: 'label', by: people.skipLabelBy ?? null, why: summary, lacked }];
    }
    const lacked = 'The votes alone did not approve the plan.';
    return decisions.map(({ by = null, summary: why = '' }) => {
      return { requirement, how: 'decision', by, why, lacked };
    });
  });
}

function failuresWithoutSkipLabel(facts: GateFacts): Requirement[] {
  const { config, pull } = facts;
  const labels = pull.labels?.filter((label) => !sameLabel(label, config.github.skip_label));
  const { requirements } = judge({ ...facts, pull: { ...pull, labels } });
  return requirements.filter(({ status }) => status === 'failed');
}

/** Those of the `revoked` keys without whose signatures the change would not have passed. */
export function revokedKeysUnder(facts: GateFacts, revoked: readonly string[]): string[] {
  const used = new Set<string>();
  const voided = <T extends Statement>(record: T): T => {
    if (record.key === undefined || !hasKey(revoked, record.key)) return record;
    used.add(record.key);
    return { ...record, signed: false };
  };
  const proposals = facts.proposals.map((records) => ({
    ...records,
    reviews: records.reviews.map(voided),
    decisions: records.decisions.map(voided),
    verifications: records.verifications.map(voided),
  }));
  const isLost =
    used.size > 0 &&
    judge(facts).verdict === 'pass' &&
    judge({ ...facts, proposals }).verdict !== 'pass';
  return isLost ? [...used] : [];
}
