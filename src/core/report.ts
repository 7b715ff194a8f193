import type { Config } from '../config/schema.js';
import { count, listed, quoted } from '../text/phrases.js';
import { summaryOf } from '../text/summary.js';
import type { Proposal, Review } from './records.js';
import type { ProposalReport, VoteReport, Warning } from './result.js';
import { isAgent, sharesFamily } from './roles.js';
import type { Assessment } from './status.js';
import { awaitedArbiter, nextStep, type Step, type StepContext } from './steps.js';
import { blockingFindings, versionsIn, type Ballot } from './votes.js';

/** An assessment as users see it. */
export function reportOn(assessment: Assessment, context: StepContext): ProposalReport {
  const { proposal } = assessment.records;
  return {
    ...outlineOf(assessment, context),
    summary: summaryOfPlan(proposal),
    sources: proposal.sources?.map(({ main }) => main) ?? [],
    ...nextStep(assessment, context),
    warnings: [...warningsOf(assessment, context.config)],
  };
}

function summaryOfPlan({ body, sources: [source] = [] }: Proposal): string {
  const adopted = source?.files.find(({ path }) => path === source.main);
  return summaryOf(adopted?.text ?? body);
}

/** A report without its advice and the plan's text, which a listing would only throw away. */
export type Outline = Omit<ProposalReport, keyof Step | 'warnings' | 'summary' | 'sources'>;

export function outlineOf(assessment: Assessment, { config, arbiter }: StepContext): Outline {
  const { records, panel } = assessment;
  const { proposal } = records;
  return {
    proposal_id: proposal.id,
    title: proposal.title,
    file: proposal.file,
    status: assessment.status,
    reason: assessment.reason,
    created_at: proposal.created ?? null,
    planner: assessment.planner,
    reviewers: panel.members,
    arbiter: panel.ruling?.agent ?? awaitedArbiter(assessment, arbiter) ?? null,
    votes: assessment.ballots.flatMap((ballot) => votesOf(ballot, assessment, config)),
    iterations: Math.max(1, versionsIn(records.reviews.filter(({ vote }) => vote))),
    scope: proposal.scope ?? null,
    ...(proposal.amends && { amends: proposal.amends }),
    digest: proposal.digest,
    next_action: assessment.next,
  };
}

export const SAME_FAMILY: Warning = {
  code: 'same_family',
  message: "roles.allow_same_family is on: a reviewer may be of the planner's own model family.",
};

/** Reports the record that counts and, if a newer one does not count, that one with the reason. */
export function votesOf(
  ballot: Ballot,
  assessment: Assessment,
  config: Config,
  role = roleOf(ballot.agent, assessment),
): VoteReport[] {
  const { agent, counted, current } = ballot;
  const entry = (review: Review, weighs: boolean, cause?: string): VoteReport => ({
    agent,
    vote: review.vote ?? null,
    counts_as: (weighs ? ballot.vote : undefined) ?? null,
    role,
    ...(cause && { cause }),
    recorded_at: review.recorded ?? null,
    file: review.file,
    ...(review.model && { model: review.model }),
    ...(review.summary && { summary: review.summary }),
    findings: review.findings,
  });

  const votes: VoteReport[] = [];
  if (counted && role === 'adviser') {
    const related = sharesFamily(config, agent, assessment.planner);
    const why = related ? "is of the planner's model family" : 'is not on the panel';
    votes.push(entry(counted, false, `It is advice: ${agent} ${why}.`));
  } else if (counted) {
    const open = counted.vote === 'APPROVE' ? blockingFindings(counted, config) : undefined;
    votes.push(entry(counted, true, open && `It counts as REVISE: it has ${open}.`));
  }
  if (current !== counted) votes.push(entry(current, false, ballot.cause));
  return votes;
}

function roleOf(agent: string, { panel }: Assessment): VoteReport['role'] {
  if (panel.members.includes(agent)) return 'reviewer';
  const arbitrates = panel.ruling ? panel.ruling.agent === agent : panel.arbiters.includes(agent);
  return arbitrates ? 'arbiter' : 'adviser';
}

export function* warningsOf(assessment: Assessment, config: Config): Generator<Warning> {
  const { ballots, decision, panel, planner, records } = assessment;
  if (config.roles.allow_same_family) yield SAME_FAMILY;
  yield* proseScopeWarnings(records.proposal, config);

  for (const { agent, vote, counted, current, cause = '' } of ballots) {
    if (!isAgent(config, agent))
      yield { code: 'unknown_agent', message: cause, file: current.file };
    else if (current.unreadable) yield { code: 'no_vote', message: cause, file: current.file };
    if (!counted || roleOf(agent, assessment) === 'adviser') continue;
    if (!counted.digest) yield noDigest(counted.file);
    if (vote === 'APPROVE' && counted.counts.high > 0) {
      const message = `${agent} approved with ${count(counted.counts.high, 'open high finding')}.`;
      yield { code: 'high_findings', message, file: counted.file };
    }
  }

  if (decision?.cause) {
    const message = `This decision does not count. ${decision.cause}`;
    yield { code: 'decision_ignored', message, file: decision.current.file };
  } else if (decision?.counted?.outcome === 'approved' && !decision.counted.digest) {
    yield noDigest(decision.counted.file);
  }

  if (panel.arbiters.some((arbiter) => sharesFamily(config, arbiter, planner))) {
    const message = "The planner's own model family arbitrates, since nobody else is eligible.";
    yield { code: 'planner_arbitrates', message, file: records.proposal.file };
  }
}

const MOST_LISTED = 20;

const grantsNothing = (scope: readonly string[]): boolean =>
  scope.every((one) => one.startsWith('!'));

/** Whether the scope is the body's, and may not be what its author meant. */
export function isUnclearScope({ scope = [], scopeFromSentences: read }: Proposal): boolean {
  return !!read && (read.length > 0 || grantsNothing(scope));
}

function proseScopeWarnings(proposal: Proposal, { rules }: Config): Warning[] {
  if (!isUnclearScope(proposal)) return [];
  const { scope = [], scopeFromSentences: read = [], file } = proposal;
  const [doubt, cure] = rules.prose_scope === 'list' ? listAdvice(read) : sentenceAdvice(read);
  const sentences = [
    read.length > 0 && doubt,
    grantsNothing(scope) && 'Its scope grants no path, so it covers nothing.',
    cure,
  ];
  return [{ code: 'prose_scope', message: sentences.filter(Boolean).join(' '), file }];
}

const quotedList = (patterns: readonly string[]): string =>
  listed(
    patterns.map((pattern) => quoted(pattern)),
    MOST_LISTED,
  );

function sentenceAdvice(read: readonly string[]): [string, string] {
  return [
    `This was read from sentences of its scope: ${quotedList(read)}.`,
    'To be exact, list the patterns under "scope" in the front matter, with "!" before an exclusion.',
  ];
}

function listAdvice(exclusions: readonly string[]): [string, string] {
  const paths = exclusions.map((pattern) => pattern.slice(1));
  const [example = 'src/auth/**'] = paths;
  return [
    `Its scope names ${quotedList(paths)} outside a plain list of paths, so that is excluded.`,
    `Only the first list directly under "## Scope" grants, and only its items that hold nothing but paths. Write "- \`${example}\`" there to grant a path, or "- \`!${example}\`" to exclude it, and name it nowhere else in the section.`,
  ];
}

export function noDigest(file: string): Warning {
  const message = 'It has no digest, so it counts whichever version its author read.';
  return { code: 'no_digest', message, file };
}
