import { chmodSync, cpSync, mkdirSync, symlinkSync } from 'node:fs';
import { spawnSync } from 'node:child_process';
import { dirname } from 'node:path';
import { proposalsCsv } from '../../src/render/csv.js';
import { CLI, CONFIG, ENVIRONMENT, PLAN, RECORDS, Repository } from '../support/repository.js';

const record = (folder, name, fields, body = '') => ({
  [`${RECORDS}/${folder}/${name}.md`]: `---\n${fields.join('\n')}\n---\n${body}`,
});
const plan = (id, day, ...fields) =>
  record('proposals', id, [`created: 2026-01-${day}T10:00:00Z`, ...fields], PLAN);
const vote = (name, vote, at, ...fields) =>
  record('reviews', name, [`vote: ${vote}`, `recorded: 2026-01-${at}:00:00Z`, ...fields]);

/** Approved after 2 hours by a vote, 4 by an arbiter and 9 by a decision; and four that are not. */
const history = () =>
  new Repository().write({
    [CONFIG]: '[agents.llama]\n',
    ...plan('done', '01'),
    ...vote('done-codex', 'APPROVE', '01T12', 'findings: {high: 1, low: 2}'),
    ...record('completions', 'done', ['completed: 2026-01-02']),
    ...plan('split', '02', 'reviewers: [llama]'),
    ...vote('split-codex', 'APPROVE', '02T11'),
    ...vote('split-llama', 'REJECT', '02T12', 'findings: {critical: 1}'),
    ...vote('split-gemini', 'APPROVE', '02T14'),
    ...plan('overruled', '03'),
    ...record('decisions', 'overruled', ['outcome: approved', 'recorded: 2026-01-03T19:00:00Z']),
    ...plan('refused', '04', 'planner: gemini'),
    ...vote('refused-codex', 'REJECT', '04T11', 'findings: {medium: 3}'),
    ...plan('shelved', '05'),
    ...record('decisions', 'shelved', ['outcome: deferred']),
    ...plan('returned', '06'),
    ...vote('returned-codex', 'REVISE', '06T11'),
    ...plan('waiting', '07', 'title: "=1+1, or \\"two\\""'),
  });

const repo = history();
const ids = (reports) => reports.map(({ proposal_id }) => proposal_id).join(' ');

describe('list', () => {
  test.each([
    ['', 'waiting returned shelved refused overruled split done'],
    ['--status pending', 'waiting returned'],
    ['--status Implemented', 'done'],
    ['--status approved --not-implemented', 'overruled split'],
    ['--not-implemented --since 20260103', 'overruled'],
    ['--since 6.Jan.2026', 'waiting returned'],
    ['--planner Gemini', 'refused'],
    ['--since 2027-01-01', ''],
  ])('with "%s" gives "%s"', (flags, expected) => {
    expect(ids(repo.json('list', ...flags.split(' ').filter(Boolean)))).toBe(expected);
  });

  test.each([
    ['list --since 03/04/2026', 'could be two'],
    ['stats --since soon', 'Write it as 2026-01-31'],
    ['list --status aproved', 'Did you mean "approved"?'],
    ['list --planner gemni', 'Did you mean "gemini"?'],
    ['list --status rejected --not-implemented', 'Give one'],
  ])('"%s" is refused with the way to mend it', (words, advice) => {
    const { status, json } = repo.corrum([...words.split(' '), '--format', 'json']);
    expect([status, json.error]).toEqual([
      2,
      { code: 'usage', message: expect.stringContaining(advice) },
    ]);
  });

  test('CSV has a heading, and quotes what needs it', () => {
    expect(repo.corrum(['list', '--format', 'csv', '--since', '2026-01-07']).stdout).toBe(
      'proposal_id,title,status,planner,reviewers,votes,iterations,created_at,next_action,file\n' +
        `waiting,"'=1+1, or ""two""",pending_review,claude,codex,,1,2026-01-07T10:00:00Z,request_review,${RECORDS}/proposals/waiting.md\n`,
    );
  });

  test.each(['=A1', '+1', '-1', '@SUM(A1)', '\t=1', '\r=1', ' =1'])(
    'a cell %j stays text',
    (text) => {
      const report = { proposal_id: text, title: `a;${text}`, reviewers: [], votes: [] };
      const rest = { status: '', planner: '', next_action: '', file: '' };
      expect(proposalsCsv([{ ...report, ...rest }]).split('\n')[1]).toMatch(/^'[^,]+,"a;'/);
    },
  );

  test('a proposal that --since cannot place is named', () => {
    const undated = new Repository().write(record('proposals', 'old', ['title: Old'], PLAN));
    const { json, stderr } = undated.corrum(['list', '--json', '--since', '2026-01-01']);
    expect([json, stderr]).toEqual([[], expect.stringContaining('old.md: It has no date')]);
  });
});

