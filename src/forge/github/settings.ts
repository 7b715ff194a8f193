// The repository's settings, for `corrum doctor`. A token that is refused one part still tells the rest.
import * as z from 'zod/mini';
import type { ForgeSettings, Listing, SettingsQuestion } from '../../core/doctor/forge-settings.js';
import { CorrumError } from '../../errors.js';
import { quoted } from '../../text/phrases.js';
import { objectId, RequestFailure, shaped, type Client } from './client.js';
import { isRateLimit } from './faults.js';

const named = z.object({ name: z.string() });
const repositorySchema = z.object({
  default_branch: z.string(),
  owner: z.object({ type: z.string() }),
});
const protectionSchema = z.object({
  enabled: z.optional(z.boolean()),
  required_status_checks: z.nullish(
    z.object({ enforcement_level: z.optional(z.string()), contexts: z.array(z.string()) }),
  ),
  required_pull_request_reviews: z.nullish(z.object({ require_code_owner_reviews: z.boolean() })),
});
const branchSchema = z.object({
  commit: z.object({ sha: objectId }),
  protected: z.boolean(),
  protection: z.optional(protectionSchema),
});
const ruleSchema = z.object({
  type: z.string(),
  parameters: z.optional(
    z.object({
      required_status_checks: z.optional(z.array(z.object({ context: z.string() }))),
      require_code_owner_review: z.optional(z.boolean()),
      required_reviewers: z.optional(z.array(z.unknown())),
      workflows: z.optional(z.array(z.object({ path: z.string() }))),
    }),
  ),
});
const errorsSchema = z.object({
  errors: z.array(z.object({ path: z.string(), line: z.number(), kind: z.string() })),
});

/** `said` is GitHub's own message for a refusal. */
type Seen<T> =
  { value: T; doubt?: undefined } | { value?: undefined; doubt: string; said?: string };

/** `needs` is the permission of a fine-grained token. */
async function see<T>(
  what: string,
  needs: string,
  read: (options: { needs: string; what: string }) => Promise<T>,
): Promise<Seen<T>> {
  try {
    return { value: await read({ needs, what: `The reply about ${what}` }) };
  } catch (thrown) {
    if (!(thrown instanceof CorrumError)) throw thrown;
    const fault = thrown instanceof RequestFailure ? thrown.fault : undefined;
    if (!fault || isRateLimit(fault) || ![403, 404].includes(fault.status ?? 0))
      return { doubt: thrown.message };
    const { status = 0, message: said } = fault;
    const cure = /^Upgrade to/.test(said)
      ? 'On its present plan, this repository can require neither a check nor a review.'
      : `If that exists, reading it takes a token with "${needs}".`;
    return {
      said,
      doubt: `Asked for ${what}, GitHub answered ${status}, ${quoted(said, 200)}. ${cure}`,
    };
  }
}

function get<T>(
  client: Client,
  route: string,
  fields: Record<string, unknown>,
  schema: z.ZodMiniType<T>,
): (options: { needs: string; what: string }) => Promise<T> {
  return async (options) => shaped(schema, await client.call(route, fields, options), options.what);
}

