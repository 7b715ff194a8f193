// The way to a model's server: its URL, its key, and the runner's proxy.
import { createAnthropic } from '@ai-sdk/anthropic';
import { createGoogleGenerativeAI } from '@ai-sdk/google';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import type { wrapLanguageModel } from 'ai';
import { getProxyForUrl } from 'proxy-from-env';
import { Agent as Direct, fetch as request, ProxyAgent, type Dispatcher } from 'undici';
import { VENDOR_APIS, type Api } from '../../config/defaults.js';
import type { Agent } from '../agent.js';

export type ApiAgent = Agent & { api: Api; model: string };

export type Model = ReturnType<typeof wrapLanguageModel>;

export interface Endpoint {
  agent: ApiAgent;
  url: string;
  /** The name of the variable that holds the key. Empty where the config asks for no key. */
  variable: string;
  /** Empty where there is none. */
  key: string;
  /** The URL of the proxy. Empty where there is none. */
  proxy: string;
}

export function endpointOf(agent: ApiAgent): Endpoint {
  const { base_url: url, key_env: variable } = { ...VENDOR_APIS[agent.api], ...agent };
  const key = process.env[variable]?.trim() ?? '';
  return { agent, url, variable, key, proxy: getProxyForUrl(url) };
}

/** A server of one's own may need no key, unless the config names one for it. */
export function lacksKey({ agent, variable, key }: Endpoint): boolean {
  return key === '' && variable !== '' && (!agent.base_url || agent.key_env !== undefined);
}

/** The agent's own timeout is the only one, since a local model may think for many minutes. */
const LIMITS = { headersTimeout: 0, bodyTimeout: 0, maxResponseSize: 4 * 2 ** 20 };

/** Gives the model to `work`, and closes its connections afterwards. */
export async function withModel<T>(
  endpoint: Endpoint,
  work: (model: Model) => Promise<T>,
): Promise<T> {
  // Most proxies open a tunnel only to an HTTPS port, so plain HTTP is forwarded without one.
  const dispatcher = endpoint.proxy
    ? new ProxyAgent({ uri: endpoint.proxy, proxyTunnel: false, ...LIMITS })
    : new Direct(LIMITS);
  try {
    return await work(modelAt(endpoint, dispatcher));
  } finally {
    await dispatcher.destroy();
  }
}

/** The URL and the key are always given, or the SDK would look for its own in the environment. */
function modelAt({ agent, url, key }: Endpoint, dispatcher: Dispatcher): Model {
  // A redirect would take the key to another URL.
  const send = (to: string, init: object): Promise<unknown> =>
    request(to, { ...init, dispatcher, redirect: 'manual' });
  const settings = { baseURL: url, apiKey: key, fetch: send as typeof fetch };
  switch (agent.api) {
    case 'anthropic':
      return createAnthropic(settings)(agent.model);
    case 'google':
      return createGoogleGenerativeAI(settings)(agent.model);
    case 'openai':
      return createOpenAICompatible({
        ...settings,
        name: 'openai',
        supportsStructuredOutputs: true,
      })(agent.model);
  }
}
