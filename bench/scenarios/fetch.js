import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { promisify } from 'node:util';
import { emptyFolder, ScratchRepository } from '../../scripts/scratch-repository.js';
import { gateJob, openPullRequest } from '../action.js';
import { serve } from '../github.js';
import { projectWithChange, sourceFiles } from '../project.js';
import { aligned } from '../table.js';

export const title = "the bytes that the gate's job fetches of 50,000 files, beside a checkout";

const FILES = 50_000;

/** Each line gets a name of its own, so that git cannot store one file as a small edit of another. */
function distinctFiles(...args) {
  const name = (seed) => createHash('sha1').update(seed).digest('hex').slice(0, 16);
  return Object.fromEntries(
    Object.entries(sourceFiles(...args)).map(([path, text]) => [
      path,
      text.replace(/\bv\d+/g, (old) => `v${name(path + old)}`),
    ]),
  );
}

async function checkOut(url, commit) {
  const clone = new ScratchRepository();
  const env = { PATH: process.env.PATH, GIT_CONFIG_NOSYSTEM: '1' };
  const args = ['fetch', '--quiet', '--no-tags', '--depth=1', `${url}/shop/web`, commit];
  await promisify(execFile)('git', args, { cwd: clone.root, env });
}

async function row(name, filesOf) {
  const repo = projectWithChange({ files: FILES, filesOf });
  const pull = openPullRequest(repo);
  const { url, sent } = await serve(repo, pull);
  const bytes = (replies) => replies.reduce((sum, { size }) => sum + size, 0);

  await checkOut(url, repo.git('rev-parse', 'HEAD').trim());
  const whole = bytes(sent.splice(0));
  await gateJob(repo, pull, url, emptyFolder());
  const megabytes = [whole, bytes(sent)].map((size) => `${(size / 1e6).toFixed(1)} MB`);
  const fetches = sent.filter(({ isPack }) => isPack).length;
  return [name, ...megabytes, (bytes(sent) / whole).toFixed(3), String(fetches)];
}

export async function count() {
  const rows = [await row('distinct', distinctFiles), await row('nearly alike', sourceFiles)];
  return aligned(['Files', 'Depth-1 checkout', 'The gate', 'Ratio', 'Fetches'], rows);
}
