import type { Severity, Vote, VoteReport } from '../../core/result.js';
import { count } from '../../text/phrases.js';
import type { OpenFinding } from '../result-parts.js';
import { clipped, fileLink, remainder, shortList, type Detail } from './detail.js';
import { urlOf } from './links.js';
import { blocks, code, link, prose, table } from './syntax.js';

const ICONS: Record<Vote, string> = { APPROVE: '✅', REVISE: '✏️', REJECT: '❌' };
const RANKS: Record<Severity, number> = { critical: 0, high: 1, medium: 2, low: 3 };

/** `awaited` are those who are yet to vote, each with a role. */
export function votesTable(
  votes: readonly VoteReport[],
  awaited: readonly Pick<VoteReport, 'agent' | 'role'>[],
  detail: Detail,
): string {
  const rows = [
    ...votes.map((vote) => [voterCell(vote, detail), voteCell(vote), reasonCell(vote, detail)]),
    ...awaited.map((voter) => [voterCell(voter, detail), '⏳&nbsp;none&nbsp;yet', '']),
  ];
  const shown = rows.slice(0, detail.items);
  return blocks(
    shown.length > 0 && table(['Reviewer', 'Vote', 'Reason'], shown),
    remainder(rows.length, shown.length),
  );
}

/** A vote that was cast on the forge has no file to link to. */
function voterCell(
  { agent = '', role, file = '', model }: Partial<VoteReport>,
  detail: Detail,
): string {
  const name = link(prose(agent), detail.links?.has(file) ? urlOf(file, detail.links) : undefined);
  const seat = role === 'reviewer' ? '' : ` (${role ?? ''})`;
  return name + seat + (model ? `<br>${code(clipped(model, 60))}` : '');
}

function voteCell({ vote, counts_as: weight }: VoteReport): string {
  if (!vote) return '⚠️&nbsp;unreadable';
  if (weight === vote) return `${ICONS[vote]}&nbsp;${vote}`;
  return weight ? `${ICONS[weight]}&nbsp;${weight}, not ~~${vote}~~` : `~~${vote}~~`;
}

/** Corrum's note is in bold, so that no reviewer's words can pass for it. */
function reasonCell({ cause, summary }: VoteReport, { text }: Detail): string {
  const note = cause && `**${prose(clipped(cause, text))}**`;
  return [note, summary && prose(clipped(summary, text))].filter(Boolean).join('<br>');
}

export function findingsSection(findings: readonly OpenFinding[], detail: Detail): string {
  const describe = ({ agent, severity, message, file, line }: OpenFinding): string => {
    const place = file ? `, ${fileLink({ file, line }, detail)}` : '';
    return `**${severity}** (${prose(agent)}${place}): ${prose(clipped(message, detail.text))}`;
  };
  const gravestFirst = findings.toSorted(
    (one, other) => RANKS[one.severity] - RANKS[other.severity],
  );
  return blocks(
    findings.length > 0 && `### ${count(findings.length, 'open finding')}`,
    shortList(gravestFirst, detail.items, describe),
  );
}
