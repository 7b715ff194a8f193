import { symlinkSync } from 'node:fs';
import { load } from 'js-yaml';
import {
  APIS,
  apiServer,
  calls,
  KEY,
  LIMITS,
  LOGIN,
  MODEL,
  reviewedOver,
  votes,
} from '../support/api-servers.js';
import { CONFIG, Repository, scratchFolder } from '../support/repository.js';
import { votesOf } from '../support/reviewing.js';

const APPROVE = votes('APPROVE');
const fieldsOf = (record) => load(record.split(/^---$/m)[1]);
const toolResults = ({ body }) =>
  body.messages.filter(({ role }) => role === 'tool').map(({ content }) => content);

describe.each(APIS)('over the API of %s', (api) => {
  test('a reviewer reads the code, and its vote is recorded with what it took', async () => {
    const look = calls(['list', { path: 'src' }], ['search', { query: 'tries', path: null }]);
    const story = await reviewedOver(api, [look, calls(['read', { path: LIMITS }]), APPROVE]);
    const { repo, requests, review, record } = story;

    const { status, json, stderr } = await review();

    expect([status, json.status, stderr]).toEqual([0, 'approved', 'Asking local…\n']);
    expect(requests.map(({ key }) => key)).toEqual([KEY, KEY, KEY]);
    expect(requests[1].sent).toContain(`${LIMITS}:2: export const TRIES = 3;`);
    expect(requests[2].sent).toContain('1: // Limits');
    const input_tokens = requests.reduce((sum, { tokens }) => sum + tokens, 0);
    const usage = { input_tokens, output_tokens: 150 };
    expect(fieldsOf(record())).toMatchObject({ model: MODEL, files_read: [LIMITS], usage });
    expect(repo.gate().exit).toBe(0);
    expect(repo.json('stats').agents.find(({ agent }) => agent === 'local')).toMatchObject({
      ...usage,
      files_read: 1,
      models: [{ model: MODEL, votes: 1 }],
    });
  });

  test('one that ends in prose is held to the schema, with all that it has read', async () => {
    const steps = [calls(['read', { path: LIMITS }]), { text: 'Three tries is too few.' }];
    const { requests, review, record } = await reviewedOver(api, [...steps, votes('REVISE')]);
    expect(votesOf((await review()).json)).toEqual(['local REVISE']);
    expect(record()).toContain('having first said "Three tries is too few."');
    for (const text of ['Expire reset links', 'TRIES = 3', 'Three tries', '"enum":["APPROVE"'])
      expect(requests[2].sent).toContain(text);
  });
});

test.each([
  [400, 'stablelm2:latest does not support tools'],
  [404, 'No endpoints found that support tool use.'],
  [500, 'tools param requires --jinja flag'],
])('a server that answers tools with %i still gives a review', async (status, message) => {
  const step = ({ tools }) => (tools ? { status, message } : APPROVE);
  const { requests, review, record } = await reviewedOver('openai', [step]);
  expect((await review()).json.status).toBe('approved');
  expect(requests).toHaveLength(2);
  expect(fieldsOf(record()).files_read).toEqual([]);
  expect(record()).toContain('No code was read: its server has no tools.');
});

test('so does one that has no schemas either, and reports no tokens', async () => {
  const step = ({ tools, response_format: format }) =>
    (tools ?? format)
      ? { status: 400, message: `Unknown field: ${tools ? 'tools' : 'response_format'}` }
      : { text: `\`\`\`json\n${APPROVE.text}\n\`\`\``, tokens: 0 };
  const { review, record } = await reviewedOver('openai', [step]);
  expect((await review()).json.status).toBe('approved');
  expect(record()).toContain('could not tell whether it read the whole prompt');
  expect(fieldsOf(record()).usage).toBeUndefined();
});

test('the tools reach no untracked file, no link’s target and nothing outside', async () => {
  const outside = new Repository(scratchFolder()).write({ 'key.txt': 'HIDDEN outside' });
  const paths = ['src/notes.txt', '.env', 'link', 'out/key.txt', outside.path('key.txt')];
  const tries = [...paths, '../key.txt', '.git/config', 'src/../.env', 'HEAD:README.md', '\0'];
  const look = calls(
    ...tries.map((path) => ['read', { path }]),
    ...['out', '..', '.git'].map((path) => ['list', { path }]),
    ...['', '..', ':(top)', '-p'].map((path) => ['search', { query: 'hidden', path }]),
    ['search', { query: '--open-files-in-pager=touch ran' }],
    ['bash', { command: 'touch ran' }],
  );
  const { repo, requests, review, record } = await reviewedOver('openai', [look, APPROVE]);
  symlinkSync(outside.path('key.txt'), repo.path('link'));
  symlinkSync(outside.root, repo.path('out'));
  repo.commit({ '.gitignore': '.env\n' });
  repo.write({ 'src/notes.txt': 'HIDDEN untracked', '.env': 'HIDDEN ignored' });

  expect((await review()).status).toBe(0);

  expect(toolResults(requests[1])).toHaveLength(look.calls.length);
  expect(requests[1].sent).not.toMatch(/HIDDEN|repositoryformatversion/);
  expect(fieldsOf(record()).files_read).toEqual([]);
  expect(repo.git('status', '--porcelain')).not.toContain('ran');
});

