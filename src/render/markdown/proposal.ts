import type { ProposalReport, Status } from '../../core/result.js';
import { listed } from '../../text/phrases.js';
import { clipped, fileLink, remainder, type Detail } from './detail.js';
import { urlOf } from './links.js';
import { blocks, code, codeBlock, link, prose } from './syntax.js';
import { votesTable } from './votes.js';

/** The plan's title, linked to the plan where its authors keep it. */
export function planLink({ title, file, sources }: ProposalReport, { links }: Detail): string {
  return link(prose(clipped(title, 200)), urlOf(sources[0] ?? file, links));
}

export function proposalSection(proposal: ProposalReport, detail: Detail): string {
  const { status, planner, summary, amends, scope, votes } = proposal;
  const facts = [
    `**${STATUS_NAMES[status]}**`,
    `planned by ${prose(planner)}`,
    amends && `amends ${code(amends)}`,
    scope?.length && `scope ${listed(scope.map(code), 3)}`,
  ];
  return blocks(
    `### ${amends ? 'Amendment' : 'Plan'}: ${planLink(proposal, detail)}`,
    summary !== '' && `> ${prose(clipped(summary, detail.text))}`,
    facts.filter(Boolean).join(' · '),
    votesTable(votes, awaitedVoters(proposal), detail),
  );
}

function awaitedVoters({
  votes,
  reviewers,
  arbiter,
}: ProposalReport): Parameters<typeof votesTable>[1] {
  return [
    ...reviewers.map((agent) => ({ agent, role: 'reviewer' as const })),
    ...(arbiter ? [{ agent: arbiter, role: 'arbiter' as const }] : []),
  ].filter(({ agent }) => !votes.some((vote) => vote.agent === agent));
}

/** The plan's record, its whole scope, and its place in the lifecycle. */
export function proposalDetails(proposal: ProposalReport, detail: Detail, drawn: boolean): string {
  const { file, scope, status } = proposal;
  const patterns = scope?.slice(0, detail.items).map(code).join(', ');
  const scopeText = scope && [patterns, remainder(scope.length, detail.items)].join(' ').trim();
  return blocks(
    `The record is ${fileLink({ file }, detail)}.${scopeText ? ` Scope: ${scopeText}` : ''}`,
    drawn && lifecycle(status),
  );
}

const STATUS_NAMES: Record<Status, string> = {
  draft: 'Draft',
  pending_review: 'In review',
  revision: 'Needs revision',
  disputed: 'With the arbiter',
  escalated: 'Needs a maintainer',
  approved: 'Approved',
  rejected: 'Rejected',
  deferred: 'Deferred',
  implemented: 'Implemented',
};

const GREEN = '#1a7f37';
const AMBER = '#9a6700';
const COLOURS: Partial<Record<Status, string>> = {
  approved: GREEN,
  implemented: GREEN,
  rejected: '#cf222e',
};

/** A diagram of a proposal's usual steps with its status marked. It holds no user's text. */
function lifecycle(status: Status): string {
  const node = (each: Status): string => `${each}([${STATUS_NAMES[each]}])`;
  const usual: Status[] = ['draft', 'pending_review', 'approved', 'implemented'];
  const arrow = status === 'revision' ? '<-->' : '-->';
  const colour = COLOURS[status] ?? AMBER;
  return codeBlock('mermaid', [
    'flowchart LR',
    `  ${usual.map(node).join(' --> ')}`,
    ...(usual.includes(status) ? [] : [`  pending_review ${arrow} ${node(status)}`]),
    `  style ${status} fill:${colour},stroke:${colour},color:#fff`,
  ]);
}
