// The step that takes files out of a change. Plain git has no command that does so and loses nothing.
import { argumentOfPath, shellCommand } from '../../text/quoting.js';
import type { GateFacts } from './facts.js';
import type { Ruling } from './requirement.js';

const MOST_NAMED = 20;

export function isIgnoreFile(path: string): boolean {
  return path === '.gitignore' || path.endsWith('/.gitignore');
}

/** Names 20 files at a time. Ignore rules come first, since undoing them may settle the rest. */
export function undoStep(facts: GateFacts, files: readonly string[]): Partial<Ruling> {
  // No command line can hold a name that is not UTF-8, so a person has to move such a file.
  const named = files.filter((file) => !file.includes('\uFFFD'));
  if (named.length === 0) return { actor: 'human', next: 'escalate_human' };
  return { command: undoCommand(facts, named) };
}

function undoCommand({ base, head }: GateFacts, files: readonly string[]): string {
  const ordered = [...files.filter(isIgnoreFile), ...files.filter((file) => !isIgnoreFile(file))];
  return shellCommand(
    ...['corrum', 'set-aside', '--base', base],
    ...(head === undefined ? [] : ['--head', head]),
    '--',
    ...ordered.slice(0, MOST_NAMED).map(argumentOfPath),
  );
}

/** What a reason says about that command. A gate that judges a commit sees only what is committed. */
export function undoNote({ head, files }: GateFacts): string {
  const kept = 'Undoing keeps what it takes away in .git/corrum-set-aside.';
  const unnamable = files.some(({ path }) => path.includes('\uFFFD'));
  return [
    kept,
    head !== undefined && 'Commit what it stages.',
    unnamable &&
      'A file whose name is not UTF-8 must be restored or renamed by the author, by hand.',
  ]
    .filter(Boolean)
    .join(' ');
}
