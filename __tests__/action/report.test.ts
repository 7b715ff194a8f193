import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import MarkdownIt from 'markdown-it';
import { checkOut, runAction } from '../support/action.js';
import { checkedPull } from '../support/checked-pull.js';
import { Artifacts, zipped } from '../support/github-artifacts.js';
import { GitHub, TOKEN } from '../support/github-server.js';
import { CONFIG, Repository } from '../support/repository.js';

const LIST = 'GET /repos/shop/web/actions/artifacts';
const plain = Repository.withBase({ [CONFIG]: '[checks.tests]\ncommand = "true"\n' });

let made = 0;
/** A run that is like no other, with one execution of a check. */
const runJson = (execution = {}, fields = {}) =>
  JSON.stringify({
    ...{ format: 1, level: 'medium', status: 'completed', started_at: new Date().toISOString() },
    checks_completed: [{ name: 'tests', status: 'passed', duration_ms: ++made, ...execution }],
    ...fields,
  });

async function scheduled(repo = plain, server = undefined) {
  const github = server ?? (await GitHub.start());
  const artifacts = await Artifacts.of(github);
  const report = async (clone = checkOut(repo, 'HEAD')) => {
    const event = { schedule: '23 5 * * 1' };
    const inputs = { command: 'report' };
    const run = await runAction({ github, name: 'schedule', event, clone, inputs });
    const causes = Object.entries(run.json.artifacts?.skipped ?? {});
    const page = run.outputs['html-file'] && readFileSync(run.outputs['html-file'], 'utf8');
    return { ...run, page, skipped: Object.fromEntries(causes.filter(([, amount]) => amount)) };
  };
  return { github, artifacts, report };
}

test('the records and the runs that jobs uploaded become a summary, a file and a page', async () => {
  const { pull, run } = await checkedPull(`[checks.moody]\ncommand = 'test -z "$MOOD"'\n`);
  pull.repo.approved('Expire reset links', 'src/**');
  pull.push();
  const { artifacts, report } = await scheduled(pull.repo, pull.github);
  const clone = checkOut(pull.repo, pull.testMerge());
  for (const job of [{ env: { MOOD: 'bad' } }, { clone }]) {
    const { outputs } = await run({ inputs: { command: 'check' }, ...job });
    artifacts.upload(zipped(readFileSync(join(dirname(outputs['json-file']), 'run.json'), 'utf8')));
  }

  const { exit, json, summary, page, outputs, warnings, requests } = await report();
  expect({ exit, warnings }).toEqual({ exit: 0, warnings: [] });
  expect(json).toMatchObject({
    proposals: { total: 1, approved: 1 },
    routine: { runs: 2, checks: [{ name: 'moody', pass_rate: 0.5, flaky_inputs: 1 }] },
    artifacts: { read: 2 },
    warnings: [],
  });
  expect(summary).toContain('| Proposals | 1: 1 approved, 0 rejected, 0 deferred, 0 pending |');
  expect(summary).toContain('| `moody` | 2 | 50% |');
  expect(summary).toContain('```toml\n[checks.moody]\ncache = false\n```');
  expect(page).toMatch(/^<!doctype html>/i);
  for (const word of ['Expire reset links', 'moody']) expect(page).toContain(word);
  expect(Object.keys(outputs)).toEqual(['json-file', 'html-file']);
  expect(requests.filter((line) => !line.startsWith(LIST))).toEqual([]);

  // A runner of one's own has kept the second run in its git directory too.
  expect(await report(clone)).toMatchObject({
    json: { routine: { runs: 2 } },
    skipped: { duplicate: 1 },
  });
});

test('the host that a download leads to never gets the token', async () => {
  const { artifacts, report } = await scheduled();
  artifacts.upload(zipped(runJson()));
  expect((await report()).json.artifacts.read).toBe(1);
  expect(artifacts.downloads).toEqual([
    expect.not.objectContaining({ authorization: expect.anything() }),
  ]);
  expect(JSON.stringify(artifacts.downloads)).not.toContain(TOKEN);
});

