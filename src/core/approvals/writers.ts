// Which model families wrote a change. The evidence can be forged or left out, so it only ever adds.
import type { Config } from '../../config/schema.js';
import { agentWithLogin } from '../../text/approvers.js';
import { shortCommit } from '../../text/phrases.js';
import { familyOf } from '../roles.js';

export interface Writer {
  family: string;
  /** What shows it, as the end of a sentence. */
  evidence: string;
}

export interface CommitSummary {
  id: string;
  email: string;
  message: string;
}

/** Copilot, Cursor and Devin run models of several vendors, so each is a family of its own. */
const ACCOUNTS: [family: string, account: RegExp][] = [
  ['anthropic', /^(claude\[bot\]|noreply@anthropic\.com)$/],
  ['openai', /^(chatgpt-codex-connector\[bot\]|(noreply|codex)@openai\.com)$/],
  ['google', /^(google-labs-jules|gemini-code-assist)\[bot\]$/],
  ['copilot', /^copilot(-(swe-agent|pull-request-reviewer)\[bot\])?$/],
  ['cursor', /^(cursor\[bot\]|cursoragent@cursor\.com)$/],
  ['devin', /^devin-ai-integration\[bot\]$/],
];

/** How `Assisted-by` names a tool or a model. It never names a person, as `Co-authored-by` may. */
const MODELS: [family: string, name: RegExp][] = [
  ['anthropic', /\b(anthropic|claude|opus|sonnet|haiku)\b/],
  ['openai', /\b(openai|codex|chatgpt|gpt)/],
  ['google', /\b(gemini|jules)\b/],
  ['copilot', /\bcopilot\b/],
  ['cursor', /\bcursor\b/],
];

export function writersOf(
  config: Config,
  author: string | undefined,
  commits: readonly CommitSummary[],
): Writer[] {
  const opened = familiesOfAccount(author ?? '', config).map((family) => ({
    family,
    evidence: `${author ?? ''} opened the pull request`,
  }));
  const committed = commits.flatMap(({ id, email, message }) =>
    [...familiesOfAccount(email, config), ...familiesInTrailers(message, config)].map((family) => ({
      family,
      evidence: `commit ${shortCommit(id)} says so`,
    })),
  );
  return [...new Map([...committed, ...opened].map((each) => [each.family, each])).values()];
}

/** `account` is a login or an e-mail address. */
export function familiesOfAccount(account: string, config: Config): string[] {
  const name = account.toLowerCase().replace(/^(?:\d+\+)?(.*)@users\.noreply\.github\.com$/, '$1');
  const agent = agentWithLogin(config, name);
  const known = config.rules.detect_authors ? familiesIn(name, ACCOUNTS) : [];
  return agent ? [familyOf(config, agent), ...known] : known;
}

/** `git merge --squash` indents the messages that it joins. */
function familiesInTrailers(message: string, config: Config): string[] {
  const trailers = message
    .toLowerCase()
    .matchAll(/^[ \t]*(co-authored|assisted|generated)-by:(.*)$/gm);
  return [...trailers].flatMap(([, kind, value = '']) => [
    ...familiesOfAccount(/<([^<>]*)>/.exec(value)?.[1] ?? '', config),
    ...(kind === 'co-authored' ? [] : familiesIn(value, MODELS)),
  ]);
}

function familiesIn(text: string, signs: readonly [string, RegExp][]): string[] {
  return signs.filter(([, sign]) => sign.test(text)).map(([family]) => family);
}
