import type { Repository } from './repository.js';

/** A commit that a branch itself has been at: a merge, a squash, or one of a rebased series. */
export interface Landing {
  id: string;
  parents: string[];
  /** When it was committed, in seconds. */
  time: number;
  subject: string;
}

/** The first-parent history of `tip`, newest first. */
export async function mainline({ blind }: Repository, tip: string): Promise<Landing[]> {
  const flags = ['--first-parent', '--no-commit-header', '--encoding=UTF-8'];
  const output = await blind.text(['rev-list', ...flags, '--format=%ct %H %P%x00%s', tip, '--']);
  return output.split('\n').map((line) => {
    const [fields = '', subject = ''] = line.split('\0');
    const [time, id = '', ...parents] = fields.trim().split(' ');
    return { id, parents, time: Number(time), subject };
  });
}

/** The ids of the landings that changed any of `paths`. */
export async function landingsThatTouch(
  { blind }: Repository,
  tip: string,
  paths: readonly string[],
): Promise<string[]> {
  if (paths.length === 0) return [];
  const literal = blind.with({ GIT_LITERAL_PATHSPECS: '1' });
  const output = await literal.text(['rev-list', '--first-parent', tip, '--', ...paths]);
  return output.split('\n').filter(Boolean);
}

/** The landings that brought in a commit whose message holds `word` and satisfies `fits`. */
export async function landingsThatSay(
  { blind }: Repository,
  line: readonly Landing[],
  word: string,
  fits: (message: string) => boolean,
): Promise<string[]> {
  const tip = line[0]?.id ?? '';
  const search = ['--regexp-ignore-case', '--fixed-strings', `--grep=${word}`];
  const format = ['--no-commit-header', '--encoding=UTF-8', '--format=%x00%H%n%B'];
  const output = await blind.text(['rev-list', ...search, ...format, tip, '--']);
  const landings: string[] = [];
  for (const entry of output.split('\0').slice(1).filter(fits)) {
    const [id = ''] = entry.split('\n');
    const later = await blind.text(['rev-list', '--ancestry-path', `${id}..${tip}`, '--']);
    const holders = new Set([id, ...later.split('\n')]);
    landings.push(line.findLast((landing) => holders.has(landing.id))?.id ?? tip);
  }
  return landings;
}
