import { existsSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';

/**
 * Brings a login into a fresh home, without the instructions and hooks that lie beside it. Links,
 * not copies: a token that the program renews must reach the user's own file.
 */
export function lendLogin(files: readonly string[], usual: string, fresh: string): void {
  for (const file of files) {
    const target = resolve(usual, file);
    if (existsSync(target)) symlinkSync(target, join(fresh, file));
  }
}
