// Finds the forge that a repository is set up for, and reads its pipelines.
import type { Trouble } from '../core/doctor/finding.js';
import type { PipelineFile } from '../core/doctor/workflow-file.js';
import { readCi, type Ci } from '../core/doctor/workflows.js';
import type { Tree } from '../repo/tree.js';
import { decodeText } from '../text/decode.js';
import { FORGES, likelyForge, parseRemote, type ForgeName } from '../text/remotes.js';
import { troubleOf } from './config.js';

export const MAX_PIPELINE_BYTES = 1024 * 1024;

interface ReadCi {
  ci: Ci;
  unreadable: Trouble[];
}

/** Where the remote's address does not tell the forge, the pipeline that runs Corrum does. */
export async function readCiOf(tree: Tree, remote = '', home: string): Promise<ReadCi> {
  const likely = likelyForge(remote, process.env);
  const first = await readFor(likely, tree, home);
  const isKnown = likely !== 'github' || parseRemote(remote)?.host.includes('github');
  if (isKnown || first.ci.gateFiles.length > 0) return first;
  const others = await Promise.all(FORGES.map((forge) => readFor(forge, tree, home)));
  return others.find(({ ci }) => ci.files.length > 0) ?? first;
}

async function readFor(forge: ForgeName, tree: Tree, home: string): Promise<ReadCi> {
  const files: PipelineFile[] = [];
  const unreadable: Trouble[] = [];
  const skip = (thrown: unknown): undefined => void unreadable.push(troubleOf(thrown));
  for (const path of (await pathsFor(forge, tree).catch(skip)) ?? []) {
    const bytes = await tree.read(path, MAX_PIPELINE_BYTES).catch(skip);
    if (bytes) files.push({ path, text: decodeText(bytes) });
  }
  return { ci: readCi(forge, files, home), unreadable };
}

async function pathsFor(forge: ForgeName, tree: Tree): Promise<string[]> {
  const workflowsIn = async (folder: string): Promise<string[]> =>
    (await tree.list(folder)).flatMap((name) => (/\.ya?ml$/.test(name) ? `${folder}/${name}` : []));
  switch (forge) {
    case 'github':
      return workflowsIn('.github/workflows');
    case 'gitea': {
      // Gitea reads GitHub's folder only where its own is lacking.
      const own = await workflowsIn('.gitea/workflows');
      return own.length > 0 ? own : workflowsIn('.github/workflows');
    }
    case 'gitlab':
      return ['.gitlab-ci.yml'];
    case 'bitbucket':
      return ['bitbucket-pipelines.yml'];
  }
}
