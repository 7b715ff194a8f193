import { CacheServer } from '../support/cache-server.js';
import { checkedPull } from '../support/checked-pull.js';
import { noting } from '../support/checks.js';
import { makeKeys } from '../support/signing.js';

async function cachedPull(config = noting('tests'), { version, ...account } = {}) {
  const cache = await CacheServer.start();
  const story = await checkedPull(config, account);
  const env = cache.env(version);
  return { ...story, cache, env, run: (more) => story.run({ env: { ...env, ...more } }) };
}

test.each([1, 2])('a pass is reused until a file is added (protocol %i)', async (version) => {
  const { cache, checks, pull, run } = await cachedPull(undefined, { version });
  expect(await run()).toMatchObject({ exit: 0, warnings: [] });
  const warm = await run();
  expect(warm).toMatchObject({ exit: 0, warnings: [] });
  expect(warm.summary).toContain('| cached |');
  expect(checks.ran()).toEqual(['tests']);
  expect(cache.requests).not.toContain('GET archive');

  pull.push({ 'src/new.ts': '' });
  await run();
  expect(checks.ran()).toEqual(['tests']);
});

test('an old pass is not reused, and a failure hides the pass before it', async () => {
  const { cache, run } = await cachedPull(noting('tests', '', 'test -z "$FLAKE"'));
  await run();
  const [entry] = cache.entries;
  const fresh = entry.key;
  entry.key = fresh.replace(/\d+$/, (at) => at - 3_600_001);
  expect((await run({ FLAKE: 'yes' })).exit).toBe(1);
  entry.key = fresh;
  expect((await run({ FLAKE: 'yes' })).exit).toBe(1);
});

test('a fork and a merge group leave the cache alone', async () => {
  const { cache, checks, env, github, run, queue } = await cachedPull();
  await run();
  cache.requests = [];
  await queue({ env }).run();
  github.pull.head.repo.full_name = 'elsewhere/web';
  await run();
  expect(checks.ran()).toEqual(['tests', 'tests', 'tests']);
  expect(cache.requests).toEqual([]);
});

test.each([
  ['refuses', [403, {}]],
  ['gives the wrong entry', [200, { cacheKey: `x-passed-${Date.now()}`, archiveLocation: 'x' }]],
  ['never answers', []],
])('a cache that %s costs only time', async (_, answer) => {
  const { cache, checks, run } = await cachedPull();
  cache.intercept = () => answer;
  const { exit, errors, warnings } = await run();
  expect({ exit, errors }).toEqual({ exit: 0, errors: [] });
  expect(warnings[0]).toMatch(/cache/i);
  expect(checks.ran()).toEqual(['tests']);
});

test('under trust "signed" the cache is left alone', async () => {
  const { cache, checks, run } = await cachedPull(`${noting('tests')}\n${makeKeys().config}`);
  await run();
  expect((await run()).exit).toBe(0);
  expect([checks.ran(), cache.requests]).toEqual([['tests', 'tests'], []]);
});
