// The phrases that cast a vote, and those that qualify one. All are matched against `spoken` text.
import type { Vote } from '../core/result.js';

const anyOf = (...phrases: string[]): string => `(?:${phrases.join('|')})(?![\\p{L}\\d])`;

const WORK =
  '(?:(?:minor|major|some|more|further|significant|substantial) )?' +
  '(?:changes?|revisions?|improvements?|work|rework|fix(?:es)?|corrections?|remediation)';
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
      "(?:do not|don't|cannot) (?:approve|merge|ship)",
    ),
  ],
  [
    'REVISE',
    anyOf(
      'revise',
      'rework',
      'rethink',
      `(?:request(?:ing|ed)?|needs?|requires?) ${WORK}`,
      `${WORK} (?:(?:is|are) )?(?:requested|needed|required|suggested)`,
      'changes(?=$|[.,:(]| [-–—(])',
      'major issues',
      'not (?:yet )?(?:(?:production |merge )?ready|mergeable)',
      '(?:(?:major|minor) )?revisions?(?=$|[.,:(]| [-–—(])',
      'fix(?:es)? (?:first|before (?:merg(?:e|ing)|ship(?:ping)?)|(?:and|then) (?:resubmit|re review))',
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
      '(?:ready|safe|ok|okay|good|clear(?:ed)?) (?:to|for) (?:merge|ship)',
      'looks good to me',
      'all good',
    ),
  ],
];
const LOOSE_WORDS: [Vote, string][] = [
  ['REJECT', anyOf("(?:do not|don't) (?:proceed|deploy|release|start|implement)", 'no ship')],
  [
    'REVISE',
    anyOf('needs? attention', 'hold', 'send back', 'return(?:ed)? for \\w+', 'issues found'),
  ],
  [
    'APPROVE',
    anyOf(
      '(?:production |merge )?ready',
      'ship',
      'merge',
      'proceed',
      'deploy',
      'good to go',
      'okay',
    ),
  ],
];
const openingsOf = (table: [Vote, string][]): [Vote, RegExp][] =>
  table.map(([vote, words]) => [vote, new RegExp(`^${words}`, 'u')]);
export const OPENINGS = openingsOf(VOTE_WORDS);
export const LOOSE_OPENINGS = openingsOf(LOOSE_WORDS);

const ANY_VOTE = VOTE_WORDS.map(([, words]) => words).join('|');
/** What may stand before the vote: who casts it, or a name for the whole work. */
export const PREAMBLE = new RegExp(
  '^(?:(?:i |we )?(?:recommend|vote)(?: to)? |i |complete and |fully |' +
    '(?:(?:this|the) )?(?:plan|proposal|pr|pull request|changes?|code|codebase|implementation|(?:code )?review) (?:is |are )?(?=approved|rejected|ready|not |production ready|needs |requires )|(?:code )?review (?=passed|failed))',
);
export const VERB = /^(?:block|fail|go|pass|accept|rework|hold)$/;
export const OBJECT = /^ (?!with|if|for)\p{L}/u;
export const OPTIONS = new RegExp(
  `^[\\s\\]]*(?:[/|,]|or )\\s*(?:or )?[^\\p{L}]{0,4}(?:${ANY_VOTE}|hold\\b|ready with)`,
  'u',
);
export const EDITED =
  /^[^.]{0,40}(?:→|⇒|[-=]>|\b(?:now|since) (?:fixed|resolved|approved))|^\W*(?:fixed|resolved)\b/;

