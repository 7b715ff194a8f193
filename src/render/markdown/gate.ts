import type { GateResult, Warning } from '../../core/result.js';
import { count } from '../../text/phrases.js';
import { bullets, clipped, commandBlock, fitted, type Detail } from './detail.js';
import { proposalMarkdown } from './proposal.js';
import { remedy, requirementsTable } from './requirements.js';
import { blocks, code, folded, prose } from './syntax.js';

/** Each picture is a frame that the browser loads. */
const MAX_PICTURES = 3;

/** The pull request's comment and the job's summary. */
export function gateMarkdown(result: GateResult, maxBytes: number): string {
  return fitted(maxBytes, (detail) => {
    const { verdict, requirements, proposals, warnings } = result;
    const ruled = requirementsTable(requirements, detail);
    const reproduce = commandBlock(result.reproduce, detail);
    const routine = verdict === 'pass' && !result.requires_corrum && !isOverridden(result);
    const hidden = proposals.length - detail.proposals;
    const report = blocks(
      `## ${headline(result)}`,
      (result.requires_corrum ? '**Review is required.** ' : '') +
        prose(clipped(result.reason, detail.text)),
      !routine && ruled,
      ...requirements.map((requirement) => remedy(requirement, detail)),
      ...proposals
        .slice(0, detail.proposals)
        .map((proposal, index) => proposalMarkdown(proposal, detail, index < MAX_PICTURES)),
      hidden > 0 && `Not shown: ${count(hidden, 'linked proposal')}.`,
      warnings.length > 0 && '### Warnings',
      bullets(warnings, detail.items, (warning) => warningLine(warning, detail)),
      routine
        ? folded('Details', blocks(ruled, reproduce))
        : folded('Get this verdict on your own machine', reproduce),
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

function isOverridden({ requirements }: GateResult): boolean {
  return requirements.some(({ status }) => status === 'overridden');
}

function warningLine({ message, file, line }: Warning, detail: Detail): string {
  const place = file ? `${code(clipped(line ? `${file}:${line}` : file, detail.text))}: ` : '';
  return place + prose(clipped(message, detail.text));
}
