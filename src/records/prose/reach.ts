// Whether a labelled vote is on the whole work, judged by where it stands.
import { answerIn, spoken } from '../vocabulary.js';
import { emptiedIn } from './debts.js';
import { isLifecycle, labelOf, type Label } from './labels.js';
import type { Block } from './markdown.js';
import { complianceIn } from './reservations.js';
import {
  captionOf,
  isBorrowed,
  isItem,
  isTopical,
  namesChecks,
  sectionOf,
  type Caption,
} from './sections.js';
import { MAX_LABEL, split } from './statements.js';

/** What is true of a file's lines as a whole, worked out once. */
export interface Page {
  lines: readonly Block[];
  /** The caption that each line follows, if no heading has come since. */
  captions: ReadonlyMap<Block, Caption>;
  /** How many lines of its parts have each label. One that recurs speaks of each part in turn. */
  uses: ReadonlyMap<string, number>;
  /** Whether it says that the work does what was asked. */
  complies: boolean;
  /** The headings of sections that say they are empty. */
  emptied: ReadonlySet<Block>;
  /** "Security" in the title "Security review", where a "Security verdict" is then on the whole. */
  kind?: string;
}

/** What a check says of itself. Under a part's name it is never a vote on the whole. */
const CHECK_PASSED = /^\W*(?:pass|all good|ok)/;
/** Only the whole can be merged or released. */
const RELEASES =
  /^\W*approved?\W{1,6}(?:(?:for|and|to) (?:merge|push|production|release|deployment)|ready (?:to|for) merge)\b/;
const SIGNATURE =
  /^\W*(?:reviewer|reviewed(?: by| on)?|auditor|signed(?: off)?(?: by)?|date|(?:review|audit) (?:date|completed))$/i;

const KIND =
  /(?:^\W*|[-–—:\d] )(?:(?:final|independent|adversarial) )?(?!code )([a-z]+) (?:code )?(?:review|audit)\b(?! (?:and|&|verdict))/;

export const releases = (value: string): boolean => RELEASES.test(spoken(value));

export function pageOf(lines: readonly Block[]): Page {
  const captions = new Map<Block, Caption>();
  const uses = new Map<string, number>();
  let caption: Caption | undefined;
  const masthead = mastheadOf(lines);
  for (const line of lines) {
    if (line.kind === 'heading') caption = undefined;
    if (caption) captions.set(line, caption);
    const own = masthead.has(line) ? undefined : captionOf(line);
    if (own && (own !== 'checks' || caption !== 'part') && !answerIn(line.text, true))
      caption = own;
    if (line.depth > 0 || sectionOf(line) !== 'part') continue;
    const [name, value] = split(line);
    if (value) uses.set(name, (uses.get(name) ?? 0) + 1);
  }
  const complies = lines.some(
    (line, index) =>
      complianceIn(line, lines[index - 1]) === 'met' && !line.headings.some(isBorrowed),
  );
  const title = lines[0]?.level === 1 ? spoken(lines[0].text.slice(0, MAX_LABEL)) : '';
  return { lines, captions, uses, complies, kind: kindOf(title), emptied: emptiedIn(lines) };
}

/** The stack of fields under the title that gives the date or the reviewer. None of them heads the next. */
function mastheadOf([title, ...rest]: readonly Block[]): Set<Block> {
  const first = rest[0]?.line ?? 0;
  const end = rest.findIndex(({ line, kind }, index) => kind === 'heading' || line > first + index);
  const stack = end < 0 ? rest : rest.slice(0, end);
  const isMasthead =
    title?.kind === 'heading' && stack.some((line) => SIGNATURE.test(split(line)[0]));
  return new Set(isMasthead ? stack.filter(({ text }) => text.includes(':')) : []);
}

function kindOf(title: string): string | undefined {
  const kind = KIND.exec(title)?.[1];
  return /^(?:previous|prior|earlier)$/.test(kind ?? '') ? undefined : kind;
}

export function isOnWhole(page: Page, index: number, label: Label, value: string): boolean {
  const block = page.lines[index];
  if (!block || block.cells.length > 2) return false;
  if (label.foreign && label.qualifier.replace(/^(?:final|overall) | review$/g, '') !== page.kind)
    return false;
  const [name] = split(block);
  const said = spoken(value);
  if (isLifecycle(name, value)) return false;
  const section = sectionOf(block);
  // With compliance met, the verdict on quality is the second half of one on the whole.
  if (label.quality || (page.complies && isOnQuality(block, label))) {
    const isVerdict = section === 'verdict' || label.explicit || /^\W*approved/.test(said);
    const isPlaced = section !== 'part' || isOnQuality(block, label);
    return page.complies && isVerdict && isPlaced && block.depth < 2;
  }

  const isCheck = CHECK_PASSED.test(said);
  const isFinal = /\bfinal\b/i.test(name);
  const caption = isFinal ? undefined : page.captions.get(block);
  const isCaptioned = isCheck
    ? caption === 'part' || (caption === 'checks' && !label.explicit)
    : caption === 'part' && section === 'top' && isWeak(label, said);
  const isPlaced =
    block.kind === 'heading' ? isTopical(block) : section !== 'part' && block.depth < 2;
  if (isPlaced && !(isCaptioned && answerIn(value, true) === 'APPROVE')) return true;
  if (isItem(block.headings.at(-1))) return false;
  if (isCheck) return label.explicit && (isFinal || isLastWord(page, block, name));
  if (label.final || (releases(value) && page.uses.get(name) === 1)) return true;

  const isClosing =
    block.depth === 0 && block.headings.at(-1) === page.lines.at(-1)?.headings.at(-1);
  const isOfReview =
    label.explicit ||
    /^\W*review /i.test(name) ||
    (block === page.lines.at(-1) && /readiness/i.test(name)) ||
    releases(value);
  return isClosing && (isOfReview || isSigned(page, index));
}

/** Whether it is a closing word in the review's own section on quality. */
function isOnQuality(block: Block, label: Label): boolean {
  const heading = block.headings.at(-1);
  if (!heading || !isTopical(heading) || !labelOf(split(heading)[0])?.quality) return false;
  return label.quality || label.explicit || label.final;
}

/** "Recommendation: approve" is a vote even after a caption such as "Strengths". */
const isWeak = (label: Label, said: string): boolean =>
  !label.explicit && !(label.decisive && /^\W*(?:approve|lgtm)/.test(said));

/** A review may keep its one verdict for the last line, signed in capitals or after it has drawn its conclusion. */
const isLastWord = ({ lines, uses }: Page, block: Block, name: string): boolean =>
  block === lines.at(-1) &&
  uses.get(name) === 1 &&
  !namesChecks(block.headings.at(-1)?.text ?? '') &&
  (/\w VERDICT/.test(name) || lines.some((line) => sectionOf(line) === 'verdict'));

/** A status beside the reviewer's name or the date closes the review, not its last section. */
const isSigned = ({ lines }: Page, index: number): boolean =>
  lines
    .slice(Math.max(0, index - 2), index + 3)
    .some((line) => line.depth === 0 && SIGNATURE.test(split(line)[0]));
