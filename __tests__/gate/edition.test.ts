import { CONFIG, RECORDS, Repository, scratchFolder } from '../support/repository.js';
import { approve, gate, panelOf, proposalWith, reject } from '../support/snapshot.js';

const EDITION = 'corrum.edition = 2\ntriggers.file_patterns = ["src/core/**"]\n';
const CORE = 'src/core/engine.ts';
const MIGRATION = 'db/migrations/0002_drop_users.sql';

const second = (files = {}, more = '') =>
  Repository.withBase({ [CONFIG]: EDITION + more, ...files });

describe('a plan', () => {
  const planned = (repo, ...flags) => {
    const id = repo.propose('Engine', '--scope', 'src/**', ...flags);
    repo.vote(id, 'codex', 'APPROVE');
    return id;
  };
  let edits = 0;
  const next = (repo, id) => repo.write({ [CORE]: `edit ${++edits}` }).gate('--proposal', id);

  test.each([
    ['', 'pass'],
    [EDITION, 'blocked'],
  ])('that merged with its code, under %j, gives a second change a %s', (config, verdict) => {
    const repo = Repository.withBase({ [CONFIG]: config });
    const id = planned(repo);
    expect(next(repo, id).verdict).toBe('pass');
    expect(next(repo.land(), id).verdict).toBe(verdict);
  });

  test('may merge ahead of its code, is then spent by name, and is renewed by a fresh approval', () => {
    const repo = second();
    const id = planned(repo);
    repo.land().commit({ 'README.md': 'Outside the scope' });
    expect(next(repo.land(), id).verdict).toBe('pass');
    const spender = repo.commit({}, 'Tune the engine');
    repo.land();

    const { approval, next_action: action } = next(repo, id);
    expect(approval.reason).toContain(`spent by commit ${spender.slice(0, 12)}, "Tune the engine"`);
    expect(action).toBe('create_proposal');
    expect(repo.status(id).status).toBe('implemented');
    repo.vote(id, 'gemini', 'APPROVE');
    expect(next(repo, id).verdict).toBe('blocked');
    repo.vote(id, 'codex', 'APPROVE');
    expect(next(repo, id).verdict).toBe('pass');
    expect(next(repo.land(), id).verdict).toBe('blocked');
  });

  test('that is spent still shows a trace who approved it', () => {
    const repo = second();
    const id = planned(repo);
    repo.json('decide', '--proposal', id, '--outcome', 'approved');
    repo.write({ [CORE]: 'new\n' }).land();
    expect(repo.json('trace', `${CORE}:1`).intents).toMatchObject([
      {
        status: 'implemented',
        proposal: {
          votes: [{ agent: 'codex', counts_as: 'APPROVE' }],
          decision: { outcome: 'approved' },
        },
      },
    ]);
  });

  test('is spent by a rebase merge whose code comes before its approval, a renewed one too', () => {
    const repo = second();
    const rebase = (day) => {
      repo.commit();
      const env = { GIT_COMMITTER_DATE: `2090-01-0${day}T00:00:00Z` };
      expect(repo.run('git', ['rebase', '--force-rebase', 'main'], { env }).status).toBe(0);
      repo.git('branch', '-f', 'main', 'HEAD');
    };
    repo.commit({ [CORE]: 'first' }, 'First engine');
    repo.commit({ 'README.md': 'More' });
    const id = planned(repo);
    rebase(1);
    expect(next(repo, id).approval.reason).toMatch(/spent by commit \w+, "First engine"/);
    repo.commit({}, 'Second engine');
    repo.vote(id, 'codex', 'APPROVE');
    expect(repo.gate().verdict).toBe('pass');
    rebase(2);
    expect(next(repo, id).approval.reason).toMatch(/spent by commit \w+, "Second engine"/);
  });

  test.each([
    ['codex', 'corrum review --proposal ID'],
    ['maintainer', 'corrum add-review --proposal ID --agent maintainer --vote VOTE'],
  ])('that is spent says how %s renews it', (agent, command) => {
    const repo = second({}, `roles.default_reviewers = ["${agent}"]\n[agents.maintainer]\n`);
    const id = repo.propose('Engine', '--scope', 'src/**');
    repo.vote(id, agent, 'APPROVE');
    repo.write({ [CORE]: 'first' }).land();
    expect(next(repo, id).approval.reason).toContain(`"${command.replace('ID', id)}"`);
  });

  test('is spent by a merge commit, and not by what came before its approval', () => {
    const repo = second();
    const id = repo.propose('Engine', '--scope', 'src/**');
    repo.vote(id, 'codex', 'REVISE');
    repo.land().commit({ 'src/other.ts': 'before the approval' });
    repo.land().vote(id, 'codex', 'APPROVE');
    expect(next(repo.land(), id).verdict).toBe('pass');
    repo.commit();
    repo.git('switch', '-q', 'main');
    repo.git('merge', '-q', '--no-ff', '-m', 'Merge the engine', 'feature');
    repo.git('switch', '-q', '-c', 'later');
    expect(next(repo, id).approval.reason).toContain('"Merge the engine"');
  });

  test('that is spent needs its whole panel again, and no completion brings it back', () => {
    const repo = second({}, panelOf('codex', 'gemini'));
    const id = planned(repo);
    repo.vote(id, 'gemini', 'APPROVE');
    repo
      .write({ [CORE]: 'first' })
      .land()
      .vote(id, 'codex', 'APPROVE');
    expect(next(repo, id).approval.command).toContain('--agent gemini');
    repo
      .write({ [`${RECORDS}/reviews/${id}-codex.2.md`]: null })
      .json('complete', '--proposal', id);
    expect(next(repo, id).verdict).toBe('blocked');
  });

  test('in several parts lasts until it is completed', () => {
    const repo = second();
    const id = planned(repo, '--multi-part');
    repo.write({ [CORE]: 'first' }).land();
    expect(next(repo, id).verdict).toBe('pass');
    repo.json('complete', '--proposal', id);
    expect(next(repo.land(), id).verdict).toBe('blocked');
  });

  test('whose history a shallow clone lacks is refused, with the cure', () => {
    const repo = second();
    const id = planned(repo);
    repo
      .write({ [CORE]: 'first' })
      .land()
      .commit({ 'README.md': 'later' });
    const clone = new Repository(scratchFolder());
    clone.git('clone', '-q', '--depth=1', '--branch=main', `file://${repo.land().root}`, '.');
    expect(next(clone, id)).toMatchObject({ exit: 2, error: { code: 'shallow_history' } });
    clone.git('fetch', '-q', '--unshallow');
    expect(next(clone, id).approval.reason).toContain('spent by commit');
  });

  test.each([
    [2, 'Tune it\n\nWhy.\n\nCorrum: ID\nSigned-off-by: Test', 'pass'],
    [2, 'Corrum: ID', 'blocked'],
    [1, 'Tune it\n\nCorrum: ID', 'blocked'],
  ])('in edition %i, after the message %j, gives a %s', (edition, message, verdict) => {
    const repo = Repository.withBase({ [CONFIG]: EDITION.replace('2', edition) });
    const id = planned(repo);
    repo.land().commit({ [CORE]: 'new' }, message.replace('ID', id));
    expect(repo.gate('--head', 'HEAD').verdict).toBe(verdict);
  });
});

