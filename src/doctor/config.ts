import { isPolicyFault, readPolicy } from '../change/policy.js';
import { placeOf } from '../config/layer.js';
import type { ConfigReading } from '../core/doctor/config.js';
import type { Trouble } from '../core/doctor/finding.js';
import { lockWarnings } from '../core/locks.js';
import { misreadExemptions } from '../core/scope.js';
import { toCorrumError } from '../errors.js';
import { configFileOf, type Location } from '../project/location.js';
import { projectUnder, usualPlanner, workTreeAt, type Project } from '../project/project.js';
import type { SharedPolicy } from '../project/shared-policy.js';
import { unownedKeys } from '../records/signature.js';
import type { Tree } from '../repo/tree.js';

interface ReadConfig {
  reading: ConfigReading;
  /** The paths that were looked at. */
  files: string[];
  /** Absent unless the config is valid. */
  project?: Project;
}

/** A bug of Corrum's own is no finding, and is thrown again. */
export function troubleOf(thrown: unknown): Trouble {
  const { code, detail, place } = toCorrumError(thrown);
  if (code === 'internal') throw thrown;
  return { message: detail, ...place };
}

export async function readConfig(
  tree: Tree,
  location: Location,
  shared: SharedPolicy,
): Promise<ReadConfig> {
  const configFile = configFileOf(location, workTreeAt(location).root);
  let files = [configFile];
  try {
    const policy = await readPolicy(tree, configFile, shared.read);
    if (!policy.hasConfig) return { reading: { state: 'absent' }, files: [] };
    files = policy.files;
    if (policy.fault) throw policy.fault;
    const project = projectUnder(location, policy);
    usualPlanner(project);
    const retired = placeOf(policy.layers, ['keys', 'retired']);
    const warnings = [
      ...lockWarnings(policy.config),
      ...misreadExemptions(policy.ignored),
      ...unownedKeys(policy.config).map((message) => ({ message, ...retired })),
    ];
    return { reading: { state: 'valid', warnings }, files, project };
  } catch (thrown) {
    const state = isPolicyFault(thrown) ? 'invalid' : 'unavailable';
    return { reading: { state, ...troubleOf(thrown) }, files };
  }
}
