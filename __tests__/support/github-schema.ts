import { readFileSync } from 'node:fs';
import Ajv from 'ajv';

const { routes, definitions } = JSON.parse(
  readFileSync(new URL('../fixtures/github-api.json', import.meta.url), 'utf8'),
);

const validator = (options) =>
  new Ajv({ strict: false, ...options }).addSchema({ definitions }, 'github');
const bodies = validator({});
// Everything in a URL is text.
const queries = validator({ coerceTypes: true });

/** The documented operation that a request is for, with the values in its path. */
export function operationFor(method, pathname) {
  for (const [route, operation] of Object.entries(routes)) {
    const pattern = new RegExp(`^${route.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`);
    const groups = pattern.exec(`${method} ${pathname}`)?.groups;
    if (!groups) continue;
    const values = Object.entries(groups).map(([name, value]) => [name, decodeURIComponent(value)]);
    return { ...operation, route, path: Object.fromEntries(values) };
  }
  throw new Error(`${method} ${pathname} is not in the description`);
}

export function checkRequest(operation, query, body) {
  check(queries, operation.query, query, `The query of ${operation.route}`);
  check(bodies, operation.body ?? { type: 'null' }, body, `The body of ${operation.route}`);
}

/** `fields` as GitHub would send them: with a blank for each other field that it always sends. */
export function fullReply(operation, fields) {
  if (!operation.reply) return undefined;
  const reply = filled(operation.reply, fields);
  check(bodies, operation.reply, reply, `The reply to ${operation.route}`);
  return reply;
}

function check(ajv, schema, value, what) {
  if (!ajv.validate(schema, value)) throw new Error(`${what}: ${ajv.errorsText()}`);
}

const BLANKS = { string: '', integer: 0, number: 0, boolean: false };

const defined = ({ $ref }) => definitions[$ref.split('/').at(-1)];

function filled(schema, value) {
  if (schema.$ref) return filled(defined(schema), value);
  if (value && schema.anyOf?.every(({ $ref }) => $ref)) {
    // Of the forms that have all the given fields, the one that adds the fewest.
    const [form] = schema.anyOf
      .map(defined)
      .filter(({ properties }) => Object.keys(value).every((name) => name in properties))
      .filter(({ properties }) => properties.type?.enum?.includes(value.type) ?? true)
      .sort((a, b) => (a.required?.length ?? 0) - (b.required?.length ?? 0));
    return filled(form, value);
  }
  if (value === null || (value === undefined && schema.nullable)) return null;
  if (schema.type === 'array') return (value ?? []).map((item) => filled(schema.items, item));
  if (schema.type !== 'object') return value ?? schema.enum?.[0] ?? BLANKS[schema.type];
  const given = Object.keys(schema.properties ?? {}).filter((name) => value?.[name]);
  const fields = [...(schema.required ?? []), ...given].map((name) => [
    name,
    filled(schema.properties[name], value?.[name]),
  ]);
  return { ...value, ...Object.fromEntries(fields) };
}
