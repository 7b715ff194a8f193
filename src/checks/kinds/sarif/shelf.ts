// Keeps a user's file safe while a scanner writes to its path. The file is moved into the git
// directory, where no command cleans up, and a rename needs no room on the disk.
import { spawn } from 'node:child_process';
import * as fs from 'node:fs';
import { dirname, join } from 'node:path';
import { CorrumError, systemCode } from '../../../errors.js';
import { move } from '../../../repo/writes.js';

interface Place {
  root: string;
  gitDir: string;
}

/** It has a folder for each process, named by its id, with the files under their own paths. */
const shelfOf = ({ gitDir }: Place): string => join(gitDir, 'corrum-shelf');

// The input ends without a line when Corrum dies, even by SIGKILL. The scanner is killed at that
// moment too, and the pause lets it die first, so that it cannot write over what is put back.
const WATCHDOG = 'read _ || { sleep 1; mkdir -p "$3" && mv -f "$1" "$2"; }';

/** Moves the file out of the work tree, and gives the function that puts it back. */
export function shelve(place: Place, file: string): () => void {
  const path = join(place.root, file);
  const kept = join(shelfOf(place), String(process.pid), file);
  const watchdog = spawn('/bin/sh', ['-c', WATCHDOG, 'sh', kept, path, dirname(path)], {
    env: { PATH: process.env.PATH },
    detached: true,
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  // Without a watchdog the file is still safe, since the next run puts it back.
  watchdog.on('error', () => undefined).stdin.on('error', () => undefined);
  const dismiss = (): void => void watchdog.stdin.end('\n');
  try {
    move(path, kept);
  } catch (thrown) {
    dismiss();
    throw thrown;
  }
  return () => {
    dismiss();
    try {
      move(kept, path);
    } catch (thrown) {
      const detail = `Your file could not be put back (${systemCode(thrown) ?? 'no cause is known'}). It is safe at ${kept}: move it back.`;
      throw new CorrumError('usage', detail, { file });
    }
  };
}

/** Puts back the file of a run that died with its watchdog, and then gives a sentence about that. */
export function recover(place: Place, file: string): string | undefined {
  const shelf = shelfOf(place);
  const owners = fs.existsSync(shelf) ? fs.readdirSync(shelf) : [];
  const owner = owners.find((pid) => fs.existsSync(join(shelf, pid, file)));
  if (owner === undefined) return undefined;
  const [path, kept] = [join(place.root, file), join(shelf, owner, file)];
  if (Number(owner) !== process.pid && isRunning(Number(owner))) {
    const detail = `Another run, process ${owner}, is using this path. Wait for it. If there is none, move your file back from ${kept}.`;
    throw new CorrumError('usage', detail, { file });
  }
  // What is at the path may be that run's report, or may be the user's newer work.
  const found = fs.existsSync(path) ? `${kept}.found-${Date.now()}` : undefined;
  if (found) move(path, found);
  move(kept, path);
  const note = `${file} is put back as it was before a run that was killed.`;
  return found ? `${note} What was in its place is at ${found}.` : note;
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (thrown) {
    return systemCode(thrown) === 'EPERM';
  }
}
