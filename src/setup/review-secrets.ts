// What a repository has to be given before the review workflow can do its job.
import { vendorProgram } from '../agents/adapters/index.js';
import { groupBy } from '../collections.js';
import { VENDOR_APIS } from '../config/defaults.js';
import type { Config } from '../config/schema.js';
import type { Warning } from '../core/result.js';
import { eligibleArbiters, invitedPanel, isProgram } from '../core/roles.js';
import { listed } from '../text/phrases.js';

export interface ReviewSecret {
  name: string;
  /** A variable is set beside the secrets, and is not hidden. */
  kind: 'secret' | 'variable';
  purpose: string;
}

const VENDOR_KEYS = new Map([
  ['claude', 'ANTHROPIC_API_KEY'],
  ['codex', 'CODEX_API_KEY'],
  ['gemini', 'GEMINI_API_KEY'],
]);

/** The only model keys that review.yml hands on. */
const MODEL_KEYS = [...VENDOR_KEYS.values(), 'OPENAI_API_KEY', 'REVIEWER_API_KEY'];

const SIGNING: ReviewSecret = {
  name: 'CORRUM_SIGNING_KEYS',
  kind: 'secret',
  purpose: 'Signs the votes. "corrum keygen" makes the keys.',
};

const APP: ReviewSecret[] = [
  {
    name: 'CORRUM_APP_ID',
    kind: 'variable',
    purpose: 'A GitHub App that can write contents and read pull requests. It commits the votes.',
  },
  {
    name: 'CORRUM_APP_KEY',
    kind: 'secret',
    purpose: "The App's key. With no App, someone must approve the gate's run on the votes.",
  },
];

export function reviewSecrets(config: Config): { secrets: ReviewSecret[]; warnings: Warning[] } {
  const planner = config.roles.default_planner;
  const panel = invitedPanel(config, planner, []);
  const arbiters = eligibleArbiters(config, planner, panel, []);
  const roleOf = (agent: string): string => {
    if (panel.includes(agent)) return 'reviews';
    return agent === planner ? "reviews another family's work" : 'settles a dispute';
  };
  const hasProgram = panel.some((agent) => isProgram(config, agent));
  const agents = hasProgram ? [...new Set([...panel, ...arbiters, planner])] : [];
  const uses = agents.flatMap((agent) => keysOf(config, agent).map((name) => ({ name, agent })));
  const keys = [...groupBy(uses, ({ name }) => name)].map(([name, users]): ReviewSecret => ({
    name,
    kind: 'secret',
    purpose: `For ${listed(users.map(({ agent }) => `${agent}, which ${roleOf(agent)}`))}.`,
  }));
  const message =
    'No reviewer is a program, so the review workflow has nobody to ask. Name one in roles.default_reviewers, such as codex or an agent with an api.';
  return {
    secrets: [...keys, ...(config.rules.trust === 'signed' ? [SIGNING] : []), ...APP],
    warnings: hasProgram
      ? agents.flatMap((agent) => unreachableKey(config, agent))
      : [{ code: 'not_asked', message }],
  };
}

/** The secrets of the review workflow that can give an agent its key. One is enough. */
export function secretsOf(config: Config, name: string): string[] {
  const agent = config.agents[name] ?? {};
  // Codex takes OpenAI's usual variable too.
  const spare = vendorProgram(agent) === 'codex' ? ['OPENAI_API_KEY'] : [];
  return [...new Set([...keysOf(config, name), ...spare])];
}

function keysOf(config: Config, name: string): string[] {
  const agent = config.agents[name];
  if (!agent) return [];
  const own = agent.api
    ? (agent.key_env ?? VENDOR_APIS[agent.api].key_env)
    : VENDOR_KEYS.get(vendorProgram(agent) ?? '');
  return MODEL_KEYS.filter((key) => key === own || agent.env?.includes(key));
}

function unreachableKey(config: Config, agent: string): Warning[] {
  const variable = config.agents[agent]?.key_env;
  if (!variable || MODEL_KEYS.includes(variable)) return [];
  const message = `The review workflow cannot hand ${variable} to ${agent}. Set its key_env to "REVIEWER_API_KEY".`;
  return [{ code: 'not_asked', message }];
}
