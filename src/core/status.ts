import type { Config } from '../config/schema.js';
import { count, listed, quoted, shortCommit } from '../text/phrases.js';
import { shellCommand } from '../text/quoting.js';
import type { Writer } from './approvals/writers.js';
import { staysEscalated, versionsObjectedTo } from './escalation.js';
import { seatPanel, type Panel } from './panel.js';
import {
  misencoded,
  type Completion,
  type Decision,
  type ProposalRecords,
  type Statement,
} from './records.js';
import type { NextAction, Status, Vote } from './result.js';
import { familyOf, isProgram } from './roles.js';
import { distrust, staleness, standingOf, type Standing } from './trust.js';
import { ballotsOf, isObjection, type Ballot } from './votes.js';

/** One row of the status table in docs/records.md. */
interface Row {
  status: Status;
  next: NextAction;
  reason: string;
}

export interface Assessment extends Row {
  records: ProposalRecords;
  planner: string;
  /** The families that wrote the change, beside the planner's. Only the gate knows of any. */
  writers: readonly string[];
  panel: Panel;
  ballots: Ballot[];
  decision?: Standing<Decision>;
  /** The completion that made it `implemented`. */
  completion?: Completion;
  /** It can let a change through: it is approved, or this very change completes it. */
  usable: boolean;
  /** A decision approves what the votes alone do not. */
  overridden: boolean;
  /** A change on the base has used up its approval, and nobody has voted since. */
  isSpent?: boolean;
  /** The proposals that widen its scope, whatever became of them. */
  amendments?: readonly Assessment[];
  /** The plan that it amends. */
  plan?: Assessment;
  /** It is an approved amendment, and the next step is its plan's. */
  awaitsPlan?: boolean;
  /** It amends a plan that is gone, or has been edited since. */
  hasLapsed?: boolean;
}

/**
 * Assesses a proposal with the families that wrote the change taken off its panel. An author can
 * claim any family in a commit, so a reviewer whom nobody replaces must still approve.
 */
export function assessWith(
  writers: readonly Writer[],
  records: ProposalRecords,
  config: Config,
): Assessment {
  const plain = assess(records, config);
  if (writers.length === 0 || config.roles.allow_same_family) return plain;
  const strict = assess(
    records,
    config,
    writers.map(({ family }) => family),
  );
  if (strict.usable) {
    const hasShrunk = strict.panel.members.length < plain.panel.members.length;
    return hasShrunk && !plain.usable ? plain : strict;
  }
  const seated = [...plain.panel.members, ...plain.panel.arbiters];
  const causes = writers.flatMap(({ family, evidence }) => {
    const agent = seated.find((name) => familyOf(config, name) === family);
    return agent ? `${agent} cannot approve, since its family wrote the change: ${evidence}.` : [];
  });
  return { ...strict, reason: [strict.reason, ...causes].join(' ') };
}

/**
 * The planner and the named reviewers must be configured agents. Once a merged change has spent an
 * approval, only the votes and decisions that came after that change count.
 */
export function assess(
  records: ProposalRecords,
  config: Config,
  writers: readonly string[] = [],
): Assessment {
  const { spending, ...all } = records;
  const whole = assessRecords(all, config, writers);
  if (!spending || whole.completion?.origin === 'base') return whole;
  const part = (isEarlier: boolean): ProposalRecords => {
    const belongs = ({ file }: Statement): boolean => spending.earlier.includes(file) === isEarlier;
    return {
      ...all,
      reviews: all.reviews.filter(belongs),
      decisions: all.decisions.filter(belongs),
    };
  };
  if (!assessRecords(part(true), config, []).usable) return whole;

  const later = part(false);
  const renewed = assessRecords(later, config, writers);
  const spent = `It was spent by commit ${shortCommit(spending.commit)}, ${quoted(spending.subject, 60)}, which changed ${spending.file}.`;
  if (renewed.usable) return renewed;
  if (later.reviews.length + later.decisions.length > 0)
    return { ...renewed, reason: `${spent} ${renewed.reason}` };
  const { members } = renewed.panel;
  const about = ['--proposal', records.proposal.id];
  const ways = members.map((agent) =>
    isProgram(config, agent)
      ? ` "${shellCommand('corrum', 'review', ...about)}" asks for that.`
      : ` Once ${agent} has voted, run "${shellCommand('corrum', 'add-review', ...about, '--agent', agent, '--vote', 'VOTE')}".`,
  );
  const renewal = `If that was other work, or more is to come, a fresh approval by ${listed(members) || 'a maintainer'} renews it.${[...new Set(ways)].join('')}`;
  return {
    ...renewed,
    ...row('implemented', 'none', `${spent} ${renewal}`),
    records,
    isSpent: true,
  };
}

