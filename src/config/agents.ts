// An agent's table in the config.
import * as z from 'zod/mini';
import { login } from './approvals.js';
import { AGENT_SECONDS, APIS, BUILT_IN_AGENTS } from './defaults.js';
import { valueAt, type Fault, type Table } from './layer.js';
import { list, optional, publicKey, setting, text, wholeNumber } from './values.js';

// Neither message repeats the value, which may be a key that was pasted by mistake.
const baseUrl = text.check(
  z.refine(
    (url) => /^https?:\/\/[^\s/@?#\\]+(\/[^\s?#]*)?$/i.test(url) && URL.canParse(url),
    'must be a URL such as "http://127.0.0.1:11434/v1", with no password and no "?"',
  ),
);

const variable = z
  .string()
  .check(
    z.regex(
      /^([A-Za-z_]\w{0,63})?$/,
      'must be the name of a variable, such as "REVIEWER_API_KEY", and never the key itself',
    ),
  );

export const agent = z.strictObject({
  model_family: optional(
    text,
    'The vendor of its model. Default: that of its `api`, or else a family of its own.',
  ),
  cli: optional(
    text,
    "The vendor's program. An agent with no `cli`, `command` or `api` is a person.",
  ),
  headless_flag: optional(
    z.string(),
    'What makes a program other than claude, codex or gemini answer one prompt and exit.',
  ),
  command: optional(
    list(z.string()).check(z.minLength(1)),
    'Any program and its arguments: the prompt on standard input, JSON out.',
  ),
  api: optional(z.enum(APIS), 'Asks a server that speaks this API, in place of any `cli`.'),
  base_url: optional(baseUrl, "Where that API is served. Default: the vendor's."),
  key_env: optional(
    variable,
    'The variable that holds the key of that API; "" for none. Default: the vendor\'s usual one.',
  ),
  model: optional(
    text,
    "The model to ask. An `api` needs one, and a vendor's program has its own.",
  ),
  max_output_tokens: optional(
    wholeNumber(1, 1_000_000),
    'How long an answer over an `api` may be. Default: 16,000 for "anthropic", or else the server\'s.',
  ),
  env: optional(list(text), 'Names of variables that it gets although they look like secrets.'),
  timeout_seconds: setting(
    wholeNumber(1, 86_400),
    AGENT_SECONDS,
    'How long it may take to answer.',
  ),
  keys: optional(list(publicKey), 'The SSH public keys that may sign its votes.'),
  logins: optional(list(login), 'Its accounts on the forge, whose reviews are its votes.'),
});

type Agents = Record<string, z.output<typeof agent>>;

/** The project's own agents come first, since the order decides who replaces a reviewer. */
export function withAgentDefaults(written: Agents): Agents {
  const agents = { ...written };
  for (const [name, own] of Object.entries(written))
    if (own.api) agents[name] = { model_family: own.api, ...own };
  for (const [name, builtIn] of Object.entries(BUILT_IN_AGENTS)) {
    if (!agents[name]?.api)
      agents[name] = { ...builtIn, timeout_seconds: AGENT_SECONDS, ...agents[name] };
  }
  return agents;
}

/** `written` holds only what the files set, without the defaults. */
export function* agentFaults(agents: Agents, written: Table): Generator<Fault> {
  for (const [name, own] of Object.entries(agents)) {
    const fault = (key: string, complaint: string): Fault => ({
      path: ['agents', name, key],
      message: `agents.${name} ${complaint}`,
    });
    if (!own.api) {
      for (const key of ['base_url', 'key_env', 'max_output_tokens'] as const) {
        if (own[key] !== undefined)
          yield fault(key, `has a ${key} and no api. Add api = "openai", "anthropic" or "google".`);
      }
      continue;
    }
    if (own.command) yield fault('api', 'has both an api and a command. Remove one of the two.');
    if (!own.model) yield fault('api', 'has an api and no model. Add model = "NAME".');
    // A guess could let the planner's own family review it.
    const hasFamily = valueAt(written, ['agents', name, 'model_family']) !== undefined;
    if (own.api === 'openai' && own.base_url && !hasFamily) {
      yield fault(
        'base_url',
        'has a server that could run any vendor\'s model. Say whose, such as model_family = "meta", in the project\'s config.',
      );
    }
  }
}
