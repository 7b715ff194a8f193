// What needs no browser. The page itself is tested in __tests__/browser.
import { dashboard } from '../../src/commands/dashboard.js';
import { barChart } from '../../src/render/html/bars.js';
import { dashboardHtml } from '../../src/render/html/dashboard.js';
import { markup } from '../../src/render/html/markup.js';
import { runsIn } from '../../src/stats/runs.js';
import { busyProject } from '../support/busy-project.js';
import { PLAN, RECORDS, Repository } from '../support/repository.js';

const repo = busyProject(11);
const textOf = (html) => html.replace(/<[^>]*>/g, '').replace(/\s+/g, ' ');

test('the page has the figures of stats, and --since narrows its list too', async () => {
  const request = { since: '2026-06-24', compare: ['light', 'medium'] };
  const result = await dashboard({ cwd: repo.root }, request);
  expect(result.statistics).toEqual(
    repo.json('stats', '--since', request.since, '--compare', ...request.compare),
  );
  expect(result.proposals.map(({ status }) => status)).toEqual([
    ...['pending_review', 'revision', 'approved', 'implemented'],
  ]);
  expect(textOf(dashboardHtml(result))).toContain('From 2026-06-24 up to');
});

test("runs from elsewhere count beside the clone's own", async () => {
  const { runs } = runsIn(repo.read('.git/corrum/runs.jsonl'));
  const more = runs.slice(0, 5).map((run) => ({ ...run, started_at: '2026-06-02T00:00:00Z' }));
  expect((await dashboard({ cwd: repo.root }, {}, more)).statistics.routine.runs).toBe(125);
});

test('a history tells every record in order, and marks what is about an earlier version', async () => {
  const record = (name, fields, body = '') => ({
    [`${RECORDS}/${name}.md`]: `---\n${fields.join('\n')}\n---\n${body}`,
  });
  const earlier = `digest: sha256:${'0'.repeat(64)}`;
  const project = new Repository().write({
    ...record('proposals/a', ['title: A'], PLAN),
    ...record(
      'reviews/a-codex',
      ['vote: REVISE', earlier, 'recorded: 2026-01-03', 'findings: {high: 1, low: 2}'],
      '## Findings\n\n- HIGH: Links never expire\n',
    ),
    ...record('decisions/a', ['outcome: approved', earlier, 'by: lead', 'recorded: 2026-01-02']),
    ...record('decisions/a.2', ['outcome: rejected', earlier]),
  });
  expect(textOf(dashboardHtml(await dashboard({ cwd: project.root }, {})))).toContain(
    '2026-01-02 00:00 Decision by lead: approved Stale' +
      '2026-01-03 00:00 Review by codex: revise Stale High Links never expire Low 2 findings with no wording ' +
      'No date Decision: rejected Show more',
  );
});

test('text can close no tag or attribute, and start no line of a log', () => {
  expect(markup`<p title="${'"<&>'}">${['a\n::error::b', 0, false, '\u001b']}</p>`.source).toBe(
    '<p title="&#34;&#60;&#38;&#62;">a&#10;::error::b0\\u001b</p>',
  );
});

test.each([
  [0, '0 1'],
  [0.3, '0 1'],
  [4, '0 1 2 3 4'],
  [24, '0 10 20 30'],
  [5454, '0 2k 4k 6k'],
])('an axis for %d reads %s', (value, ticks) => {
  const { source } = barChart([{ label: 'a', value, tone: 'good' }], { rows: 'A', values: 'B' });
  expect(source.match(/[^>]+(?=<\/text>)/g).join(' ')).toBe(ticks);
});

test('a page and JSON cannot both be asked for', () => {
  const { status, stderr } = repo.corrum(['stats', '--format', 'html', '--json']);
  expect([status, stderr]).toEqual([2, expect.stringContaining('not both')]);
});