describe('policy', () => {
  const GATE = '.github/workflows/merge-gate.yml';
  const files = {
    [GATE]: 'jobs:\n  gate:\n    uses: org/corrum-action/.github/workflows/gate.yml@v1\n',
    '.github/workflows/docs.yml': '# Corrum does not run here.\nname: Docs\n',
    '.claude/settings.json': '{}',
  };
  const noSignals = 'triggers.signals = []';

  test.each([
    [GATE, null, true],
    ['.github/workflows/docs.yml', 'name: Manual\n', false],
    ['.github/workflows/docs.yml', 'jobs:\n  result:\n    name: corrum / result\n', true],
    ['.claude/settings.json', '{"disableAllHooks": true}', true],
    ['docs/CODEOWNERS', '* @someone', true],
  ])('%s becoming %j is policy: %s', (file, content, isPolicy) => {
    const policyOf = (repo) => repo.write({ [file]: content }).gate().matched_rules.policy_files;
    expect(policyOf(second(files, noSignals))).toEqual(isPolicy ? [file] : []);
    expect(policyOf(Repository.withBase(files))).toEqual([]);
  });

  test('is covered only by its name, which the printed command gives among many files', () => {
    const repo = second(files, noSignals).write({ [GATE]: null });
    for (let at = 0; at < 20; at++) repo.write({ [`src/${at}/a.ts`]: 'new' });
    expect(repo.gate().approval.command).toContain(` ${GATE}`);
    repo.approved('Everything', '**', '.github/**');
    expect(repo.gate().scope).toMatchObject({ status: 'failed', files: [GATE] });
    repo.approved('The gate', `./${GATE}`);
    expect(repo.gate().verdict).toBe('pass');
  });
});