test('what is expired, corrupt, too large or forged is skipped and counted', async () => {
  const { artifacts, report } = await scheduled();
  const sound = zipped(runJson());
  const padded = zipped(' '.repeat(2 ** 21) + runJson());
  const understated = Buffer.from(padded);
  understated.writeUInt32LE(100, understated.lastIndexOf('PK\x01\x02') + 24);
  const upload = (...archives) => archives.forEach((archive) => artifacts.upload(archive));

  upload(sound, zipped(`\uFEFF${runJson()}\r\n`), sound);
  artifacts.upload(sound, { name: 'coverage' });
  artifacts.upload(sound, { expired: true });
  artifacts.upload(sound).gone = true;
  artifacts.upload(sound, { workflow_run: { repository_id: 1, head_repository_id: 2 } });
  artifacts.upload(sound, { workflow_run: null });
  artifacts.upload(sound, { size_in_bytes: 2 ** 30 });
  artifacts.upload(Buffer.alloc(2 ** 20), { size_in_bytes: 100 });
  upload(padded, undefined);
  upload(Buffer.from('no zip'), sound.subarray(0, -30), understated, zipped(runJson(), 'a.json'));
  upload(zipped('{'), zipped(runJson({}, { format: 2 })), zipped(runJson({ duration_ms: -1 })));
  const many = Array(501).fill({ name: 'tests', status: 'failed', duration_ms: 1 });
  upload(
    ...['2999-01-01T00:00:00Z', '2001-01-01T00:00:00Z', 'soon']
      .map((start) => runJson({}, { started_at: start }))
      .concat(runJson({ duration_ms: 1e308 }), runJson({ name: 'n'.repeat(201) }))
      .concat(runJson({}, { checks_completed: many }))
      .map((text) => zipped(text)),
  );

  const { exit, json, skipped, summary, page, log } = await report();
  expect(skipped).toEqual({
    ...{ duplicate: 1, expired: 2, from_fork: 2, oversized: 3 },
    ...{ unavailable: 1, corrupt: 7, implausible: 6 },
  });
  expect([exit, json.routine.runs, json.routine.checks[0].executions]).toEqual([0, 2, 2]);
  for (const text of [summary, page]) expect(text).toContain('Read 2 of 24 uploaded runs.');
  expect(artifacts.downloads).toHaveLength(19);
  expect(log + summary).not.toContain('hush');
});

test('of a long history it lists 3,000 artifacts, reads the newest 300 runs, and says so', async () => {
  const { artifacts, report } = await scheduled();
  for (let n = 0; n < 2700; n++) artifacts.upload(undefined, { name: 'coverage' });
  for (let n = 0; n < 310; n++) artifacts.upload(zipped(runJson({ name: n < 10 ? 'old' : 'new' })));

  const { json, skipped, requests, warnings } = await report();
  expect(json.routine.checks).toMatchObject([{ name: 'new', executions: 300 }]);
  expect(skipped).toEqual({ over_limit: 10 });
  expect(requests).toHaveLength(330);
  expect(warnings).toEqual(['Only 3,000 of the 3,010 artifacts were listed.']);
});

describe('when GitHub refuses', () => {
  test('the list, the records are still reported and a warning names the permission', async () => {
    const { github, report } = await scheduled();
    github.intercept = () => ({ status: 403, data: { message: 'Resource not accessible' } });
    const { exit, json, warnings, summary, page } = await report();
    expect([exit, json.routine.runs]).toEqual([0, 0]);
    expect(warnings).toEqual([expect.stringContaining('"actions: read"')]);
    for (const text of [summary, page]) expect(text).toContain('could not all be listed');
  });

  test('a download over its rate limit, the rest are not asked for', async () => {
    const { github, artifacts, report } = await scheduled();
    for (let n = 0; n < 20; n++) artifacts.upload(zipped(runJson()));
    const spent = { status: 429, headers: { 'retry-after': '3000' }, data: { message: 'Later' } };
    github.intercept = () => (github.requests.length > 5 ? spent : undefined);
    expect(await report()).toMatchObject({
      exit: 0,
      json: { routine: { runs: 4 } },
      skipped: { unavailable: 16 },
      requests: { length: 9 },
      warnings: [expect.stringContaining('rate limit')],
    });
  });
});

test('a name in an uploaded run stays text in the log, the summary and the page', async () => {
  const { artifacts, report } = await scheduled();
  const name = '`|<img src=boo> @everyone [a](b)\n::error::boo </script><script>boo()';
  artifacts.upload(zipped(runJson({ name })));
  const { json, summary, page, commands } = await report();
  const shown = new MarkdownIt({ html: true }).render(summary);
  expect(json.routine.checks).toMatchObject([{ name }]);
  expect(shown).toContain('@everyone');
  expect(shown.replace(/<code>[^<]*<\/code>/g, '')).not.toMatch(/boo|@everyone|<a /);
  expect(page).not.toMatch(/<img src=boo|<script>boo/);
  expect(commands).toEqual([]);
});

test('an invalid config fails the job with its place, and no verdict', async () => {
  const { report } = await scheduled(Repository.withBase({ [CONFIG]: '[rulez]\n' }));
  const { exit, json, commands, outputs, summary } = await report();
  expect([exit, json.error.code, summary]).toEqual([1, 'invalid_config', '']);
  expect(commands).toMatchObject([{ command: 'error', file: CONFIG, line: '1' }]);
  expect(Object.keys(outputs)).toEqual(['json-file']);
});
