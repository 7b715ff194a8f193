import { writeFileSync } from 'node:fs';
import { Agents } from '../support/agents.js';
import { APIS, apiServer, KEY, LOGIN, MODEL, reviewedOver, votes } from '../support/api-servers.js';
import { CONFIG, Repository } from '../support/repository.js';
import { hearing, objection } from '../support/reviewing.js';

const APPROVE = votes('APPROVE');
const REVIEWERS = 'roles.default_reviewers = ["local"]\n';
const check = (repo, env = {}, ...flags) =>
  repo.start(['review', '--check', '--json', ...flags], { env });

describe('the key', () => {
  test('goes to the base’s URL, whatever the change says', async () => {
    const other = await apiServer('openai', APPROVE);
    const { repo, url, requests, review } = await reviewedOver('openai', [APPROVE]);
    repo.commit({
      [CONFIG]: repo.read(CONFIG).replace(url, other.url).replace('GATEWAY', 'OTHER'),
    });
    await review({ OTHER: 'another-secret' });
    expect([requests.map(({ key }) => key), other.requests]).toEqual([[KEY], []]);
  });

  test.each([
    ['has no config', { [CONFIG]: null }],
    ['has a broken config', { [CONFIG]: 'broken' }],
  ])('goes nowhere by the change’s word where the base %s', async (_, files) => {
    const { table, requests } = await apiServer('openai', APPROVE);
    const repo = Repository.withBase().write(files).land();
    repo.commit({
      [CONFIG]: `${REVIEWERS}checks.read.kind = "review"\n${table('Local')}`,
      [LOGIN]: 'a\n',
    });
    const env = { OPENAI_API_KEY: KEY };
    const id = repo.propose('Login', '--scope', 'src/**');
    const { json } = await repo.start(['review', '--proposal', id, '--json'], { env });
    expect(json.error.message).toMatch(/toml:5: base_url counts only in the base.*--base HEAD/);
    expect((await repo.start(['check'], { env })).status).not.toBe(0);
    expect((await check(repo, env)).status).toBe(2);
    expect(requests).toEqual([]);
    expect((await check(repo, env, '--base', 'HEAD')).status).toBe(0);
  });

  test.each(APIS)('of %s follows no redirect, and no URL in the environment', async (api) => {
    const other = await apiServer(api, APPROVE);
    const moved = { status: 307, headers: { location: `${other.url}/messages` } };
    const { review } = await reviewedOver(api, [moved]);
    const { json } = await review({ ANTHROPIC_BASE_URL: other.url, OPENAI_BASE_URL: other.url });
    expect(json.error.message).toContain('No redirect is followed');
    expect(other.requests).toEqual([]);
  });

  test.each([
    ['an error', { status: 401, message: `${'.'.repeat(290)}${KEY}` }],
    ['prose', { text: `${'.'.repeat(190)}${KEY}` }],
    ['a vote', votes('REVISE', { severity: 'low', message: KEY, file: KEY, line: 1 })],
  ])('stays out of the output and the records when %s repeats it', async (_, step) => {
    const { repo, review } = await reviewedOver('openai', [step]);
    const { stdout, stderr } = await review();
    repo.commit();
    expect(stdout + stderr + repo.git('show')).not.toContain(KEY.slice(0, 9));
    expect(stdout).toContain('[redacted]');
  });

  test('is all that is hidden in a revised plan, or in the path of a finding', async () => {
    const finding = { severity: 'high', message: 'Slow.', file: 'src/postgres.ts' };
    const { repo, id, agents, file } = hearing({
      codex: objection(finding),
      claude: { answer: { proposal: '## Plan\n\nKeep the links in postgres.\n' } },
    });
    const env = { ...agents.env, POSTGRES_PASSWORD: 'postgres' };
    const { json } = await repo.start(['review', '--proposal', id, '--revise', '--json'], { env });
    expect(repo.read(file)).toContain('Keep the links in postgres.');
    expect(json.votes[0].findings).toEqual([finding]);
  });

  test('reaches no other reviewer, no check and no filter of git', async () => {
    const top = 'checks.show.command = "env > .git/check.env"';
    const { repo, id, run } = await reviewedOver('openai', [APPROVE], { top });
    const { env, ...agents } = new Agents();
    repo.git('config', 'filter.show.clean', 'env > .git/filter.env; cat');
    writeFileSync(repo.path('.git/info/attributes'), '*.ts filter=show\n');
    await run(['review', '--proposal', id, '--agent', 'local', 'codex'], env);
    const byReview = repo.read('.git/filter.env');
    await run(['check']);
    const codex = new Repository(agents.folder).read('codex.calls');
    for (const seen of [
      codex,
      byReview,
      repo.read('.git/check.env'),
      repo.read('.git/filter.env'),
    ]) {
      expect(seen).toContain('PATH');
      expect(seen).not.toContain(KEY);
    }
  });

  test('is the vendor’s usual one, or none', async () => {
    const { table, requests } = await apiServer('openai', APPROVE);
    const repo = Repository.withBase({ [CONFIG]: REVIEWERS + table('local') });
    await check(repo);
    await check(repo, { OPENAI_API_KEY: `${KEY}\n` });
    repo.write({ [CONFIG]: REVIEWERS + table('local', 'key_env = ""') }).land();
    await check(repo, { OPENAI_API_KEY: KEY });
    expect(requests.map(({ key }) => key)).toEqual([undefined, KEY, undefined]);
  });

  test('and the URL may be the user’s own', async () => {
    const { url, requests } = await apiServer('anthropic', APPROVE);
    const repo = Repository.withBase({
      [CONFIG]: `${REVIEWERS}[agents.local]\napi = "anthropic"\nmodel = "model"\n`,
    });
    const own = `[agents.local]\nbase_url = "${url}"\nkey_env = "MINE"\n[agents.codex]\nkey_env = "MINE"\n`;
    const home = new Repository().write({ '.config/corrum/config.toml': own });
    expect((await check(repo, { HOME: home.root, MINE: KEY }, '--agent', 'local')).status).toBe(0);
    expect(requests[0].key).toBe(KEY);
  });
});

