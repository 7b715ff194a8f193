// A webhook's URL is its password, so no message here holds it, or anything that might quote it.
import { discordNotice, slackNotice, type Notice } from '../render/notice.js';
import { annotate } from './log.js';

const TIMEOUT_SECONDS = 5;

const SERVICES = [
  { name: 'Slack', variable: 'CORRUM_SLACK_WEBHOOK', body: slackNotice, query: [] },
  // Without `wait`, Discord says yes to a message that it then drops.
  {
    name: 'Discord',
    variable: 'CORRUM_DISCORD_WEBHOOK',
    body: discordNotice,
    query: [['wait', 'true']],
  },
] as const;

type Webhook = (typeof SERVICES)[number] & { url: URL };

/** Those that the environment gives. Warns of one that is no URL, and when there is none. */
export function webhooks(): Webhook[] {
  const given = SERVICES.filter(({ variable }) => process.env[variable]?.trim());
  if (given.length === 0) {
    const names = SERVICES.map(({ variable }) => variable).join(' or ');
    annotate(
      'warning',
      `No notice was sent. Pass the secret ${names} to this job. A run for a fork gets no secrets.`,
    );
  }
  return given.flatMap((service) => {
    const text = process.env[service.variable]?.trim() ?? '';
    if (/^https?:\/\//i.test(text) && URL.canParse(text)) return { ...service, url: new URL(text) };
    annotate('warning', `${service.variable} is no URL. Set it to the webhook's whole address.`);
    return [];
  });
}

/** One try: a request that got no answer may have been delivered all the same. */
export async function deliver(notice: Notice, webhook: Webhook): Promise<void> {
  const fault = await faultOf(notice, webhook);
  if (!fault) return;
  annotate(
    'warning',
    `The notice to ${webhook.name} may be lost: ${fault}. Check ${webhook.variable}.`,
  );
}

async function faultOf(notice: Notice, { url, query, body }: Webhook): Promise<string | undefined> {
  const target = new URL(url);
  for (const [key, value] of query) target.searchParams.set(key, value);
  const signal = AbortSignal.timeout(TIMEOUT_SECONDS * 1000);
  try {
    const response = await fetch(target, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify(body(notice)),
      redirect: 'manual',
      signal,
    });
    await response.body?.cancel();
    return response.ok ? undefined : `it answered with status ${response.status}`;
  } catch {
    return signal.aborted ? `no answer came in ${TIMEOUT_SECONDS} seconds` : 'it cannot be reached';
  }
}
