import * as z from 'zod/mini';
import { sameLabel } from '../../core/labels.js';
import type { Hosted } from '../../text/remotes.js';
import { updateComment } from '../comments.js';
import type { Forge } from '../forge.js';
import { lastSetter } from '../labels.js';
import { confirmedMerge } from '../merging.js';
import { encodedPath, objectId } from '../shapes.js';
import { clientFor, userSchema } from './client.js';
import { roleOf, teamMembers } from './members.js';
import { Pulls } from './pulls.js';
import { asMerged, labelEvents, readReviews, Timelines } from './timeline.js';

const labelSchema = z.object({ id: z.number(), name: z.string() });
type Label = z.output<typeof labelSchema>;
const branchSchema = z.object({ commit: z.object({ id: objectId }) });
const statusSchema = z.object({ id: z.number(), context: z.string(), status: z.string() });
const commitSchema = z.object({ author: userSchema, committer: userSchema });

const LABEL_COLOUR = '#6f42c1';

export function giteaAt({ server, repository }: Hosted, env: NodeJS.ProcessEnv): Forge {
  const rest = clientFor(server, env, 'GITEA_TOKEN');
  const people = env.GITEA_TEAMS_TOKEN ? clientFor(server, env, 'GITEA_TEAMS_TOKEN') : rest;
  const root = `/repos/${repository}`;
  const pulls = new Pulls(rest, root);
  const timelines = new Timelines(rest, root);
  const readAnew = (number: number): ReturnType<Pulls['read']> => {
    timelines.forget();
    return pulls.read(number);
  };
  const branch = (name: string): string => `${root}/branches/${encodedPath(name)}`;
  const labelsOf = (number: number): string => `${root}/issues/${number}/labels`;

  const forge: Forge = {
    name: 'Gitea',
    lacks: {
      pastLabelNames:
        "Set a skip label that is the organization's, since only an owner can rename that.",
    },
    pullRequest: async (number) => (await readAnew(number)).pull,
    pullRequestWithOwnLabels: readAnew,
    asMerged: async (pull) => asMerged(pull, await timelines.fresh(pull)),
    openPullRequests: (side, name) => pulls.open(side, name),
    updateComment: (number, markdown, create) =>
      updateComment(pulls.thread(number), markdown, create),
    reviews: (pull) => readReviews(rest, root, pull, timelines),
    labelSetter: async (pull, label) =>
      lastSetter(pull, labelEvents(await timelines.kept(pull)), label),
    roleOf: (login) => roleOf(people, root, login),
    readsTeams: true,
    teamMembers: (team) => teamMembers(people, team),
    settings: async (asked) => (await import('./settings.js')).readSettings(rest, root, asked),
    branchTip: async (name) => (await rest.find(`GET ${branch(name)}`, branchSchema))?.commit.id,

    async addLabel(number, name) {
      const add = (label: string | number): Promise<Label[]> =>
        rest.read(`POST ${labelsOf(number)}`, z.array(labelSchema), { body: { labels: [label] } });
      // Gitea silently ignores a label that the repository lacks, so that label is then created.
      if ((await add(name)).some((label) => sameLabel(label.name, name))) return;
      const body = { name, color: LABEL_COLOUR };
      await add((await rest.read(`POST ${root}/labels`, labelSchema, { body })).id);
    },
    async removeLabel(number, name) {
      const read = (): Promise<Label[]> =>
        rest.read(`GET ${labelsOf(number)}`, z.array(labelSchema));
      for (const { id } of (await read()).filter((label) => sameLabel(label.name, name))) {
        if (await rest.send(`DELETE ${labelsOf(number)}/${id}`, { accepts: [404, 500] })) continue;
        // A job's token gets a 500 there. Setting the whole list works, but loses a label set in that instant.
        const labels = (await read()).map((label) => label.id).filter((other) => other !== id);
        await rest.send(`PUT ${labelsOf(number)}`, { body: { labels } });
      }
    },
    async contributors(number) {
      const query = { files: 'false', verification: 'false' };
      const commits = await rest.list(`GET ${root}/pulls/${number}/commits`, commitSchema, {
        query,
      });
      const accounts = commits.flatMap(({ author, committer }) => [author, committer]);
      return [...new Set(accounts.flatMap((account) => account?.login ?? []))];
    },
    async checksOn(commit) {
      const all = await rest.list(`GET ${root}/commits/${commit}/statuses`, statusSchema);
      const oldestFirst = all.toSorted((one, other) => one.id - other.id);
      const latest = new Map(oldestFirst.map(({ context, status }) => [context, status]));
      return [...latest].map(([name, state]) => ({ name, state }));
    },
    async deleteBranch(name) {
      await rest.send(`DELETE ${branch(name)}`, { accepts: [404] });
    },
    merge(pull, method) {
      return confirmedMerge(forge, pull, () => pulls.merge(pull, method));
    },
  };
  return forge;
}
