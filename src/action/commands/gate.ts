import { isDeepStrictEqual } from 'node:util';
import { setOutput } from '@actions/core';
import type { ChecksResult } from '../../checks/result.js';
import { gateWithChecks } from '../../commands/gate.js';
import { labelsFor } from '../../core/labels.js';
import { overallResult, passesJob } from '../../core/overall.js';
import type { GateResult } from '../../core/result.js';
import { gateMarkdown } from '../../render/markdown/gate.js';
import { linksOf } from '../../render/markdown/links.js';
import { gateText } from '../../render/terminal/gate.js';
import { PLAIN } from '../../render/terminal/lines.js';
import { annotateResults } from '../annotations.js';
import { findChange, type FetchedChange } from '../change.js';
import { openContext, type Context } from '../context.js';
import { annotate, log, orWarn } from '../log.js';
import { notify } from '../notify.js';
import { packPolicy } from '../packed.js';
import { lookAgain, publish, setOutputs, writeSummary } from '../publish.js';
import { runChecks, selectedChecks } from './check.js';

/** How many edits of the pull request one run catches up with. */
const MAX_EDITS = 2;

type Verdict = Awaited<ReturnType<typeof gateWithChecks>> & { change: FetchedChange };

/** The checks run even when the gate blocks, so that one run shows all there is to mend. */
export function allCommand(context: Context): Promise<boolean> {
  return gateCommand(context, { withChecks: true });
}

export async function gateCommand(context: Context, { withChecks = false } = {}): Promise<boolean> {
  const verdict = await judge(context);
  const { change, result, plan } = verdict;
  log(gateText(result, PLAIN));
  const checked = withChecks && plan ? await runChecks(context, change, plan) : undefined;
  const checks = checked?.result;
  const overall = overallResult(result, plan, checks);

  const json = { ...result, checks };
  setOutputs(overall, { matrix: plan?.groups ?? [], json, run: checked?.state });
  setOutput('shared-policy', packPolicy(verdict.sharedFiles ?? []));
  // In warn mode the gate's own failures stay warnings, even beside a check that blocks.
  annotateResults({ ...overall, enforced: result.enforced }, checks);
  const links = linksOf(context, verdict.change, verdict.sides);
  await writeSummary((maxBytes) => gateMarkdown(overall, maxBytes, { checks, links }));
  await orWarn('The comment and labels were not updated.', () => report(context, verdict, checks));
  return passesJob(overall);
}

async function judge(context: Context): Promise<Verdict> {
  const { checkout } = context;
  const change = await findChange(context);
  const judged = await checkout.withHistory(change, () =>
    gateWithChecks(checkout.location, { ...change, ...selectedChecks() }),
  );
  return { ...judged, change };
}

/** Writes the comment, labels and notice, which all runs share, unless the verdict is outdated. */
async function report(
  context: Context,
  verdict: Verdict,
  checks?: ChecksResult,
  edits = 0,
): Promise<void> {
  const { change, result, config, plan } = verdict;
  const look = await lookAgain(context);
  // A label that another workflow sets starts no run, so this one cannot leave an edit to the next.
  if (look.news === 'edited' && edits < MAX_EDITS) {
    const edited = await openContext(context, context.checkout);
    const again = await judge(edited);
    const sameChecks = again.change.head === change.head && isDeepStrictEqual(again.plan, plan);
    if (!checks || sameChecks) return report(edited, again, checks, edits + 1);
  }
  if (look.news) {
    annotate(
      'notice',
      'The pull request has changed, so a newer run keeps the comment and labels.',
    );
    return;
  }
  const overall = overallResult(result, plan, checks);
  const links = linksOf(context, verdict.change, verdict.sides);
  const shown = {
    markdown: (maxBytes: number) => gateMarkdown(overall, maxBytes, { checks, links }),
    comment: config.github.comment,
    labels: config.github.labels ? labelsFor(overall) : undefined,
    create: true,
  };
  const comment = await publish(shown, context, look);
  if (config.github.request_reviews) await requestReviews(context, result);
  await notify(context, change.pull, { result: overall, config }, comment);
}

/** A role is nobody to ask, and a draft is not ready for anyone. */
async function requestReviews(
  { forge, trigger, reportsOn }: Context,
  result: GateResult,
): Promise<void> {
  if (reportsOn === undefined || trigger.kind !== 'pull_request' || trigger.pull.state !== 'open')
    return;
  const waiting = result.requirements.flatMap(({ approvers = [] }) => approvers);
  const who = [...new Set(waiting.filter((name) => name.startsWith('@')))];
  if (who.length > 0)
    await orWarn('No review was requested.', () => forge.requestReviews(reportsOn, who));
}
