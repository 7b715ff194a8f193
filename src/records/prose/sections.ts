// What a heading or a caption says about the lines under it: whose they are, and on what.
import { spoken } from '../vocabulary.js';
import { isGeneral, isOwnLabel } from './labels.js';
import type { Block } from './markdown.js';
import { MAX_LABEL, split } from './statements.js';

/** It opens by naming checks, which pass or fail on their own. */
const CHECKS = /^\W{0,8}(?:\w+ )?(?:tests?|testing|lint|build|coverage|checks|ci|security)\b/i;
/** Whatever else such a heading promises, it is where the review ends up. */
const CONCLUDES =
  /^[\W\d]*(?:(?:conclusion|(?:final |overall )?verdict)s? (?:and|&) .*\b(?:verdict|recommendations?|steps|assessment)|verdict (?:rationale|summary))\W*$/i;
const FEW_WORDS =
  /^[^\p{L}]{0,6}\p{L}[\p{L}\d/&'()-]*(?: [\p{L}\d/&'()-]+){0,4}:?[^\p{L}\d.!]{0,3}$/u;
const BORROWED =
  /\b(?:previous|prior|earlier|original review|self review|last (?:round|review)|history|examples?|template|format|instructions?|prompt|legend|options|criteria|other review\w*)\b/;
/** A heading that only records a fact about the review. */
const FACT = /^\W*(?:(?:review )?date|reviewers?|reviewed(?: by)?|author|branch|commit|model)\W*$/i;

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
    /^review of (?:the |selected )?(?:plan|pr)\b/i.test(title) ||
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
