import { distinct } from '../../collections.js';
import { listed } from '../../text/phrases.js';
import { shellCommand } from '../../text/quoting.js';
import { flagsOf } from '../approvals/flags.js';
import { isOpenQuestion, type Question } from '../approvals/people.js';
import { isStandingApproval, reviewersOf, sinceApproval } from '../approvals/reviews.js';
import { ballotsOnDiff } from '../approvals/tally.js';
import { ignoredRecordsStep, ignoredRecordsWarnings } from '../ignored-records.js';
import { presetByLabel } from '../presets.js';
import { quotedNames } from '../pull-request.js';
import { reportOn, SAME_FAMILY, votesOf } from '../report.js';
import type { GateResult, RequirementName } from '../result.js';
import { misreadExemptions } from '../scope.js';
import { nearMisses } from '../triggers.js';
import { verificationsOf } from '../verification.js';
import type { GateFacts } from './facts.js';
import { unsignedForkVotes } from './fork-votes.js';
import { ownersRequirement } from './owners.js';
import { recordsRequirement } from './records.js';
import {
  assessed,
  failed,
  ignoredFiles,
  isEnforced,
  ruled,
  type AssessedFacts,
  type Ruling,
} from './requirement.js';
import { builtInRulings, namedRules, namedRuling } from './rules.js';
import { withSkipLabel } from './skip-label.js';

type NamedRuling = Ruling & { name: RequirementName };

function rulingsOf(facts: AssessedFacts): NamedRuling[] {
  const { approval, scope, verification } = builtInRulings(facts);
  const rulings: NamedRuling[] = [
    { name: 'records', ...recordsRequirement(facts) },
    { name: 'approval', ...approval },
    { name: 'scope', ...scope },
    { name: 'verification', ...verification },
    ...namedRules(facts).map(([name, rule]): NamedRuling => ({
      name: `approvals.${name}`,
      ...namedRuling(name, rule, facts),
    })),
  ];
  if (facts.config.rules.codeowners) rulings.push({ name: 'owners', ...ownersRequirement(facts) });
  const settled = (ruling: Ruling): Ruling =>
    facts.mendedFault
      ? ruled('skipped', 'The base has no valid rules to judge by.')
      : withSkipLabel(withIgnoredRecords(ruling, facts), facts);
  return [
    { name: 'config', ...configRequirement(facts) },
    ...rulings.map((ruling) => ({ ...settled(ruling), name: ruling.name })),
  ];
}

/** What a forge should be asked next. Nothing is asked unless its answer could change a requirement. */
export function nextQuestion(given: GateFacts): Question | undefined {
  const facts = assessed(given);
  const rulings = rulingsOf(facts);
  const blocking = rulings.filter(({ status }) => status === 'failed');
  const botsVote =
    facts.linked.length > 0 && Object.values(facts.config.agents).some(({ logins }) => logins);
  const needsReviews =
    botsVote ||
    rulings.some(({ hasVeto }) => hasVeto) ||
    blocking.some(({ approvers }) => approvers?.length);
  const reviews: Question = { kind: 'reviews' };
  if (needsReviews && isOpenQuestion(facts.people, reviews)) return reviews;
  const contributors: Question = { kind: 'contributors' };
  const mayNotCount =
    !facts.config.rules.contributors_may_approve && rulings.some(({ children }) => children);
  const hasApproval =
    reviewersOf(facts.people).some(isStandingApproval) || ballotsOnDiff(facts).length > 0;
  if (mayNotCount && hasApproval && isOpenQuestion(facts.people, contributors)) return contributors;
  return blocking.flatMap(({ questions = [] }) => questions)[0];
}

