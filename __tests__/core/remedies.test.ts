// What a block tells its reader: the cause, and the command that gets past it.
import { draftScope, scopeArguments } from '../../src/core/draft-scope.js';
import { askToVerify } from '../../src/core/steps.js';
import {
  approve,
  approvedFor,
  completion,
  config,
  decision,
  proposalWith,
  gate,
  panelOf,
  reject,
  report,
  revise,
} from '../support/snapshot.js';

const LOGIN = 'src/auth/login.ts';
const numbered = (amount, name) => Array.from({ length: amount }, (_, at) => name(at));

test('the command that reproduces a verdict spells out every fact', () => {
  const pull = { title: 'Add auth', labels: ['bug'], author: 'bot', branch: 'fix', fork: true };
  expect(gate([]).reproduce).toBe('corrum gate --base main');
  expect(gate([], { head: 'topic', named: ['a', 'b'], pull }).reproduce).toBe(
    "corrum gate --base main --head topic --task 'Add auth' --proposal a --proposal b --label bug --author bot --branch fix --fork",
  );
});

test('files are undone twenty at a time, ignore rules first, on the branch that was judged', () => {
  const undo = (rewrittenRecords, head) => gate([], { rewrittenRecords, head }).records.command;
  expect(undo(['a.md'], 'topic')).toBe('corrum set-aside --base main --head topic -- a.md');
  const many = numbered(21, (at) => `${at}.md`);
  expect(undo([...many, 'web/.gitignore'], undefined)).toBe(
    `corrum set-aside --base main -- web/.gitignore ${many.slice(0, 19).join(' ')}`,
  );
});

const inFolder = (folder, files) => numbered(files, (at) => `${folder}/${at}.ts`);

test.each([
  ['16 files of a large folder', inFolder('backend', 16), 400, inFolder('backend', 16)],
  [
    'a folder that is new as a whole',
    ['x.ts', ...inFolder('a/b', 120), 'a/c.ts'],
    0,
    ['x.ts', 'a/**'],
  ],
  ['120 files of a large folder', inFolder('backend', 120), 400, inFolder('backend', 120)],
  ['a folder most of which changes', inFolder('backend', 360), 400, ['backend/**']],
  ['the folder of a name too long for a pattern', [`a/${'y'.repeat(5000)}`], 0, ['a/**']],
])('a drafted scope names %s', (_, paths, existing, scope) => {
  expect(draftScope(paths, inFolder('backend', existing))).toEqual(scope);
});

test('a scope that could not be close is refused, and a long one is left to the diff', () => {
  const scattered = numbered(1500, (at) => `${at}.ts`);
  expect(() => draftScope(scattered, [])).toThrow(/too many folders for a close scope/);
  expect(scopeArguments(scattered)).toEqual(['--scope-from-diff']);
  expect(scopeArguments(inFolder('backend', 16))).toEqual(['--scope', ...inFolder('backend', 16)]);
});

describe('the gate', () => {
  test("sends a fork's proposal to a person, since its own votes would not count", () => {
    expect(gate([LOGIN], { proposals: [proposalWith()], pull: { fork: true } })).toMatchObject({
      next_action: 'escalate_human',
      approval: { actor: 'human', reason: expect.stringContaining('only if signed') },
    });
  });

  test('says whose vote is missing, and how to ask', () => {
    expect(gate([LOGIN], { proposals: [proposalWith()] }).approval.reason).toMatch(
      /^reset: It needs the vote of codex\. Run this to ask codex and record its vote/,
    );
  });

  test('tells a spent proposal from none', () => {
    const spent = proposalWith([approve('codex'), completion({ origin: 'base' })]);
    expect(gate([LOGIN], { proposals: [spent] }).approval.reason).toContain('completed reset');
    expect(gate([LOGIN]).approval.reason).toMatch(/^No proposal is linked/);
  });

  test('does not ask for the review of a proposal that would not cover the stray file', () => {
    const proposals = [approvedFor([LOGIN]), proposalWith([], { id: 'other', scope: ['web/**'] })];
    const result = gate([LOGIN, 'src/cart.ts'], { proposals });
    expect(result.next_action).toBe('fix_change');
    expect(result.scope.command).toContain('corrum amend --proposal reset ');
    expect(result.scope.reason).not.toContain('no scope');
  });
});

describe('the status', () => {
  const rules = [panelOf('codex', 'llama')];
  const split = [approve('codex'), reject('llama')];

  test.each([
    ['It needs the vote of llama.', [approve('codex')]],
    ['A revision was asked for by llama.', [approve('codex'), revise('llama')]],
    ['The panel is split: codex for, llama against.', split],
    ['It was approved by the arbiter, gemini.', [...split, approve('gemini')]],
    ['It was deferred by a decision of a maintainer.', [decision('deferred')]],
  ])('names who brought it about: %s', (reason, records) => {
    expect(report(records, { rules }).reason).toBe(reason);
  });

  test('says to remove the mark of a draft only when it has one', () => {
    expect(report([], { draft: 'marked' }).instructions).toContain('"draft: true"');
    expect(report([], { draft: 'unfilled' }).instructions).toBe(
      'Write the plan in proposals/reset.md, then ask what is next.',
    );
  });

  test.each([
    ['approved', [approve('codex')], 'corrum gate'],
    ['rejected', [reject('codex')], 'corrum status --proposal reset'],
    ['implemented', [approve('codex'), completion()], null],
  ])('%s comes with its command', (status, records, command) => {
    expect(report(records)).toMatchObject({ status, command });
  });

  test('names only the objections as what a revision must answer', () => {
    expect(report([approve('codex'), revise('llama')], { rules }).instructions).toContain(
      'to answer reviews/reset-llama.md, then',
    );
  });

  test('asks programs before people, and binds the vote of a person to this version', () => {
    const mixed = { rules: [panelOf('maintainer', 'codex')] };
    expect(report([], mixed).agent).toBe('codex');
    expect(report([approve('codex')], mixed).command).toBe(
      'corrum add-review --proposal reset --agent maintainer --digest sha256:current --vote VOTE',
    );
  });
});

test("a program is run to verify, and a person's answer is bound to the diff", () => {
  const ask = (agent, head) =>
    askToVerify(agent, proposalWith().proposal, { base: 'main', head, change: 'abc' }, config())
      .command;
  expect(ask('codex', undefined)).toBe(
    'corrum verify --base main --run --proposal reset --agent codex',
  );
  expect(ask('maintainer', 'topic')).toBe(
    'corrum verify --base main --head topic --change abc --proposal reset --agent maintainer --digest sha256:current --vote VOTE',
  );
});
