import { accessSync, constants, statSync } from 'node:fs';
import { basename, delimiter, extname, isAbsolute, join } from 'node:path';

/** Looks for a program without running it, which might start a login or an update. */
export function canRun(program: string, path = process.env.PATH ?? ''): boolean {
  const { PATHEXT = '.EXE;.CMD' } = process.env;
  const endings = process.platform === 'win32' && !extname(program) ? PATHEXT.split(';') : [''];
  const isName = basename(program) === program;
  const files = isName ? path.split(delimiter).map((folder) => join(folder, program)) : [program];
  // A reviewer starts in a folder of its own, where a relative path finds nothing.
  return files
    .filter((file) => isAbsolute(file))
    .some((file) => endings.some((ending) => isExecutable(file + ending)));
}

function isExecutable(file: string): boolean {
  try {
    accessSync(file, constants.X_OK);
    return statSync(file).isFile();
  } catch {
    return false;
  }
}
