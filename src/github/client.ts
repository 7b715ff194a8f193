import { setTimeout as sleep } from 'node:timers/promises';
import type { getOctokit } from '@actions/github';
import * as z from 'zod/mini';
import { CorrumError } from '../errors.js';
import { explain, faultOf, pauseAfter } from './fault.js';
import { shaped } from './shape.js';

/** Later versions drop `merge_commit_sha`, which ties a push to its pull request. */
const API_VERSION = '2022-11-28';
const TIMEOUT_MS = 15_000;
const MAX_ATTEMPTS = 3;
/** How long one run may spend on failed requests and on waiting, before it stops retrying. */
const PATIENCE_MS = 90_000;

const viewerSchema = z.object({ viewer: z.object({ login: z.string() }) });

type Octokit = ReturnType<typeof getOctokit>;

interface Reply {
  data: unknown;
  headers: { location?: string };
}

interface Call {
  /** As in GitHub's reference. `{owner}` and `{repo}` are filled in. */
  route: string;
  parameters?: Record<string, unknown>;
  /** The line under `permissions:` that allows it. */
  needs: string;
  /** A 404 or 410 means that someone else has done it already. */
  mayBeGone?: boolean;
  /** What to do about a refusal that means something special on this route. */
  advice?: (status: number | undefined, said: string) => string | undefined;
}

/** GitHub's API for one repository. Every failure is a `github_failed` that names its cause. */
export class Client {
  #octokit?: Octokit;
  #patience = PATIENCE_MS;

  constructor(
    private readonly token: string,
    /** `owner/name`. */
    readonly repository: string,
    /** Where the token came from, for messages. */
    private readonly source = 'the input "token"',
  ) {}

  async call(call: Call): Promise<unknown> {
    return (await this.#send(call, 'follow'))?.data;
  }

  /** Where a download leads, or nothing if it is gone. The token must not follow it there. */
  async location(call: Call): Promise<string | undefined> {
    return (await this.#send({ ...call, mayBeGone: true }, 'manual'))?.headers.location;
  }

  /** Whom the token acts as. REST's `/user` refuses the tokens of workflows and apps. */
  async login(): Promise<string> {
    const reply = await this.#retrying(
      { needs: 'contents: read', repeatable: true },
      (octokit, request) => octokit.graphql('{ viewer { login } }', { request }),
    );
    return shaped(viewerSchema, reply, "The token's account").viewer.login;
  }

  #send(call: Call, redirect: 'follow' | 'manual'): Promise<Reply | undefined> {
    const { route, parameters } = call;
    const [owner, repo] = this.repository.split('/');
    const headers = { 'x-github-api-version': API_VERSION };
    // A post or a merge that got no answer may have been carried out, and must not be sent twice.
    const repeatable = !/^(POST|PUT)/.test(route);
    return this.#retrying({ ...call, repeatable }, (octokit, { signal }) =>
      octokit.request(route, {
        owner,
        repo,
        ...parameters,
        headers,
        request: { signal, redirect },
      }),
    );
  }

  async #retrying<T>(
    {
      needs,
      repeatable,
      mayBeGone,
      advice,
    }: Pick<Call, 'needs' | 'mayBeGone' | 'advice'> & { repeatable: boolean },
    send: (octokit: Octokit, request: { signal: AbortSignal }) => Promise<T>,
  ): Promise<T | undefined> {
    if (!this.token) throw new CorrumError('github_failed', 'The input "token" is empty.');
    this.#octokit ??= (await import('@actions/github')).getOctokit(this.token);
    for (let attempt = 1; ; attempt++) {
      const started = performance.now();
      try {
        return await send(this.#octokit, { signal: AbortSignal.timeout(TIMEOUT_MS) });
      } catch (thrown) {
        const fault = faultOf(thrown);
        if (mayBeGone && (fault.status === 404 || fault.status === 410)) return undefined;
        this.#patience -= performance.now() - started;
        const pause = pauseAfter(fault, attempt, repeatable);
        if (attempt === MAX_ATTEMPTS || pause > this.#patience) {
          const said = [explain(fault, needs, this.source), advice?.(fault.status, fault.message)];
          throw new CorrumError('github_failed', said.filter(Boolean).join(' '));
        }
        this.#patience -= pause;
        await sleep(pause);
      }
    }
  }
}
