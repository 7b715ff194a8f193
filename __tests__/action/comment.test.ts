import { gateMarkdown } from '../../src/render/markdown/gate.js';
import { PullRequest, riskyChange } from '../support/action.js';
import { commentOn, SCENES } from '../support/comments.js';
import { REPOSITORY } from '../support/github-server.js';
import { CONFIG, RECORDS } from '../support/repository.js';
import { gate, proposalWith } from '../support/snapshot.js';

const inView = (comment) => comment.slice(0, comment.indexOf('<details><summary>Details'));
const headings = (comment) => inView(comment).match(/(?<=^#+ )[^[\n]*\b/gm);
const pageOf = ({ github, repo }, ref, path) =>
  `${github.url}/${REPOSITORY}/blob/${repo.git('rev-parse', ref)}/${path}`;

test('an escalated plan shows a maintainer all that there is to decide from', async () => {
  const { pull, json, comment } = await SCENES.escalated();
  const [plan] = json.proposals;
  expect(plan).toMatchObject({
    summary: expect.stringMatching(/^A reset link works.*one hour\.$/),
    sources: [],
  });
  expect(headings(comment)).toEqual([
    ...['❌ Corrum: blocked', 'Why it needs review', 'Plan'],
    ...['2 open findings', 'Outside the scope'],
  ]);
  const line = `[\`src/auth/reset.js:1\`](${pageOf(pull, 'HEAD', 'src/auth/reset.js')}?plain=1#L1)`;
  for (const part of [
    'blocked\n\n**Next step, for a maintainer:** The panel is split',
    `- **security** ${line}`,
    `[Expire reset links](${pageOf(pull, 'HEAD', plan.file)})\n\n> A reset link works for ever`,
    '<br>`gemini-stand-in` | ❌&nbsp;REJECT | Links that were sent before',
    `Fill them.\n- **low** (gemini, ${line})`,
    'leaves out [`src/mail.js`](',
  ])
    expect(inView(comment)).toContain(part);
});

test('it lists what changed since an approval, and links a deleted file to the base', async () => {
  const { pull, json, comment } = await SCENES.stray();
  const [approved, head] = ['HEAD~', 'HEAD'].map((ref) => pull.repo.git('rev-parse', ref));
  const files = ['src/auth/reset.js', 'src/old.js'];
  expect(json.since_approval).toEqual({ by: 'owner', commit: approved, files });
  expect(inView(comment)).toContain(`/compare/${approved}..${head}) after \`@owner\` approved`);
  expect(inView(comment)).toContain(
    `outside the scope\n\n- [\`src/old.js\`](${pageOf(pull, 'main', 'src/old.js')})`,
  );
  expect(comment.match(/Next step/g)).toHaveLength(1);

  pull.github.people.approve('owner');
  expect((await commentOn(pull)).json).not.toHaveProperty('since_approval');
});

test('a pass is one line, which links to a plan that only the base has', async () => {
  const repo = riskyChange();
  repo.commit();
  repo.git('switch', '-q', 'main');
  const id = repo.approved('Expire reset links', 'src/auth/**');
  repo.commit();
  repo.git('switch', '-q', 'feature');
  const { pull, comment } = await commentOn(
    await PullRequest.open(repo, { body: `Corrum: ${id}` }),
  );
  expect(inView(comment).split('\n').filter(Boolean).slice(1)).toEqual([
    '## ✅ Corrum: passed',
    `[Expire reset links](${pageOf(pull, 'main', `${RECORDS}/proposals/${id}.md`)}): The plan was approved by codex.`,
  ]);
});

test("an objection to the diff shows its reason, whatever the team's template puts first", async () => {
  const repo = riskyChange({
    [CONFIG]: 'templates.review = "review.md"\n',
    'docs/corrum/review.md': 'Reviews are advice.\n\n{{content}}\n',
  });
  const id = repo.approved('Expire reset links', 'src/auth/**');
  const content = 'It counts seconds.\n\n## Findings\n\n- **high**: Use minutes.\n';
  repo.json(
    'verify',
    '--proposal',
    id,
    '--agent',
    'codex',
    '--vote',
    'REVISE',
    '--content',
    content,
  );
  const { json, comment } = await commentOn(await PullRequest.open(repo));
  expect(json.proposals[0].votes[0]).not.toHaveProperty('summary');
  expect(json.verifications).toMatchObject([{ vote: 'REVISE', summary: 'It counts seconds.' }]);
  expect(inView(comment)).toMatch(
    /on this diff[^]*It counts seconds[^]*\*\*high\*\* .*Use minutes/,
  );
});

test('an adopted plan gives the summary, and is what the title links to', () => {
  const main = 'specs/reset/spec.md';
  const files = [
    { path: 'specs/reset/plan.md', text: 'Not this.' },
    { path: main, text: '---\nstatus: draft\n---\n# Reset\n\nLinks expire.' },
  ];
  const sources = [{ path: 'specs/reset', main, files, pictures: [], owned: [] }];
  const result = gate(['src/auth/a.ts'], { proposals: [proposalWith([], { sources })] });
  const links = { has: () => true, file: (path) => `/${path}` };
  expect(result.proposals[0].sources).toEqual([main]);
  expect(gateMarkdown(result, 65_000, { links })).toContain(
    `[Reset links](/${main})\n\n> Links expire.`,
  );
});
