import { CONFIG, RECORDS, Repository } from '../support/repository.js';

function approvedChange(config = '[rules]\nrequire_verification = true\n') {
  const repo = Repository.withBase({ [CONFIG]: config });
  const id = repo.approved('plan', 'src/**');
  repo.commit({ 'src/auth/a.ts': 'one\n' });
  const verify = (...flags) => repo.json('verify', '--proposal', id, ...flags);
  return {
    repo,
    id,
    verify,
    vote: (agent, vote, ...flags) => verify('--agent', agent, '--vote', vote, ...flags),
  };
}

test('a verification is asked for, recorded under its change, and lets the change through', () => {
  const { repo, id, verify, vote } = approvedChange();
  expect(repo.gate().verification).toMatchObject({
    status: 'failed',
    command: expect.stringContaining('corrum verify'),
  });
  const asked = verify();
  expect(asked).toMatchObject({
    verified: false,
    agent: 'codex',
    files: ['src/auth/a.ts'],
    command: expect.any(String),
  });

  expect(vote('codex', 'APPROVE')).toMatchObject({
    verified: true,
    verification_file: `${RECORDS}/verifications/${id}-codex.${asked.change.slice(7, 19)}.md`,
  });
  expect(repo.gate().verdict).toBe('pass');
  expect(repo.json('next', '--proposal', id).next_action).toBe('mark_complete');
});

test('it survives a rebase and a squash, and not an edit', () => {
  const { repo, vote } = approvedChange();
  vote('codex', 'APPROVE');
  repo.commit();
  repo.git('switch', '-q', 'main');
  repo.commit({ 'other.ts': 'x' });
  repo.git('switch', '-q', 'feature');
  expect(repo.gate().verdict).toBe('pass');

  repo.git('rebase', '-q', 'main');
  repo.git('reset', '-q', '--soft', 'main');
  expect(repo.gate('--head', repo.commit()).verdict).toBe('pass');
  expect(repo.write({ 'src/auth/a.ts': ' one\n' }).gate().verification.status).toBe('failed');
});

test.each(['sha256:', 'SHA256', 's'])('a change of %j names no diff, not every diff', (change) => {
  const { repo, id, vote } = approvedChange(
    'rules = { require_verification = true, trust = "bound" }',
  );
  const recorded = repo.read(vote('codex', 'APPROVE').verification_file);
  repo.commit({
    [`${RECORDS}/verifications/${id}-codex.md`]: recorded.replace(
      /^change:.*/m,
      `change: "${change}"`,
    ),
    'src/auth/a.ts': 'two\n',
  });
  expect(repo.gate().verification).toMatchObject({
    status: 'failed',
    reason: expect.stringContaining('It names no change'),
  });
});

test("the planner's own verification does not count", () => {
  const { repo, vote } = approvedChange();
  expect([vote('claude', 'APPROVE').verified, repo.gate().verdict]).toEqual([false, 'blocked']);
});

test('an objection blocks although none was required, until the diff changes', () => {
  const { repo, vote } = approvedChange('');
  vote('gemini', 'REJECT');
  vote('codex', 'APPROVE');
  expect(repo.gate().verdict).toBe('blocked');
  expect(repo.write({ 'src/auth/a.ts': 'two\n' }).gate().verdict).toBe('pass');
});

test('--change records the diff that was read, which may no longer be the current one', () => {
  const { repo, verify, vote } = approvedChange();
  const { change } = verify();
  repo.write({ 'src/auth/a.ts': 'two\n' });
  expect(vote('codex', 'APPROVE', '--change', change).verified).toBe(false);
});