export async function readSettings(
  client: Client,
  question: SettingsQuestion,
): Promise<ForgeSettings> {
  const about = `the repository ${client.repository}`;
  const repository = await see(about, 'metadata: read', get(client, 'GET ', {}, repositorySchema));
  if (!repository.value) throw new CorrumError('github_failed', repository.doubt);
  const branch = question.branch ?? repository.value.default_branch;

  const { tip, classic, checksDoubt, reviewDoubt } = await readProtection(client, branch);
  const rules = await see('the rulesets', 'metadata: read', (options) =>
    client.list('GET /rules/branches/{branch}', { branch }, { ...options, item: ruleSchema }),
  );
  const parameters = (rules.value ?? []).flatMap((rule) => rule.parameters ?? []);
  const namedReviewers = parameters.some(({ required_reviewers: teams = [] }) => teams.length > 0)
    ? 'A ruleset names reviewers of its own. Check that their patterns take in .github/.'
    : undefined;
  const errors = await see(
    'the errors in CODEOWNERS',
    'contents: read',
    get(client, 'GET /codeowners/errors', { ref: branch }, errorsSchema),
  );
  const required = classic?.required_status_checks;

  return {
    branch,
    tip,
    checks: {
      names: [
        ...(required?.enforcement_level === 'off' ? [] : (required?.contexts ?? [])),
        ...parameters
          .flatMap((each) => each.required_status_checks ?? [])
          .map((check) => check.context),
      ],
      doubt: checksDoubt ?? rules.doubt,
    },
    hasMergeQueue: rules.value?.some(({ type }) => type === 'merge_queue'),
    requiredWorkflows: parameters.flatMap(({ workflows = [] }) =>
      workflows.map(({ path }) => path),
    ),
    owners: {
      isPersonal: repository.value.owner.type === 'User',
      isReviewRequired:
        !!classic?.required_pull_request_reviews?.require_code_owner_reviews ||
        parameters.some((each) => each.require_code_owner_review),
      doubt: reviewDoubt ?? rules.doubt ?? namedReviewers,
      errors: (errors.value?.errors ?? []).map(({ path, ...error }) => ({ file: path, ...error })),
      errorsDoubt: errors.doubt,
    },
    labels: await namesAt(client, 'GET /labels', {}, { what: 'the labels', needs: 'issues: read' }),
    secrets:
      question.secrets &&
      (await readSecrets(client, question.secrets.environments, repository.value.owner.type)),
  };
}

interface Protection {
  tip?: string;
  classic?: z.output<typeof protectionSchema>;
  checksDoubt?: string;
  reviewDoubt?: string;
}

/**
 * Classic protection. Whoever can read a branch is shown its required checks, and only an admin the
 * rest. A branch that only a ruleset guards is `protected` too, and its `protection` is not enabled.
 */
async function readProtection(client: Client, branch: string): Promise<Protection> {
  const { value: summary, doubt } = await see(
    `the branch ${branch}`,
    'contents: read',
    get(client, 'GET /branches/{branch}', { branch }, branchSchema),
  );
  if (!summary) return { checksDoubt: doubt, reviewDoubt: doubt };
  const tip = summary.commit.sha;
  if (!summary.protected || summary.protection?.enabled === false) return { tip };

  const whole = await see(
    "the branch's protection",
    'administration: read',
    get(client, 'GET /branches/{branch}/protection', { branch }, protectionSchema),
  );
  if (whole.value) return { tip, classic: whole.value };
  if (whole.said === 'Branch not protected') return { tip };
  const classic = summary.protection;
  const checksDoubt = classic?.required_status_checks ? undefined : whole.doubt;
  return { tip, classic, checksDoubt, reviewDoubt: whole.doubt };
}

async function readSecrets(
  client: Client,
  environments: readonly string[],
  ownerType: string,
): Promise<ForgeSettings['secrets']> {
  const list = (
    route: string,
    what: string,
    fields = {},
    needs = 'secrets: read',
  ): Promise<Listing> => namesAt(client, route, fields, { what, needs, within: 'secrets' });
  const own = await list('GET /actions/secrets', 'the secrets');
  const shared: Listing =
    ownerType === 'User'
      ? { names: [] }
      : await list('GET /actions/organization-secrets', "the organization's secrets");
  const listings = new Map<string, Listing>();
  for (const name of environments) {
    const route = 'GET /environments/{environment_name}/secrets';
    const what = `the secrets of the environment ${quoted(name)}`;
    listings.set(name, await list(route, what, { environment_name: name }, 'environments: read'));
  }
  return {
    common: { names: [...own.names, ...shared.names], doubt: own.doubt ?? shared.doubt },
    environments: listings,
  };
}

async function namesAt(
  client: Client,
  route: string,
  fields: Record<string, unknown>,
  { what, needs, within }: { what: string; needs: string; within?: string },
): Promise<Listing> {
  const { value = [], doubt } = await see(what, needs, (options) =>
    client.list(route, fields, { ...options, item: named, within }),
  );
  return { names: value.map(({ name }) => name), doubt };
}
