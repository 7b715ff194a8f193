// The comment is ordered as a person decides: the verdict, the next step, and then the grounds.
import type { ChecksResult } from '../../checks/result.js';
import type { GateResult, Requirement } from '../../core/result.js';
import { count, shortCommit } from '../../text/phrases.js';
import { openFindings, votesIn } from '../result-parts.js';
import { checksReason, checksSection } from './checks.js';
import {
  bullets,
  clipped,
  commandBlock,
  fileLink,
  fitted,
  hasPresetOverride,
  placeOf,
  shortList,
  warningsList,
  type Detail,
} from './detail.js';
import { sentence, type Links } from './links.js';
import { planLink, proposalDetails, proposalSection } from './proposal.js';
import { approversOf, commandsOf, nameOf, reasonOf, requirementsSection } from './requirements.js';
import { blocks, code, folded, link, prose, type Block } from './syntax.js';
import { findingsSection, votesTable } from './votes.js';

/** GitHub loads each diagram in a frame of its own, so many would slow the page down. */
const MAX_PICTURES = 3;
/** The next step keeps this room, however far the rest has to shrink. */
const STEP_ROOM = { text: 2000, command: 16_000 };

/** The pull request's comment and the job's summary. */
export function gateMarkdown(
  result: GateResult,
  maxBytes: number,
  { checks, links }: { checks?: ChecksResult; links?: Links } = {},
): string {
  const ran = checks?.checks.length || checks?.verdict === 'blocked' ? checks : undefined;
  const parts = result.verdict === 'pass' ? passed : blocked;
  return fitted(
    maxBytes,
    (detail) => [`## ${headline(result)}`, ...parts(result, detail, ran)],
    links,
  );
}

function headline(result: GateResult): string {
  if (result.verdict === 'blocked') {
    return result.enforced ? '❌ Corrum: blocked' : '⚠️ Corrum: would be blocked (not enforced)';
  }
  const isOverridden =
    having('overridden', result).length > 0 || hasPresetOverride(result.warnings);
  if (isOverridden) return '⚠️ Corrum: passed by an override';
  return result.requires_corrum ? '✅ Corrum: passed' : '✅ Corrum: passed, no review needed';
}

function having(status: Requirement['status'], { requirements }: GateResult): Requirement[] {
  return requirements.filter((requirement) => requirement.status === status);
}

function blocked(result: GateResult, detail: Detail, checks?: ChecksResult): Block[] {
  const [lead, ...others] = having('failed', result);
  const roomy = { ...detail, ...STEP_ROOM };
  const checksFailed = checks?.verdict === 'blocked';
  const checksPart =
    checks &&
    blocks('### Checks', !!lead && checksReason(checks, detail), checksSection(checks, detail));
  return [
    lead
      ? nextStep(lead, result, roomy)
      : checks && `**Next step, for ${AUTHOR}:** ${checksReason(checks, roomy)}`,
    others.length > 0 && '**After that:**',
    bullets(
      others,
      detail.items,
      (each) => `${nameOf(each.name)}: ${reasonOf(each, result, detail)}`,
    ),
    checksFailed && checksPart,
    ...grounds(result, detail),
    folded(
      detailsTitle(result, checks),
      blocks(!checksFailed && checksPart, details(result, detail, lead)),
    ),
  ];
}

const AUTHOR = 'the author or their agent';

function nextStep(lead: Requirement, result: GateResult, detail: Detail): string {
  const approvers = approversOf(lead, detail);
  const person =
    approvers || (result.next_action === 'escalate_human' ? 'a maintainer' : 'a person');
  return blocks(
    `**Next step, for ${lead.actor === 'human' ? person : AUTHOR}:** ${reasonOf(lead, result, detail)}`,
    commandsOf(lead, detail),
  );
}

function passed(result: GateResult, detail: Detail, checks?: ChecksResult): Block[] {
  const [plan] = result.proposals;
  return [
    [
      plan && result.requires_corrum && `${planLink(plan, detail)}:`,
      ...whyItPasses(result, { ...detail, text: Math.min(detail.text, 300) }),
    ]
      .filter(Boolean)
      .join(' '),
    folded(
      detailsTitle(result, checks, openFindings(votesIn(result)).length),
      blocks(
        ...grounds(result, detail),
        checks && blocks('### Checks', checksReason(checks, detail), checksSection(checks, detail)),
        '### Requirements',
        details(result, detail),
      ),
    ),
  ];
}

