// The `sources` of a proposal, which name the plans that it adopts.
import type { Proposal } from '../../core/records.js';
import { CorrumError } from '../../errors.js';
import { quoted } from '../../text/phrases.js';
import { digestOf, isFingerprint } from '../fingerprints.js';
import { isTable, type Document } from '../front-matter.js';
import { findPlan, type Plan, type PlanTree } from './read-plan.js';

const MAX_SOURCES = 10;

/** A plan as it was when it was adopted. */
export interface Source {
  path: string;
  fingerprint: string;
}

/** A `sources` with no fingerprint in it is its author's own key, such as a list of links. */
export function sourcesOf(document: Document): Source[] {
  const entries = [document.fields.get('sources')].flat();
  if (!entries.some((entry) => isTable(entry) && 'fingerprint' in entry)) return [];
  if (entries.length > MAX_SOURCES)
    throw document.fault(`It is over the limit of ${MAX_SOURCES} sources. Split it.`, 'sources');
  return entries.map((entry) => {
    const { path, fingerprint } = isTable(entry) ? entry : {};
    if (
      typeof path !== 'string' ||
      typeof fingerprint !== 'string' ||
      !isFingerprint(fingerprint)
    ) {
      const message =
        'Each of "sources" needs a path and a fingerprint, as "corrum propose --from PATH" writes them.';
      throw document.fault(message, 'sources');
    }
    if (path.split('/').some((name) => /^\.{0,2}$|\\/.test(name))) {
      const message = `The source ${quoted(path)} is no path from the root of the repository. Mend it.`;
      throw document.fault(message, 'sources');
    }
    return { path, fingerprint };
  });
}

/**
 * Adds the adopted plans as they are now. The digest takes in their fingerprints, so an edit of a
 * plan makes the votes stale although the record stays as it is.
 */
export async function withPlans(
  proposal: Proposal,
  sources: readonly Source[],
  tree: PlanTree,
): Promise<{ proposal: Proposal; isEdited: boolean }> {
  if (sources.length === 0) return { proposal, isEdited: false };
  const plans: Plan[] = [];
  let unreadPlan: string | undefined;
  for (const { path, fingerprint } of sources) {
    try {
      const plan = await findPlan(tree, path, fingerprint);
      if (plan) plans.push(plan);
      else
        unreadPlan ??= `${path}: It is missing, or git ignores it. Put it back, or mend its path under "sources" in ${proposal.file}.`;
    } catch (thrown) {
      // A plan is often deleted once it is done, which must not make its record a broken one.
      if (!(thrown instanceof CorrumError) || thrown.code === 'git_failed') throw thrown;
      unreadPlan ??= thrown.message;
    }
  }
  const fingerprints = plans.map(({ fingerprint }) => fingerprint);
  return {
    proposal: {
      ...proposal,
      digest: digestOf(proposal.id, [proposal.digest, ...fingerprints].join('\n')),
      sources: plans.map(({ path, main, files, pictures, owned }) => ({
        path,
        main,
        files,
        pictures,
        owned,
      })),
      unreadPlan,
    },
    isEdited: sources.some(({ fingerprint }, at) => fingerprint !== fingerprints[at]),
  };
}