function assessRecords(
  records: ProposalRecords,
  config: Config,
  writers: readonly string[],
): Assessment {
  const { proposal } = records;
  const planner = proposal.planner ?? config.roles.default_planner;
  const whyStale = (record: Statement): string | undefined =>
    staleness(record, proposal.digest, config, proposal.sources);
  const ballots = ballotsOf(records.reviews, config, whyStale);
  const panel = seatPanel(config, planner, proposal.reviewers, ballots, writers);
  const approves = (record: Decision): boolean => record.outcome === 'approved';
  const decision = standingOf(
    records.decisions,
    (record) => distrust(record, config) ?? (approves(record) ? whyStale(record) : undefined),
    approves,
  );

  const facts = { records, planner, writers, panel, ballots, decision };
  const voted = byVotes(facts, config);
  const decided = byDecision(decision);
  const open = byEncoding(records) ?? byAdoptedPlan(records, decided) ?? decided ?? voted;
  const approved = open.status === 'approved';
  const landed = records.completions.find(({ origin }) => origin === 'base');
  const completion = landed ?? (approved ? records.completions.find(closes) : undefined);
  const done: Row = {
    status: 'implemented',
    next: 'none',
    reason: landed ? 'It is completed.' : `${open.reason} It is completed.`,
  };
  return {
    completion,
    usable: approved && !landed,
    overridden: approved && voted.status !== 'approved',
    ...facts,
    ...(completion ? done : open),
  };
}

/** A completion has no signature: it only ever narrows what a proposal covers. */
function closes({ unreadable, origin }: Completion): boolean {
  return !unreadable && origin !== 'fork';
}

function row(status: Status, next: NextAction, reason: string): Row {
  return { status, next, reason };
}

/** A record that is not text may hold any objection, so no other record speaks in its place. */
function byEncoding(records: ProposalRecords): Row | undefined {
  const [first] = misencoded(records);
  return first && row('escalated', 'escalate_human', `${first.file}: ${first.unreadable ?? ''}`);
}

/** Nobody can approve a plan that cannot be read, though a maintainer can close it. */
function byAdoptedPlan({ proposal }: ProposalRecords, decided?: Row): Row | undefined {
  if (!proposal.unreadPlan || (decided && decided.status !== 'approved')) return undefined;
  return row(
    'draft',
    'create_proposal',
    `The plan that it adopts cannot be read. ${proposal.unreadPlan}`,
  );
}

function byDecision(decision: Standing<Decision> | undefined): Row | undefined {
  const { outcome, by = 'a maintainer' } = decision?.counted ?? {};
  if (outcome) {
    const next = outcome === 'approved' ? 'implement' : 'none';
    return row(outcome, next, `It was ${outcome} by a decision of ${by}.`);
  }
  // It may be a rejection, so the votes cannot speak in its place.
  if (decision?.current.unreadable) {
    return row(
      'escalated',
      'escalate_human',
      `Its decision cannot be read. ${decision.cause ?? ''}`,
    );
  }
  return undefined;
}

function byVotes(
  facts: Pick<Assessment, 'records' | 'planner' | 'panel' | 'ballots'>,
  config: Config,
): Row {
  const { records, planner, panel, ballots } = facts;
  const whoVoted = (vote: Vote | undefined): string =>
    listed(panel.members.filter((agent) => ballots.find((b) => b.agent === agent)?.vote === vote));

  if (records.proposal.draft) {
    const why = records.proposal.draft === 'marked' ? 'is marked as a draft' : 'holds no plan yet';
    return row('draft', 'create_proposal', `It ${why}.`);
  }
  if (panel.members.length === 0) {
    const why = `No reviewer is independent of its planner, ${planner}.`;
    return row('escalated', 'escalate_human', why);
  }

  const vote = panel.ruling?.vote ?? panel.tally;
  const voters = (side: Vote): string =>
    panel.ruling ? `the arbiter, ${panel.ruling.agent}` : whoVoted(side);
  const versions = versionsObjectedTo(records, planner, config);
  const atLimit = versions >= config.rules.max_iterations;
  // A REVISE or a REJECT that counts leads to a person anyway, and says more about why.
  if (atLimit && !isObjection(vote) && staysEscalated(records, planner, config)) {
    const why = `${count(versions, 'version')} drew objections, which reached the limit. No edit or later vote lifts that, only a maintainer's decision.`;
    return row('escalated', 'escalate_human', why);
  }
  switch (vote) {
    case 'REVISE': {
      const asked = `A revision was asked for by ${voters(vote)}.`;
      const last = `${asked} ${count(versions, 'version')} drew objections, which is the limit.`;
      return atLimit
        ? row('escalated', 'escalate_human', last)
        : row('revision', 'revise_proposal', asked);
    }
    case 'incomplete':
      return row(
        'pending_review',
        'request_review',
        `It needs the vote of ${whoVoted(undefined)}.`,
      );
    case 'APPROVE':
      return row('approved', 'implement', `It was approved by ${voters(vote)}.`);
    case 'REJECT':
      return row('rejected', 'escalate_human', `It was rejected by ${voters(vote)}.`);
    case 'split': {
      const split = `The panel is split: ${whoVoted('APPROVE')} for, ${whoVoted('REJECT')} against.`;
      return panel.arbiters.length > 0
        ? row('disputed', 'invoke_arbiter', split)
        : row('escalated', 'escalate_human', `${split} No arbiter is eligible.`);
    }
  }
}
