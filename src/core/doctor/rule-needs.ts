// What a config's rules need from the workflows.
import type { Config } from '../../config/schema.js';
import { approversIn, isGroupOrAgent, isTeam } from '../../text/approvers.js';
import { conditionsIn } from '../triggers.js';

function approversOf({ approvals, groups }: Config): string[] {
  const named = Object.values(approvals).flatMap(({ any, veto }) => [
    ...veto,
    ...any.flatMap(({ from = [] }) => from),
  ]);
  return approversIn(named, groups);
}

/** Whether a review on the pull request can change the verdict. */
export function countsReviews(config: Config): boolean {
  return (
    config.rules.codeowners ||
    Object.values(config.agents).some(({ logins = [] }) => logins.length > 0) ||
    approversOf(config).some((approver) => !isGroupOrAgent(approver))
  );
}

/** The labels that people set to change a verdict, each with the key that names it. */
export function labelsNamed(config: Config): { name: string; key: string }[] {
  const conditions = conditionsIn(config).flatMap(({ labels = [] }) =>
    labels.map((name) => ({ name, key: 'a rule of [approvals]' })),
  );
  const { skip_label: name } = config.github;
  return [...(name === '' ? [] : [{ name, key: 'github.skip_label' }]), ...conditions];
}

export function labelsCount(config: Config): boolean {
  return labelsNamed(config).length > 0 || Object.values(config.presets).some(({ label }) => label);
}

/** The teams and roles that the gate may have to look up. `owners` is the text of CODEOWNERS. */
export function lookedUp(config: Config, owners = ''): { teams: string[]; roles: string[] } {
  const others = [
    ...(config.github.skip_label_from ?? []),
    ...conditionsIn(config).flatMap(({ authors = [] }) => authors),
  ];
  const named = [...approversOf(config), ...approversIn(others, config.groups)];
  const owning = config.rules.codeowners
    ? (owners.replace(/(^|\s)#.*/g, '').match(/(?<=[ \t])@[\w-]+\/[\w.-]+/g) ?? [])
    : [];
  return {
    teams: [...new Set([...named.filter(isTeam), ...owning])],
    roles: [...new Set(named.filter((entry) => entry.startsWith('role:')))],
  };
}
