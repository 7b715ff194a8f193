import { sum } from '../collections.js';
import { folderOf } from '../text/paths.js';

export interface ChangedFile {
  path: string;
  /** Added plus removed; 0 for a binary file, or when only the name is known. */
  lines: number;
  isBinary?: boolean;
}

const MEDIA = /\.(png|jpe?g|gif|webp|avif|ico|bmp|pdf|woff2?|[ot]tf|eot|mp[34]|webm|ogg|wav)$/i;

/** One NUL byte makes git take a script for binary, and count none of its lines. */
export function hidesLines({ path, isBinary = false }: ChangedFile): boolean {
  return isBinary && !MEDIA.test(path);
}

// Only the path decides. `.gitattributes` could mark such files, but a pull request can edit it.
const NOT_SOURCE = [
  /^(docs?|documentation)\/|\.(md|mdx|markdown|rst|adoc)$/i,
  /(^|\/)(readme|licen[cs]e|copying|notice|changelog|authors)(\.txt)?$/i,
  /(^|\/)(tests?|__tests__|__snapshots__|__mocks__|spec|e2e|testdata|fixtures)\//i,
  /[._](test|spec)\.\w+$|(^|\/)test_[^/]*\.py$|\.snap$/i,
  /\.lockb?$|(^|\/)(package-lock\.json|npm-shrinkwrap\.json|pnpm-lock\.yaml|go\.sum)$/i,
  /(^|\/)(vendor|node_modules|third[_-]party|dist|generated|__generated__)\//i,
  /\.(min\.(js|css)|map|pb\.go|generated\.\w+)$|_pb2(_grpc)?\.py$/i,
];

/** A source file is any that is not docs, a test, a lock file, vendored or generated. */
export function isSource(path: string): boolean {
  return !NOT_SOURCE.some((pattern) => pattern.test(path));
}

/** From 1 to 10: one more for each step that the source files reach. */
export function complexityOf(sources: readonly ChangedFile[]): number {
  const reached = (amount: number, steps: number[]): number =>
    steps.filter((step) => amount >= step).length;
  const lines = sum(sources.map((file) => file.lines));
  const folders = new Set(sources.map(({ path }) => folderOf(path)));
  return (
    1 +
    reached(lines, [10, 50, 100, 250, 500]) +
    reached(sources.length, [5, 10]) +
    reached(folders.size, [3, 5])
  );
}
