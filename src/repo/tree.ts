import { CorrumError } from '../errors.js';

/** The files of a commit or of the work tree. Paths start at the root and use "/". */
export interface Tree {
  /** The names of the regular files directly in a folder; none when there is no such folder. */
  list(folder: string): Promise<string[]>;
  /** Undefined when no file is there. Refuses a file over `limit` bytes, and a symbolic link. */
  read(path: string, limit: number): Promise<Uint8Array | undefined>;
  /** Says that these files are about to be read, so that a partial clone fetches them together. */
  prefetch?(paths: readonly string[]): Promise<void>;
}

export type Contents = ReadonlyMap<string, 'file' | 'folder' | 'link'>;

export function tooLarge(file: string, limit: number): CorrumError {
  const size = limit >= 2 ** 20 ? `${limit / 2 ** 20} MiB` : `${limit / 1024} KiB`;
  const message = `It is over the limit of ${size}. Shorten it.`;
  return new CorrumError('limit_exceeded', message, { file });
}

/** A link is refused, since its target can change unseen or lie outside the repository. */
export function isLink(file: string): CorrumError {
  const message = 'It is a symbolic link, which Corrum does not follow. Put the real thing there.';
  return new CorrumError('invalid_config', message, { file });
}
