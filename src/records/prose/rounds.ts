// A reviewer who looks again often adds to the same file, and leaves the first round in it.
import { spoken } from '../vocabulary.js';
import { linesOf, type Block } from './markdown.js';
import { MAX_LABEL, split } from './statements.js';
import { sincerityIn } from './voice.js';

export interface Rounds {
  earlier: Block[];
  /** What still holds. In it, the round's heading is a title. */
  latest: Block[];
}

const NUMBER = /\b(?:round|cycle|iteration) #?(\d{1,3})\b/;
const AGAIN = /\b(?:re ?review|(?:second|follow up) review)\b/;
/** With any other word, as in "Round 2: security", a round may be on a part or by someone else. */
const PLAIN =
  /^(?:round|cycle|iteration|re|rereview|review|second|follow|up|addendum|final|code|plan|of|the|after|post|fix(?:es)?|revisions?|revised|updated?|updates|changes|corrections|v)$/;

const wordsOf = (text: string): string[] => spoken(text).match(/\p{L}+/gu) ?? [];
const titleOf = ({ text }: Block): string => spoken(text.slice(0, 2 * MAX_LABEL));
const numberOf = (heading: Block): number => Number(NUMBER.exec(titleOf(heading))?.[1] ?? 0);
const opensRound = (block: Block): boolean =>
  block.kind === 'heading' && !block.quoted && (numberOf(block) > 0 || AGAIN.test(titleOf(block)));

/** Undefined unless the file ends with a later round, by the same reviewer, on the same work. */
export function roundsOf(blocks: readonly Block[]): Rounds | undefined {
  // "Round 1 findings" within round 2 opens nothing, and nor does a round within a part.
  const rounds = blocks.filter(
    (block) =>
      opensRound(block) &&
      block.headings.every((above) => above === blocks[0] && above.level === 1),
  );
  const last = rounds.at(-1);
  if (!last || last === blocks[0] || numberOf(last) === 1) return undefined;
  if (last.text.length > 2 * MAX_LABEL || !sincerityIn(blocks)(last)) return undefined;
  const number = numberOf(last) || Infinity;
  if (rounds.some((round) => round !== last && numberOf(round) >= number)) return undefined;
  if (!addsNothing(last, rounds, blocks[0])) return undefined;

  const start = blocks.indexOf(last);
  const section = blocks.slice(start + 1);
  if (reviewersOf(blocks).size > 1 || !section.every(({ headings }) => headings.includes(last)))
    return undefined;
  // What stands above a first round with a heading of its own is said of every round.
  const [first = last] = rounds;
  const shared = numberOf(first) === 1 ? blocks.indexOf(first) : 0;
  return {
    earlier: blocks.slice(shared, start),
    latest: [...blocks.slice(0, shared), ...rebased(last, section)],
  };
}

/** Whether a round's heading says no more than the title, or than every round's from the first. */
function addsNothing(round: Block, rounds: readonly Block[], title?: Block): boolean {
  const namesOf = (heading: Block): string =>
    wordsOf(titleOf(heading))
      .filter((word) => !PLAIN.test(word))
      .join(' ');
  const names = namesOf(round);
  if (names === '' || (title?.level === 1 && names === namesOf(title))) return true;
  return (
    rounds.some((other) => numberOf(other) === 1) &&
    rounds.every((other) => namesOf(other) === names)
  );
}

const reviewersOf = (blocks: readonly Block[]): Set<string> =>
  new Set(
    blocks
      .flatMap(linesOf)
      .map(split)
      .filter(([name]) => /^\W*(?:reviewer|reviewed by|agent|model)$/i.test(name))
      .map(([, value]) => wordsOf(value)[0] ?? ''),
  );

function rebased(heading: Block, section: readonly Block[]): Block[] {
  const title = { ...heading, level: 1, headings: [] };
  const copies = new Map<Block, Block>([[heading, title]]);
  for (const block of section) {
    const headings = block.headings.flatMap((above) => copies.get(above) ?? []);
    copies.set(block, { ...block, headings });
  }
  return [...copies.values()];
}
