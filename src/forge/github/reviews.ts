// People's reviews of a pull request: reading them, and asking for them.
import * as z from 'zod/mini';
import { once } from '../../collections.js';
import type { PullReview } from '../../core/approvals/people.js';
import type { PullRequest } from '../../core/pull-request.js';
import { CorrumError } from '../../errors.js';
import { listed } from '../../text/phrases.js';
import { isAfterMerge, lastSetter } from '../labels.js';
import { objectId, RequestFailure, time, userSchema, type Client } from './client.js';
import { baseChangedSince, labelEvents, readEvents, type PullEvent } from './events.js';
import { commitSeen, readHistory } from './seen.js';

const reviewSchema = z.object({
  id: z.number(),
  user: userSchema,
  state: z.string(),
  commit_id: z.nullish(objectId),
  submitted_at: z.nullish(time),
});
type Review = z.output<typeof reviewSchema>;

/** One judgement reads each list once. The next starts with `forget`, and reads them again. */
export class Reviews {
  readonly #reviews = new Map<number, Promise<Review[]>>();
  readonly #events = new Map<number, Promise<PullEvent[]>>();

  constructor(private readonly client: Client) {}

  forget(): void {
    this.#reviews.clear();
    this.#events.clear();
  }

  async read(pull: PullRequest): Promise<PullReview[]> {
    const { number } = pull;
    this.forget();
    const told: PullReview[] = [];
    let history;
    for (const review of await this.#reviewsOf(number)) {
      const { user, commit_id: named, submitted_at: at } = review;
      if (!user || isAfterMerge(pull, at)) continue;
      const { login } = user;
      const dismissal =
        review.state === 'DISMISSED'
          ? dismissalOf(review, await this.#eventsOf(number))
          : undefined;
      const state = isAfterMerge(pull, dismissal?.created_at)
        ? dismissal?.dismissed_review?.state.toUpperCase()
        : review.state;
      if (state === 'CHANGES_REQUESTED') told.push({ login, state: 'changes_requested' });
      if (state === 'DISMISSED') told.push(...dismissed(login, dismissal));
      if (state !== 'APPROVED') continue;

      const approval = { login, state: 'approved' } as const;
      if (!named || !at) told.push({ ...approval, doubt: 'GitHub no longer has its commit.' });
      else if (baseChangedSince(await this.#eventsOf(number), at))
        told.push({ ...approval, doubt: 'The base branch was changed or rewritten since.' });
      else {
        history ??= await readHistory(this.client, number);
        told.push({ ...approval, ...commitSeen(named, at, history) });
      }
    }
    return told;
  }

  async labelSetter(pull: PullRequest, label: string): Promise<string | undefined> {
    return lastSetter(pull, labelEvents(await this.#eventsOf(pull.number)), label);
  }

  async request(number: number, who: readonly string[]): Promise<void> {
    if (who.length === 0) return;
    const [reviews, events] = [await this.#reviewsOf(number), await this.#eventsOf(number)];
    const users = [...reviews.map(({ user }) => user), ...events.map((e) => e.requested_reviewer)];
    const logins = new Set(users.map((user) => user?.login.toLowerCase()));
    const slugs = new Set(events.map(({ requested_team: team }) => team?.slug.toLowerCase()));
    const fresh = [...new Set(who.map((name) => name.toLowerCase()))].filter((name) => {
      const [login, slug] = name.slice(1).split('/');
      return slug ? !slugs.has(slug) : !logins.has(login);
    });
    if (fresh.length === 0) return;
    this.#events.delete(number);
    if (!(await this.#refusalOf(number, fresh))) return;

    // GitHub refuses the whole request for one name, and does not say which.
    const refused = new Map<string, string>();
    for (const name of fresh) {
      const refusal = await this.#refusalOf(number, [name]);
      if (refusal) refused.set(name, refusal);
    }
    const [cause] = refused.values();
    if (cause)
      throw new CorrumError(
        'github_failed',
        `${listed([...refused.keys()])} could not be asked. ${cause}`,
      );
  }

  /** Asks them, and gives the cause if GitHub does not take the names. Other failures are thrown. */
  async #refusalOf(number: number, who: readonly string[]): Promise<string | undefined> {
    const names = who.map((name) => name.slice(1).split('/'));
    const fields = {
      pull_number: number,
      reviewers: names.flatMap(([login, slug]) => (slug ? [] : [login])),
      team_reviewers: names.flatMap(([, slug]) => slug ?? []),
    };
    const cure =
      'Only collaborators other than the author can be asked, and teams that the token can see. Ask the others yourself.';
    try {
      await this.client.call('POST /pulls/{pull_number}/requested_reviewers', fields, {
        needs: 'pull-requests: write',
        advice: (status) => (status === 422 ? cure : undefined),
      });
      return undefined;
    } catch (thrown) {
      if (thrown instanceof RequestFailure && thrown.fault.status === 422) return thrown.message;
      throw thrown;
    }
  }

  #reviewsOf(number: number): Promise<Review[]> {
    const options = {
      needs: 'pull-requests: read',
      item: reviewSchema,
      what: 'The list of reviews',
    };
    return once(this.#reviews, number, () =>
      this.client.list('GET /pulls/{pull_number}/reviews', { pull_number: number }, options),
    );
  }

  #eventsOf(number: number): Promise<PullEvent[]> {
    return once(this.#events, number, () => readEvents(this.client, number));
  }
}

function dismissalOf({ id }: Review, events: readonly PullEvent[]): PullEvent | undefined {
  return events.findLast(({ dismissed_review: review }) => review?.review_id === id);
}

/** What cannot be learnt is taken in the way that blocks. */
function dismissed(login: string, event: PullEvent | undefined): PullReview[] {
  const was = event?.dismissed_review?.state.toLowerCase();
  const by = event?.actor?.login;
  const dismissal: PullReview = { login, state: 'dismissed', by };
  if (was === 'commented') return [];
  if (was === 'approved') return [{ login, state: was, doubt: 'It was dismissed.' }, dismissal];
  const request: PullReview = { login, state: 'changes_requested' };
  return was === 'changes_requested' && by ? [request, dismissal] : [request];
}
