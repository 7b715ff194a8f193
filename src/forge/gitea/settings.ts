// The protection of a branch, for `corrum doctor`. Whoever can read the branch is shown this much.
import * as z from 'zod/mini';
import type { ForgeSettings, SettingsQuestion } from '../../core/doctor/forge-settings.js';
import type { Rest } from '../rest.js';
import { encodedPath, objectId } from '../shapes.js';

const repositorySchema = z.object({ default_branch: z.string() });
const branchSchema = z.object({
  commit: z.object({ id: objectId }),
  enable_status_check: z.boolean(),
  status_check_contexts: z.nullish(z.array(z.string())),
});

export async function readSettings(
  rest: Rest,
  root: string,
  question: SettingsQuestion,
): Promise<ForgeSettings> {
  const branch =
    question.branch ?? (await rest.read(`GET ${root}`, repositorySchema)).default_branch;
  const read = await rest.read(`GET ${root}/branches/${encodedPath(branch)}`, branchSchema);
  const names = read.enable_status_check ? (read.status_check_contexts ?? []) : [];
  // Gitea's patterns have more signs than "*", and what an empty list means depends on its version.
  const isPlain = names.length > 0 && !names.some((name) => /[?[{\\]/.test(name));
  const doubt = "Compare its name with the patterns in the branch's protection.";
  return {
    branch,
    tip: read.commit.id,
    checks: { names, doubt: read.enable_status_check && !isPlain ? doubt : undefined },
  };
}
