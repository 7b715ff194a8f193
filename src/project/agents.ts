import type { Agent } from '../agents/agent.js';
import { placeOf, valueAt } from '../config/layer.js';
import { isProgram, unknownAgent } from '../core/roles.js';
import { CorrumError } from '../errors.js';
import { stackOf, type Project } from './project.js';

/** The agent as it is to be asked. A change cannot say where a key is sent, or which key. */
export function agentOf({ config, layers, isTrial }: Project, name: string): Agent {
  const agent = config.agents[name];
  if (!agent) throw new CorrumError('usage', unknownAgent(config, name));
  for (const key of isTrial ? ['base_url', 'key_env'] : []) {
    const path = ['agents', name, key];
    if (!layers.some(({ values }) => valueAt(values, path))) continue;
    const message = `${key} counts only in the base's config or in your own, and the base has no config that can be read. If you wrote this one, commit it, and add "--base HEAD" until it is merged.`;
    throw new CorrumError('usage', message, placeOf(layers, path));
  }
  return { ...agent, name };
}

/** The programs that the config relies on. A built-in agent is one only where the config names it. */
export function agentsInUse(project: Project): string[] {
  const { config } = project;
  const isWritten = (...path: string[]): boolean =>
    stackOf(project).some(({ values }) => valueAt(values, path) !== undefined);
  const named = [
    ...config.roles.default_reviewers,
    ...(isWritten('roles', 'arbiters') ? config.roles.arbiters : []),
    ...Object.keys(config.agents).filter((name) => isWritten('agents', name)),
    ...Object.values(config.checks).flatMap(({ agent }) => agent?.toLowerCase() ?? []),
  ];
  return [...new Set(named)].filter((name) => isProgram(config, name));
}
