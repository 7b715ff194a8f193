// The phrases that cast a vote. All are matched against `spoken` text.
import type { Vote } from '../core/result.js';

export const anyOf = (...phrases: string[]): string => `(?:${phrases.join('|')})(?![\\p{L}\\d])`;

const WORK =
  '(?:(?:minor|major|critical|some|more|further|significant|substantial) )?' +
  '(?:changes?|revisions?|improvements?|work|rework|fix(?:es)?|corrections?|remediation|iteration|clarification|rewrite|updates?)';
const VOTE_WORDS: [Vote, string][] = [
  [
    'REJECT',
    anyOf(
      'reject(?:ed)?',
      'block(?:ed)?',
      'fail(?:ed)?',
      'not? go',
      'denied',
      'veto(?:ed)?',
      '(?:should not|cannot) be merged',
      'not (?:approved?|accepted|acceptable|passed)',
      '(?:does|did) not pass',
      "(?:do not|don't|cannot) (?:approve|merge|ship|sign off)",
    ),
  ],
  [
    'REVISE',
    anyOf(
      'revise',
      'rework',
      'rethink',
      'iterate',
      'resubmit',
      `(?:request(?:ing|ed)?|needs?|requires?) ${WORK}`,
      `${WORK} (?:(?:is|are) )?(?:requested|needed|required|suggested)`,
      'changes(?=$|[.,:(]| [-–—(])',
      'major issues',
      'not (?:yet )?(?:(?:\\w+ )?ready|mergeable|deployable|shippable|safe to \\w+)',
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
      '(?:ready|safe|fit|ok|okay|good|clear(?:ed)?) (?:to|for) (?:merge|ship)',
      'ready for production(?: deployment| use| release)?',
      '(?:merge|ship) ready',
      'ready (?:for implementation|to implement)',
      'looks good to (?:me|merge)',
      'all good',
    ),
  ],
];
const LOOSE_WORDS: [Vote, string][] = [
  [
    'REJECT',
    anyOf(
      "(?:do not|don't) (?:proceed|deploy|release|start|implement)",
      'no ship',
      '(?:integrity )?violation',
    ),
  ],
  [
    'REVISE',
    anyOf(
      'needs? (?!no\\b)\\w+',
      'rewrite(?=$|\\.| [-–—])',
      'incomplete',
      'unacceptable',
      'concerns(?: found| raised)?(?=$|\\.| [-–—])',
      'hold',
      'send back',
      'return(?:ed)? for \\w+',
      '(?:blocking )?(?:issues|gaps) found',
      '(?:fix|address|resolve) [^.]{1,80} (?:before|first)',
      'fix',
      'not yet(?=$|[.,]| [-–—])',
      'close without merging',
      'almost ready',
      'not (?:complete|done|clear)(?=$|[.,]| [-–—])',
      'incorrect',
      'unsafe',
    ),
  ],
  [
    'APPROVE',
    anyOf(
      '(?:production |merge |ship |release |implementation |publish |plan |launch )?ready',
      '(?:safe|fit|ok|okay|good|clear(?:ed)?) to (?:proceed|deploy|commit|implement|land|release|push|execute|build)',
      'mergeable',
      'can be merged',
      'approval',
      'approving',
      'acceptable',
      'looks good(?=$|[.!]| [-–—])',
      'no (?:objections?|changes (?:required|requested|needed))(?=$|\\.| [-–—])',
      'ship',
      'merg(?:e|ing)',
      'proceed',
      'deploy',
      'good to go',
      'ok(?:ay)?(?=$|\\.| [-–—(])',
      '(?:clean|verified|green|all clear|signed off|green ?light)(?=$|\\.| [-–—(]| with)',
      '(?:step|phase|task) \\d{1,3} is clear(?=$|\\.| [-–—] )',
    ),
  ],
];
const openingsOf = (table: [Vote, string][]): [Vote, RegExp][] =>
  table.map(([vote, words]) => [vote, new RegExp(`^${words}`, 'u')]);
export const OPENINGS = openingsOf(VOTE_WORDS);
export const LOOSE_OPENINGS = openingsOf(LOOSE_WORDS);

const ANY_VOTE = VOTE_WORDS.map(([, words]) => words).join('|');
export const OF_THE_WHOLE =
  '(?:plan|proposal|design|pr|pull request|patch|diff|branch|spec(?:ification)?|change(?:s|set)?|code|codebase|implementation|work|feature|fix|refactor(?:ing)?|' +
  '(?:code )?review|(?:phase|task|milestone|sprint|story|pr) #?\\d[\\w.]{0,5}(?: plan| implementation)?)';
const GRADE =
  '(?:(?:grade )?[ab][+-]?(?![\\w ]\\w)|(?:[89](?:\\.\\d)?|10)/10|(?:[89]\\d|100)/100|(?:4\\.\\d|5)/5|(?:excellent|outstanding|strong|solid|sound|clean|(?:review |(?:phase|task|milestone) \\d{1,3} )?complete|(?:very )?good|high quality)(?: work| implementation| quality)?)';
export const PRAISE = new RegExp(
  `^\\W{0,8}${GRADE}(?:\\W{1,4}${GRADE})?\\W{0,8}?(?:$|[-–—] \\W{0,4}|(?:,| and) (?=ready|approved))`,
);
/** What may stand before the vote: who casts it, or a name for the whole work. */
export const PREAMBLE = new RegExp(
  '^(?:no (?:blockers|(?:blocking |critical )?(?:issues|findings)(?: found)?)(?:[.;,]| [-–—]) )?' +
    '(?:(?:i |we )?(?:strongly )?(?:recommend(?:ed)?|vote)(?: to| for)? |i |(?:complete|reviewed) and |fully |100% |final (?=approv)|(?:audit|review) (?=approved)|strong(?:ly)? |unconditional(?:ly)? |' +
    `(?:(?:this|the) )?${OF_THE_WHOLE} (?:is |are )?(?=approved|accepted|rejected|ready|clear to|safe to|fit to|not |production ready|needs |requires )|` +
    '(?:code )?review (?=passed|failed)|happy to (?=approve))?',
);
/** "PASS / APPROVE" says one thing twice, where "PASS / FAIL" offers a choice. */
export const ECHO =
  /^(?:pass(?:ed)?|lgtm|accept(?:ed)?|ship|go|ready|clean) ?\/ ?(?=(?:approved?|clean|ready)(?! with))|^approved? ?\/ ?(?=(?:pass(?:ed)?|lgtm)(?! with))|^(?:fail(?:ed)?|reject(?:ed)?) ?\/ ?(?=request changes|changes requested)/;
export const VERB = /^(?:block|fail|go|pass|accept|rework|hold|fix)$/;
export const OBJECT = /^ (?!with|if|for)\p{L}/u;
export const OPTIONS = new RegExp(
  `^[\\s\\]]*(?:[/|,]|or )\\s*(?:or )?[^\\p{L}]{0,4}(?:${ANY_VOTE}|hold\\b|ready with)`,
  'u',
);
export const APPROVING = /\b(?<!not )(?:approve|accept|pass|lgtm|ship|ready|go\b)/;
export const EDITED =
  /^[^.]{0,40}(?:→|⇒|[-=]>|\b(?:now|since) (?:fixed|resolved|approved))|^\W*(?:fixed|resolved)\b/;
