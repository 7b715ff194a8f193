// What this machine and the config have for each agent. No program is started, and no key is kept.
import type { Agent } from '../agents/agent.js';
import type { Config } from '../config/schema.js';
import type { Reviewer, SigningFacts } from '../core/doctor/agents.js';
import { eligibleArbiters, invitedPanel, isOnForge, isProgram } from '../core/roles.js';
import { agentOf, agentsInUse } from '../project/agents.js';
import { usualPlanner, type Project } from '../project/project.js';
import { receiptSigners, signersOf } from '../records/signature.js';
import { canRun } from '../setup/programs.js';
import { secretsOf } from '../setup/review-secrets.js';

export function readReviewers(project: Project): Promise<Reviewer[]> {
  const { config } = project;
  const planner = usualPlanner(project);
  const panel = invitedPanel(config, planner, []);
  const inChecks = Object.values(config.checks).flatMap(({ agent, enabled, required }) =>
    agent && enabled && required ? agent.toLowerCase() : [],
  );
  const inUse = agentsInUse(project);
  const voters = [...panel, ...eligibleArbiters(config, planner, panel, [])];
  const people = voters.filter((name) => !isProgram(config, name));
  const reviewers = [...new Set([...panel, ...people, ...inUse])].map(async (name) => {
    const agent = agentOf(project, name);
    const signs =
      config.rules.trust === 'signed' && voters.includes(name) && !isOnForge(config, name);
    const key = await keyOf(agent);
    return {
      name,
      isNeeded: panel.includes(name) || inChecks.includes(name),
      isProgram: isProgram(config, name),
      program: programOf(agent),
      key,
      secrets: agent.api && !key ? [] : secretsOf(config, name),
      canSign: signs ? signersOf({ agent: name }, config).keys.length > 0 : undefined,
    };
  });
  return Promise.all(reviewers);
}

function programOf({ api, command, cli }: Agent): Reviewer['program'] {
  const name = api ? undefined : (command?.[0] ?? cli);
  return name === undefined ? undefined : { name, isFound: canRun(name) };
}

async function keyOf(agent: Agent): Promise<Reviewer['key']> {
  const { api, model } = agent;
  if (!api || !model) return undefined;
  const { endpointOf, lacksKey } = await import('../agents/api/endpoint.js');
  const endpoint = endpointOf({ ...agent, api, model });
  const needsOne = lacksKey({ ...endpoint, key: '' });
  return needsOne ? { variable: endpoint.variable, isSet: !lacksKey(endpoint) } : undefined;
}

export function readSigning(config: Config): SigningFacts {
  const owners = [undefined, ...Object.keys(config.agents)];
  const signers = [...owners.map((agent) => signersOf({ agent }, config)), receiptSigners(config)];
  return {
    isRequired: config.rules.trust === 'signed',
    hasKeys: signers.some(({ listed }) => listed.length > 0),
    hasMaintainerKey: signersOf({}, config).keys.length > 0,
    hasSshKeygen: canRun('ssh-keygen'),
  };
}
