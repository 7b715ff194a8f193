// What a repository has to be given before the review workflow can do its job.
import { basename } from 'node:path';
import { groupBy } from '../collections.js';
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
const MODEL_KEYS = [...VENDOR_KEYS.values(), 'REVIEWER_API_KEY'];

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
    'No reviewer is a program, so the review workflow has nobody to ask. Name one in roles.default_reviewers, such as codex.';
  return {
    secrets: [...keys, ...(config.rules.trust === 'signed' ? [SIGNING] : []), ...APP],
    warnings: hasProgram ? [] : [{ code: 'not_asked', message }],
  };
}

function keysOf(config: Config, agent: string): string[] {
  const { command, cli = '', env = [] } = config.agents[agent] ?? {};
  const vendors = command ? undefined : VENDOR_KEYS.get(basename(cli));
  return MODEL_KEYS.filter((name) => name === vendors || env.includes(name));
}
