// What a reviewer is shown of the repository. It comes from git, so an ignored file is never sent.
import type { Config } from '../config/schema.js';
import { isSource } from '../core/complexity.js';
import { CorrumError } from '../errors.js';
import { isRegularFile } from '../repo/commit-tree.js';
import { PLAIN_DIFF, type FileChange } from '../repo/diff.js';
import type { Repository } from '../repo/repository.js';
import { decodeText } from '../text/decode.js';
import { globList } from '../text/glob.js';
import { count, grouped, listed } from '../text/phrases.js';
import type { Code } from './code-reader.js';
import { sizeOf, type Attachment } from './prompt.js';

export interface Evidence {
  attachments: Attachment[];
  /** The paths that did not fit, or are not text. The attachments say so too. */
  omitted: string[];
  /** The paths that were left out of a diff for their size. Lock files are not among them. */
  unfit: string[];
}

/** All that an agent has to go by. */
export interface Material {
  attachments: readonly Attachment[];
  /** The files in a plan's scope, for an agent that has no tools to read them with. */
  files?: readonly Attachment[];
  /** What was left out of a diff. */
  gaps?: Pick<Evidence, 'omitted' | 'unfit'>;
  code: Code;
}

const MOST_NAMED = 200;
const NEVER_TEXT =
  /\.(png|jpe?g|gif|webp|avif|ico|bmp|pdf|woff2?|[ot]tf|eot|mp[34]|wav|ogg|webm|zip|t?gz|jar|wasm)$/i;

/** Lock files are known by their exact names, since any script could be called `a.lock`. */
const LOCK_FILE =
  /(^|\/)((yarn|bun|cargo|composer|gemfile|poetry|uv|pdm|pipfile)\.lock|package-lock\.json|pnpm-lock\.yaml|go\.sum)$/i;

interface FileChoice {
  wanted: (path: string) => boolean;
  /** These files get room before the others. */
  first: (path: string) => boolean;
  bytes: number;
}

/** The wanted files of `tree`, as many as fit in `bytes`. */
export async function filesEvidence(
  repository: Repository,
  tree: string,
  { wanted, first, bytes }: FileChoice,
): Promise<Evidence> {
  const entries = (await repository.git.text(['ls-tree', '-r', '-l', '-z', tree]))
    .split('\0')
    .flatMap((entry) => {
      const [, mode = '', size, path] = /^(\d+) \w+ \w+ +(\S+)\t(.*)$/s.exec(entry) ?? [];
      return path !== undefined && wanted(path)
        ? [{ path, size: isRegularFile(mode) ? Number(size) : Infinity }]
        : [];
    });
  const files = repository.tree(tree);
  const evidence: Evidence = { attachments: [], omitted: [], unfit: [] };
  let room = bytes;
  entries.sort((a, b) => Number(first(b.path)) - Number(first(a.path)));
  for (const { path, size } of entries) {
    const content = size < room ? await files.read(path, size) : undefined;
    const attachment = content && { title: `File ${path}`, text: decodeText(content) };
    if (attachment && !attachment.text.includes('\0') && sizeOf(attachment) <= room) {
      evidence.attachments.push(attachment);
      room -= sizeOf(attachment);
    } else evidence.omitted.push(path);
  }
  return withNotice(evidence);
}

/**
 * The patch of each changed file. An approval of part of a diff would count for all of it, so source
 * and risky files must fit, or nobody is asked.
 */
export async function diffEvidence(
  repository: Repository,
  { from, to, changes }: { from: string; to: string; changes: readonly FileChange[] },
  config: Config,
  bytes: number,
): Promise<Evidence> {
  const isRisky = globList(config.triggers.file_patterns, 'restricts');
  const essential = (path: string): boolean => isSource(path) || isRisky(path) !== undefined;
  const evidence: Evidence = { attachments: [], omitted: [], unfit: [] };
  const git = repository.blind.with({ GIT_LITERAL_PATHSPECS: '1' });
  let room = bytes;
  for (const { path, lines, after } of changes.toSorted(
    (a, b) => Number(essential(b.path)) - Number(essential(a.path)),
  )) {
    // One NUL in a comment makes git call a file binary, which would hide its code.
    const mayBeCode = essential(path) && isRegularFile(after.mode) && !NEVER_TEXT.test(path);
    const asText = mayBeCode ? ['--text'] : [];
    const args = [...PLAIN_DIFF, ...asText, '--patch', '--unified=10', from, to, '--', path];
    const text = lines < room ? (await git.text(args)).replaceAll('\0', '␀') : undefined;
    const attachment = text === undefined ? undefined : { title: `Diff of ${path}`, text };
    if (attachment && sizeOf(attachment) <= room) {
      evidence.attachments.push(attachment);
      room -= sizeOf(attachment);
      if (/^Binary files /m.test(attachment.text)) evidence.omitted.push(path);
    } else if (essential(path)) {
      const message = `The diff does not fit in ${grouped(bytes)} bytes: ${path} would be left out. Split the change, or raise review.max_prompt_bytes.`;
      throw new CorrumError('limit_exceeded', message);
    } else {
      evidence.omitted.push(path);
      if (lines > 0 && !LOCK_FILE.test(path)) evidence.unfit.push(path);
    }
  }
  return withNotice(evidence);
}

function withNotice(evidence: Evidence): Evidence {
  const { attachments, omitted } = evidence;
  if (omitted.length === 0) return evidence;
  const title = `${count(omitted.length, 'file')} that you are not shown, being too large or not text`;
  return {
    ...evidence,
    attachments: [...attachments, { title, text: listed(omitted, MOST_NAMED) }],
  };
}