describe('review --check', () => {
  test('tries each reviewer, programs too, with none of the code, and records nothing', async () => {
    const wrong = await apiServer('google', { status: 400, message: 'API key not valid.' });
    const agent = `${wrong.table('wrong')}${wrong.table('keyless', 'key_env = "UNSET"')}[agents.codex]\n[agents.person]`;
    const { repo, requests } = await reviewedOver('openai', [APPROVE], { agent });
    const agents = new Agents();
    const env = { ...agents.env, GATEWAY: KEY, GEMINI_API_KEY: KEY };
    repo.commit();

    const { status, stdout } = await repo.start(['review', '--check'], { env });

    expect(status).toBe(2);
    expect(stdout.trim().split('\n')).toEqual([
      expect.stringMatching(new RegExp(`^✓ local answered in [\\d.]+ s, as ${MODEL}`)),
      expect.stringMatching(/^✗ wrong did not answer.*Check the key in GEMINI_API_KEY/),
      expect.stringMatching(/^✗ keyless did not answer. It has no key: UNSET is not set/),
      expect.stringMatching(/^✓ codex answered in/),
    ]);
    expect(requests[0].sent).not.toContain('Expire reset links');
    expect([agents.calls('gemini'), repo.git('status', '--porcelain')]).toEqual([[], '']);
  });

  test('says that an edit of the config is not in use yet', async () => {
    const { repo, run } = await reviewedOver('openai', [APPROVE]);
    repo.write({ [CONFIG]: repo.read(CONFIG).replace('"model"', '"larger"') });
    const { warnings } = (await run(['review', '--check'])).json;
    expect(warnings[0].message).toMatch(/differs for local.*--base HEAD/);
  });
});

describe('the config', () => {
  const API = 'api = "openai"\nmodel = "m"\n';

  test.each([
    ['api = "openai"', /:2: .*Add model/],
    ['base_url = "http://127.0.0.1:1"', /:2: .*Add api/],
    [`${API}command = ["x"]`, /both an api and a command/],
    [`${API}base_url = "http://127.0.0.1:1"`, /:4: .*model_family/],
    [`${API}base_url = "127.0.0.1:1"`, /must be a URL/],
    [`${API}base_url = "http://me:hunter2@127.0.0.1:1"`, /^(?!.*hunter2).*no password/],
    [`${API}key_env = "sk-hunter2"`, /^(?!.*hunter2).*never the key itself/],
  ])('refuses %j', (table, message) => {
    const repo = Repository.withBase().write({ [CONFIG]: `[agents.local]\n${table}\n` });
    expect(repo.corrum(['config', '--json']).json.error.message).toMatch(message);
  });

  test('takes the family from the API, so the planner’s vendor does not review under another name', () => {
    const table =
      '[agents.local]\napi = "anthropic"\nmodel = "m"\nbase_url = "http://127.0.0.1:1"\n';
    const repo = Repository.withBase({ [CONFIG]: REVIEWERS + table }).write({ [LOGIN]: 'a\n' });
    repo.vote(repo.propose('Login', '--scope', 'src/**'), 'local', 'APPROVE');
    expect(repo.gate()).toMatchObject({ exit: 1, next_action: 'request_review' });
  });

  test('that init writes offers a reviewer for each key that is set', () => {
    const repo = new Repository();
    const env = { OPENAI_API_KEY: KEY, GEMINI_API_KEY: KEY, ANTHROPIC_API_KEY: '' };
    const { stdout } = repo.corrum(['init'], { env });
    expect(stdout).toContain('With OPENAI_API_KEY and GEMINI_API_KEY, gpt or gemini_pro could');
    expect(stdout + repo.read(CONFIG)).not.toContain(KEY);
    const taken = repo.read(CONFIG).replace(/^# (\[agents\.|api =|model =)/gm, '$1');
    repo.write({
      [CONFIG]: taken.replace(/default_reviewers = .*/, 'default_reviewers = ["gpt"]'),
    });
    expect(repo.json('init', '--ci-review').secrets[0].name).toBe('OPENAI_API_KEY');
  });
});
