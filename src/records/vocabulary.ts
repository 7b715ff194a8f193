// The words in which reviewers vote and rank. It is apart from prose/ as front matter uses them too.
import type { Finding, Severity, Vote } from '../core/result.js';

/** `hedged` is an approval with a string attached, a list of options, or a vote edited since. */
export type Answer = Vote | 'hedged';

const anyOf = (...phrases: string[]): string => `(?:${phrases.join('|')})(?![\\p{L}\\d])`;

const WORK =
  '(?:(?:minor|major|some|more|further) )?(?:changes?|revisions?|improvements?|work|rework|fixes)';
const VOTE_WORDS: [Vote, string][] = [
  [
    'REJECT',
    anyOf(
      'reject(?:ed)?',
      'block(?:ed)?',
      'fail(?:ed)?',
      'no go',
      'denied',
      'not approved?',
      "(?:do not|don't|cannot) (?:approve|merge)",
    ),
  ],
  [
    'REVISE',
    anyOf(
      'revise',
      'rework',
      `(?:request(?:ing|ed)?|needs?|requires?) ${WORK}`,
      `${WORK} (?:requested|needed|required|suggested)`,
      'changes(?=$|[.,:(]| [-–—(])',
      'major issues',
      'not ready',
      'revisions?(?=$|[.,:(]| [-–—(])',
      'fix(?:es)? (?:first|before merg(?:e|ing))',
    ),
  ],
  [
    'APPROVE',
    anyOf(
      'approved?',
      'accept(?:ed)?',
      'pass(?:ed)?',
      'lgtm',
      'go',
      'ship it',
      'ready (?:to|for) (?:merge|ship)',
      'looks good to me',
      'all good',
    ),
  ],
];
const OPENINGS = VOTE_WORDS.map(([vote, words]) => [vote, new RegExp(`^${words}`, 'u')] as const);
const ANY_VOTE = VOTE_WORDS.map(([, words]) => words).join('|');
const OPTIONS = new RegExp(`^[\\s\\]]*(?:[/|,]|or )\\s*(?:or )?[^\\p{L}]{0,4}(?:${ANY_VOTE})`, 'u');
const EDITED =
  /^[^.]{0,40}(?:→|⇒|[-=]>|\b(?:now|since) (?:fixed|resolved|approved))|^\W*(?:fixed|resolved)\b/;

/** Where approved work goes next. A list, since "for discussion" or "for the parser" approves less. */
const NEXT_STEP = anyOf(
  'merg(?:e|ing)|implement(?:ation)?|execut(?:e|ion)|release|deploy(?:ment)?|ship|commit',
  'production(?: use| deployment| release)?',
  '(?:the )?next (?:phase|stage|step|task)',
  '(?:phase|stage|milestone|sprint|week) \\d[\\d.]{0,5}(?: day \\d)?(?: completion| implementation)?',
);
const ASIDES =
  '(?:(?:a few|some|one|two|three|\\d|minor|small|optional|advisory|non blocking|follow up) ){0,3}' +
  '(?:nits?|nitpicks?|comments?|notes?|remarks?|suggestions?|observations?|recommendations?|advisories|(?<=(?:minor|optional|blocking) )follow ups?)';
/** All that may follow an approving word within its clause. What is not listed may be a condition. */
const HARMLESS = new RegExp(
  `^(?: (?:as is|as written|(?:for|to|to proceed (?:to|with)) ${NEXT_STEP}|to proceed|` +
    `with(?:out| no) (?:conditions|changes|reservations)|with ${ASIDES})){0,2}` +
    ' ?(?:$|[^\\p{L}\\d /|])',
  'u',
);
/** In the sentence of an approval, each of these may take it back. */
const DOUBT = new RegExp(
  `[?❌⛔🚫\u2421]|\\b${anyOf('if', 'once', 'after', 'when', 'until', 'unless', 'before', 'first', 'pending', 'provided', 'modulo', 'following', 'upon', 'failed', 'providing', 'assuming', 'but', 'however', 'though', 'only', 'except', '(?:apart|aside) from', 'other than', 'must', 'needs?', 'requires?', 'required', 'mandatory', 'fix', 'with (?:changes|fixes|amendments|revisions|reservations|caveats)', 'not', 'never', 'cannot', "\\w{1,9}n't", 'would', 'or', 'false', 'no(?= ?(?:$|[.,)]))', 'partial(?:ly)?', 'in part', 'in principle', 'previous(?:ly)?', 'earlier', 'example', 'revise', 'reject(?:ed)?', 'request changes', 'changes requested')}`,
  'u',
);
/** These take it back even from a later sentence. */
const CONDITION = new RegExp(
  `\\b${anyOf('conditional(?:ly)?', 'conditions?:', 'on (?:the |one )?condition', 'contingent', 'provisional(?:ly)?', 'tentative(?:ly)?', 'subject to', 'provided that', '(?:as|so) long as', 'only (?:if|once|after|when)', 'withdrawn', 'revoked', 'retracted', 'superseded', '(?:must|needs? to|has to|have to) [^.]{0,80}(?:before|first)')}|(?:^|[.!] )\\W{0,4}(?:provided|assuming|pending|unless|once|if)\\b`,
  'u',
);

/** Lower case, with REQUEST_CHANGES and needs-revision as two words. */
export const spoken = (text: string): string =>
  text
    .toLowerCase()
    .replace(/\s+/g, ' ')
    .replace(/(?<=\p{L})[_-](?=\p{L})/gu, ' ')
    .replaceAll('’', "'")
    .trim();

export const setsCondition = (text: string): boolean => CONDITION.test(spoken(text));

/** What the value of a label such as "Verdict" says; undefined when it starts with no vote. */
export function answerIn(value: string): Answer | undefined {
  const whole = spoken(value).replace(/^:\w{1,30}: ?/, '');
  const start = Math.max(0, whole.search(/[\p{L}\d]/u));
  const [lead, words] = [
    whole.slice(0, start),
    whole.slice(start).replace(/^i (?:vote (?:to )?)?/, ''),
  ];
  if (/^(?:conditional|provisional|partial|tentative)(?:ly)?\b/.test(words)) return 'hedged';

  for (const [vote, opening] of OPENINGS) {
    const word = opening.exec(words)?.[0];
    if (word === undefined) continue;
    const rest = words.slice(word.length);
    if (/[{<]|\[ ?\]|☐/.test(lead) || OPTIONS.test(rest) || EDITED.test(rest)) return 'hedged';
    // "Block the request at the proxy" is advice, and "Go through the list" no approval.
    if (/^(?:block|fail|go|pass|accept|rework)$/.test(word) && /^ (?!with|if|for)\p{L}/u.test(rest))
      return undefined;
    if (vote !== 'APPROVE') return vote;
    if (/^: ?\d/.test(rest)) return undefined;
    return /[❌✗✘⛔🚫👎!?~¬]/u.test(lead) || !isOutright(rest) ? 'hedged' : vote;
  }
  return undefined;
}

function isOutright(rest: string): boolean {
  const plain = rest.replace(
    /\b(?:(?:no|without) (?:\w+ ){0,2}(?:required|needed|conditions)|not block(?:ing|ers?))\b/g,
    '',
  );
  const [sentence = ''] = plain.split(/[.!] /, 1);
  return (
    HARMLESS.test(rest) &&
    !DOUBT.test(sentence) &&
    !CONDITION.test(plain) &&
    !/^[.!] (?:but|not|no[.,])/.test(plain.slice(sentence.length))
  );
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
