// What a run leaves behind: the step's outputs, the job's summary, the labels and the comment.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setOutput, summary } from '@actions/core';
import type { RoutineState } from '../checks/state.js';
import { BLOCKED_LABEL } from '../core/labels.js';
import { whatChanged } from '../core/merge.js';
import { isOpen, type PullRequest } from '../core/pull-request.js';
import type { GateResult } from '../core/result.js';
import { toCorrumError } from '../errors.js';
import type { Comment, Markdown } from '../forge/forge.js';
import { setLabels } from '../forge/labels.js';
import { failureMarkdown } from '../render/markdown/gate.js';
import type { Command, Context } from './context.js';
import { jobFolder } from './job-folder.js';
import { annotate, orWarn } from './log.js';

/** GitHub drops a summary of over 1 MiB whole. */
const SUMMARY_BYTES = 1_000_000;

/** The checks alone say nothing of review or proposals, and a merged pull request gets no verdict. */
type Outcome = Pick<GateResult, 'next_action'> &
  Partial<Pick<GateResult, 'verdict' | 'requires_corrum' | 'proposals'>>;

interface Details {
  matrix: readonly string[];
  json: object;
  run?: RoutineState;
}

interface Report {
  markdown: Markdown;
  comment: boolean;
  /** Absent when labels are switched off. */
  labels?: string[];
  /** When false, only what an earlier run left is replaced. */
  create: boolean;
}

/** The pull request just before a run writes to it. */
interface LastLook {
  /** What has happened since it was judged. It has moved on after a push, a merge or its closing. */
  news?: 'edited' | 'moved on';
  /** Absent if it was not read. */
  ownLabels?: string[];
}

export function setOutputs(outcome: Outcome, { matrix, json, run }: Details): void {
  setOutput('verdict', outcome.verdict);
  setOutput('requires-corrum', outcome.requires_corrum);
  setOutput('next-action', outcome.next_action);
  const ids = outcome.proposals?.map((proposal) => proposal.proposal_id);
  setOutput('proposals', ids);
  setOutput('matrix', matrix);
  const folder = jobFolder();
  if (run) writeJson(folder, 'run.json', run);
  setOutput('json-file', writeJson(folder, 'result.json', json));
}

/** A report has no verdict, and no page if it failed. */
export function setReportOutputs(json: object, html?: string): void {
  const folder = jobFolder();
  setOutput('json-file', writeJson(folder, 'result.json', json));
  if (html !== undefined) setOutput('html-file', write(folder, 'index.html', html));
}

/** Results go in files, since outputs are limited to 1 MB. */
function writeJson(folder: string, name: string, value: object): string {
  return write(folder, name, `${JSON.stringify(value, null, 2)}\n`);
}

function write(folder: string, name: string, text: string): string {
  const file = join(folder, name);
  writeFileSync(file, text);
  return file;
}

export async function writeSummary(markdown: Markdown): Promise<void> {
  await orWarn('The job summary was not written.', () =>
    summary.addRaw(markdown(SUMMARY_BYTES)).write(),
  );
}

/**
 * Runs for one pull request overlap, and an older one may end last. So each reads the pull request
 * again just before it writes. If that fails, the comment is still worth trying.
 */
export async function lookAgain({ forge, trigger, reportsOn }: Context): Promise<LastLook> {
  if (reportsOn === undefined || trigger.kind !== 'pull_request') return {};
  const now = await orWarn('The labels were not updated.', () =>
    forge.pullRequestWithOwnLabels(reportsOn),
  );
  return now ? { news: newsSince(trigger.pull, now.pull), ownLabels: now.ownLabels } : {};
}

function newsSince(judged: PullRequest, now: PullRequest): LastLook['news'] {
  if (!isOpen(now) || now.head !== judged.head) return 'moved on';
  return whatChanged(judged, now) === undefined ? undefined : 'edited';
}

/** These only report, so neither can fail the job or keep the other from being written. */
export async function publish(
  { markdown, comment, labels, create }: Report,
  { forge, reportsOn: number }: Context,
  { ownLabels: present }: LastLook,
): Promise<Comment | undefined> {
  if (number === undefined) return undefined;
  if (labels && present) {
    await orWarn('The labels were not updated.', () =>
      setLabels(forge, number, { present, wanted: labels }, create),
    );
  }
  if (!comment) return undefined;
  return orWarn('The comment was not updated.', () =>
    forge.updateComment(number, markdown, create),
  );
}

/** No verdict was reached, and nothing that an earlier run wrote may go on saying "pass". */
export async function publishFailure(thrown: unknown, context?: Context): Promise<void> {
  const { code, message, place } = toCorrumError(thrown);
  annotate('error', message, { title: 'Corrum could not judge this change', ...place });
  await orWarn('The outputs were not set.', () => {
    setOutputs(
      { verdict: 'blocked', requires_corrum: true, next_action: 'escalate_human', proposals: [] },
      { matrix: [], json: { error: { code, message } } },
    );
  });
  const markdown = (): string => failureMarkdown(message);
  await writeSummary(markdown);
  if (!context) return;
  const look = await lookAgain(context);
  // An edit may start no other run, so it does not excuse this one from replacing an old pass.
  if (look.news === 'moved on') return;
  // The config, which could not be consulted, may switch the comment and labels off: create neither.
  await publish({ markdown, comment: true, labels: [BLOCKED_LABEL], create: false }, context, look);
}

/** For a command that judges no open change, so that not even its failure speaks of a verdict. */
export function withoutVerdict(command: Command, task: string): Command {
  return (context) =>
    command(context).catch((thrown: unknown) => {
      const { code, message, place } = toCorrumError(thrown);
      annotate('error', message, { title: `Corrum could not ${task}`, ...place });
      setReportOutputs({ error: { code, message } });
      return false;
    });
}
