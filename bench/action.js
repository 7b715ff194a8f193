// A pull request, and the action's gate as a job on it.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { TASK } from './project.js';

const ACTION = join(import.meta.dirname, '../dist/action/index.js');

/** Leaves its test merge checked out, as a runner does. */
export function openPullRequest(repo) {
  const side = (ref) => ({
    ref,
    sha: repo.git('rev-parse', ref).trim(),
    repo: { full_name: 'shop/web', default_branch: 'main' },
  });
  repo.git('switch', '-q', '--detach', 'main');
  repo.git('merge', '-q', '--no-ff', '-m', 'Test merge', 'change');
  const sides = { base: side('main'), head: side('change') };
  const facts = {
    title: TASK,
    body: null,
    labels: [],
    user: { login: 'contributor' },
    created_at: '2026-01-01T00:00:00Z',
  };
  return { number: 1, state: 'open', merged: false, ...facts, ...sides };
}

/** Runs in `workspace`, against the server at `url`. */
export async function gateJob(repo, pull, url, workspace) {
  const event = JSON.stringify({ action: 'synchronize', pull_request: pull });
  repo.write({ '.git/event': event, '.git/output': '', '.git/summary': '' });
  const temp = join(repo.root, '.git');
  const env = {
    PATH: process.env.PATH,
    GIT_CONFIG_NOSYSTEM: '1',
    INPUT_COMMAND: 'gate',
    INPUT_TOKEN: 'made-up-token',
    GITHUB_API_URL: url,
    GITHUB_SERVER_URL: url,
    GITHUB_REPOSITORY: 'shop/web',
    GITHUB_SHA: repo.git('rev-parse', 'HEAD').trim(),
    GITHUB_WORKSPACE: workspace,
    GITHUB_EVENT_NAME: 'pull_request',
    GITHUB_EVENT_PATH: join(temp, 'event'),
    GITHUB_OUTPUT: join(temp, 'output'),
    GITHUB_STEP_SUMMARY: join(temp, 'summary'),
    RUNNER_TEMP: temp,
  };
  // Not `repo.run`, which would keep the server in this process from answering.
  const { stdout } = await promisify(execFile)(process.execPath, [ACTION], { env }).catch((error) =>
    Promise.reject(new Error(`The job failed:\n${error.stdout}`)),
  );
  // A job that gave up on the comment or the labels would ask for little too.
  if (stdout.includes('::warning')) throw new Error(`The job warned:\n${stdout}`);
}
