// What counts as generated. All of it is asked of the base, so that a change cannot exempt itself.
import { isDeepStrictEqual } from 'node:util';
import { globFault, globFor } from '../../text/glob.js';
import { folderOf } from '../../text/paths.js';
import type { Edit, Hit } from './edit.js';
import { isCode } from './paths.js';

const HEADER =
  /^\W{1,12}(@generated|(this \w+ (is|was|has been) |code )?(auto-?|automatically )generated|(this \w+ (is|was|has been)|code) generated|generated (code|file)|generated .{0,80}do not (edit|modify))/im;
const NAME = /\.(min\.js|pb(\.gw)?\.go|(generated|gen|g)\.\w+)$|_pb2(_grpc)?\.py$/i;
/** Deeper down, a folder called "vendor" is as likely a part of a shop. */
const FOLDER =
  /(^vendor|(^|\/)(node_modules|third[_-]party|dist|generated|__generated__|\.yarn))(?=\/)/i;
/** A pattern for one kind of file, or for a lock file. Any other name may be a folder's. */
const DATA = /\*\.\w+$|\.(json|lock|ya?ml)$/;
const ATTRIBUTE = /^([-!]?)(?:linguist-(?:generated|vendored)|gitlab-generated)(=false|=true)?$/;

/** Whether a file said so in the base, by its name or its first lines. */
export function saysGenerated(path: string, before: string): boolean {
  return NAME.test(path) || HEADER.test(before.slice(0, 1000));
}

/** The folder whose name says that the file is generated. It counts if the base has it. */
export function generatedFolder(path: string): string | undefined {
  const found = FOLDER.exec(path);
  return found ? path.slice(0, found.index + found[0].length) : undefined;
}

/** The patterns that a .gitattributes in `folder` marks or unmarks, as seen from the root. */
export function generatedPatterns(folder: string, attributes: string): string[] {
  return attributes.split('\n').flatMap((line) => {
    const [pattern = '', ...words] = line.trim().split(/\s+/);
    const [found, sign, value] = words.map((word) => ATTRIBUTE.exec(word)).find(Boolean) ?? [];
    if (!found || /^[#!]/.test(pattern) || globFault(pattern)) return [];
    const negation = sign || value === '=false' ? '!' : '';
    return `${negation}./${globFor(folder)}${pattern.includes('/') ? '' : '**/'}${pattern}`;
  });
}

export const isAttributes = (path: string): boolean => /(^|\/)\.gitattributes$/.test(path);

/** Once such a mark is on the base, it hides every later edit. So the change that sets it is reviewed. */
export function newMarks({ path, before, after }: Edit): Hit[] {
  const isMarking = isAttributes(path)
    ? marksMoreCode(folderOf(path), before ?? '', after ?? '')
    : before !== undefined && !saysGenerated(path, before) && saysGenerated(path, after ?? '');
  const reason = 'It marks code as generated, which hides later changes to it from the signals.';
  return isMarking ? [{ line: null, reason }] : [];
}

/** Only dropping a mark or adding an exception is harmless, since a later line outranks an earlier one. */
function marksMoreCode(folder: string, before: string, after: string): boolean {
  const [was = [], is = []] = [before, after].map((text) =>
    generatedPatterns(folder, text).filter((pattern) => isCode(pattern) || !DATA.test(pattern)),
  );
  const isException = (pattern: string): boolean => pattern.startsWith('!');
  const kept = was.filter((pattern) => isException(pattern) || is.includes(pattern));
  return !isDeepStrictEqual(
    kept,
    is.filter((pattern) => !isException(pattern) || was.includes(pattern)),
  );
}
