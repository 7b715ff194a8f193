import { asksForUpgrade, saysNotText } from '../../text/decode.js';
import { count, listed } from '../../text/phrases.js';
import { LEDGER_FILE } from '../intent.js';
import { misencoded, statementsOf, type Statement } from '../records.js';
import type { Assessment } from '../status.js';
import { askFor, UPGRADE_COMMAND } from '../steps.js';
import { unsignedForkVotes } from './fork-votes.js';
import { failed, ruled, type AssessedFacts, type Ruling } from './requirement.js';
import { undoNote, undoStep } from './undo.js';

export function recordsRequirement(facts: AssessedFacts): Ruling {
  return (
    rewrittenHistory(facts) ??
    rewrittenLedger(facts) ??
    misencodedRecords(facts) ??
    brokenAdditions(facts) ??
    forkVotes(facts) ??
    facts.linked.map((linked) => unseenEdit(linked, facts)).find(Boolean) ??
    ruled('passed', 'No record on the base is removed or rewritten.')
  );
}

function rewrittenHistory(facts: AssessedFacts): Ruling | undefined {
  const files = facts.rewrittenRecords;
  if (files.length === 0) return undefined;
  return failed(
    `The change removes or edits ${count(files.length, 'record')} of the base: ${listed(files, 3)}. Restore what was there; a new record can supersede it. ${undoNote(facts)}`,
    { files, ...undoStep(facts, files) },
  );
}

function rewrittenLedger(facts: AssessedFacts): Ruling | undefined {
  const lost = facts.lostLedgerLines;
  if (lost === 0) return undefined;
  const files = [LEDGER_FILE];
  return failed(
    `The change drops or alters ${count(lost, 'line')} of ${LEDGER_FILE}, which may only grow. Put them back. The lines that the change adds will stay. ${undoNote(facts)}`,
    { files, ...undoStep(facts, files) },
  );
}

/** Those of the base count too: one of them may object to this very diff. */
function misencodedRecords({ brokenProposals, proposals }: AssessedFacts): Ruling | undefined {
  const found = [
    ...brokenProposals.filter(({ message }) => saysNotText(message)),
    ...proposals
      .flatMap(misencoded)
      .map(({ file, unreadable = '' }) => ({ file, message: `${file}: ${unreadable}` })),
  ];
  const files = found.map(({ file }) => file);
  const curable = found.find(({ message }) => asksForUpgrade(message));
  if (curable) return failed(curable.message, { files, command: UPGRADE_COMMAND });
  return found[0] && failed(found[0].message, { files, actor: 'human', next: 'escalate_human' });
}

/** Once merged, a broken record could never be mended. */
function brokenAdditions({
  brokenProposals,
  proposals,
  touchedRecords,
}: AssessedFacts): Ruling | undefined {
  const broken = [
    ...brokenProposals,
    ...proposals
      .flatMap(statementsOf)
      .filter(({ invalid }) => invalid)
      .map(({ file, unreadable = '' }) => ({ file, message: `${file}: ${unreadable}` })),
  ].filter(({ file }) => touchedRecords.has(file));
  const [first] = broken;
  return first && failed(first.message, { files: broken.map(({ file }) => file) });
}

function forkVotes(facts: AssessedFacts): Ruling | undefined {
  if (facts.config.rules.fork_approvals !== 'block') return undefined;
  const files = unsignedForkVotes(facts).flatMap(({ file }) => file ?? []);
  if (files.length === 0) return undefined;
  return failed(
    `A fork adds ${count(files.length, 'unsigned vote')}, which would count once merged: ${listed(files, 3)}. Take that out of the change, and ask a maintainer for approval. ${undoNote(facts)}`,
    { files, ...undoStep(facts, files) },
  );
}

/** An approval with no digest never goes stale, so after an edit it would cover an unread plan. */
export function unseenEdit(linked: Assessment, facts: AssessedFacts): Ruling | undefined {
  const { proposal } = linked.records;
  if (!facts.touchedRecords.has(proposal.file)) return undefined;
  const isBlind = (record?: Statement): boolean => record?.origin === 'base' && !record.digest;
  const edited = `The change edits ${proposal.file}, while an approval on the base has no digest and would go on counting`;

  const decision = linked.decision?.counted;
  if (decision?.outcome === 'approved' && isBlind(decision)) {
    const reason = `${edited}: ${decision.file}. Undo the edit and write a new proposal. ${undoNote(facts)}`;
    return failed(reason, {
      files: [proposal.file, decision.file],
      ...undoStep(facts, [proposal.file]),
    });
  }
  const voters = [...linked.panel.members, linked.panel.ruling?.agent];
  const blind = linked.ballots.find(
    ({ agent, vote, counted }) => vote === 'APPROVE' && voters.includes(agent) && isBlind(counted),
  );
  if (!blind) return undefined;
  const { command, actor, instructions } = askFor([blind.agent], proposal, facts);
  return failed(`${edited}: ${blind.current.file}. ${instructions}`, {
    files: [proposal.file, blind.current.file],
    next: facts.pull.fork ? 'escalate_human' : 'request_review',
    command,
    actor,
  });
}
