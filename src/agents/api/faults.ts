// Why a request to a model's server failed, and what to mend.
import { APICallError } from 'ai';
import { errors } from 'undici';
import { toCorrumError } from '../../errors.js';
import { withoutSecrets } from '../../process/environment.js';
import { quoted } from '../../text/phrases.js';
import type { Endpoint } from './endpoint.js';

/** A failure whose message already gives the cause and the cure, and so is shown as it is. */
export class NoAnswer extends Error {}

/**
 * Servers have no common way to say that they lack a feature. Ollama answers 400, OpenRouter 404 and
 * llama.cpp 500, and each names the feature in its own words.
 */
function lacks(feature: RegExp): (thrown: unknown) => boolean {
  return (thrown) =>
    APICallError.isInstance(thrown) &&
    [400, 404, 422, 500, 501].includes(thrown.statusCode ?? 0) &&
    feature.test(thrown.responseBody ?? '');
}

export const lacksTools = lacks(/\btools?\b|tool_choice|function.?call/i);
export const lacksSchemas = lacks(/response.?(format|schema)|json.?(schema|mode)|output_config/i);

export function isBusy({ statusCode = 0 }: APICallError): boolean {
  return statusCode === 429 || statusCode >= 500;
}

const DROPPED = ['ECONNRESET', 'EPIPE', 'ETIMEDOUT', 'UND_ERR_SOCKET'];

/** A connection that is refused does not count, since a wrong URL should be named at once. */
export function wasDropped(thrown: unknown): boolean {
  if (!(thrown instanceof Error)) return false;
  return ('code' in thrown && DROPPED.includes(String(thrown.code))) || wasDropped(thrown.cause);
}

export const LARGER_CONTEXT =
  'Give the model a larger context (in Ollama, OLLAMA_CONTEXT_LENGTH). It must hold the plan, any diff, and the files that the model reads.';

export function causeOf(thrown: unknown, endpoint: Endpoint): string {
  if (thrown instanceof NoAnswer) return thrown.message;
  const { agent, url, proxy } = endpoint;
  const table = `[agents.${agent.name}]`;
  if (!APICallError.isInstance(thrown)) {
    const said = thrown instanceof Error ? thrown.message : toCorrumError(thrown).message;
    return `The request to ${url} failed: ${excerpt(said)}. Check api, base_url and the key in ${table}.`;
  }
  if (thrown.statusCode === undefined && !wasDropped(thrown)) {
    const via = proxy && ' through the proxy in HTTPS_PROXY or HTTP_PROXY (NO_PROXY bypasses it)';
    const cure = thrown.message.includes('certificate')
      ? 'If you trust its authority, name that file in NODE_EXTRA_CA_CERTS.'
      : `Check ${proxy && 'the proxy, '}that the server is running, and base_url in ${table}.`;
    return `${url} cannot be reached${via}: ${excerpt(thrown.message)}. ${cure}`;
  }
  return `${whatHappened(thrown, endpoint)} ${cureFor(thrown, endpoint)}`;
}

export function whatHappened(error: APICallError, { url }: Endpoint): string {
  if (wasDropped(error)) return `${url} dropped the connection.`;
  const said = error.data === undefined ? (error.responseBody ?? error.message) : error.message;
  return `${url} answered ${error.statusCode}${said.trim() && `: ${excerpt(said)}`}.`;
}

function cureFor(error: APICallError, { agent, variable, key }: Endpoint): string {
  const { statusCode: status = 0, responseBody: said = '' } = error;
  const table = `[agents.${agent.name}]`;
  if (
    error.cause instanceof Error &&
    error.cause.cause instanceof errors.ResponseExceededMaxSizeError
  )
    return `Its reply is over the limit of 4 MiB. Set max_output_tokens in ${table}.`;
  if (wasDropped(error))
    return `Try again, and check the server's log, any proxy, and base_url in ${table}.`;
  if (status < 300)
    return `That is no answer in the form of api = "${agent.api}". Check api and base_url in ${table}.`;
  if (status < 400) return `No redirect is followed. Give the final URL as base_url in ${table}.`;
  if (isBusy(error)) return "Try again later, and check the server's log or the key's quota.";
  // Google answers a wrong key with 400.
  if (status === 401 || status === 403 || /api.?key/i.test(said)) {
    if (key) return `Check the key in ${variable}.`;
    return `It needs a key. Set ${variable || `key_env in ${table}`}.`;
  }
  if (status === 413 || /context|too (long|large|many tokens)|token count/i.test(said))
    return LARGER_CONTEXT;
  if (/max_(completion_|output_)?tokens/i.test(said)) return `Check max_output_tokens in ${table}.`;
  if (/model/i.test(said)) return `Check the name of the model in ${table}.`;
  return `Check api and base_url in ${table}. The URL usually ends in a version, such as /v1.`;
}

/** Secrets are hidden before the text is cut short, since half of one would not be recognised. */
export function excerpt(text: string): string {
  return quoted(withoutSecrets(text).replace(/\s+/g, ' ').trim(), 300);
}
