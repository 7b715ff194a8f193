import * as z from 'zod/mini';
import { CorrumError } from '../../errors.js';
import type { Forge } from '../forge.js';
import { commentOnce, updateComment } from '../comments.js';
import type { JobForge } from '../job.js';
import { parseRemote } from '../../text/remotes.js';
import { CheckReader } from './checks.js';
import { Client, objectId, shaped } from './client.js';
import { threadOf } from './comments.js';
import { commit } from './commits.js';
import { asMerged, readEvents } from './events.js';
import { addLabel, removeLabel } from './labels.js';
import { contributors, roleOf, teamMembers, teamsClient } from './members.js';
import { merge, openPulls, pullMergedAs, readPull } from './pulls.js';
import { Reviews } from './reviews.js';
import { workflow } from './workflows.js';

const refSchema = z.object({ object: z.object({ sha: objectId }) });

/** `teams` has a token that may read the organization's teams, which a job's own may not. */
export function gitHub(client: Client, teams: Client | undefined): JobForge {
  const checks = new CheckReader(client);
  const reviews = new Reviews(client);
  const readAnew: Forge['pullRequestWithOwnLabels'] = (number) => {
    reviews.forget();
    return readPull(client, number);
  };
  return {
    name: 'GitHub',
    pullRequest: async (number) => (await readAnew(number)).pull,
    pullRequestWithOwnLabels: readAnew,
    pullRequestMergedAs: (id, branch) => pullMergedAs(client, id, branch),
    openPullRequests: (side, branch) => openPulls(client, side, branch),
    updateComment: (number, markdown, create) =>
      updateComment(threadOf(client, number), markdown, create),
    commentOnce: (number, name, markdown) => commentOnce(threadOf(client, number), name, markdown),
    addLabel: (number, name) => addLabel(client, number, name),
    removeLabel: (number, name) => removeLabel(client, number, name),
    reviews: (pull) => reviews.read(pull),
    labelSetter: (pull, label) => reviews.labelSetter(pull, label),
    asMerged: async (pull) => asMerged(pull, await readEvents(client, pull.number)),
    requestReviews: (number, who) => reviews.request(number, who),
    contributors: (number) => contributors(client, number),
    roleOf: (login) => roleOf(client, login),
    readsTeams: teams !== undefined,
    teamMembers: (team) => teamMembers(teams, team),
    checksOn: (id) => checks.checksOn(id),
    workflow: (file) => workflow(client, file),
    commit: (wanted) => commit(client, wanted),
    settings: async (question) => (await import('./settings.js')).readSettings(client, question),
    merge: (pull, method) => merge(client, pull, method),

    async branchTip(branch) {
      const options = { needs: 'contents: read', mayBeGone: true };
      const reply = await client.call('GET /git/ref/{ref}', { ref: `heads/${branch}` }, options);
      return reply === undefined ? undefined : shaped(refSchema, reply, 'The branch').object.sha;
    },
    async deleteBranch(branch) {
      const ref = `heads/${branch}`;
      await client.call('DELETE /git/refs/{ref}', { ref }, { needs: 'contents: write' });
    },
  };
}

/** GitHub as the command line reaches it. `origin` is that remote's address, if there is one. */
export function gitHubFromEnvironment(env: NodeJS.ProcessEnv, origin: string | undefined): Forge {
  const source = ['GITHUB_TOKEN', 'GH_TOKEN'].find((name) => env[name]);
  const token = source && env[source];
  if (!token) {
    const message =
      'Asking GitHub takes a token. Set GITHUB_TOKEN or GH_TOKEN: GH_TOKEN=$(gh auth token)\nIf "origin" is on another forge, name its server in GITLAB_URL or GITEA_URL.';
    throw new CorrumError('github_failed', message);
  }
  const client = new Client(token, repositoryOf(env, origin), source);
  return gitHub(client, teamsClient(env, client.repository) ?? client);
}

function repositoryOf(env: NodeJS.ProcessEnv, origin = ''): string {
  if (env.GITHUB_REPOSITORY) return env.GITHUB_REPOSITORY;
  const { host = '', path = '' } = parseRemote(origin) ?? {};
  const repository = /^[\w.-]+\/[\w.-]+$/.exec(path)?.[0];
  // Another host's token must not go to github.com. The address is not shown: it may hold a password.
  if (repository && (env.GITHUB_API_URL || /^(www\.|ssh\.)?github\.com$/i.test(host))) {
    return repository;
  }
  throw new CorrumError(
    'github_failed',
    'The remote "origin" names no repository on github.com. Set GITHUB_REPOSITORY to owner/name, and GITHUB_API_URL for GitHub Enterprise. For a GitLab or Gitea of your own, set GITLAB_URL or GITEA_URL.',
  );
}
