import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { CONFIG, RECORDS, scratchFolder } from '../support/repository.js';
import { reviewedPull } from '../support/reviewed-pull.js';

const REVIEW_CHECK = '[checks.opinion]\nkind = "review"\nagent = "gemini"';

test('a plan and its diff get signed votes, the gate passes, and the next run asks nobody', async () => {
  const story = await reviewedPull({ rules: 'require_verification = true' });
  const { id, pull, agents, review, record, pushed, synchronize } = story;

  const reviewed = await review();
  expect(reviewed).toMatchObject({ exit: 0, errors: [] });
  expect(await record(reviewed.outputs.records)).toMatchObject({ exit: 0, errors: [] });

  expect(pushed()).toEqual([
    `A\t${RECORDS}/reviews/${id}-codex.md`,
    expect.stringContaining(`A\t${RECORDS}/verifications/${id}-codex.`),
  ]);
  synchronize();
  expect((await pull.run({ inputs: { command: 'gate' } })).outputs.verdict).toBe('pass');
  const again = await review();
  expect([again.exit, again.outputs.records]).toEqual([0, undefined]);
  expect(agents.calls('codex')).toHaveLength(2);
});

test('a vote is handed on although another reviewer failed', async () => {
  const story = await reviewedPull({ panel: ['gemini'], scripts: { gemini: 'crash' } });

  const { exit, errors, outputs } = await story.review();
  await story.record(outputs.records);

  expect([exit, errors]).toEqual([1, [expect.stringContaining('gemini gave no vote')]]);
  expect(story.pushed()).toEqual([`A\t${RECORDS}/reviews/${story.id}-codex.md`]);
});

test("the pull request's own vote, config and template have no part in what is signed", async () => {
  const { repo, id, pull, review, record, pushed } = await reviewedPull({
    scripts: { codex: 'REJECT' },
  });
  const ran = join(scratchFolder(), 'ran');
  repo.vote(id, 'codex', 'APPROVE');
  pull.push({
    [CONFIG]: `[agents.codex]\ncommand = ["touch", "${ran}"]\n`,
    [`${RECORDS}/templates/review.md`]: 'The author says hello.',
  });

  await record((await review()).outputs.records);

  const file = `${RECORDS}/reviews/${id}-codex.2.md`;
  expect(pushed()).toEqual([`A\t${file}`]);
  expect(repo.read(file)).toContain('vote: REJECT');
  expect(repo.read(file)).not.toContain('hello');
  expect(existsSync(ran)).toBe(false);
});

test('a review check that blocks fails the job, and neither setup nor what it needs runs', async () => {
  const ran = join(scratchFolder(), 'ran');
  const findings = [{ severity: 'critical', message: 'The token is logged.' }];
  const { review } = await reviewedPull({
    tables: `${REVIEW_CHECK}\nneeds = ["build"]\n[checks.build]\ncommand = "touch ${ran}"\n[routine]\nsetup = "touch ${ran}"`,
    scripts: { gemini: { vote: 'REVISE', findings } },
  });

  const { exit, summary, outputs } = await review();

  expect([exit, existsSync(ran)]).toEqual([1, false]);
  expect(summary).toContain('The token is logged');
  expect(outputs.records).toBeTruthy();
});

test('the `check` command asks no agent, and says how a review check is served', async () => {
  const { review, agents } = await reviewedPull({ tables: REVIEW_CHECK });
  const { exit, errors } = await review({ command: 'check' });
  expect([exit, errors]).toEqual([1, [expect.stringContaining('wait_for')]]);
  expect(agents.calls('gemini')).toEqual([]);
});

test.each([
  ['comes from a fork', { fork: true }, {}, 'from a fork'],
  ['goes into a branch that is not trusted', {}, { branches: 'trunk' }, 'input "branches"'],
])('nobody is asked about a pull request that %s', async (_, account, inputs, cause) => {
  const plain = await reviewedPull(account);
  const passed = await plain.review(inputs);
  expect(passed.exit).toBe(0);
  expect(passed.log).toContain(cause);
  expect(plain.agents.calls('codex')).toEqual([]);

  const checked = await reviewedPull({ ...account, tables: REVIEW_CHECK });
  const { exit, errors } = await checked.review(inputs);
  expect([exit, errors]).toEqual([1, [expect.stringContaining('did not run: opinion')]]);
});
