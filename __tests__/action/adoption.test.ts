import { gunzipSync, gzipSync } from 'node:zlib';
import { checkOut } from '../support/action.js';
import { reviewedPull } from '../support/reviewed-pull.js';
import { CARRIED, CARRIED_PLAN } from '../support/reviewing.js';

const unpack = (packed) => JSON.parse(gunzipSync(Buffer.from(packed, 'base64')).toString());
const pack = (handed) => gzipSync(JSON.stringify(handed)).toString('base64');

test('a carried plan is adopted, reviewed and verified in one run, on a base that has moved', async () => {
  const story = await reviewedPull({ carries: CARRIED, rules: 'require_verification = true' });
  const { repo, pull, agents, review, record, pushed, synchronize } = story;
  repo.git('switch', '-q', 'main');
  repo.commit({ 'src/cart.js': '' });
  repo.git('switch', '-q', 'feature');

  const reviewed = await review();
  expect(reviewed).toMatchObject({ exit: 0, errors: [] });
  expect(await record(reviewed.outputs.records)).toMatchObject({ exit: 0, errors: [] });

  const folders = pushed().map((line) => line.split('/').at(-2));
  expect(folders).toEqual(['proposals', 'reviews', 'verifications']);
  synchronize();
  expect((await pull.run({ inputs: { command: 'gate' } })).outputs.verdict).toBe('pass');
  expect((await review()).outputs.records).toBeUndefined();
  expect(agents.calls('codex')).toHaveLength(2);
});

test('record makes the proposal itself, and refuses a handed one and a vote on another', async () => {
  const { repo, pull, review, record, pushed } = await reviewedPull({ carries: CARRIED });
  const handed = unpack((await review()).outputs.records);
  const [vote, ...others] = handed.records;
  expect([vote.file, others]).toEqual([expect.stringContaining('/reviews/'), []]);

  const clone = checkOut(repo, pull.github.pull.head.sha);
  const wide = clone.json('propose', '--from', CARRIED_PLAN, '--scope', '**', '--base', 'HEAD');
  const { digest } = clone.json('status', '--proposal', wide.proposal_id, '--base', 'HEAD');
  const onWide = { ...vote, text: vote.text.replace(/(?<=^digest: ).*/m, digest) };
  const forgeries = [
    [[{ file: wide.file, text: clone.read(wide.file) }, onWide], 'not named as a review'],
    [[onWide], 'digest'],
  ];

  for (const [records, cause] of forgeries) {
    const refusal = { exit: 2, errors: [expect.stringContaining(cause)] };
    expect(await record(pack({ ...handed, records }))).toMatchObject(refusal);
  }
  expect(pushed()).toEqual([]);
});

test.each([
  ['needs no review', { ...CARRIED, 'src/auth/a.ts': null }],
  ['carries two plans', { ...CARRIED, 'docs/plans/sessions.md': '# Sessions\n\nEnd them.\n' }],
])('nobody is paid for a pull request that %s', async (_, files) => {
  const { review, agents } = await reviewedPull({ carries: files });
  const { exit, outputs } = await review();
  expect([exit, outputs.records, agents.calls('codex')]).toEqual([0, undefined, []]);
});
