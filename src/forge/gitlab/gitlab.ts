import * as z from 'zod/mini';
import type { Role } from '../../core/approvals/people.js';
import type { Hosted } from '../../text/remotes.js';
import { updateComment } from '../comments.js';
import type { Forge } from '../forge.js';
import { labelsAtMerge } from '../labels.js';
import { confirmedMerge } from '../merging.js';
import { failure, queryOf, Rest, tokenIn, type Access } from '../rest.js';
import { objectId } from '../shapes.js';
import { MergeRequests } from './merge-requests.js';

const branchSchema = z.object({ commit: z.object({ id: objectId }) });
const memberSchema = z.object({
  username: z.string(),
  access_level: z.number(),
  state: z.string(),
});
const statusSchema = z.object({ name: z.string(), status: z.string() });

/** The least access level for each role, from the highest down: owner, maintainer, developer, reporter, guest. */
const LEVELS: [number, Role][] = [
  [50, 'admin'],
  [40, 'maintain'],
  [30, 'write'],
  [20, 'triage'],
  [10, 'read'],
];
const ENDED = ['success', 'failed', 'canceled', 'skipped', 'manual'];

const MERGE_ADVICE = {
  401: "The token's account may not merge into this branch.",
  405: "Corrum does not go round the project's merge checks. Meet the one that the merge request's page names.",
  409: 'The head moved after the verdict, so nothing was merged. Try again.',
  422: 'Bring the branch up to date with its base.',
};

export function gitLabAt({ server, repository }: Hosted, env: NodeJS.ProcessEnv): Forge {
  const token = tokenIn(env, 'GITLAB_TOKEN', 'an access token with the scope "api"');
  return gitLab({ url: `${server}/api/v4`, token, tokenName: 'GITLAB_TOKEN' }, repository);
}

/** `project` is its path or its id. With `defaultBranch`, the project itself need not be readable. */
export function gitLab(
  access: Pick<Access, 'url' | 'token' | 'tokenName' | 'header'>,
  project: string,
  defaultBranch?: string,
): Forge {
  const rest = new Rest({
    ...{ name: 'GitLab', ...access, firstPage: { per_page: 100 } },
    readPage: ({ data, headers }) => ({
      items: data,
      next: queryOf(/<([^>]*)>; rel="next"/.exec(headers.get('link') ?? '')?.[1]),
    }),
  });
  const root = `/projects/${encodeURIComponent(project)}`;
  const requests = new MergeRequests(rest, root, defaultBranch);
  const branch = (name: string): string =>
    `${root}/repository/branches/${encodeURIComponent(name)}`;
  const update = async (number: number, body: object): Promise<void> => {
    await rest.send(`PUT ${requests.path(number)}`, { body });
  };
  const members = async (path: string, query = {}): Promise<z.output<typeof memberSchema>[]> =>
    (await rest.list(`GET ${path}/members/all`, memberSchema, { query })).filter(
      ({ state }) => state === 'active',
    );

  const forge: Forge = {
    name: 'GitLab',
    lacks: {
      pastLabelNames:
        'So under skip_label_from the skip label never counts. Approve a plan instead.',
    },
    pullRequest: async (number) => (await requests.read(number)).pull,
    pullRequestWithOwnLabels: (number) => requests.read(number),
    asMerged: async (pull) => ({
      ...pull,
      labels: labelsAtMerge(pull, await requests.labelEvents(pull)),
    }),
    openPullRequests: (side, name) => requests.open(side, name),
    updateComment: (number, markdown, create) =>
      updateComment(requests.thread(number), markdown, create),
    addLabel: (number, name) => update(number, { add_labels: [name] }),
    removeLabel: (number, name) => update(number, { remove_labels: [name] }),
    reviews: (pull) => requests.reviews(pull),
    labelSetter: () => Promise.resolve(undefined),
    contributors: () =>
      Promise.reject(failure('GitLab does not say which accounts made the commits.')),
    readsTeams: true,
    teamMembers: async (team) =>
      (await members(`/groups/${encodeURIComponent(team.slice(1))}`)).map(
        ({ username }) => username,
      ),
    settings: async (asked) => (await import('./settings.js')).readSettings(rest, root, asked),
    branchTip: async (name) => (await rest.find(`GET ${branch(name)}`, branchSchema))?.commit.id,

    async roleOf(login) {
      // The query also finds everyone whose name only contains it.
      const found = await members(root, { query: login });
      const level =
        found.find(({ username }) => username.toLowerCase() === login)?.access_level ?? 0;
      return LEVELS.find(([least]) => level >= least)?.[1] ?? 'none';
    },
    async checksOn(commit) {
      const statuses = await rest.list(
        `GET ${root}/repository/commits/${commit}/statuses`,
        statusSchema,
      );
      return statuses.map(({ name, status }) => ({
        name,
        state: ENDED.includes(status) ? status : 'pending',
      }));
    },
    async deleteBranch(name) {
      await rest.send(`DELETE ${branch(name)}`, { accepts: [404] });
    },
    merge(pull, method) {
      // Whether there is a merge commit is a setting of the project.
      const body = { sha: pull.head, squash: method === 'squash' };
      return confirmedMerge(forge, pull, () =>
        rest.send(`PUT ${requests.path(pull.number)}/merge`, { body, advice: MERGE_ADVICE }),
      );
    },
  };
  return forge;
}
