// What has happened to a pull request: its reviews, labels, titles and bases.
import * as z from 'zod/mini';
import { once } from '../../collections.js';
import type { PullReview } from '../../core/approvals/people.js';
import type { PullRequest } from '../../core/pull-request.js';
import { isAfterMerge, labelsAtMerge, type LabelEvent } from '../labels.js';
import type { Rest } from '../rest.js';
import { objectId, time } from '../shapes.js';
import { userSchema } from './client.js';

const eventSchema = z.object({
  id: z.number(),
  type: z.string(),
  user: userSchema,
  body: z.string(),
  created_at: time,
  review_id: z.number(),
  old_title: z.string(),
  label: z.nullish(z.object({ name: z.string(), url: z.string() })),
});
type Event = z.output<typeof eventSchema>;

const ORGANIZATION_LABEL = /\/api\/v1\/orgs\/[^/]+\/labels\/\d+$/;

const reviewSchema = z.object({
  id: z.number(),
  user: userSchema,
  state: z.string(),
  commit_id: z.string(),
  dismissed: z.boolean(),
  /** Despite its name, this is when the review was begun. */
  submitted_at: time,
});

/** It keeps the last that it read of each pull request, since a receipt asks who set each label. */
export class Timelines {
  readonly #read = new Map<number, Promise<Event[]>>();

  constructor(
    private readonly rest: Rest,
    private readonly root: string,
  ) {}

  forget(): void {
    this.#read.clear();
  }

  kept(pull: PullRequest): Promise<Event[]> {
    return once(this.#read, pull.number, () => readTimeline(this.rest, this.root, pull));
  }

  fresh(pull: PullRequest): Promise<Event[]> {
    this.forget();
    return this.kept(pull);
  }
}

/**
 * The oldest first. It is not read by pages: Gitea leaves comments on code out of a page and does not
 * count them, so an author could end the list early with a page of those.
 */
async function readTimeline(rest: Rest, root: string, { number }: PullRequest): Promise<Event[]> {
  const events = new Map<number, Event>();
  // A server that limits even this list gives the rest when it is asked again.
  for (let known = -1; events.size > known;) {
    known = events.size;
    const last = [...events.values()].at(-1);
    const query = last && { since: new Date(last.created_at).toISOString() };
    const route = `GET ${root}/issues/${number}/timeline`;
    const read = await rest.read(route, z.nullable(z.array(eventSchema)), { query });
    for (const event of read ?? []) events.set(event.id, event);
  }
  return [...events.values()].sort((one, other) => one.id - other.id);
}

/** A review is placed by its event, since one that was drafted early has an early id. */
export async function readReviews(
  rest: Rest,
  root: string,
  pull: PullRequest,
  timelines: Timelines,
): Promise<PullReview[]> {
  const reviews = await rest.list(`GET ${root}/pulls/${pull.number}/reviews`, reviewSchema);
  const events = await timelines.fresh(pull);
  const eventOf = (type: string, id: number): Event | undefined =>
    events.findLast((event) => event.type === type && event.review_id === id);
  const lastRetarget = events.findLast(({ type }) => type === 'change_target_branch')?.id ?? 0;
  const moves = events.filter(({ type }) => ['pull_push', 'change_target_branch'].includes(type));
  const movedBetween = (begun: number, submitted?: Event): boolean =>
    moves.some(({ id, created_at: at }) => at > begun && id < (submitted?.id ?? 0));

  return reviews
    .map((review) => ({ ...review, event: eventOf('review', review.id) }))
    .filter(({ event }) => !isAfterMerge(pull, event?.created_at))
    .sort((one, other) => (one.event?.id ?? 0) - (other.event?.id ?? 0))
    .flatMap(
      ({
        id,
        user,
        state,
        commit_id: commit,
        dismissed,
        submitted_at: begun,
        event,
      }): PullReview[] => {
        if (!user || (state !== 'APPROVED' && state !== 'REQUEST_CHANGES')) return [];
        const { login } = user;
        const dismissal = dismissed ? eventOf('dismiss_review', id) : undefined;
        const stands = !dismissed || isAfterMerge(pull, dismissal?.created_at);
        const by = dismissal?.user?.login;
        const ended: PullReview[] = !stands && by ? [{ login, state: 'dismissed', by }] : [];
        // Gitea itself also dismisses reviews, and that lifts no request for changes.
        if (state === 'REQUEST_CHANGES') return [{ login, state: 'changes_requested' }, ...ended];
        const doubt =
          (!stands && 'It was dismissed.') ||
          ((!event || !objectId.safeParse(commit).success) &&
            'Gitea does not say what it was of.') ||
          ((event?.id ?? 0) < lastRetarget && 'The base branch was changed since.') ||
          (movedBetween(begun, event) &&
            'It was begun before a push or a change of the base branch.');
        return [{ login, state: 'approved', ...(doubt ? { doubt } : { commit }) }, ...ended];
      },
    );
}

/**
 * The body of such an event is "1" when the label was added. It has the label's name of today, and anyone
 * who may write can rename a repository's label, so only one of the organization shows what its setter meant.
 */
export function labelEvents(events: readonly Event[]): LabelEvent[] {
  return events.flatMap(({ type, label, body, user, created_at: at }) => {
    if (type !== 'label' || !label) return [];
    const by = ORGANIZATION_LABEL.test(label.url) ? user?.login : undefined;
    return { name: label.name, isAdded: body === '1', by, at };
  });
}

export function asMerged(pull: PullRequest, events: readonly Event[]): PullRequest {
  const renamed = events.find(
    ({ type, created_at: at }) => type === 'change_title' && isAfterMerge(pull, at),
  );
  const title = renamed?.old_title ?? pull.title;
  return { ...pull, title, labels: labelsAtMerge(pull, labelEvents(events)) };
}
