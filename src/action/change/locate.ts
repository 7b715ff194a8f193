import { CorrumError } from '../../errors.js';
import type { Context } from '../context.js';
import { refInput } from '../inputs.js';
import { accountOf, type Change, type Commits } from './change.js';
import { mergeGroupChange } from './merge-group.js';
import { pullCommits } from './pull-request.js';
import { pushAccount, pushCommits } from './push.js';

/** Finds the change that this run is about, and fetches its commits. */
export async function locateChange(context: Context): Promise<Change> {
  const { event, client, checkout } = context;
  const named = async (input: string): Promise<string | undefined> => {
    const name = refInput(input);
    return name && checkout.resolve(name);
  };
  const base = await named('base');
  const head = await named('head');
  // The event's merge is of the event's own two commits, so it is dropped with either.
  const chosen = (commits: Commits): Commits =>
    (base ?? head) ? { base: base ?? commits.base, head: head ?? commits.head } : commits;

  switch (event.kind) {
    case 'pull_request':
      return { ...accountOf(event.pull), ...chosen(await pullCommits(event, checkout)) };
    case 'merge_group': {
      const { account, commits } = await mergeGroupChange(event, client, checkout);
      return { ...account, ...chosen(commits) };
    }
    case 'push': {
      const commits = await pushCommits(event, checkout, base);
      return { ...(await pushAccount(event, client)), ...chosen(commits) };
    }
    case 'other':
      if (base) return { base, head: head ?? (await checkout.head()).id };
      throw new CorrumError(
        'usage',
        `The event "${event.name}" holds no change to judge. Set the input "pull-request" or "base", or run on pull_request, merge_group or push.`,
      );
  }
}
