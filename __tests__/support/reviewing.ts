import { Agents } from './agents.js';
import { CONFIG, Repository } from './repository.js';

export const LOGIN = 'src/auth/login.ts';
export const PANEL = 'roles.default_reviewers = ["codex", "gemini"]\n';

export const CARRIED_PLAN = 'docs/plans/reset-links.md';
/** A plan where a team keeps it, which no proposal has adopted. */
export const CARRIED = { [CARRIED_PLAN]: '# Reset links\n\n- [ ] Refuse a link after an hour\n' };

/** A risky change with a proposal and no votes, and stand-in agents that follow `scripts`. */
export function hearing(scripts = {}, config = '') {
  const repo = Repository.withBase({ [CONFIG]: config }).write({ [LOGIN]: 'first draft\n' });
  const id = repo.propose('Login', '--scope', 'src/**');
  const agents = new Agents(scripts);
  const run = (command, ...flags) =>
    repo.corrum([command, '--proposal', id, '--json', ...flags], { env: agents.env });
  const prompts = (agent) => agents.calls(agent).map(({ input }) => input);
  return { repo, id, agents, run, prompts, file: `docs/corrum/proposals/${id}.md` };
}

export const finding = (severity, message = `A ${severity} fault.`) => ({ severity, message });
export const objection = (...findings) => ({ vote: 'REVISE', findings });
export const votesOf = ({ asked }) => asked.map(({ agent, vote }) => `${agent} ${vote}`);