export function judge(given: GateFacts): GateResult {
  const facts = assessed(given);
  const { config, pull, triggered, linked } = facts;
  const rulings = rulingsOf(facts);
  const fitting = rulings.flatMap(({ name, children }) => (children ? name : []));
  const failure = rulings.find(({ status }) => status === 'failed');
  const proposals = linked.map((plan) =>
    reportOn(plan, { ...facts, arbiter: facts.arbiterFor(plan) }),
  );
  const verifications = linked.flatMap((plan) =>
    verificationsOf(plan, facts.fingerprint, config).flatMap((ballot) =>
      votesOf(ballot, plan, config, 'reviewer'),
    ),
  );
  const since = sinceApproval(facts);

  return {
    schema_version: 1,
    verdict: failure ? 'blocked' : 'pass',
    enforced: isEnforced(config),
    requires_corrum: triggered.required || fitting.length > 0,
    reason:
      triggered.required || fitting.length === 0
        ? triggered.reason
        : `It falls under ${listed(fitting)}.`,
    matched_rules: triggered.matched,
    next_action: failure?.next ?? 'none',
    reproduce: reproduce(facts),
    ...(facts.sharedPolicy.length > 0 && { shared_policy: [...facts.sharedPolicy] }),
    requirements: rulings.map(
      ({
        name,
        status,
        reason,
        files,
        command,
        undo_command: undo,
        actor,
        approvers,
        children,
      }) => ({
        name,
        status,
        reason,
        files,
        command,
        ...(undo && { undo_command: undo }),
        actor,
        ...(approvers && { approvers }),
        ...(children && { children }),
      }),
    ),
    proposals,
    ...(verifications.length > 0 && { verifications }),
    ...(since && { since_approval: since }),
    warnings: distinct([
      ...(config.roles.allow_same_family ? [SAME_FAMILY] : []),
      ...[presetByLabel(config, pull.labels ?? [])?.warning ?? []].flat(),
      ...facts.warnings,
      ...ignoredRecordsWarnings(ignoredFiles(facts)),
      ...quotedNames(pull.description ?? '', facts.named),
      ...unsignedForkVotes(facts),
      ...(triggered.required
        ? []
        : nearMisses(
            facts.files.map(({ path }) => path),
            config,
          )),
      ...misreadExemptions(facts.ignored),
      ...facts.missingProposals.map((message) => ({ code: 'unknown_proposal', message })),
      ...facts.brokenProposals.map((broken) => ({ code: 'invalid_record', ...broken })),
      ...[...rulings, ...proposals].flatMap(({ warnings }) => warnings),
    ]),
  };
}

function configRequirement({ proposedFault, mendedFault, hasConfig }: AssessedFacts): Ruling {
  if (proposedFault) {
    return failed(`The config would be invalid after this change. ${proposedFault.message}`, {
      files: [proposedFault.file],
      command: 'corrum config validate',
    });
  }
  if (mendedFault) {
    return ruled(
      'overridden',
      `The change only mends the invalid policy of the base. ${mendedFault}`,
    );
  }
  if (hasConfig) return ruled('passed', 'The config is valid.');
  return ruled('passed', 'The base has no config, so the defaults apply.');
}

/** The plan or vote that is lacking may be on disk and ignored by git. Writing another would not help. */
function withIgnoredRecords(ruling: Ruling, facts: AssessedFacts): Ruling {
  const files = ignoredFiles(facts);
  const isForPeople = ruling.waiver === 'never' || (!!ruling.approvers && ruling.command === null);
  if (
    files.length === 0 ||
    ruling.status !== 'failed' ||
    ruling.next === 'fix_change' ||
    isForPeople
  )
    return ruling;
  const { reason, command } = ignoredRecordsStep(files);
  return { ...ruling, reason, files, command, actor: 'agent', next: 'fix_change' };
}

function reproduce(facts: GateFacts): string {
  const { base, head, trunk, target, named, pull } = facts;
  const shared = distinct([...facts.sharedPolicy, ...facts.proposedSharedPolicy]);
  const { title, labels = [], author, branch, fork } = pull;
  const { reviews = [], members = [], contributors = [], skipLabelBy } = flagsOf(facts);
  const flag = (name: string, values: readonly (string | undefined)[]): string[] =>
    values.flatMap((value) => (value ? [name, value] : []));
  return shellCommand(
    ...['corrum', 'gate', '--base', base],
    ...flag('--head', [head]),
    ...flag('--task', [title]),
    ...flag('--proposal', named),
    ...flag('--label', labels),
    ...flag('--author', [author]),
    ...flag('--branch', [branch]),
    ...(fork ? ['--fork'] : []),
    ...flag('--trunk', [trunk]),
    ...flag('--base-branch', [target]),
    ...flag('--review', reviews),
    ...flag('--member', members),
    ...flag('--contributor', contributors),
    ...flag('--skip-label-by', [skipLabelBy]),
    ...flag(
      '--shared-policy',
      shared.map(({ source, commit }) => `${source}=${commit}`),
    ),
  );
}