/** Where approved work goes next. A list, since "for discussion" or "for the parser" approves less. */
const NEXT_STEP = anyOf(
  'merg(?:e|ing)|implement(?:ation)?|execut(?:e|ion)|release|deploy(?:ment)?|ship|commit',
  'integration|(?:public )?launch|rollout|proceed|continue|build|main|master|push',
  'production(?: use| deployment| release)?',
  '(?:the )?next (?:phase|stage|step|task)',
  '(?:phase|stage|milestone|sprint|week) \\d[\\d.]{0,5}(?: day \\d)?(?: completion| implementation)?',
);
const ASIDES =
  '(?:(?:a few|some|one|two|three|\\d|minor|small|optional|advisory|non blocking|follow up|tracked|documented|suggested|recommended) ){0,3}' +
  '(?:nits?|nitpicks?|comments?|notes?|remarks?|suggestions?|observations?|recommendations?|advisories|warnings?|findings?|(?<=(?:optional|blocking|suggested|suggested minor|recommended minor) )(?:enhancements?|improvements?|items?|concerns?)|(?<=follow up )(?:tasks?|items?)|minors?|(?<=(?:minor|optional|blocking|tracked|suggested) )follow ups?|(?<=(?:minor|blocking) )issues?)';
/** All that may follow an approving word within its clause. What is not listed may be a condition. */
export const HARMLESS = new RegExp(
  `^(?: (?:(?:this|the|all) )?(?:pr|pull request|plan|changes)(?!:))?(?: (?:as is|as written|immediately|(?:for|to|to proceed (?:to|with)|with(?= implementation| merge)|and(?: ready (?:to|for))?) (?:immediate |beta |final )?${NEXT_STEP}|` +
    `with(?:out| no) (?:conditions|changes|reservations)|with (?:high )?(?:confidence|distinction)|with ${ASIDES})){0,3}` +
    ' ?(?:$|[^\\p{L}\\d /|])',
  'u',
);
/** "For QA testing" names a purpose that is not known here: no approval, but nothing against one. */
export const PURPOSE = /^ for (?!the|discussion|review|now|parts?\b)(?![^.]* with )/;
/** In the sentence of an approval, each of these may take it back. */
export const DOUBT = new RegExp(
  `[?❌⛔🚫\u2421]|\\b${anyOf('if', 'once', 'after', 'when', 'until', 'unless', 'before', 'first', 'pending', 'provided', 'modulo', 'following', 'upon', 'failed', 'blocked', 'providing', 'assuming', 'but', 'however', 'though', 'only', 'except', '(?:apart|aside) from', 'other than', 'must', 'needs?', 'requires?', 'required', 'mandatory', 'fix', 'with (?!no |zero )(?:\\w+ ){0,2}(?:changes?|fix(?:es)?|amendments?|revisions?|corrections?|conditions?|blockers?|reservations?|caveats?)', 'almost', 'nearly', 'minus', 'later', 'not', 'never', 'cannot', "\\w{1,9}n't", 'would', 'or', 'false', 'no(?= ?(?:$|[.,)]))', 'partial(?:ly)?', 'in part', 'in principle', 'previous(?:ly)?', 'earlier', 'example', 'revise', 'reject(?:ed)?', 'request changes', 'changes requested')}`,
  'u',
);
/** These take it back even from a later sentence. */
export const CONDITION = new RegExp(
  `\\b${anyOf('conditional(?:ly)?', 'conditions?:', 'on (?:the |one )?condition', 'contingent', 'provisional(?:ly)?', 'tentative(?:ly)?', 'subject to', 'provided that', '(?:as|so) long as', 'only (?:if|once|after|when)', 'withdrawn', 'revoked', 'retracted', 'superseded', '(?:must|needs? to|has to|have to) [^.]{0,80}(?:before|first)', 'fix [^.]{0,80}(?:first|before merg\\w+)')}|(?:^|[.!] )\\W{0,4}(?:provided|assuming|pending|unless|once|if)\\b`,
  'u',
);

/** Words of doubt that are denied, as in "no changes required". */
export const NOTHING_OWED =
  /\b(?:(?:no|without|zero|0) (?:\w+ ){0,2}(?:required|needed|conditions|must fix|failed)|not block(?:ing|ers?)|(?<!be )re (?:reviewed|verified) after)\b/g;
