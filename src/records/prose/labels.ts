// What a label or a heading says about whose vote follows it, and on what.
import { spoken } from '../vocabulary.js';
import type { Block } from './markdown.js';
import { MAX_LABEL, split } from './statements.js';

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
  /** Its noun is seldom a vote's, so it says nothing unless it is on the whole. */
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
/** Alone on a line these are titles. They are labels only with a value beside them. */
const INLINE_NOUN = 'review|^summary|^action|^tl;?dr';
const COMMON_NOUN = new RegExp(`^(?:${NOUN}|overall.*|.*quality)$`);
const LABEL = new RegExp(
  `^(.*?)\\b(${NOUN}|${RARE_NOUN}|${INLINE_NOUN}|^overall(?: grade| rating)?|^(?:(?:task|phase|code|code/test) )?quality)(?: (?:and|&|/) (?:\\w+ ){0,2}?(?:verdict|recommendations?|summary|rationale|reasoning|steps|sign off))?(?: \\((.*)\\))?$`,
);
/** Words that speak of the review or of the whole work, and so name no part of it. */
const GENERAL = new RegExp(
  `^(?:(?:${NOUN}|my|our|the|and|final|updated|revised|resubmission|(?:high|top) level|top line|aggregate|fresh|binary|answer|audit|headline|short|quick|overall|executive|explicit|current|independent|re|reviewer(?:'s)?|review|code|plan|` +
    'pr|merge|gate|release|readiness|go|no|one line|summary|overview|report|metadata|information|tl dr|bottom line|closing|thoughts|production|launch|for|phase(?= gate)|quality(?= review))s? )*$',
);
/** A reviewer's role, by which it may sign its verdict. */
const ROLE =
  /^(?:final |overall )?(?:qa|supervisor|critic|architect|auditor|lead|senior|governance|synthesis|confirmation|verification|judge|verifier|evaluator|acceptance|ship)(?:'s)? $/;
/** It opens by naming checks, which pass or fail on their own. */
const CHECKS = /^\W{0,8}(?:\w+ )?(?:tests?|testing|lint|build|coverage|checks|ci|security)\b/i;
/** Whatever else such a heading promises, it is where the review ends up. */
const CONCLUDES =
  /^[\W\d]*(?:(?:conclusion|(?:final |overall )?verdict)s? (?:and|&) .*\b(?:verdict|recommendations?|steps|assessment)|verdict (?:rationale|summary))\W*$/i;
const FEW_WORDS =
  /^[^\p{L}]{0,6}\p{L}[\p{L}\d/&'()-]*(?: [\p{L}\d/&'()-]+){0,4}:?[^\p{L}\d.!]{0,3}$/u;
const OCCASION = /^(?:|final|re review|(?:round|iteration|pass|cycle) \d+|[a-z]* ?[\d ,/-]{8,})$/;
const BORROWED =
  /\b(?:previous|prior|earlier|original review|self review|last (?:round|review)|history|examples?|template|format|instructions?|prompt|legend|options|criteria|other review\w*)\b/;
/** A heading that only records a fact about the review. */
const FACT = /^\W*(?:(?:review )?date|reviewers?|reviewed(?: by)?|author|branch|commit|model)\W*$/i;

