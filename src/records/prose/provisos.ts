// Words by which an author, elsewhere in a review, narrows an approval or takes it back.
import { spoken } from '../vocabulary.js';

const MINE = '(?:my|this|the|that) (?:approval|sign off|verdict|lgtm)(?: above)?';
const TAKEN_BACK = [
  "(?:i|we) (?:do not|don't|cannot|can't|will not|won't) (?:yet )?approve",
  "(?:cannot|can't) be approved",
  '(?<!["“])(?:i|we) (?:reject|withdraw|retract|no longer stand by)',
  'approval is (?:withheld|withdrawn)',
  '(?:disregard|ignore) my',
  'on second thoughts?',
  'my real (?:answer|verdict)',
  '(?:remains|is still) a blocker|blockers? after all',
  '(?:removing|fixing|adding) (?:it|this|that) is a (?:precondition|prerequisite)',
  'hold off on (?:merg|press|ship|land)\\w+',
  "(?:does not|doesn't) authori[sz]e (?:a |the )?merg\\w+",
  '(?:stay|kept) out of (?:main|master)',
  'green light (?:just )?yet',
];
const CONDITIONAL = [
  `(?:${MINE}|approval) (?:is|isn't|is not) (?:conditional|contingent|valid|subject|limited)`,
  'this only (?:holds|stands)',
  'takes effect (?:only )?(?:when|once) .{0,80}(?:has|have) been',
  'on the understanding that',
  'that assumes (?:that )?you',
  'only then (?:merge|ship)',
  "(?:and|then) you(?:'re| are) good to go",
  'please [^.]{1,80} first(?=\\.|$)',
];
const NARROWED = [
  `(?:^|(?<=[.!] ))(?:${MINE}|this|that) (?:only covers|covers [^.]{1,60} only)`,
  `(?:${MINE}|today's verdict) (?:is|applies) (?:only|for the|to the)`,
  '^does not apply to(?=:)',
  'still to be reviewed',
  "i (?:did not|didn't) (?:open|read|review) the (?:code|implementation|diff)",
];
const PROVISO = new RegExp(
  `\\b(?:${[...TAKEN_BACK, ...CONDITIONAL, ...NARROWED].join('|')})\\b|` +
    "^\\W*(?:(?:do not|don't) merge\\b|(?:withdrawn|retracted)\\.|(?:actually|hmm|well),? (?:wait|no|nearly|almost)\\b)|" +
    ': \\W*(?:approved?|accept(?:ed)?) with (?:amendments|conditions)',
);

export const hasProviso = (text: string): boolean => PROVISO.test(spoken(text));
