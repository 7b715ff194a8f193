// The reviewers that a new config offers for the keys that are set. No server is asked.
import { stringify } from 'smol-toml';
import { APIS, VENDOR_APIS, type Api } from '../config/defaults.js';
import { listed } from '../text/phrases.js';

/** The models are examples, which the user is asked to check. */
const OFFERS: Record<Api, { name: string; model: string }> = {
  openai: { name: 'gpt', model: 'gpt-5.5' },
  anthropic: { name: 'sonnet', model: 'claude-sonnet-5-5' },
  google: { name: 'gemini_pro', model: 'gemini-pro-latest' },
};

export interface ApiOffers {
  explanation: string[];
  toml: string[];
}

/** They are commented out, since a key that happens to be set is no consent to send code with it. */
export function apiOffers(): ApiOffers {
  const apis = APIS.filter((api) => process.env[VENDOR_APIS[api].key_env]);
  if (apis.length === 0) return { explanation: [], toml: [] };
  const keys = listed(apis.map((api) => VENDOR_APIS[api].key_env));
  const names = listed(
    apis.map((api) => OFFERS[api].name),
    3,
    'or',
  );
  const how = 'uncomment its table, check the model, and name it in default_reviewers';
  const tables = apis.map((api) => {
    const { name, model } = OFFERS[api];
    return stringify({ agents: { [name]: { api, model } } })
      .trim()
      .replace(/^/gm, '# ');
  });
  return {
    explanation: [
      `With ${keys}, ${names} could review with nothing to install: in the config, ${how}. "corrum review --check" tries it.`,
    ],
    toml: [`\n# To have one of these review over its API, ${how}.`, tables.join('\n\n')],
  };
}
