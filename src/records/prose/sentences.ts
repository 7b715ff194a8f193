// Finds a vote in running text.
import { makesDemand } from '../qualifiers.js';
import { setsCondition, spoken } from '../vocabulary.js';
import { OF_THE_WHOLE } from '../vote-phrases.js';

export interface Sentence {
  /** From the vote to the end of its sentence. */
  said: string;
  /** Something around it asks for work, quotes, looks back or has a later word. */
  doubtful: boolean;
  /** It is called a verdict, given in the first person, or a formula such as "approve with nits". */
  named: boolean;
}

const MAX_PROSE = 2000;

/** Each ends where the vote begins. */
const OPENERS = [
  '(?:(?:the|my|our) )?(?:(?:final|overall|review|recommended) )*verdict(?: is(?: therefore)?:?|:) (?=\\W{0,4}(?:approve|pass\\b|reject|request|revise|fail\\b|needs|changes))',
  '(?:i|we) (?:issue|give|return) an? (?:final )?verdict of ',
  'a verdict of (?=\\w+ is issued)',
  '(?:my|our) recommendation is (?:to )?(?=approve|merge|reject|request)',
  "(?:i am|i'm) (?=approving)",
  '(?:i|we) (?=approve\\b|recommend (?:approv|merging|reject|requesting))',
  '(?=happy to approve|looks good to (?:me|merge)\\b|approved (?:for merge|without))',
  '(?=(?:approved?|lgtm) with [\\w -]{1,40}\\.?$|(?:approved|approving|lgtm)[.!]?$)',
];
const ANNOUNCEMENT = new RegExp(
  `^(?:(?:therefore|consequently|thus|hence|accordingly|overall|as a result),? )?(?:${OPENERS.join('|')})`,
  'i',
);
const READY =
  '(?:(?:ready|safe|good|clear|fit) (?:to|for)|(?:production|implementation|merge)[ -]ready)\\b';
const PREDICATE = new RegExp(
  `^(?:(?:overall|therefore),? )?(?:(?:(?:the|this) )?(?!design)${OF_THE_WHOLE}|this(?= is (?:ready|safe|good) to merge)) (?:[^.]{0,160}? and )?` +
    `(?:(?:is|are) (?:therefore |hereby |now |fully )?(?:(?:(?!not |never |neither |hardly )[\\w-]+,? ){1,6}and (?:is )?)?(?=approved|rejected|(?:not (?:yet )?)?${READY})|(?=(?:should not|cannot|can) be merged))|` +
    '^(?=(?:ready|safe|good|ok(?:ay)?) to (?:merge|ship)\\b|ship it\\b)|^recommend (?=approv|merg)',
  'i',
);
/** A later word that leaves a vote as it stands: it only says that nothing is open, or that what is may wait. */
const REASSURES =
  /^(?:no|all|none|nothing|every)\b|\b(?:minor|optional|non blocking|cosmetic|follow ups?|nits?|suggestions?|(?:great|good|nice|excellent) (?:work|job))\b/;
const TURNS = /^\W*(?:but|however|not|no[.,]|yet|still|that said)\b/;
/** After these, "PASS" may be the checks' result rather than the review's. */
const CHECKS_RAN = /\b(?:tests?|lint|build|checks?|ci)\b/;
const ASIDE =
  /“[^“”]*$|^[^"]*"(?:[^"]*"[^"]*")*[^"]*$|^(?![\w ]{0,12}verdict)[\w ]{1,30}:|^(?:fix|add|remove|address|resolve|please)\b|\b(?:sa(?:ys|id)|wrote|claims?|round|previous|earlier|should)\b|^no [\w ]{1,30} in the (?!pr|diff|change|code|plan|implementation)/;

/** What follows "My verdict is" at the start of any sentence or, in a `conclusion`, "The plan is". */
export function sentenceIn(text: string, conclusion: boolean, source = text): Sentence | undefined {
  if (text.length > MAX_PROSE) return undefined;
  const sentences = text.replace(/^[^\p{L}\d"“'‘\u2421❌]+/u, '').split(/(?<=[.!]) (?=\p{Lu})/u);
  for (const [index, sentence] of sentences.entries()) {
    const announcement = ANNOUNCEMENT.exec(sentence)?.[0];
    const opening = announcement ?? (conclusion ? PREDICATE.exec(sentence)?.[0] : undefined);
    if (opening === undefined) continue;
    const said = sentence.slice(opening.length);
    const before = [...sentences.slice(0, index), opening].map(spoken);
    const after = sentences.slice(index + 1).map(spoken);
    const isFinal = /verdict/i.test(opening) || (index === 0 && Boolean(announcement));
    const isStressed = source.includes(`**${sentence.replace(/[.!]$/, '')}`);
    return {
      said,
      named: /verdict|recommend|\b(?:i|we)\b/i.test(opening) || /^approved? with /i.test(said),
      doubtful:
        said.includes(',') ||
        after.some((words) => setsCondition(words) || TURNS.test(words)) ||
        (!isFinal &&
          after.some((words) => !(isStressed || REASSURES.test(words)) || makesDemand(words))) ||
        (/^\W*pass/i.test(said) && before.some((words) => CHECKS_RAN.test(words))) ||
        before.some((words) => makesDemand(words) || ASIDE.test(words)),
    };
  }
  return undefined;
}
