// Corrum 1.0.0 wrote fixtures/format-1, and users' repositories hold files like these. When a test
// here fails, mend the code: neither the files nor the values below may follow it.
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { CONFIG, PROJECT, RECORDS, Repository } from '../support/repository.js';

const FROZEN = join(PROJECT, '__tests__/fixtures/format-1');
const LOCK = '20261225-lock-accounts';

/** `main/` on main, `feature/` laid over it on a branch, and the history of three runs. */
function example({ trust = 'declared' } = {}) {
  const repo = new Repository();
  repo.git('init', '-q', '-b', 'main');
  cpSync(join(FROZEN, 'main'), repo.root, { recursive: true });
  repo.commit({ [CONFIG]: repo.read(CONFIG).replace('"declared"', `"${trust}"`) });
  repo.git('switch', '-q', '-c', 'feature');
  cpSync(join(FROZEN, 'feature'), repo.root, { recursive: true });
  repo.commit();
  cpSync(join(FROZEN, 'runs.jsonl'), repo.path('.git/corrum/runs.jsonl'));
  return repo;
}

const statusesOf = (repo) =>
  Object.fromEntries(
    repo.json('status').proposals.map(({ proposal_id, status }) => [proposal_id, status]),
  );

const STATUSES = {
  '20261225-expire-links': 'implemented', // revised, approved, verified and completed
  '20261225-cache-prices': 'approved', // by the arbiter
  '20261225-guest-checkout': 'approved', // by a decision, against the vote
  '20261225-drop-coupons': 'deferred',
  '20261225-gift-cards': 'draft',
  'log-sign-ins': 'approved', // in prose, with a byte order mark and CRLF
  [LOCK]: 'approved',
};

test('the frozen files are byte for byte those that were written', () => {
  const repo = new Repository();
  repo.git('init', '-q');
  cpSync(FROZEN, repo.root, { recursive: true });
  repo.git('add', '-A');
  expect(repo.git('write-tree')).toBe('4c3e2f0b4f59a594307b048209c98698d5adaa3f');
});

test('every proposal has the status that it had', () => {
  expect(statusesOf(example())).toEqual(STATUSES);
});

test('a proposal has the digest that its votes name, and the later of two reviews counts', () => {
  const repo = example();
  expect(repo.status(LOCK).digest).toBe(
    'sha256:4e3d7b1450d22ed44508ae5e59b872a1fc5e50cd7b8c87f4ed588e1ab6858dbd',
  );
  expect(repo.status('20261225-expire-links')).toMatchObject({
    digest: 'sha256:ccad6d189d996f94aed6eb3dcab6bbea1dd891dd62a81b00ed16189cb4ca04f3',
    iterations: 2,
    votes: [{ counts_as: 'APPROVE', file: `${RECORDS}/reviews/20261225-expire-links-codex.2.md` }],
    warnings: [],
  });
});

test('the plan and the review in prose give their scope and finding', () => {
  expect(example().status('log-sign-ins')).toMatchObject({
    planner: 'claude',
    scope: ['src/audit/**'],
    votes: [{ agent: 'codex', counts_as: 'APPROVE', findings: [{ severity: 'low' }] }],
  });
});

test('the change has the fingerprint that its verification names, and no other change has', () => {
  const repo = example();
  repo.json('verify', '--proposal', LOCK, '--agent', 'gemini', '--vote', 'APPROVE');
  expect(repo.read(`${RECORDS}/verifications/${LOCK}-gemini.b1275d15166b.md`)).toContain(
    'change: sha256:b1275d15166b065c06e3d704c911541197b5ff84b4e1b693f19c4f442bf50b5c\n',
  );
  expect(repo.write({ 'src/auth/lock.py': '' }).gate().verification.status).toBe('failed');
});

test.each(['declared', 'bound', 'signed'])('the gate passes the change under %s', (trust) => {
  const passed = { status: 'passed' };
  expect(example({ trust }).gate()).toMatchObject({
    verdict: 'pass',
    requires_corrum: true,
    config: passed,
    records: passed,
    approval: passed,
    scope: passed,
    verification: passed,
    warnings: [],
  });
});

test('under signed, the signed votes and decisions count, and the unsigned ones do not', () => {
  expect(statusesOf(example({ trust: 'signed' }))).toEqual({
    ...STATUSES,
    '20261225-cache-prices': 'pending_review',
    '20261225-drop-coupons': 'pending_review',
    'log-sign-ins': 'pending_review',
  });
});

test.each([
  [`reviews/${LOCK}-codex.md`, 'approval'],
  [`verifications/${LOCK}-codex.b1275d15166b.md`, 'verification'],
])('an edit of %s breaks its signature', (record, requirement) => {
  const repo = example({ trust: 'signed' });
  const file = `${RECORDS}/${record}`;
  const gate = repo.write({ [file]: `${repo.read(file)}More.\n` }).gate();
  expect(gate).toMatchObject({ verdict: 'blocked', [requirement]: { status: 'failed' } });
});

test('the intents file gives a scope, and the ledger ties a line to its intent', () => {
  const repo = example();
  expect(repo.json('intent', 'list').intents).toContainEqual(
    expect.objectContaining({ id: 'INT-001', scope: ['src/cart/**', '!src/cart/tax.py'] }),
  );
  const { spans, warnings } = repo.json('trace', 'src/cart/total.py:2');
  expect(spans[0].links[0]).toMatchObject({ id: 'INT-001', source: 'ledger', certain: true });
  expect([spans[0].edit.model, warnings]).toEqual(['stand-in', []]);
});

// Recommendations are left out: they depend on today's date.
test('the records and the history of runs give the statistics that they gave', () => {
  expect(example().json('stats')).toMatchObject({
    proposals: { total: 7, approved: 5, implemented: 1, rejected: 0, deferred: 1, pending: 1 },
    reviews: { total: 8, arbiter_invocations: 1 },
    findings: { critical: 1, high: 1, medium: 1, low: 1 },
    agents: [
      { agent: 'claude', proposals: 7 },
      { agent: 'codex', verifications: 2, votes: { APPROVE: 4, REVISE: 1, REJECT: 1 } },
      { agent: 'gemini', arbitrations: 1 },
      { agent: 'local', reviews: 1, agreement: 0 },
    ],
    overrides: { decisions: 1 },
    routine: {
      runs: 3,
      passed: 2,
      median_ms: 39,
      checks: [{ name: 'tests', executions: 2, failures: 1, cache_hits: 1, slow_ms: 28 }],
    },
    warnings: [],
  });
});
