// Whether someone is among the groups, agents, logins, teams and roles that a config names.
import { agentWithLogin, approversIn, isTeam } from '../../text/approvers.js';
import type { Config } from '../../config/schema.js';
import type { PullRequest } from '../pull-request.js';
import { isOpenQuestion, ROLES, type People, type Question } from './people.js';

export interface Circle {
  config: Config;
  people: People;
  pull: Partial<PullRequest>;
}

/** `holds` is undefined while it cannot be told. Then there is a `doubt`, or a question to ask. */
export interface Answer {
  holds: boolean | undefined;
  doubt?: string;
  questions?: readonly Question[];
}

const NO: Answer = { holds: false };

export function anyOf(answers: readonly Answer[]): Answer {
  if (answers.some(({ holds }) => holds)) return { holds: true };
  const open = answers.filter(({ holds }) => holds === undefined);
  if (open.length === 0) return NO;
  const doubt = open.find((answer) => answer.doubt)?.doubt;
  return { holds: undefined, doubt, questions: open.flatMap(({ questions = [] }) => questions) };
}

export function allOf(answers: readonly Answer[]): Answer {
  return negated(anyOf(answers.map(negated)));
}

export function negated(answer: Answer): Answer {
  return answer.holds === undefined ? answer : { holds: !answer.holds };
}

export function loginOf(written: string): string {
  return written.trim().replace(/^@/, '').toLowerCase();
}

export function authorOf({ author }: Partial<PullRequest>): string | undefined {
  return author ? loginOf(author) : undefined;
}

/** Two logins of one agent are one author. */
export function isAuthor(login: string, { config, pull }: Circle): boolean {
  const author = authorOf(pull);
  if (author === undefined) return false;
  const agent = agentWithLogin(config, author);
  return login === author || (agent !== undefined && agent === agentWithLogin(config, login));
}

export function isAmong(login: string, entries: readonly string[], circle: Circle): Answer {
  const { config } = circle;
  return anyOf(
    approversIn(entries, config.groups).map((entry) => {
      if (entry.startsWith('role:')) return hasRole(login, entry.slice('role:'.length), circle);
      if (isTeam(entry)) return isInTeam(login, entry, circle);
      return { holds: entry === `@${login}` || entry === agentWithLogin(config, login) };
    }),
  );
}

function hasRole(login: string, least: string, { people }: Circle): Answer {
  const role = people.roles.get(login);
  if (role) return { holds: ROLES.indexOf(role) >= ROLES.findIndex((each) => each === least) };
  const doubt = people.unknown.get(login);
  return doubt ? { holds: undefined, doubt } : unlessOpen({ kind: 'role', about: login }, people);
}

function isInTeam(login: string, team: string, circle: Circle): Answer {
  const { people } = circle;
  if (people.teams.get(team)?.includes(login)) return { holds: true };
  const answer = unlessOpen({ kind: 'team', about: team }, people);
  const doubt = teamDoubt(team, circle, login);
  return doubt && !answer.questions ? { holds: undefined, doubt } : answer;
}

/** Why it cannot be told who is in a team, or whether this login is. */
export function teamDoubt(team: string, { people, pull }: Circle, login = ''): string | undefined {
  const cause = people.unknown.get(team) ?? people.unknown.get(login);
  // A forge gives its own advice.
  if (!cause || !pull.fork || people.asked) return cause;
  return `${cause} A fork's run has no token for teams, so name logins or roles in their place.`;
}

function unlessOpen(question: Question, people: People): Answer {
  return isOpenQuestion(people, question) ? { holds: undefined, questions: [question] } : NO;
}
