// What `init` writes for each forge's CI, and what is left for a person to do there.
import { readFileSync } from 'node:fs';
import { RUNS_GATE } from '../core/runs-gate.js';
import type { Tree } from '../repo/tree.js';
import { decodeText } from '../text/decode.js';
import type { ForgeName } from '../text/remotes.js';

export interface ForgeSetup {
  /** The text of each file, by its path. */
  files: Record<string, string>;
  /** The path that must have an owner, so that no change can take the gate out. */
  guarded: string;
  requiredCheck: string;
  /** Whether an approval on the pull request can count. */
  countsApprovals: boolean;
}

// The bundler finds the files to ship by these URLs, so each is written out in full.
const read = (url: URL): string => readFileSync(url, 'utf8');

export function forgeSetup(forge: ForgeName, ciReview: boolean): ForgeSetup {
  switch (forge) {
    case 'github': {
      const workflows = {
        'corrum.yml': new URL('../../workflows-templates/corrum.yml', import.meta.url),
        'corrum-relay.yml': new URL('../../workflows-templates/corrum-relay.yml', import.meta.url),
        'corrum-approvals.yml': new URL(
          '../../workflows-templates/corrum-approvals.yml',
          import.meta.url,
        ),
        ...(ciReview && {
          'corrum-review.yml': new URL(
            '../../workflows-templates/corrum-review.yml',
            import.meta.url,
          ),
        }),
      };
      const files = Object.entries(workflows).map(
        ([name, url]) => [`.github/workflows/${name}`, read(url)] as const,
      );
      return {
        files: Object.fromEntries(files),
        guarded: '.github/',
        requiredCheck: 'corrum / result',
        countsApprovals: true,
      };
    }
    case 'gitea': {
      const files = {
        '.gitea/workflows/corrum.yml': read(new URL('../../pipelines/gitea.yml', import.meta.url)),
      };
      return {
        files,
        guarded: '.gitea/',
        requiredCheck: 'Corrum / gate (pull_request)',
        countsApprovals: true,
      };
    }
    case 'gitlab': {
      const files = {
        '.gitlab-ci.yml': read(new URL('../../pipelines/gitlab.yml', import.meta.url)),
      };
      return { files, guarded: '.gitlab-ci.yml', requiredCheck: 'corrum', countsApprovals: false };
    }
    case 'bitbucket': {
      const files = {
        'bitbucket-pipelines.yml': read(new URL('../../pipelines/bitbucket.yml', import.meta.url)),
      };
      return {
        files,
        guarded: 'bitbucket-pipelines.yml',
        requiredCheck: 'Corrum',
        countsApprovals: false,
      };
    }
  }
}

/** The job to add, where the pipeline on disk does not run Corrum. */
export async function lackingJob(
  tree: Tree,
  { files }: ForgeSetup,
): Promise<{ path: string; text: string } | null> {
  for (const [path, text] of Object.entries(files)) {
    const own = decodeText((await tree.read(path, Infinity)) ?? new Uint8Array());
    if (!RUNS_GATE.test(own)) return { path, text };
  }
  return null;
}
