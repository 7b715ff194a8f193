// Finds the paths that a plan speaks of, for a scope that its reviewers then see.
import type { Document } from '../front-matter.js';
import { blocksOf, linesOf } from './markdown.js';
import { ruledOutIn, underDenyingCaption } from './scope-denials.js';
import { wordingOf } from './scope-paths.js';

export interface Mention {
  /** A word or a code span that may be or hold a path. */
  text: string;
  /** It stands in a code block, where a path is as likely an import as a file to be made. */
  isInCode: boolean;
}

/** Leaves out what the plan names only to say that it stays as it is. */
export function mentionsIn(document: Document): Mention[] {
  const lines = blocksOf(document).flatMap(linesOf);
  const denied = underDenyingCaption(lines, ({ level }) => level !== 1);
  return lines.flatMap((line) => {
    if (denied.has(line)) return [];
    return line.source.split(/(?<=[.;]) +(?=[A-Z])/).flatMap((source) => {
      const wording = wordingOf([{ ...line, source }]);
      const ruledOut = ruledOutIn(wording);
      return wording.paths
        .filter((path) => !ruledOut.includes(path))
        .map((text) => ({ text, isInCode: line.kind === 'fence' }));
    });
  });
}
