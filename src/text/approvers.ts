// How a config names approvers and agents. Both its validation and the gate go by these.

/** The rule that fits when the triggers do. */
export const BUILT_IN_RULE = 'risky';

export function isTeam(approver: string): boolean {
  return approver.includes('/');
}

/** Whether it stands for any number of people, whom only a forge can name. */
export function isTeamOrRole(approver: string): boolean {
  return isTeam(approver) || approver.startsWith('role:');
}

/** With each group replaced by its members. What is left is an agent, a login, a team or a role. */
export function approversIn(
  entries: readonly string[],
  groups: Record<string, string[]>,
): string[] {
  const members = (entry: string): string[] =>
    (Object.hasOwn(groups, entry) && groups[entry]) || [entry];
  return [...new Set(entries.flatMap(members))];
}

/** Whether an entry is a plain name, as a group or an agent has. */
export function isGroupOrAgent(approver: string): boolean {
  return !/^(@|role:)/.test(approver);
}

interface WithAgents {
  agents: Record<string, { cli?: string; command?: string[]; api?: string; logins?: string[] }>;
}

/** Corrum can ask an agent with a `cli`, a `command` or an `api`. Any other is a person or a bot. */
export function isProgram({ agents }: WithAgents, name: string): boolean {
  const { cli, command, api } = agents[name] ?? {};
  return Boolean(cli ?? command ?? api);
}

export function agentWithLogin({ agents }: WithAgents, login: string): string | undefined {
  return Object.keys(agents).find((name) => agents[name]?.logins?.includes(login));
}
