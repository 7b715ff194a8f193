import type { Config } from '../config/schema.js';
import type { GateResult } from '../core/result.js';
import type { Client } from '../github/client.js';
import { claim, remember, remembered, type Comment } from '../github/comment.js';
import type { PullRequest } from '../github/pull.js';
import { annotate, orWarn } from './log.js';
import { deliver, webhooks } from './webhooks.js';

/** `comment` is Corrum's own, as `publish` left it. */
type News = 'merged' | { verdict: GateResult; comment: Comment | undefined };

type State = Config['notifications']['events'][number] | 'clear';

const HEADLINES = { blocked: 'is blocked', escalated: 'needs a person', merged: 'was merged' };
const MERGED = { name: 'merged', markdown: 'Corrum is announcing this merge in the chat.' };
const UNREMEMBERED =
  'No notice was sent, since it could not be remembered and every run would repeat it.';

/**
 * Tells Slack and Discord of a pull request's new state, once. It never throws, and does nothing
 * unless `config`, which must be the base's, asks for it. After a merge:
 *
 *     await notify(context.client, config, pull, 'merged');
 */
export async function notify(
  client: Client,
  config: Config,
  { number, title }: Pick<PullRequest, 'number' | 'title'>,
  news: News,
): Promise<void> {
  const { enabled, events } = config.notifications;
  if (!enabled) return;
  await orWarn(UNREMEMBERED, async () => {
    const state = stateOf(news);
    const comment = news === 'merged' ? undefined : news.comment;
    if (comment && (remembered(comment) ?? 'clear') === state) return;
    if (state === 'clear' || !events.includes(state)) {
      // Kept all the same, so that a return to the state before is news again.
      if (comment) await remember(client, comment, state);
      return;
    }

    const targets = webhooks();
    if (targets.length === 0) return;
    // Remembered before it is sent: a notice that is lost does less harm than one on every run.
    if (comment) {
      await remember(client, comment, state);
    } else if (state !== 'merged' || !config.github.comment) {
      const advice = 'It takes github.comment = true and a token with "pull-requests: write".';
      annotate('warning', `${UNREMEMBERED} ${advice}`);
      return;
    } else if (!(await claim(client, number, MERGED))) {
      return;
    }

    const notice = {
      headline: `${client.repository}#${number} ${HEADLINES[state]}`,
      url: `${process.env.GITHUB_SERVER_URL ?? ''}/${client.repository}/pull/${number}`,
      lines: [title, ...(news === 'merged' ? [] : reasonsOf(news.verdict))],
    };
    await Promise.all(targets.map((webhook) => deliver(notice, webhook)));
  });
}

function stateOf(news: News): State {
  if (news === 'merged') return news;
  const { verdict, enforced, next_action: next } = news.verdict;
  if (verdict === 'pass' || !enforced) return 'clear';
  return next === 'escalate_human' ? 'escalated' : 'blocked';
}

function reasonsOf({ requirements }: GateResult): string[] {
  const failed = requirements.filter(({ status }) => status === 'failed');
  return failed.length > 0 ? failed.map(({ reason }) => reason) : ['A required check failed.'];
}
