import { summary } from '@actions/core';
import { COMMENT_BYTES, keepComment } from '../github/comment.js';
import { keepLabels } from '../github/labels.js';
import type { Thread } from './context.js';
import { orWarn } from './log.js';

/** GitHub drops a summary of over 1 MiB whole. */
const SUMMARY_BYTES = 1_000_000;

export interface Report {
  markdown: (maxBytes: number) => string;
  comment: boolean;
  /** Absent when labels are switched off. */
  labels?: string[];
  /** When false, only what an earlier run left is replaced. */
  create: boolean;
}

/** These only report, so none can fail the job or keep the others from being written. */
export async function publish(report: Report, thread: Thread | undefined): Promise<void> {
  const { markdown, comment, labels } = report;
  await orWarn('The job summary was not written.', () =>
    summary.addRaw(markdown(SUMMARY_BYTES)).write(),
  );
  if (!thread) return;
  const { client, number } = thread;
  if (labels) {
    await orWarn('The labels were not updated.', () => keepLabels(client, number, labels, report));
  }
  if (comment) {
    await orWarn('The comment was not updated.', () =>
      keepComment(client, number, markdown(COMMENT_BYTES), report),
    );
  }
}
