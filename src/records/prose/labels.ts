// What a label says about whose vote follows it, and on what.
import { spoken } from '../vocabulary.js';
import { MAX_LABEL } from './statements.js';

export interface Label {
  /** "Verdict" always announces a vote; "Status" does so only when one follows. */
  explicit: boolean;
  final: boolean;
  /** What follows is a decision, so that "ship" or "ready" is a vote. A status may be "ready" for review. */
  decisive: boolean;
  /** It judges quality alone, and leaves it to another line whether the work does what was asked. */
  quality: boolean;
  /** It is qualified, as in "Security verdict" or "Codex vote", so is a part's or someone else's. */
  foreign: boolean;
  /** Its noun is seldom a vote's, so it is a label only where it speaks of the whole. */
  rare: boolean;
  /** It is a label only with a value on its own line. */
  inline: boolean;
  /** The words before its noun. */
  qualifier: string;
}

const NOUN =
  'vote|verdict|recommendation|status|result|decision|outcome|conclusion|assessment|approval|sign ?off|readiness';
/** A finding may have one of these too, where "rejected" means that it was none. */
const RARE_NOUN =
  'determination|disposition|judge?ment|ruling|recommended action|bottom line|go ?/ ?no go|^consensus|(?<=^final )(?:call|answer)';
const COMMON_NOUN = new RegExp(`^(?:${NOUN}|overall.*|.*quality)$`);
const LABEL = new RegExp(
  `^(.*?)\\b(${NOUN}|${RARE_NOUN}|review|^overall(?: grade| rating)?|^(?:(?:task|phase|code|code/test) )?quality)(?: (?:and|&|/) (?:\\w+ ){0,2}?(?:verdict|recommendations?|summary|rationale|reasoning|steps|sign off))?(?: \\((.*)\\))?$`,
);
/** Words that speak of the review or of the whole work, and so name no part of it. */
const GENERAL = new RegExp(
  `^(?:(?:${NOUN}|my|our|the|and|final|updated|revised|resubmission|(?:high|top) level|top line|aggregate|fresh|binary|answer|audit|headline|short|quick|overall|executive|explicit|current|independent|re|reviewer(?:'s)?|review|code|plan|` +
    'pr|merge|gate|release|readiness|go|no|one line|summary|overview|report|metadata|information|tl dr|bottom line|closing|thoughts|production|launch|for|phase(?= gate)|quality(?= review))s? )*$',
);
/** A reviewer's role, by which it may sign its verdict. */
const ROLE =
  /^(?:final |overall )?(?:qa|supervisor|critic|architect|auditor|lead|senior|governance|synthesis|confirmation|verification|judge|verifier|evaluator|acceptance|ship)(?:'s)? $/;
const OCCASION = /^(?:|final|re review|(?:round|iteration|pass|cycle) \d+|[a-z]* ?[\d ,/-]{8,})$/;

export function isGeneral(text: string): boolean {
  const words =
    spoken(text)
      .replace(
        /^\W*(?:(?:part|section) \w{1,3}:|(?:phase|step) \d{1,2}\W+(?=final|overall|review summ|verdict))/,
        '',
      )
      .match(/[\p{L}\u2421][\p{L}'\u2421]*/gu) ?? [];
  return GENERAL.test(words.map((word) => `${word} `).join(''));
}

export function labelOf(text: string): Label | undefined {
  if (text.length > MAX_LABEL) return undefined;
  const [, before = '', noun, aside = ''] =
    LABEL.exec(spoken(text).replace(/^[^\p{L}\u2421]+|[^\p{L}\d\u2421)?]+$/gu, '')) ?? [];
  if (!noun) return undefined;
  const explicit = noun === 'vote' || noun === 'verdict';
  const final = /\b(?:final|overall)\b/.test(before);
  // "Review" alone is a title, unlike "Review and verdict".
  const inline = noun === 'review' && !/ (?:and|&) /i.test(text);
  const rare = !COMMON_NOUN.test(noun);
  const decisive =
    explicit ||
    final ||
    (rare && !inline) ||
    /^(?:decision|recommendation|overall.*|readiness)$/.test(noun);
  const quality =
    /^(?:code.* )?quality$/.test(noun) || (explicit && /^(?:code )?quality $/.test(before));
  const foreign =
    !(
      quality ||
      isGeneral(before) ||
      /^(?:project|phase|story) $/.test(before) ||
      (decisive && ROLE.test(before))
    ) || !OCCASION.test(aside);
  return foreign && !explicit && !final && !inline
    ? undefined
    : {
        explicit,
        final: final || noun === 'vote',
        decisive,
        quality,
        foreign,
        rare,
        inline,
        qualifier: before.trim(),
      };
}

export function isOwnLabel(text: string): boolean {
  const label = labelOf(text);
  return label !== undefined && !label.foreign && !label.quality && !label.inline;
}

/** "Status: Accepted" heads many a decision record. It tells of that document, not of the work. */
export const isLifecycle = (name: string, value: string): boolean =>
  /^\W*status\W*$/i.test(name) && /^\W*accepted\b/i.test(value);
