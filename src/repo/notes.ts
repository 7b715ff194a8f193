// Git's notes: reading them all, and adding one to a remote that others add to at the same time.
import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { CorrumError } from '../errors.js';
import { FETCH, gitSaid } from '../text/git-fetch.js';
import type { Git } from './git.js';

/** Each round has a winner, so this many merges can be noted at once. */
const MOST_ROUNDS = 100;
/** A push that fails this often while nobody else's lands is refused, and has lost no race. */
const MOST_REFUSALS = 3;
const MOST_PAUSE_MS = 400;

const AS_CORRUM = {
  ...{ GIT_AUTHOR_NAME: 'Corrum', GIT_AUTHOR_EMAIL: 'corrum@invalid' },
  ...{ GIT_COMMITTER_NAME: 'Corrum', GIT_COMMITTER_EMAIL: 'corrum@invalid' },
};
const FETCH_REF = [...FETCH, '--no-write-fetch-head', '--refmap='];

/** The id of each note's text, by the commit that it is on. */
export async function notesIn(git: Git, ref: string): Promise<Map<string, string>> {
  const lines = (await git.text(['notes', `--ref=${ref}`, 'list'])).split('\n').filter(Boolean);
  return new Map(lines.map((line) => [line.split(' ')[1] ?? '', line.split(' ')[0] ?? '']));
}

interface Note {
  ref: string;
  commit: string;
  text: string;
  /** Whether the note that the commit has already should stay. */
  keeps: (existing: string) => Promise<boolean>;
}

/** Gives false if the note that was there stayed. It never forces, so nobody's note is lost. */
export async function pushNote(git: Git, remote: string, note: Note): Promise<boolean> {
  const { ref, commit, text } = note;
  // The clone's own notes may be behind, or hold work that is not pushed.
  const draft = `${ref}-${randomUUID()}`;
  const notes = ['notes', `--ref=${draft}`];
  const failedAt: string[] = [];
  try {
    for (;;) {
      const tip = await fetchNotes(git, remote, ref, draft);
      const existing = await git.attempt([...notes, 'show', commit]);
      if (existing.code === 0 && (await note.keeps(existing.stdout.toString()))) return false;
      await git.with(AS_CORRUM).text([...notes, 'add', '--force', '--file=-', commit], text);
      // A hook for pushes is about code, and may run all of a project's tests.
      const push = [
        'push',
        '--quiet',
        '--no-verify',
        '--no-follow-tags',
        '--no-recurse-submodules',
      ];
      const { code, stderr } = await git.attempt([...push, remote, `${draft}:${ref}`]);
      if (code === 0) {
        await git.attempt([...FETCH_REF, '.', `${draft}:${ref}`]);
        return true;
      }
      failedAt.push(tip);
      const refusals = failedAt.filter((other) => other === tip).length;
      if (refusals >= MOST_REFUSALS || failedAt.length >= MOST_ROUNDS) {
        const message = `${ref} could not be pushed: ${gitSaid(stderr)}. That takes the right to push; in a workflow, "contents: write".`;
        throw new CorrumError('git_failed', message);
      }
      await sleep((1 + refusals * Math.random()) * (MOST_PAUSE_MS / 2));
    }
  } finally {
    await git.attempt(['update-ref', '-d', draft]);
  }
}

/** Makes `local` what the remote has, and gives that commit. Empty if the remote has no notes. */
export async function fetchNotes(
  git: Git,
  remote: string,
  ref: string,
  local = ref,
): Promise<string> {
  const [tip = ''] = (await git.text(['ls-remote', remote, ref])).split('\t');
  await git.text(tip ? [...FETCH_REF, remote, `+${ref}:${local}`] : ['update-ref', '-d', local]);
  return tip;
}
