// Writes the part of GitHub's OpenAPI description that the tests' server answers by: structure
// only, closed to fields that GitHub does not document. To add a route, list it below, and run
//
//   npm pack @octokit/openapi@23.0.2 && tar xzf octokit-openapi-*.tgz package/generated/api.github.com.json
//   node scripts/slice-openapi.js package/generated/api.github.com.json
import { readFileSync, writeFileSync } from 'node:fs';

const ROUTES = [
  'GET /repos/{owner}/{repo}/pulls',
  'PUT /repos/{owner}/{repo}/pulls/{pull_number}/merge',
  'GET /repos/{owner}/{repo}/git/ref/{ref}',
  'DELETE /repos/{owner}/{repo}/git/refs/{ref}',
  'GET /repos/{owner}/{repo}/collaborators/{username}/permission',
  'GET /repos/{owner}/{repo}/pulls/{pull_number}',
  'GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews',
  'GET /repos/{owner}/{repo}/pulls/{pull_number}/commits',
  'POST /repos/{owner}/{repo}/pulls/{pull_number}/requested_reviewers',
  'GET /repos/{owner}/{repo}/issues/{issue_number}/events',
  'GET /repos/{owner}/{repo}/activity',
  'GET /orgs/{org}/teams/{team_slug}/members',
  'GET /repos/{owner}/{repo}/commits/{commit_sha}/pulls',
  'GET /repos/{owner}/{repo}/commits/{ref}/check-runs',
  'GET /repos/{owner}/{repo}/commits/{ref}/status',
  'GET /repos/{owner}/{repo}/issues/{issue_number}/comments',
  'POST /repos/{owner}/{repo}/issues/{issue_number}/comments',
  'PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}',
  'DELETE /repos/{owner}/{repo}/issues/comments/{comment_id}',
  'GET /repos/{owner}/{repo}/issues/{issue_number}/labels',
  'POST /repos/{owner}/{repo}/issues/{issue_number}/labels',
  'DELETE /repos/{owner}/{repo}/issues/{issue_number}/labels/{name}',
  'POST /repos/{owner}/{repo}/labels',
  'GET /repos/{owner}/{repo}/actions/runs',
  'GET /repos/{owner}/{repo}/actions/workflows/{workflow_id}/runs',
  'GET /repos/{owner}/{repo}/actions/runs/{run_id}',
  'POST /repos/{owner}/{repo}/actions/runs/{run_id}/rerun',
  'POST /repos/{owner}/{repo}/actions/runs/{run_id}/cancel',
  'GET /repos/{owner}/{repo}/actions/artifacts',
  'GET /repos/{owner}/{repo}/actions/artifacts/{artifact_id}/{archive_format}',
  'GET /repos/{owner}/{repo}',
  'GET /repos/{owner}/{repo}/branches/{branch}',
  'GET /repos/{owner}/{repo}/branches/{branch}/protection',
  'GET /repos/{owner}/{repo}/rules/branches/{branch}',
  'GET /repos/{owner}/{repo}/codeowners/errors',
  'GET /repos/{owner}/{repo}/labels',
  'GET /repos/{owner}/{repo}/actions/secrets',
  'GET /repos/{owner}/{repo}/actions/organization-secrets',
  'GET /repos/{owner}/{repo}/environments/{environment_name}/secrets',
];
/** The optional fields of shared schemas that Corrum reads. The others are left out. */
const OPTIONAL = [
  'stack',
  'submitted_at',
  'requested_reviewer',
  'requested_team',
  'body',
  'draft',
  'workflow_run',
  'run_attempt',
  'repository_id',
  'head_repository_id',
  'enabled',
  'enforcement_level',
  'required_status_checks',
  'required_pull_request_reviews',
  'required_reviewers',
  'parameters',
];
const KEYWORDS = ['type', 'enum', 'required', 'minItems', 'minimum', 'maximum', 'maxLength'];

const [source] = process.argv.slice(2);
if (!source) {
  console.error('Usage: node scripts/slice-openapi.js api.github.com.json');
  process.exit(2);
}
const description = JSON.parse(readFileSync(source, 'utf8'));
const definitions = {};

const follow = (node) =>
  node.$ref
    ?.split('/')
    .slice(1)
    .reduce((parent, key) => parent[key], description) ?? node;
const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

function structure(schema, shared = false) {
  // A branch's rule is the rule itself, and then optional fields on where it is from.
  if (schema.allOf?.[1]?.$ref?.endsWith('/repository-rule-ruleset-info'))
    return structure(schema.allOf[0], shared);
  if (schema.$ref) {
    const name = schema.$ref.split('/').at(-1);
    if (!definitions[name]) {
      // Reserved first, since a schema may refer to itself.
      definitions[name] = {};
      definitions[name] = structure(follow(schema), true);
    }
    return { $ref: `github#/definitions/${name}` };
  }
  const slice = Object.fromEntries(
    Object.entries(schema).filter(([key]) => KEYWORDS.includes(key)),
  );
  if (schema.nullable && schema.type) slice.nullable = true;
  // JSON Schema holds a nullable field to its list too.
  if (slice.nullable && slice.enum) slice.enum = [...new Set([...slice.enum, null])];
  if (schema.items) slice.items = structure(schema.items, shared);
  const choices = schema.oneOf ?? schema.anyOf;
  // A choice that only says which fields are required has no structure of its own.
  if (choices && !schema.properties)
    slice.anyOf = choices.map((choice) => structure(choice, shared));
  if (schema.properties) {
    const wanted = ([name]) => !shared || [...OPTIONAL, ...(schema.required ?? [])].includes(name);
    const properties = Object.fromEntries(Object.entries(schema.properties).filter(wanted));
    slice.properties = mapValues(properties, (property) => structure(property, shared));
    slice.additionalProperties = false;
  }
  return slice;
}

function operation(route) {
  const [method, path] = route.split(' ');
  const { parameters, requestBody, responses } = description.paths[path][method.toLowerCase()];
  const json = (node) => {
    const schema = node && follow(node).content?.['application/json']?.schema;
    return schema && structure(schema);
  };
  const query = parameters.map(follow).filter((parameter) => parameter.in === 'query');
  const properties = Object.fromEntries(query.map(({ name, schema }) => [name, schema]));
  const status = Object.keys(responses).find((code) => /^[23]/.test(code));
  return {
    query: structure({ type: 'object', properties }),
    body: json(requestBody),
    status: Number(status),
    reply: json(responses[status]),
  };
}

const routes = Object.fromEntries(ROUTES.map((route) => [route, operation(route)]));
/** One entry a line keeps the file small and its diffs readable. */
const lines = (object) =>
  Object.entries(object)
    .map(([key, value]) => `    ${JSON.stringify(key)}: ${JSON.stringify(value)}`)
    .join(',\n');

writeFileSync(
  new URL('../__tests__/fixtures/github-api.json', import.meta.url),
  `{
  "source": "Made by scripts/slice-openapi.js from @octokit/openapi ${description.info.version} (${description.info.license.name})",
  "routes": {\n${lines(routes)}\n  },
  "definitions": {\n${lines(definitions)}\n  }
}\n`,
);
