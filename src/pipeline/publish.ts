// What a run leaves on the forge. It only reports, so none of it can change the job's result.
import { BLOCKED_LABEL } from '../core/labels.js';
import { whatChanged } from '../core/merge.js';
import { isOpen, type PullRequest } from '../core/pull-request.js';
import type { Warning } from '../core/result.js';
import { toCorrumError } from '../errors.js';
import type { Markdown } from '../forge/forge.js';
import { setLabels } from '../forge/labels.js';
import type { Outcome, Pipeline } from '../forge/pipeline.js';
import { failureMarkdown } from '../render/markdown/gate.js';
import { failureOutcome } from './outcome.js';

interface Report {
  outcome: Outcome;
  /** Each of these two is absent where the config switches it off. */
  markdown?: Markdown;
  labels?: string[];
  /** When false, only what an earlier run left is replaced. */
  create: boolean;
}

/** Gives a warning for each thing that could not be written. Without `judged`, only the outcome is shown. */
export async function publish(
  pipeline: Pipeline,
  judged: PullRequest | undefined,
  report: Report,
): Promise<Warning[]> {
  const { forge, number, readOnly } = pipeline;
  const { outcome, markdown, create } = report;
  const wanted = forge.lacks?.labels ? undefined : report.labels;
  const messages: string[] = [];
  const orWarn = <T>(loss: string, step: () => Promise<T>): Promise<T | undefined> =>
    step().catch(
      (thrown: unknown) => void messages.push(`${loss} ${toCorrumError(thrown).message}`),
    );
  const warnings = (): Warning[] => messages.map((message) => ({ code: 'not_published', message }));

  await orWarn(`The result is not shown on ${forge.name}.`, () => pipeline.show(outcome));
  if (!judged || !(markdown ?? wanted)) return warnings();
  if (readOnly) return [...warnings(), { code: 'forge_limit', message: readOnly }];

  // Runs overlap, and an older one may end last. So each looks again just before it writes.
  const now = await orWarn('The comment and labels were not updated.', () =>
    forge.pullRequestWithOwnLabels(number),
  );
  if (!now || !isOpen(now.pull)) return warnings();
  const changed = whatChanged(judged, now.pull);
  if (changed) {
    messages.push(`${changed} So the comment and labels are left to a newer run.`);
    return warnings();
  }
  if (wanted) {
    const labels = { present: now.ownLabels, wanted };
    await orWarn('The labels were not updated.', () => setLabels(forge, number, labels, create));
  }
  if (markdown)
    await orWarn('The comment was not updated.', () =>
      forge.updateComment(number, markdown, create),
    );
  return warnings();
}

/** No verdict was reached, and nothing that an earlier run wrote may go on saying "pass". */
export async function publishFailure(
  pipeline: Pipeline,
  thrown: unknown,
  live?: PullRequest,
): Promise<void> {
  const { message } = toCorrumError(thrown);
  const current = live?.head.startsWith(pipeline.commit) ? live : undefined;
  await publish(pipeline, current, {
    outcome: failureOutcome(current?.head ?? pipeline.commit, message),
    markdown: () => failureMarkdown(message),
    labels: [BLOCKED_LABEL],
    // The config, which could not be consulted, may switch the comment and labels off.
    create: false,
  });
}