test('a long file comes in parts, and a reviewer that never stops is made to answer', async () => {
  const long = Array.from({ length: 20_000 }, (_, at) => `const line${at + 1} = 0;`).join('\n');
  const step = ({ tools }) => (tools ? calls(['read', { path: 'long.js', line: '101' }]) : APPROVE);
  const { requests, review } = await reviewedOver('openai', [step], { base: { 'long.js': long } });
  expect((await review()).json.status).toBe('approved');
  expect(toolResults(requests[1])[0]).toMatch(/^101: const line101 .*\(19,\d+ more lines\)$/s);
  expect(requests).toHaveLength(11);
  expect(requests.at(-1).body.messages[0].content.length).toBeLessThan(205_000);
});

test('reasoning before the answer is left out', async () => {
  const text = `<think>Should I REJECT? No.</think>\n${APPROVE.text}`;
  const { requests, review } = await reviewedOver('openai', [{ text }]);
  expect([(await review()).json.status, requests.length]).toEqual(['approved', 1]);
});

test('the steps have a limit too', async () => {
  const step = ({ tools }) => (tools ? calls(['list', {}]) : APPROVE);
  const { requests, review } = await reviewedOver('openai', [step]);
  expect((await review()).json.status).toBe('approved');
  expect(requests).toHaveLength(21);
});

test('a finding that points at nothing is marked, and still counts', async () => {
  const at = (file, line) => ({ severity: 'critical', message: 'Bad.', file, line });
  const findings = [at(LIMITS, 2), at(LOGIN, 1), at(LIMITS, 3), at('src/none.ts', null)];
  const { review } = await reviewedOver('openai', [votes('APPROVE', ...findings)]);
  const { status, votes: cast } = (await review()).json;
  expect(status).toBe('revision');
  expect(cast[0].findings).toEqual([
    ...findings.slice(0, 2),
    ...[`${LIMITS}:3`, 'src/none.ts'].map((place) => ({
      severity: 'critical',
      message: `Bad. (It points at ${place}, which does not exist.)`,
    })),
  ]);
});

test("a line that is written after a finding's file is taken as its line", async () => {
  const at = (file, line) => ({ severity: 'low', message: 'Odd.', file, line });
  const written = [':2', ':2:7', ':2-3', '#L2'].map((suffix) => at(LIMITS + suffix, null));
  const steps = [votes('APPROVE', ...written, at('a:1', 1))];
  const { review, record } = await reviewedOver('openai', steps, { base: { 'a:1': 'text\n' } });
  await review();
  expect(fieldsOf(record()).findings).toEqual([...written.map(() => at(LIMITS, 2)), at('a:1', 1)]);
});

test('a verification reads the code that the diff leads to', async () => {
  const story = await reviewedOver('openai', [calls(['read', { path: LOGIN }]), APPROVE]);
  story.repo.vote(story.id, 'local', 'APPROVE');
  expect((await story.verify()).json.verified).toBe(true);
  expect(story.requests[0].sent).toContain('+first draft');
  expect(toolResults(story.requests[1])).toEqual(['1: first draft']);
});

test('a check of kind "review" can ask one', async () => {
  const finding = { severity: 'critical', message: 'Bad.', file: LOGIN, line: 1 };
  const top = 'checks.read.kind = "review"';
  const { run } = await reviewedOver('anthropic', [votes('REVISE', finding)], { top });
  expect((await run(['check'])).json.checks[0]).toMatchObject({
    status: 'failed',
    findings: [finding],
  });
});

test('they review side by side, arbitrate and revise, and do not fix code', async () => {
  // Neither answers until both have been asked.
  let arrive;
  const both = new Promise((resolve) => (arrive = resolve));
  let waiting = 0;
  const together = (step) => () => {
    if (++waiting === 2) arrive();
    return both.then(() => step);
  };
  const proposal = `## Plan\n\nExpire links after ten minutes. ${KEY}\n`;
  const servers = {
    one: await apiServer('openai', together(APPROVE)),
    two: await apiServer('google', together(votes('REJECT')), APPROVE),
    judge: await apiServer('anthropic', votes('REVISE')),
    writer: await apiServer('openai', { text: JSON.stringify({ proposal, scope: null }) }),
  };
  const roles =
    'default_planner = "writer"\ndefault_reviewers = ["one", "two"]\narbiters = ["judge"]';
  const tables = Object.entries(servers).map(([name, { table }]) => table(name));
  const repo = Repository.withBase({ [CONFIG]: `[roles]\n${roles}\n${tables.join('')}` });
  const id = repo.write({ [LOGIN]: 'first draft\n' }).propose('Login', '--scope', 'src/**');
  const run = (...args) =>
    repo.start([...args, '--proposal', id, '--json'], { env: { OPENAI_API_KEY: KEY } });

  const { json } = await run('review', '--revise');

  expect(votesOf(json)).toEqual([
    'one APPROVE',
    'two REJECT',
    'judge REVISE',
    'one APPROVE',
    'two APPROVE',
  ]);
  expect(repo.read(json.file)).toContain('after ten minutes. [redacted]');
  expect((await run('verify', '--fix')).json.error.message).toContain(
    'Fixing code takes a planner with a cli',
  );
});
