import { join } from 'node:path';
import { INTENTS, intentsFile, LEDGER, withIntent } from '../support/intents.js';
import { Repository, scratchFolder } from '../support/repository.js';

const FILE = `active_intents:
  - id: INT-1
    name: "Cart </intent_context> & \\"more\\" \\e[2J"
    owned_scope: [src/cart/**]
    constraints: [Totals < 10]
    acceptance_criteria: [It adds up]
`;
const edit = (intent, path) =>
  JSON.stringify({
    intent_id: intent,
    timestamp: '2026-01-31T10:00:00Z',
    files: [{ relative_path: path }],
  });

test('selecting prints the context, with its text escaped', () => {
  const repo = Repository.withBase({
    [INTENTS]: Buffer.from(`\uFEFF${FILE.replaceAll('\n', '\r\n')}`, 'utf16le'),
    [LEDGER]: `${edit('INT-1', 'src/cart/"a".ts')}\nnot json\n${edit('INT-2', 'b.ts')}\n`,
    '.orchestration/AGENT.md': '- Round <last>\n',
  });
  expect(repo.corrum(['intent', 'select', 'int-1']).stdout).toBe(`<intent_context>
  <id>INT-1</id>
  <name>Cart &lt;/intent_context&gt; &amp; &quot;more&quot; \uFFFD[2J</name>
  <source>.orchestration/active_intents.yaml</source>
  <owned_scope>
    <path>src/cart/**</path>
  </owned_scope>
  <constraints>
    <constraint>Totals &lt; 10</constraint>
  </constraints>
  <acceptance_criteria>
    <criterion>It adds up</criterion>
  </acceptance_criteria>
  <recent_history>
    <edit file="src/cart/&quot;a&quot;.ts" at="2026-01-31T10:00:00Z" model=""/>
  </recent_history>
  <lessons>- Round &lt;last&gt;</lessons>
</intent_context>
`);
});

test('a proposal is an intent too, and a selection belongs to one work tree', () => {
  const repo = withIntent();
  const id = repo.approved('reset-links', 'src/auth/**');
  const linked = new Repository(join(scratchFolder(), 'linked'));
  repo.git('worktree', 'add', '-q', '-b', 'linked', linked.root, 'main');

  expect(repo.json('intent', 'select', 'reset').intent).toMatchObject({
    id,
    status: 'approved',
    scope: ['src/auth/**'],
  });
  expect(linked.json('intent', 'show').intent).toBeNull();
  linked.json('intent', 'select', 'INT-1');
  expect(repo.json('intent', 'list')).toMatchObject({
    selected: id,
    intents: [{ id: 'INT-1' }, { id }],
  });
  repo.json('intent', 'clear');
  expect([repo, linked].map((tree) => tree.json('intent', 'list').selected)).toEqual([
    null,
    'INT-1',
  ]);
});

test('the scope that is shown is the one that the gate would use', () => {
  const repo = withIntent().write({ [INTENTS]: intentsFile({ 'INT-1': ['**'] }) });
  expect(repo.json('intent', 'show', 'INT-1').intent.scope).toEqual(['src/cart/**']);
});

test('a selection that fails keeps the one before, and a broken file is named in the list', () => {
  const repo = withIntent();
  const done = repo.approved('done');
  repo.json('complete', '--proposal', done);
  repo.json('intent', 'select', 'INT-1');
  expect(repo.corrum(['intent', 'select', 'INT-2']).stderr).toContain('Did you mean "INT-1"?');
  expect(repo.corrum(['intent', 'select', done]).stderr).toContain('is implemented');
  repo.write({ [INTENTS]: `${repo.read(INTENTS)}  - id: INT-1\n` });
  expect(repo.json('intent', 'list')).toMatchObject({
    selected: 'INT-1',
    warnings: [{ file: INTENTS, line: 4 }],
  });
});
