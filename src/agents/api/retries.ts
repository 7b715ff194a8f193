// The SDK's own retries ignore a `retry-after` of a minute or more, and know of no deadline.
import { setTimeout as sleep } from 'node:timers/promises';
import { APICallError, type LanguageModelMiddleware } from 'ai';
import type { Endpoint } from './endpoint.js';
import { isBusy, lacksSchemas, lacksTools, NoAnswer, whatHappened, wasDropped } from './faults.js';

const MOST_RETRIES = 5;

/** Tries again after a busy server or a dropped connection, within the agent's timeout. */
export function retrying(endpoint: Endpoint): LanguageModelMiddleware {
  const { name, timeout_seconds: seconds } = endpoint.agent;
  const deadline = Date.now() + seconds * 1000;
  return {
    specificationVersion: 'v3',
    async wrapGenerate({ doGenerate, params: { tools, responseFormat, abortSignal: signal } }) {
      for (let retries = 0; ; retries++) {
        try {
          return await doGenerate();
        } catch (thrown) {
          if (!APICallError.isInstance(thrown) || retries === MOST_RETRIES) throw thrown;
          if (!isBusy(thrown) && !wasDropped(thrown)) throw thrown;
          if ((tools && lacksTools(thrown)) ?? (responseFormat && lacksSchemas(thrown)))
            throw thrown;
          const wait = askedWait(thrown) ?? 1000 * 2 ** retries;
          if (Date.now() + wait >= deadline) {
            throw new NoAnswer(
              `${whatHappened(thrown, endpoint)} The next try, in ${Math.ceil(wait / 1000)} s, would be past agents.${name}.timeout_seconds. Try again later, or raise that.`,
            );
          }
          await sleep(wait, undefined, { signal });
        }
      }
    },
  };
}

/** In milliseconds. The header holds either seconds or a date. */
function askedWait({ responseHeaders }: APICallError): number | undefined {
  const asked = responseHeaders?.['retry-after'] ?? '';
  const wait = /^[\d.]+$/.test(asked) ? Number(asked) * 1000 : Date.parse(asked) - Date.now();
  return Number.isNaN(wait) ? undefined : Math.max(wait, 0);
}
