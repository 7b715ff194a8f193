// Whether a merge needs a pipeline, for `corrum doctor`. GitLab requires no single job.
import * as z from 'zod/mini';
import type { ForgeSettings, SettingsQuestion } from '../../core/doctor/forge-settings.js';
import type { Rest } from '../rest.js';

const projectSchema = z.object({
  default_branch: z.string(),
  only_allow_merge_if_pipeline_succeeds: z.nullish(z.boolean()),
});

export async function readSettings(
  rest: Rest,
  root: string,
  question: SettingsQuestion,
): Promise<ForgeSettings> {
  const project = await rest.read(`GET ${root}`, projectSchema);
  const isRequired = project.only_allow_merge_if_pipeline_succeeds;
  const doubt = 'GitLab does not show that setting to this token. Use that of a maintainer.';
  return {
    branch: question.branch ?? project.default_branch,
    checks: { names: isRequired ? ['*'] : [], doubt: isRequired === undefined ? doubt : undefined },
  };
}
