import { summary } from '@actions/core';
import { COMMENT_BYTES, keepComment, type Comment } from '../github/comment.js';
import { keepLabels } from '../github/labels.js';
import type { Thread } from './context.js';
import { orWarn } from './log.js';

/** GitHub drops a summary of over 1 MiB whole. */
const SUMMARY_BYTES = 1_000_000;

interface Report {
  markdown: (maxBytes: number) => string;
  comment: boolean;
  /** Absent when labels are switched off. */
  labels?: string[];
  /** When false, only what an earlier run left is replaced. */
  create: boolean;
}

/** These only report, so none can fail the job or keep the others from being written. Gives the comment. */
export async function publish(
  report: Report,
  thread: Thread | undefined,
): Promise<Comment | undefined> {
  const { markdown, comment, labels } = report;
  await orWarn('The job summary was not written.', () =>
    summary.addRaw(markdown(SUMMARY_BYTES)).write(),
  );
  if (!thread) return undefined;
  const { client, number } = thread;
  if (labels) {
    await orWarn('The labels were not updated.', () => keepLabels(client, number, labels, report));
  }
  if (!comment) return undefined;
  return orWarn('The comment was not updated.', () =>
    keepComment(client, number, markdown(COMMENT_BYTES), report),
  );
}