describe('stats', () => {
  test('counts what the records say', () => {
    expect(repo.json('stats')).toMatchObject({
      since: null,
      proposals: { total: 7, approved: 3, implemented: 1, rejected: 1, deferred: 1, pending: 2 },
      reviews: { total: 6, average_per_proposal: 0.86, arbiter_invocations: 1 },
      findings: { critical: 1, high: 1, medium: 3, low: 2 },
      agents: [
        { agent: 'claude', proposals: 6, reviews: 0, arbitrations: 0 },
        { agent: 'codex', proposals: 0, reviews: 4, arbitrations: 0 },
        { agent: 'gemini', proposals: 1, reviews: 1, arbitrations: 1 },
        { agent: 'llama', proposals: 0, reviews: 1, arbitrations: 0 },
      ],
      average_hours_to_approval: 5,
      overrides: { decisions: 1 },
      warnings: [],
    });
  });

  test("gives each agent's votes, agreement, findings and cost", () => {
    const usage = (cost) => `usage: {input_tokens: 1000, output_tokens: 50, cost_usd: ${cost}}`;
    const paid = history().write({
      ...vote('done-codex', 'APPROVE', '01T12', 'findings: {high: 1}', usage('0.1')),
      ...record('verifications', 'done-codex', ['vote: APPROVE', usage('0.2')]),
      ...vote('returned-codex', 'REVISE', '06T11', 'usage: {cost_usd: lots}'),
    });
    const [, codex, , llama] = paid.json('stats').agents;
    expect(codex).toMatchObject({
      votes: { APPROVE: 2, REVISE: 1, REJECT: 1 },
      verifications: 1,
      agreement: 0.5,
      findings: { critical: 0, high: 1, medium: 3, low: 0 },
      ...{ input_tokens: 2000, output_tokens: 100, cost_usd: 0.3 },
    });
    expect(llama).toMatchObject({ agreement: 0, cost_usd: null });
    expect(paid.corrum(['stats']).stdout).toMatch(/codex +2 +1 +1 +50% +4 +- +2,100 +\$0.30/);
  });

  test('an approved plan is to be completed once it has been open for long', () => {
    const aging = history();
    aging.approved('Fresh');
    const advice = aging.json('stats').recommendations;
    expect(advice.map(({ code, command }) => [code, command])).toEqual([
      ['never_completed', 'corrum complete --proposal overruled'],
      ['never_completed', 'corrum complete --proposal split'],
    ]);
  });

  test('--since narrows every figure of the text', () => {
    const text = repo.corrum(['stats', '--since', 'Jan 2, 2026']).stdout.replace(/ +/g, ' ');
    for (const line of [
      'since 2026-01-02',
      'Approved: 2 (33%)',
      'High: 0',
      'Gemini (arbiter): 1 decision',
      '6.5 hours',
    ]) {
      expect(text).toContain(line);
    }
  });

  test('a finding in prose weighs the same in list and stats as in status', () => {
    const body = '## Findings\n\n- **Critical**: The link never expires.\n';
    const prose = new Repository().write({
      ...plan('bare', '01'),
      ...record('reviews', 'bare-codex', ['vote: APPROVE'], body),
      ...plan('counted', '02'),
      ...record('reviews', 'counted-codex', ['vote: APPROVE', 'findings: {critical: 1}'], body),
    });
    for (const proposals of [prose.json('list'), [prose.status('counted'), prose.status('bare')]]) {
      expect(proposals.map(({ status }) => status)).toEqual(['revision', 'revision']);
    }
    expect(prose.json('stats').findings.critical).toBe(2);
  });

  test('an empty project has zeros and no average', () => {
    const { stdout } = new Repository().corrum(['stats']);
    expect(stdout).toMatch(
      /Approved: +0 \(0%\).*Approval: +-\n.*No run of the checks is recorded/s,
    );
  });
});

describe('broken records', () => {
  const damaged = history().write({
    ...record('proposals', 'garbled', ['scope: [a'], PLAN),
    ...record('completions', 'waiting', ['proposal: other']),
    ...vote('nothing-codex', 'APPROVE', '01T12'),
    ...plan('locked', '08'),
    ...vote('split-codex.2', 'REJECT', '09T10'),
    [`${RECORDS}/proposals/huge.md`]: 'a'.repeat(2 ** 20 + 1),
  });
  symlinkSync('done.md', damaged.path(`${RECORDS}/proposals/link.md`));
  symlinkSync('gone', damaged.path(`${RECORDS}/reviews/waiting-codex.md`));
  mkdirSync(damaged.path(`${RECORDS}/proposals/folder.md`));
  const locked = ['proposals/locked', 'reviews/split-codex.2'];
  for (const name of locked) chmodSync(damaged.path(`${RECORDS}/${name}.md`), 0);

  // Root can read anything, so as root the command runs as nobody, from a copy in its reach.
  cpSync(dirname(CLI), damaged.path('cli'), { recursive: true });
  for (const folder of [damaged.root, dirname(damaged.root)]) chmodSync(folder, 0o755);
  const user = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};
  const run = (words) =>
    spawnSync(process.execPath, ['cli/index.js', ...words.split(' ')], {
      cwd: damaged.root,
      env: { ...ENVIRONMENT, HOME: damaged.root },
      encoding: 'utf8',
      ...user,
    });

  test.each([
    ['status', 'stdout', /split +pending_review/],
    ['list', 'stdout', /refused +rejected/],
    ['stats', 'stdout', /Total Proposals: +7/],
    ['list --json', 'stderr', /^\[.*"refused".*\]\n$/s],
    ['list --format csv', 'stderr', /^(.*,.*\n){8}$/],
  ])('"%s" goes on, and names each on %s', (words, stream, output) => {
    const result = run(words);
    expect([result.status, result.stdout]).toEqual([0, expect.stringMatching(output)]);
    const named = [...result[stream].matchAll(/^warning: docs\/corrum\/(.*?)\.md/gm)];
    expect(named.map(([, name]) => name).sort()).toEqual(
      [
        ...locked,
        ...['garbled', 'huge', 'link', 'folder'].map((name) => `proposals/${name}`),
        'completions/waiting',
        'reviews/nothing-codex',
        'reviews/waiting-codex',
      ].sort(),
    );
  });
});
