import { isAbsolute, relative, sep } from 'node:path';

/** The path of `file` from `root`, with "/" between the names. It is undefined for a file outside. */
export function pathWithin(root: string, file: string): string | undefined {
  const path = relative(root, file);
  const names = path.split(sep);
  return names[0] === '..' || isAbsolute(path) ? undefined : names.join('/');
}
