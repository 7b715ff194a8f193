import { fingerprintOf } from '../records/fingerprints.js';
import type { Layout } from '../records/layout.js';
import { findPlan, type Plan } from '../records/plans/read-plan.js';
import type { Source } from '../records/plans/sources.js';
import { isRecordFault } from '../records/read-records.js';
import type { CommitTree } from '../repo/commit-tree.js';
import type { Comparison, FileChange } from '../repo/diff.js';
import { sourcesIn, touchedPlans } from './touched-plans.js';

/**
 * What binds a verification to `code`. An adopted plan stands in it by its own fingerprint and not
 * by its files, so ticking a box keeps the verification, and any other edit does not.
 */
export async function verifiedFingerprint(
  code: readonly FileChange[],
  comparison: Comparison,
  layout: Layout,
): Promise<string> {
  const { base, proposed, changes } = comparison;
  const touched = await touchedPlans(comparison, layout);
  const sources = touched.flatMap(({ adopters }) => adopters.map(({ source }) => source));
  for (const { path } of changes)
    if (layout.parse(path)?.kind === 'proposal') sources.push(...(await sourcesIn(proposed, path)));

  let files = code;
  const plans = new Map<string, FileChange>();
  for (const source of sources) {
    const [was, is] = [await planIn(base, source), await planIn(proposed, source)];
    if (!is) continue;
    files = files.filter((file) => !isPlainFileOf(file, [is.path, was?.path ?? is.path]));
    const side = (plan?: Plan): FileChange['after'] => ({
      mode: 'plan',
      id: plan?.fingerprint ?? '',
    });
    if (was?.fingerprint !== is.fingerprint)
      plans.set(source.path, { path: source.path, before: side(was), after: side(is), lines: 0 });
  }
  return fingerprintOf([...files, ...plans.values()]);
}

/** A plan that cannot be read is left to stand by its files. */
async function planIn(tree: CommitTree, { path, fingerprint }: Source): Promise<Plan | undefined> {
  try {
    return await findPlan(tree, path, fingerprint);
  } catch (thrown) {
    if (isRecordFault(thrown)) return undefined;
    throw thrown;
  }
}

/** A plan's fingerprint does not tell whether a file is executable, so such a file stays. */
function isPlainFileOf({ path, after }: FileChange, plans: readonly string[]): boolean {
  return after.mode !== '100755' && plans.some((plan) => `${path}/`.startsWith(`${plan}/`));
}
