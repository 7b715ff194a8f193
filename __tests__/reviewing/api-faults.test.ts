import { existsSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { APIS, apiServer, calls, LIMITS, reviewedOver, votes } from '../support/api-servers.js';
import { CONFIG, RECORDS } from '../support/repository.js';

const APPROVE = votes('APPROVE');
const NOW = { 'retry-after': '0' };

async function expectNoVote({ repo, review }, cause, env = {}) {
  const { status, json, stderr } = await review(env);
  expect([status, json.error.code]).toEqual([2, 'agent_failed']);
  expect(json.asked[0].error).toMatch(cause);
  expect(stderr).not.toMatch(/^\s+at /m);
  expect(existsSync(repo.path(`${RECORDS}/reviews`))).toBe(false);
}

describe.each(APIS)('over the API of %s, this is no vote:', (api) => {
  test.each([
    ['prose', { text: 'I APPROVE.' }, /not one JSON object.*Choose a model/],
    ['an answer inside prose', { text: `The plan says ${APPROVE.text}` }, /not one JSON object/],
    ['an answer of another shape', { text: '{"verdict":"APPROVE"}' }, /no valid "vote"/],
    ['an answer at the token limit', { ...APPROVE, end: 'cut' }, /token limit.*max_output_tokens/],
    ['a refusal', { ...APPROVE, end: 'refusal' }, /refused to answer.*another model/],
    ['a cut prompt', { ...APPROVE, tokens: 100 }, /cut the prompt: it read 100 .*larger context/],
    ['a wrong key', { status: 401 }, /answered 401: "Out of order.". Check the key in GATEWAY/],
    ['an error for ever', { status: 503, headers: NOW }, /answered 503.*Try again later/],
    ['a page', { raw: '<html>Sign in</html>' }, /Sign in.*no answer in the form of api/],
  ])('%s', async (_, step, cause) => {
    await expectNoVote(await reviewedOver(api, [step]), cause);
  });
});

test.each([
  ['two votes in one answer', { text: '{"vote":"REJECT","vote":"APPROVE"}' }, /key twice/],
  [
    'two severities in one finding',
    { text: '{"vote":"APPROVE","findings":[{"severity":"critical","severity":"low"}]}' },
    /key twice/,
  ],
  [
    'an approval beside an error',
    { raw: JSON.stringify({ error: 'Lost.', choices: [{ message: { content: APPROVE.text } }] }) },
    /Lost/,
  ],
  ['an empty answer', { text: '' }, /answered nothing/],
  ['an unknown model', { status: 404, message: 'model "x" not found' }, /name of the model/],
  ['a prompt that is too long', { status: 400, message: 'Over the context.' }, /larger context/],
  ['an error with status 200', { raw: '{"error":{"message":"No credit."}}' }, /No credit/],
  ['a reply of over 4 MiB', { text: `${APPROVE.text}${' '.repeat(5_000_000)}` }, /4 MiB/],
  [
    'a wait past the timeout',
    { status: 429, headers: { 'retry-after': '900' } },
    /in 900 s.*raise/,
  ],
])('%s is no vote', async (_, step, cause) => {
  await expectNoVote(await reviewedOver('openai', [step]), cause);
});

test('nor is one whose prompt was cut only as the conversation grew', async () => {
  const look = { ...calls(['read', { path: LIMITS }]), tokens: 4000 };
  const story = await reviewedOver('openai', [look, { ...APPROVE, tokens: 3000 }]);
  await expectNoVote(story, /read 3,000 tokens of at least 4,000/);
});

test.each([
  'I REJECT this.',
  votes('REJECT', { severity: 'blocker' }).text,
  `So: ${votes('reject').text}`,
])('nor is an approval on the second try, after %s', async (text) => {
  await expectNoVote(await reviewedOver('openai', [{ text }, APPROVE]), /It objected.*REJECT/i);
});

describe('a second try drops no finding that blocks', () => {
  const high = { severity: 'high', message: 'Leaks.' };
  const top = 'rules.blocking_severities = ["critical", "high"]';

  test.each([
    ['in a field of the wrong type', votes('APPROVE', { ...high, line: 'ten' }).text],
    ['inside prose', `Here it is: ${votes('APPROVE', high).text}`],
    ['in a list', 'I approve.\n- **Severity:** High. It leaks.'],
  ])('%s', async (_, text) => {
    await expectNoVote(await reviewedOver('openai', [{ text }, APPROVE], { top }), /It objected/);
  });

  test('after much reading', async () => {
    const base = { 'long.js': 'check(user, password);\n'.repeat(600) };
    const steps = [calls(['read', { path: 'long.js' }]), votes('APPROVE', high), APPROVE];
    const { review } = await reviewedOver('openai', steps, { base, top });
    expect((await review()).json.status).toBe('revision');
  });

  test("by a check's own threshold", async () => {
    const first = votes('REVISE', { severity: 'medium', message: 'Leaks.', line: 'ten' });
    const second = votes('REVISE', { severity: 'low', message: 'A typo.' });
    const { run } = await reviewedOver('openai', [first, second], {
      top: 'checks.read = { kind = "review", severity = "medium" }',
    });
    expect((await run(['check'])).json.checks[0]).toMatchObject({
      status: 'failed',
      message: expect.stringContaining('It objected'),
    });
  });

  test('but may drop one that does not', async () => {
    const steps = [votes('APPROVE', { ...high, line: 'ten' }), APPROVE];
    const { review } = await reviewedOver('openai', steps);
    expect((await review()).json.status).toBe('approved');
  });
});

test('an approval from a model that may have lost the question is asked for again', async () => {
  const base = { 'long.js': 'check(user, password);\n'.repeat(600) };
  // The server keeps only the end of a conversation, and its model objects if it sees the plan.
  const short = ({ messages }) =>
    JSON.stringify(messages).slice(-15_000).includes('Expire reset links')
      ? votes('REVISE')
      : APPROVE;
  const story = await reviewedOver('openai', [calls(['read', { path: 'long.js' }]), short], {
    base,
  });
  expect((await story.review()).json.status).toBe('revision');
  expect(story.requests).toHaveLength(3);
});

test('a server that hangs is given up', async () => {
  const story = await reviewedOver('openai', ['hang'], { agent: 'timeout_seconds = 1' });
  await expectNoVote(story, /no answer in 1 s.*agents.local.timeout_seconds/);
});

test.each([
  ['/v1"', '"', /answered 404.*base_url/],
  [/:\d+\/v1/, ':2/v1', /cannot be reached.*ECONNREFUSED.*server is running/],
])('a wrong URL is named', async (right, wrong, cause) => {
  const story = await reviewedOver('openai', [APPROVE]);
  story.repo.write({ [CONFIG]: story.repo.read(CONFIG).replace(right, wrong) }).land();
  await expectNoVote(story, cause);
});

test('a busy server is tried again, no sooner than it asks', async () => {
  const busy = { status: 429, headers: { 'retry-after': '2' } };
  const dated = { status: 529, headers: { 'retry-after': new Date(0).toUTCString() } };
  const steps = [calls(['list', {}]), busy, dated, { status: 502, headers: NOW }, APPROVE];
  const { requests, review } = await reviewedOver('anthropic', steps);
  expect((await review()).json.status).toBe('approved');
  expect(requests[2].at - requests[1].at).toBeGreaterThanOrEqual(1990);
  expect(requests.at(-1).sent).toBe(requests[1].sent);
});

test.each(['drop', 'drop midway'])('a connection is tried again after a %s', async (step) => {
  const { requests, review } = await reviewedOver('openai', [step, APPROVE]);
  expect((await review()).json.status).toBe('approved');
  expect(requests.map(({ sent }) => sent)).toEqual([requests[0].sent, requests[0].sent]);
});

test('a connection that always drops is named', async () => {
  const story = await reviewedOver('openai', ['drop midway'], { agent: 'timeout_seconds = 3' });
  await expectNoVote(story, /dropped the connection.*timeout_seconds/);
});

test.each([
  ['src/big.ts', 'limit_exceeded'],
  ['tests/big.test.ts', 'agent_failed'],
  ['lib/script.lock', 'agent_failed'],
])('nobody is asked about a diff that would leave out %s', async (file, code) => {
  const story = await reviewedOver('openai', [APPROVE], { top: 'review.max_prompt_bytes = 5000' });
  story.repo.write({ [file]: 'check();\n'.repeat(1000) }).vote(story.id, 'local', 'APPROVE');
  const { error } = (await story.verify()).json;
  expect(error).toEqual({ code, message: expect.stringContaining(`${file} would be left out`) });
  expect(story.requests).toEqual([]);
});

test('a lock file that does not fit is only named', async () => {
  const story = await reviewedOver('openai', [APPROVE], { top: 'review.max_prompt_bytes = 5000' });
  story.repo.write({ 'yarn.lock': 'pinned\n'.repeat(1000) }).vote(story.id, 'local', 'APPROVE');
  const { warnings, asked } = (await story.verify()).json;
  expect(warnings).toMatchObject([{ code: 'not_shown' }]);
  expect(story.repo.read(asked[0].file)).toContain('not shown the diff of yarn.lock');
  expect(story.requests[0].sent).toContain('yarn.lock');
});

test('Ctrl-C stops a request and a wait, and keeps the vote that had come', async () => {
  const slow = await apiServer('google', 'hang');
  const busy = await apiServer('openai', { status: 429, headers: { 'retry-after': '500' } });
  const agent = slow.table('slow') + busy.table('busy');
  const { repo, id, run } = await reviewedOver('openai', [APPROVE], { agent });
  const running = run(['review', '--proposal', id, '--agent', 'local', 'slow', 'busy']);
  const file = repo.path(`${RECORDS}/reviews/${id}-local.md`);
  while (!existsSync(file) || !slow.requests[0] || !busy.requests[0]) await sleep(20);

  running.child.kill('SIGINT');

  expect((await running).json.error.code).toBe('cancelled');
  expect(repo.status(id).votes).toMatchObject([{ agent: 'local', vote: 'APPROVE' }]);
});

test('the proxy is used, unless NO_PROXY names the server', async () => {
  const proxy = await apiServer('openai', votes('REVISE'));
  const { repo, id, url, requests, review } = await reviewedOver('openai', [APPROVE]);
  const http_proxy = new URL(proxy.url).origin;
  expect((await review({ http_proxy })).json.status).toBe('revision');
  expect([proxy.requests[0].url, requests]).toEqual([`${url}/chat/completions`, []]);
  repo.revise(id);
  expect((await review({ http_proxy, NO_PROXY: '127.0.0.1' })).json.status).toBe('approved');
});
