// Reads what `corrum doctor` judges. Nothing here writes to the repository or asks a model.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import type { Installation } from '../core/doctor/diagnosis.js';
import { isGitUsable, type Versions } from '../core/doctor/versions.js';
import { CorrumError } from '../errors.js';
import { originOf } from '../project/clone.js';
import { configFileOf, type Location } from '../project/location.js';
import { policyFilesOf, workTreeAt } from '../project/project.js';
import { SharedPolicy } from '../project/shared-policy.js';
import { Git } from '../repo/git.js';
import { withRepository, type Repository } from '../repo/repository.js';
import { branchNamedBy, findBase, NO_BASE, type Base } from '../repo/revisions.js';
import { readReviewers, readSigning } from './agents.js';
import { readCiOf } from './ci.js';
import { readConfig } from './config.js';
import { readOwnersFile, readRecords, readSetupFiles } from './files.js';
import { readHooks } from './hooks.js';

const HOME = manifest.repository.replace(/.*\//, '');
const INSTALL = `npm install --global --allow-git=root ${manifest.repository}#v${manifest.version}`;

export async function readInstallation(location: Location): Promise<Installation> {
  // A shared policy is fetched into a folder of its own, since the usual copy is inside .git.
  const scratch = mkdtempSync(join(tmpdir(), 'corrum-'));
  try {
    const shared = new SharedPolicy(scratch, { reach: 'latest' });
    const known = { versions: await readVersions(scratch), home: HOME, install: INSTALL };
    const read = (repository?: Repository): Promise<Seen> => readIn(location, shared, repository);
    if (!isGitUsable(known.versions))
      return { ...known, ...(await read()), noBase: 'Install git, and check again.' };
    const noRepository = await withRepository(location.cwd, () => Promise.resolve(undefined)).catch(
      causeOf('git_failed'),
    );
    const seen = await (noRepository ? read() : withRepository(location.cwd, read));
    return { ...known, ...seen, noRepository };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

async function readVersions(folder: string): Promise<Versions> {
  const said = await new Git(folder).text(['--version']).catch(() => '');
  return {
    corrum: manifest.version,
    node: process.versions.node,
    leastNode: manifest.engines.node.replace('>=', ''),
    git: /\d+(\.\d+)+/.exec(said)?.[0],
  };
}

type Seen = Omit<Installation, 'versions' | 'home' | 'install' | 'noRepository'>;

/** Gives the message of an error with this code, and throws any other. */
function causeOf(code: CorrumError['code']): (thrown: unknown) => string {
  return (thrown) => {
    if (thrown instanceof CorrumError && thrown.code === code) return thrown.message;
    throw thrown;
  };
}

function shownName({ name }: Base, branch = 'HEAD'): string | undefined {
  if (name === NO_BASE) return undefined;
  return name === 'origin/HEAD' ? `origin/${branch}` : name;
}

async function readIn(
  location: Location,
  shared: SharedPolicy,
  repository?: Repository,
): Promise<Seen> {
  const disk = workTreeAt(location);
  const configFile = configFileOf(location, disk.root);
  const origin = repository && (await originOf(location));
  const found = repository && (await findBase(repository, location.base).catch(causeOf('usage')));
  const base: Base | undefined = typeof found === 'object' ? found : undefined;
  const baseTree = base && repository?.tree(base.id);
  const branch = repository && base && (await branchNamedBy(repository, base.name));

  const onDisk = await readConfig(disk, location, shared);
  const onBase = baseTree && (await readConfig(baseTree, location, shared));
  // The files on disk are judged, so that a cure shows at once. An old branch has none.
  const isOld = onDisk.reading.state === 'absent' && onBase?.reading.state !== 'absent';
  const tree = (isOld && baseTree) || disk;
  const { ci, unreadable } = await readCiOf(tree, process.env.CORRUM_REMOTE || origin, HOME);
  const project = onDisk.project ?? onBase?.project;
  const setupFiles = isOld ? [] : [...onDisk.files, ...ci.files.map(({ path }) => path)];

  return {
    ...{ configFile, ci, unreadable, onDisk: onDisk.reading, hooks: readHooks(disk) },
    noBase: typeof found === 'string' ? found : undefined,
    base: repository &&
      base &&
      onBase && {
        name: shownName(base, branch),
        id: base.id,
        branch,
        isNamed: location.base !== undefined,
        isUnfetched: !!origin && location.base === undefined && !base.name.includes('origin/'),
        config: onBase.reading,
        files: await readSetupFiles(repository, disk, base, setupFiles),
        owners: await readOwnersFile(repository.tree(base.id)),
      },
    configured: project && {
      config: project.config,
      policyFiles: policyFilesOf(project),
      hasSharedPolicy: project.layers.some(({ commit }) => commit),
      reviewers: await readReviewers(project),
      signing: readSigning(project.config),
      records: repository && (await readRecords(project)),
    },
  };
}
