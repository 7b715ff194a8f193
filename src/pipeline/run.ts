// The whole job in GitLab CI, Gitea Actions or Bitbucket Pipelines: find the change, judge it, report.
import type { ChecksResult, Progress } from '../checks/result.js';
import { check } from '../commands/check.js';
import { gateWithChecks } from '../commands/gate.js';
import { pipelineChange, requireHeadCheckedOut } from '../commands/pipeline-change.js';
import { labelsFor } from '../core/labels.js';
import { overallResult, passesJob } from '../core/overall.js';
import type { PullRequest } from '../core/pull-request.js';
import type { GateResult, Warning } from '../core/result.js';
import { CorrumError, toCorrumError } from '../errors.js';
import type { Pipeline } from '../forge/pipeline.js';
import type { Location } from '../project/location.js';
import { gateMarkdown } from '../render/markdown/gate.js';
import { linksOf } from '../render/markdown/links.js';
import { outcomeOf } from './outcome.js';
import { publish, publishFailure } from './publish.js';

export interface PipelineResult {
  gate: GateResult;
  /** The gate's result, which is also blocked if a required check failed. */
  overall: GateResult;
  checks?: ChecksResult;
  passed: boolean;
}

interface Options {
  /** False leaves the checks to other jobs. */
  checks: boolean;
  progress?: Progress;
}

export async function runPipeline(
  location: Location,
  pipeline: Pipeline,
  options: Options,
): Promise<PipelineResult> {
  const { pull, warnings } = await readPull(pipeline).catch(async (thrown: unknown) => {
    await publishFailure(pipeline, thrown);
    throw thrown;
  });
  if (pull.state === 'merged')
    throw new CorrumError('wrong_status', `#${pull.number} is merged, so it is not judged again.`);
  try {
    const result = await judgeAndPublish(location, pipeline, pull, options);
    for (const each of [result.gate, result.overall]) each.warnings.unshift(...warnings);
    return result;
  } catch (thrown) {
    await publishFailure(pipeline, thrown, pull);
    throw thrown;
  }
}

async function readPull({
  forge,
  number,
  pullInVariables,
}: Pipeline): Promise<{ pull: PullRequest; warnings: Warning[] }> {
  try {
    return { pull: await forge.pullRequest(number), warnings: [] };
  } catch (thrown) {
    if (!pullInVariables) throw thrown;
    const message = `The title, description and labels are those of the pipeline's start, and the author is unknown. ${toCorrumError(thrown).message}`;
    return { pull: pullInVariables(), warnings: [{ code: 'forge_limit', message }] };
  }
}

/** The checks run even when the gate blocks, so that one run shows all there is to mend. */
async function judgeAndPublish(
  location: Location,
  pipeline: Pipeline,
  live: PullRequest,
  options: Options,
): Promise<PipelineResult> {
  const change = await pipelineChange(location, pipeline, live);
  const judged = await gateWithChecks(location, change);
  const { result, config, plan, sides, sharedFiles: files } = judged;

  let checks: ChecksResult | undefined;
  if (options.checks && plan && plan.groups.length > 0) {
    await requireHeadCheckedOut(location, change.head);
    // A runner may keep its git directory from one change to the next, so no earlier pass is believed.
    const fresh = { cache: false, resume: false, progress: options.progress } as const;
    const remoteChecks = (): ReturnType<Pipeline['forge']['checksOn']> =>
      pipeline.forge.checksOn(change.head);
    checks = (
      await check({ ...location, shared: { files } }, { ...change, ...fresh, remoteChecks })
    ).result;
  }
  const overall = overallResult(result, plan, checks);
  const links = linksOf(pipeline, change, sides);
  const unshown = await publish(pipeline, change.pull, {
    outcome: outcomeOf(
      change.head,
      { ...overall, enforced: result.enforced },
      passesJob(overall),
      checks,
    ),
    markdown: config.github.comment
      ? (maxBytes) => gateMarkdown(overall, maxBytes, { checks, links })
      : undefined,
    labels: config.github.labels ? labelsFor(overall) : undefined,
    create: true,
  });
  return {
    gate: { ...result, warnings: [...result.warnings, ...unshown] },
    overall: { ...overall, warnings: [...overall.warnings, ...unshown] },
    checks,
    passed: passesJob(overall),
  };
}
