// Labels, edits and re-runs still start jobs once a pull request is merged. The base holds its
// change by then, so a verdict would be about nothing and would replace the one that counted.
import { gate } from '../commands/gate.js';
import type { PullRequest } from '../core/pull-request.js';
import { withClone, type Command, type Context } from './context.js';
import { annotate, orWarn } from './log.js';
import { notify } from './notify.js';
import { setOutputs } from './publish.js';

/** Gives a command that does nothing for a merged pull request, except perhaps tell of the merge. */
export function unlessMerged(command: Command, { announces = false } = {}): Command {
  return async (context) => {
    const { trigger } = context;
    if (trigger.kind !== 'pull_request' || trigger.pull.state !== 'merged') return command(context);
    annotate('notice', 'The pull request is merged, so it is not judged again.');
    setOutputs({ next_action: 'none' }, { matrix: [], json: { status: 'merged' } });
    if (announces && trigger.activity?.kind === 'close')
      await orWarn('No notice of the merge was sent.', () => announce(trigger.pull, context));
    return true;
  };
}

async function announce(pull: PullRequest, context: Context): Promise<void> {
  const { checkout } = await withClone(context);
  const base = await checkout.tip(pull.baseBranch);
  // The notice needs only the base's config, which the verdict on an empty change brings along.
  await notify(context, pull, await gate(checkout.location, { base, head: base }));
}