/** An override is never folded away. Otherwise it tells who approved, or why nobody had to. */
function whyItPasses(result: GateResult, detail: Detail): string[] {
  const [override] = having('overridden', result);
  const approvals = having('passed', result).filter(({ name }) => /^approval|^owners/.test(name));
  const reasons = (override ? [override] : approvals.slice(0, 2)).map((each) =>
    reasonOf(each, result, detail),
  );
  const presets = result.warnings.filter((warning) => hasPresetOverride([warning]));
  return [
    ...(reasons.length > 0 ? reasons : [prose(clipped(result.reason, detail.text))]),
    ...presets.map(({ message }) => prose(clipped(message, detail.text))),
  ];
}

/** What a person decides from. */
function grounds(result: GateResult, detail: Detail): Block[] {
  const { proposals, verifications = [] } = result;
  const hidden = proposals.length - detail.proposals;
  return [
    result.requires_corrum && whyReview(result, detail),
    ...proposals.slice(0, detail.proposals).map((proposal) => proposalSection(proposal, detail)),
    hidden > 0 && `Not shown: ${count(hidden, 'linked proposal')}.`,
    verifications.length > 0 && '### Votes on this diff',
    votesTable(verifications, [], detail),
    findingsSection(openFindings(votesIn(result)), detail),
    outsideScope(result, detail),
    sinceApproval(result, detail),
  ];
}

function whyReview({ reason, matched_rules: { signals } }: GateResult, detail: Detail): string {
  // The list below says more of each signal than its sentence does.
  const others = reason.replace(/It sets off the signal \w+, at .*?\.(?: (?=It|The task)|$)/g, '');
  return blocks(
    '### Why it needs review',
    shortList(
      signals,
      detail.items,
      (match) =>
        `**${match.signal}** ${placeOf(match, detail)}${prose(clipped(match.reason, detail.text))}`,
    ),
    sentence(clipped(others, detail.text), detail.links),
  );
}

function fileList(files: readonly string[], detail: Detail): string {
  return shortList(files, detail.files, (file) => fileLink({ file }, detail));
}

function outsideScope({ requirements }: GateResult, detail: Detail): Block {
  const { files = [], reason = '' } = requirements.find(({ name }) => name === 'scope') ?? {};
  if (files.length > 0)
    return blocks(`### ${count(files.length, 'file')} outside the scope`, fileList(files, detail));
  // Until a plan is approved no file is at fault, and only the reason tells of those left out.
  const [early] = /Its scope leaves out .*/.exec(reason) ?? [];
  return (
    early && blocks('### Outside the scope', sentence(clipped(early, detail.text), detail.links))
  );
}

function sinceApproval({ since_approval: since }: GateResult, detail: Detail): Block {
  if (!since) return undefined;
  const { by, commit, files } = since;
  const changed = link(`${count(files.length, 'file')} changed`, detail.links?.since(commit));
  return blocks(
    '### Since the last approval',
    `${changed} after ${code(`@${by}`)} approved ${code(shortCommit(commit))}:`,
    fileList(files, detail),
  );
}

/** It counts whatever in the fold a reader might not want to miss. */
function detailsTitle({ warnings }: GateResult, checks?: ChecksResult, findings = 0): string {
  const optional = checks?.checks.filter(
    ({ required, status }) => !required && status === 'failed',
  );
  const counts = Object.entries({
    'open finding': findings,
    'failed optional check': optional?.length ?? 0,
    warning: warnings.length,
  }).flatMap(([noun, amount]) => (amount > 0 ? count(amount, noun) : []));
  return ['Details', ...counts].join(' · ');
}

function details(result: GateResult, detail: Detail, lead?: Requirement): string {
  return blocks(
    requirementsSection(result, detail, lead),
    ...result.proposals
      .slice(0, detail.proposals)
      .map((proposal, index) => proposalDetails(proposal, detail, index < MAX_PICTURES)),
    ...(result.shared_policy ?? []).map(
      ({ source, commit }) => `Shared policy: ${code(source)}, at ${code(shortCommit(commit))}.`,
    ),
    warningsList(result.warnings, detail),
    "To get the gate's verdict on your own machine:",
    commandBlock(result.reproduce, detail),
  );
}

export function failureMarkdown(message: string): string {
  const report = blocks(
    '## ❌ Corrum: could not judge this change',
    prose(clipped(message, 2000)),
    'The change stays blocked. Mend the cause, then run the job again.',
  );
  return `${report}\n`;
}