test("a fork's unsigned approval blocks, until the printed step takes it out", () => {
  const repo = second().write({ 'README.md': '# The shop\n' });
  const id = repo.approved('Anything', '**');
  const { records } = repo.gate('--fork');
  expect(records).toMatchObject({ status: 'failed', files: [`${RECORDS}/reviews/${id}-codex.md`] });
  expect(repo.corrum(records.command.split(' ').slice(1)).status).toBe(0);
  expect(repo.gate('--fork').verdict).toBe('pass');
});

test.each([
  [1, 'maintainer', 'approved'],
  [2, 'maintainer', 'escalated'],
  [2, 'llama', 'approved'],
])("in edition %i, a model's ruling against %s leaves a plan %s", (edition, objector, status) => {
  const proposals = [proposalWith([approve('codex'), reject(objector), approve('gemini')])];
  const rules = [`corrum.edition = ${edition}`, panelOf('codex', objector)];
  expect(gate([CORE], { rules, proposals }).proposals[0].status).toBe(status);
});

describe('what calls for review', () => {
  test("is not a title's word, unless the config lists it or `analyze` knows no files", () => {
    const repo = second().write({ 'src/cart.ts': 'export const total = 1;\n' });
    const task = ['--task', 'Bump the auth library'];
    expect(repo.gate(...task).requires_corrum).toBe(false);
    expect(repo.json('analyze', ...task).requires_corrum).toBe(true);
    expect(repo.json('analyze', ...task, '--files', 'src/cart.ts').requires_corrum).toBe(false);
    const listing = second({}, 'triggers.keywords = ["auth"]').write({ 'src/cart.ts': 'new' });
    expect(listing.gate(...task).requires_corrum).toBe(true);
  });

  test('is a signal: in the gate, `analyze`, a replay and the hook, and .intentignore does not excuse it', () => {
    const repo = second({ '.intentignore': 'db/\n' });
    const match = expect.objectContaining({ signal: 'migration', file: MIGRATION });
    expect(
      repo.json('analyze', '--task', 'Tidy', '--files', MIGRATION).matched_rules.signals,
    ).toContainEqual(match);
    const call = {
      hook_event_name: 'PreToolUse',
      cwd: repo.root,
      tool_name: 'Write',
      tool_input: { file_path: repo.path(MIGRATION), content: '' },
    };
    expect(repo.corrum(['hook', 'claude'], { input: JSON.stringify(call) }).stdout).toContain(
      '"deny"',
    );
    repo.commit({ [MIGRATION]: 'ALTER TABLE users ADD age int;\n' });
    expect(repo.gate().matched_rules.signals).toContainEqual(match);
    expect(repo.corrum(['gate', '--text']).stdout).toContain(`migration  ${MIGRATION}`);
    expect(repo.json('analyze', '--history', '1').totals).toContainEqual({
      trigger: 'signal',
      value: 'migration',
      commits: 1,
      alone: 1,
    });
    repo.approved('Engine', CORE);
    expect(repo.gate().scope.files).toEqual([MIGRATION]);
  });

  test("is a rule's signal, in edition 1 too, and its approval is bound to the files that match", () => {
    const rule =
      'triggers.file_patterns = []\napprovals.data = { when = { signals = ["migration"] }, any = [{ from = ["@dba"] }] }';
    const repo = Repository.withBase({ [CONFIG]: rule });
    const seen = repo.commit({
      [MIGRATION]: 'SELECT 1;\n',
      'db/migrations/0003_more.sql': 'SELECT 2;\n',
    });
    const exit = () => repo.gate('--review', `dba:approved:${seen}`).exit;
    expect(repo.gate()).toMatchObject({ exit: 1, approval: { status: 'skipped' } });
    repo.commit({ 'src/cart.ts': 'new' });
    expect(exit()).toBe(0);
    repo.commit({ [MIGRATION]: null });
    expect(exit()).toBe(1);
  });
});
