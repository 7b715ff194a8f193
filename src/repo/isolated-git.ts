// A diff or a merge must come out as it does in CI. Git has no switch that ignores a repository's
// own config, attributes and grafts, so it is given a new git directory that borrows the objects.
import { copyFileSync, existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Git, type GitLayout } from './git.js';
import { isPartialClone, transportOf } from './partial-clone.js';

/** The variables that say where objects are or how to reach a remote. Any other could alter a result. */
const KEPT_VARIABLES =
  /^(?!GIT_)|^GIT_((ALTERNATE_)?OBJECT_|NO_|EXEC_PATH|SSH|SSL|ASKPASS|TERMINAL|PROXY|HTTP|ALLOW_PROTOCOL)/;

/**
 * Two branches that both add to the ledger do not conflict, and git does not load it to count its
 * lines. No other attribute applies.
 */
const ATTRIBUTES = '/.orchestration/agent_trace.jsonl merge=union -diff\n';

/** Git with the objects of `real`, and none of its settings, attributes, hooks, refs or files. */
export async function isolatedGit(real: Git, layout: GitLayout, folder: string): Promise<Git> {
  for (const name of ['refs', 'info']) mkdirSync(join(folder, name), { recursive: true });
  const config = `[core]\nrepositoryFormatVersion = 1\nbare = true\nattributesFile =\n[extensions]\nobjectFormat = ${layout.hash}\n`;
  writeFileSync(join(folder, 'config'), config);
  writeFileSync(join(folder, 'HEAD'), 'ref: refs/heads/none\n');
  writeFileSync(join(folder, 'info/attributes'), ATTRIBUTES);
  if (existsSync(layout.shallowFile)) copyFileSync(layout.shallowFile, join(folder, 'shallow'));

  return new Git(folder, {
    ...Object.fromEntries(Object.entries(real.env).filter(([name]) => KEPT_VARIABLES.test(name))),
    ...(isPartialClone(layout) && (await transportOf(real))),
    GIT_DIR: folder,
    GIT_CONFIG_GLOBAL: join(folder, 'none'),
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_ATTR_NOSYSTEM: '1',
  });
}
