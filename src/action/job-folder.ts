import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A new folder outside the work tree, which the runner removes when the job ends. */
export function jobFolder(): string {
  return mkdtempSync(join(process.env.RUNNER_TEMP ?? tmpdir(), 'corrum-'));
}
