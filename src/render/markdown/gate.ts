import type { ChecksResult } from '../../checks/result.js';
import type { GateResult } from '../../core/result.js';
import { count } from '../../text/phrases.js';
import { checksSection } from './checks.js';
import { clipped, commandBlock, fitted } from './detail.js';
import { proposalMarkdown } from './proposal.js';
import { remedy, requirementsTable } from './requirements.js';
import { blocks, folded, prose } from './syntax.js';
import { hasPresetOverride, warningsList } from './warnings.js';

/** Each picture is a frame that the browser loads. */
const MAX_PICTURES = 3;

/** The pull request's comment and the job's summary. */
export function gateMarkdown(result: GateResult, maxBytes: number, checks?: ChecksResult): string {
  return fitted(maxBytes, (detail) => {
    const { requirements, proposals, warnings } = result;
    const ruled = requirementsTable(requirements, detail);
    const reproduce = commandBlock(result.reproduce, detail);
    const routine =
      !result.requires_corrum &&
      requirements.every(({ status }) => status === 'passed' || status === 'skipped');
    const hidden = proposals.length - detail.proposals;
    const report = blocks(
      `## ${headline(result)}`,
      (result.requires_corrum ? '**Review is required.** ' : '') +
        prose(clipped(result.reason, detail.text)),
      !routine && ruled,
      ...requirements.map((requirement) => remedy(requirement, detail)),
      !!checks?.checks.length && blocks('### Checks', checksSection(checks, detail)),
      ...proposals
        .slice(0, detail.proposals)
        .map((proposal, index) => proposalMarkdown(proposal, detail, index < MAX_PICTURES)),
      hidden > 0 && `Not shown: ${count(hidden, 'linked proposal')}.`,
      warningsList(warnings, detail),
      routine
        ? folded('Details', blocks(ruled, reproduce))
        : folded(
            `Get ${checks?.checks.length ? "the gate's" : 'this'} verdict on your own machine`,
            reproduce,
          ),
    );
    return `${report}\n`;
  });
}

function headline(result: GateResult): string {
  if (result.verdict === 'blocked') {
    return result.enforced ? '❌ Corrum: blocked' : '⚠️ Corrum: would be blocked (not enforced)';
  }
  if (isOverridden(result)) return '⚠️ Corrum: passed by an override';
  return result.requires_corrum ? '✅ Corrum: passed' : '✅ Corrum: passed, no review needed';
}

function isOverridden({ requirements, warnings }: GateResult): boolean {
  return requirements.some(({ status }) => status === 'overridden') || hasPresetOverride(warnings);
}
