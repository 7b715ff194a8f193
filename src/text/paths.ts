// The parts of a path as git writes it: from the root, and with "/" on every system.

/** Gives the folder with its closing slash, or an empty string at the root. */
export function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf('/') + 1);
}

export function fileNameOf(path: string): string {
  return path.slice(path.lastIndexOf('/') + 1);
}
