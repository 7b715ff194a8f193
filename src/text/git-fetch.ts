// What every fetch has in common, whichever layer makes it.
import { quoted } from './phrases.js';

/** It brings what is asked for and no more, and leaves nothing running in the background. */
export const FETCH = ['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', '--no-auto-gc'];

/** What git or its server said, as part of one sentence. */
export function gitSaid(stderr: string): string {
  return quoted(stderr.trim().replace(/\s+/g, ' '), 400);
}
