// The words in which reviewers vote and rank. It is apart from prose/ as front matter uses them too.
import type { Finding, Severity, Vote } from '../core/result.js';
import { CONDITION, makesDemand, strengthOf } from './qualifiers.js';
import {
  APPROVING,
  ECHO,
  EDITED,
  LOOSE_OPENINGS,
  OBJECT,
  OPENINGS,
  OPTIONS,
  PRAISE,
  PREAMBLE,
  VERB,
} from './vote-phrases.js';

/** `hedged` is an approval with a string attached, a list of options, or a vote edited since. */
export type Answer = Vote | 'hedged';

/** Lower case, with REQUEST_CHANGES and needs-revision as two words. */
export const spoken = (text: string): string =>
  text
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/(?<=\p{L})[_-](?=\p{L})/gu, ' ')
    .replaceAll('’', "'")
    .replaceAll(' w/ ', ' with ')
    .trim();

export const setsCondition = (text: string): boolean => CONDITION.test(spoken(text));

/** "Excellent" or "9/10 — ready with a roadmap" is no vote, but nothing against one either. */
export function isPraise(value: string): boolean {
  const words = spoken(value);
  const rest = words.replace(PRAISE, '');
  if (rest === words || makesDemand(rest)) return false;
  return rest === '' || openingOf(rest, LOOSE_OPENINGS)?.vote === 'APPROVE';
}

/**
 * What the value of a label says; undefined when it starts with no vote. Everyday words such as
 * "ready" count only when `announced`, by a label such as "Verdict" that leaves them no other sense.
 */
export function answerIn(value: string, announced = false): Answer | undefined {
  const whole = spoken(value.replace(/^:\w{1,30}: ?/, ''));
  const start = Math.max(0, whole.search(/[\p{L}\d]/u));
  const [lead, words] = [
    whole.slice(0, start),
    whole.slice(start).replace(PRAISE, '').replace(PREAMBLE, '').replace(ECHO, ''),
  ];
  if (/^(?:conditional|provisional|partial|tentative)(?:ly)?\b/.test(words)) return 'hedged';

  const plain = openingOf(words, OPENINGS);
  // "Clean" may be praise before a vote, or the vote itself.
  const opening =
    plain ??
    (announced
      ? (openingOf(words, LOOSE_OPENINGS) ?? openingOf(whole.slice(start), LOOSE_OPENINGS))
      : undefined);
  if (!opening) return undefined;
  const { vote, word, rest } = opening;
  // "Request changes / do not merge" leaves no choice that approves.
  const isChoice = OPTIONS.test(rest) && (vote === 'APPROVE' || APPROVING.test(rest.slice(0, 80)));
  // "Merge the branch → main" is a step to take.
  const isEdited = EDITED.test(rest) && !(word === 'merge' && OBJECT.test(rest));
  if (/[{<]|\[ ?\]|☐/.test(lead) || isChoice || isEdited) return 'hedged';
  const strength = strengthOf(rest);
  // "Block the request at the proxy" is advice, and "Go through the list" no approval.
  if (VERB.test(word) && OBJECT.test(rest) && strength !== 'outright')
    return vote === 'APPROVE' && makesDemand(rest) ? 'hedged' : undefined;
  if (vote !== 'APPROVE') return vote;
  if (/^(?:go|pass|deploy)$/.test(word) && /^ to (?!merge|ship)/.test(rest)) return undefined;
  // "Passed: 3" is a tally, and "Ready to merge: almost" a question with its answer.
  if (/^: ?\d/.test(rest)) return undefined;
  if (rest.startsWith(':') && (!plain || word.includes(' '))) return 'hedged';
  if (/[❌✗✘⛔🚫👎!?~¬]/u.test(lead)) return 'hedged';
  if (strength === 'outright' && (plain || !rest.startsWith(','))) return vote;
  return (plain ? strength === 'hedged' : makesDemand(rest)) ? 'hedged' : undefined;
}

function openingOf(
  words: string,
  openings: typeof OPENINGS,
): { vote: Vote; word: string; rest: string } | undefined {
  for (const [vote, opening] of openings) {
    const word = opening.exec(words)?.[0];
    if (word !== undefined) return { vote, word, rest: words.slice(word.length) };
  }
  return undefined;
}

const SEVERITY_WORDS: [Severity, string][] = [
  ['critical', 'critical|blockers?|blocking|p0'],
  ['high', 'high|major|important|p1'],
  ['medium', 'medium|moderate|p2'],
  ['low', 'low|minor|nits?|nitpicks?|p3'],
];
export const SEVERITY = `(?:${SEVERITY_WORDS.map(([, words]) => words).join('|')})`;
const SCALE = SEVERITY_WORDS.map(
  ([severity, words]) => [severity, new RegExp(`^\\W*(?:${words})\\b`, 'i')] as const,
);
const ANY_SEVERITY = new RegExp(`(?<![a-z])${SEVERITY}(?![a-z])`, 'i');

export const mentionsSeverity = (text: string): boolean => ANY_SEVERITY.test(text);

/** The severity that `text` starts with. */
export const severityOf = (text: string): Severity | undefined =>
  SCALE.find(([, opening]) => opening.test(text))?.[0];

/** Empty unless `written` is a path within the repository. It may end in `:42` or `#L42`. */
export function placeAt(written: string, line?: string): Pick<Finding, 'file' | 'line'> {
  const [, file = '', suffix] =
    /^(?:\.\/)?([^]*?)(?:(?::L?|#L)(\d{1,9})(?:[-–:,]L?\d{1,9}){0,9})?$/.exec(
      written.trim().replaceAll('\\', '/'),
    ) ?? [];
  if (!file || file.length > 400 || /^[/~]|^\w+:\/|(?:^|\/)\.\.(?:\/|$)|\p{Cc}/u.test(file))
    return {};
  const number = Number(/^\d{1,9}/.exec(line ?? suffix ?? '')?.[0]);
  return number > 0 ? { file, line: number } : { file };
}
