import { CONFIG_FILE, IGNORE_FILE } from '../config/defaults.js';
import { RECORD_KINDS } from '../core/records.js';
import { TEMPLATES, type TemplateName } from '../records/templates.js';
import { createFile, createFolder, replaceFile } from '../repo/writes.js';
import type { Location } from './context/location.js';
import { openWorkspace, workTreeAt } from './context/workspace.js';
import {
  REQUIRED_CHECK,
  STARTER_IGNORE,
  starterConfig,
  starterWorkflow,
  WORKFLOW_FILE,
} from './setup/starters.js';

export interface InitRequest {
  /** Replaces the config, the templates, `.intentignore` and the workflow. Never a record. */
  force?: boolean;
}

export interface Initialized {
  files: { path: string; action: 'created' | 'replaced' | 'kept' }[];
  required_check: string;
  /** Lines for CODEOWNERS, without which a pull request can edit what gates it. */
  codeowners: string[];
}

export async function init(
  location: Location,
  { force = false }: InitRequest,
): Promise<Initialized> {
  const tree = workTreeAt(location);
  const files: Initialized['files'] = [];
  const write = (path: string, text: string): void => {
    const created = createFile(tree, path, text);
    if (!created && force) replaceFile(tree, path, text);
    files.push({ path, action: created ? 'created' : force ? 'replaced' : 'kept' });
  };

  write(CONFIG_FILE, starterConfig());
  // A config that was kept may put the folders elsewhere.
  const { config, layers, layout } = await openWorkspace(location);
  for (const folder of RECORD_KINDS.map((kind) => layout.folder(kind))) {
    files.push({ path: `${folder}/`, action: createFolder(tree, folder) ? 'created' : 'kept' });
  }
  for (const name of Object.keys(TEMPLATES) as TemplateName[]) {
    write(`${config.paths.base_dir}/${config.templates[name]}`, TEMPLATES[name]);
  }
  write(IGNORE_FILE, STARTER_IGNORE);
  write(WORKFLOW_FILE, starterWorkflow());

  const guarded = [
    '.github/',
    ...layers.map(({ file }) => file),
    IGNORE_FILE,
    `${layout.folder('decision')}/`,
  ];
  return {
    files,
    required_check: REQUIRED_CHECK,
    codeowners: guarded.map((path) => `/${path} @OWNER`),
  };
}
