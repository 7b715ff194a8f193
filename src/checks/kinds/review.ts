import { diffEvidence } from '../../agents/evidence.js';
import { askOpinion } from '../../agents/opinion.js';
import { SEVERITIES } from '../../core/result.js';
import { isProgram } from '../../core/roles.js';
import { listed } from '../../text/phrases.js';
import type { PlannedCheck } from '../plan.js';
import { waitForGitHub } from './github.js';
import type { RunCheck, CheckOutcome, CheckContext } from './kind.js';
import { judge } from './threshold.js';

/** An agent reads the diff, with no plan beside it. */
export const reviewDiff: RunCheck = async (check, context) => {
  if (context.codeOf(context.change.changes).length === 0)
    return { passed: true, message: 'No code changed.' };
  if (!context.keyless) return askAgent(check, context);
  if (check.wait_for) return waitForGitHub(check, context);
  const message = `This job has no model key, so no agent can be asked here. Let review.yml run this check with the keys, and add wait_for = ["NAME OF THAT JOB'S CHECK"] to [checks.${check.name}] in the base's config: it then waits here for that job.`;
  return { passed: false, message };
};

async function askAgent(check: PlannedCheck, context: CheckContext): Promise<CheckOutcome> {
  const { repository, config, change, signal } = context;
  const { timeout_seconds: seconds, severity } = check;
  const name =
    check.agent?.toLowerCase() ??
    config.roles.default_reviewers.find((reviewer) => isProgram(config, reviewer));
  if (!name) {
    const message = `No default reviewer is a program. Set agent in [checks.${check.name}].`;
    return { passed: false, message };
  }

  const { attachments, ...gaps } = await diffEvidence(
    repository,
    { ...change, changes: context.codeOf(change.changes) },
    config,
    config.review.max_prompt_bytes,
  );
  const overdue = AbortSignal.timeout(Math.ceil(seconds * 1000));
  const stop = AbortSignal.any([signal, overdue]);
  const code = { repository, tree: change.to, beside: change.from };
  const opinion = await askOpinion(
    context.agentOf(name),
    'diff',
    { attachments, gaps, code },
    stop,
    SEVERITIES.slice(0, SEVERITIES.indexOf(severity) + 1),
  );
  if (typeof opinion === 'string') {
    const cause = overdue.aborted
      ? `It timed out after ${seconds} s. Try again, or raise timeout_seconds.`
      : opinion;
    const message = `No answer from ${name}. ${cause}`;
    return { passed: false, timedOut: overdue.aborted, message };
  }

  const { vote, summary, findings } = opinion;
  if (vote !== 'APPROVE' && findings.length === 0) {
    const message = `${name} voted ${vote} and listed no finding. Answer its reasons, and run this again.`;
    return { passed: false, message, log: summary };
  }
  const judged = judge(findings, severity, `Mend what ${name} found, and run this again.`);
  const unseen =
    gaps.omitted.length > 0
      ? ` Not shown to ${name}, being too large or not text: ${listed(gaps.omitted)}.`
      : '';
  return { ...judged, message: judged.message + unseen, log: summary };
}