function isGeneral(text: string): boolean {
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
  const inline = /^(?:review|summary|action|tl;?dr)$/.test(noun);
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
  return foreign && !explicit && !final && noun !== 'review'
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

function isOwnLabel(text: string): boolean {
  const label = labelOf(text);
  return label !== undefined && !label.foreign && !label.quality && !label.inline;
}

/** "Status: Accepted" heads many a decision record. It tells of that document, not of the work. */
export const isLifecycle = (name: string, value: string): boolean =>
  /^\W*status\W*$/i.test(name) && /^\W*accepted\b/i.test(value);

/** Whether a fence right after `block` holds the vote. Any other fence is a quotation. */
export function holdsVote(block: Block | undefined): boolean {
  if (block?.kind !== 'heading' || block.quoted || isBorrowed(block)) return false;
  return isOwnLabel(block.text);
}

type Section = 'top' | 'verdict' | 'part';
/** Every line asks, and a heading may have many thousands. */
const sections = new WeakMap<Block, Section>();

export function sectionOf({ headings }: Block): Section {
  const nearest = headings.at(-1);
  if (!nearest) return 'top';
  const section = sections.get(nearest) ?? sectionUnder(nearest);
  sections.set(nearest, section);
  return section;
}

function sectionUnder(heading: Block): Section {
  if (!isTopical(heading) || /\bonly\)$/i.test(heading.text)) return 'part';
  const [name] = split(heading);
  if (isOwnLabel(name.replace(/(?<=verdict)s$/i, '')) || CONCLUDES.test(name)) return 'verdict';
  return namesNoPart(heading) ? 'top' : 'part';
}

export const isUnderVerdict = (block: Block): boolean =>
  sectionOf(block) === 'verdict' &&
  /verdict/i.test(block.headings.at(-1)?.text.slice(0, MAX_LABEL) ?? '');

/** Whether a heading is a section of the review itself, not of one of its parts. */
export const isTopical = (heading: Block): boolean => sectionOf(heading) !== 'part';

function namesNoPart(heading: Block): boolean {
  const title = heading.text.slice(0, MAX_LABEL);
  const namesReview = /\b(?:review|verdict|audit report)\b/i.test(title) && !CHECKS.test(title);
  if (heading.headings.length === 0 && (heading.level === 1 || namesReview)) return true;
  // These may qualify a label, but alone they name a part.
  if (/^\W*(?:pr\W+\d+|code|production|launch|release)\W*(?:\(.*)?$/i.test(title)) return false;
  return (
    /^review of (?:the |selected )?(?:plan|pr)\b|^(?:code|plan|pr) review: /i.test(title) ||
    isGeneral(title) ||
    FACT.test(split(heading)[0]) ||
    isOwnLabel(split(heading)[0])
  );
}

/** What heads the lines below it: a `part` by name, a word on `checks`, or a return to the `whole`. */
export type Caption = 'part' | 'checks' | 'whole';

/** A few words on a line of their own, such as "Tests", head what follows as a heading would. */
export function captionOf({ text, kind, depth }: Block): Caption | undefined {
  if (kind !== 'paragraph' || depth > 1) return undefined;
  if (!FEW_WORDS.test(text) || /: \S/.test(text) || (depth > 0 && !text.endsWith(':')))
    return depth === 0 && CHECKS.test(text) ? 'checks' : undefined;
  if (CHECKS.test(text) || !(isGeneral(text) || /\b(?:review|findings)\b/i.test(text)))
    return 'part';
  return /^\W*(?:results?|status|outcome)\W*$/i.test(text) ? undefined : 'whole';
}

export const namesChecks = (text: string): boolean => CHECKS.test(text);

export const isItem = (heading: Block | undefined): boolean =>
  /^\W*(?:step|finding|issue|file|task|item|check|part|pr)\W+\d|\bonly\)$/i.test(
    heading?.text.slice(0, MAX_LABEL) ?? '',
  );

export function isBorrowed({ text, headings, level }: Block): boolean {
  const title = spoken(text.slice(0, MAX_LABEL));
  // A title names what is under review, which may well be a template or a prompt.
  const isTitle = headings.length === 0 && level < 3;
  return BORROWED.test(isTitle ? withoutSubject(title) : title);
}

/** "Review" for "Review: the mail template", and "code review" for "Mail template - code review". */
const withoutSubject = (title: string): string =>
  title
    .replace(/\b(review(?: \w+)?)(?::| [-–—]) .*|\b(review) (?:of|for) .*/, '$1$2')
    .replace(
      /^(?!\W*(?:example|template|previous|prior|earlier)).*(?::| [-–—]) (?=(?:\w+ )?review\W*$)/,
      '',
    );
