import { lstatSync, readlinkSync, realpathSync } from 'node:fs';
import { dirname, isAbsolute, join, sep } from 'node:path';
import type { Target } from '../core/gate/edits.js';
import { pathWithin } from '../repo/path-within.js';

const MAX_LINKS = 40;

export function targetOf(written: string, cwd: string, root: string): Target {
  const reached = realPathOf(written, cwd);
  const path = pathWithin(realpathSync(root), reached);
  return { path: path ?? reached, outside: path === undefined };
}

/** Resolves as the system would, a name at a time: `link/..` is not where the text says. */
export function realPathOf(written: string, cwd: string): string {
  const names = (isAbsolute(written) ? written : `${cwd}${sep}${written}`).split(sep);
  let [reached, links]: [string, number] = [sep, 0];
  for (let name = names.shift(); name !== undefined; name = names.shift()) {
    const next = name === '..' ? dirname(reached) : join(reached, name);
    const link = linkAt(next);
    if (link === undefined || ++links > MAX_LINKS) reached = next;
    else {
      if (isAbsolute(link)) reached = sep;
      names.unshift(...link.split(sep));
    }
  }
  return reached;
}

/** A link to a file that does not exist yet counts too: writing through it creates that file. */
function linkAt(path: string): string | undefined {
  try {
    return lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()
      ? readlinkSync(path)
      : undefined;
  } catch {
    return undefined;
  }
}
