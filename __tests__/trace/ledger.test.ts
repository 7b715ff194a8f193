import { createHash } from 'node:crypto';
import { Agent } from '../support/hooks.js';
import { LEDGER, withIntent } from '../support/intents.js';
import { Repository } from '../support/repository.js';
import { answers, CART, commitOn, text, TOTAL, written } from '../support/tracing.js';

const ONE = 'INT-1 by ledger';
const ALL = TOTAL.map(() => ONE);

test('a line is traced to its proposal, votes, decision, model and commit, from any folder', () => {
  const repo = Repository.withBase();
  const id = repo.approved('cart total', 'src/cart/**');
  repo.json('decide', '--proposal', id, '--outcome', 'approved');
  repo.json('intent', 'select', id);
  new Agent(repo).writes(CART, TOTAL.join('\n'), { model: 'model-a' });
  const commit = repo.commit({}, 'Add the total');

  expect(repo.json('trace', `${CART}:2`)).toMatchObject({
    file: CART,
    spans: [
      {
        start_line: 2,
        end_line: 2,
        links: [{ id, source: 'ledger', certain: true }],
        unknown: null,
        edit: { model: 'model-a' },
        commit: { id: commit },
      },
    ],
    intents: [
      {
        id,
        status: 'approved',
        proposal: {
          votes: [{ agent: 'codex', counts_as: 'APPROVE' }],
          decision: { outcome: 'approved' },
        },
      },
    ],
  });
  expect(repo.corrum(['trace', 'total.ts:2:7'], { cwd: 'src/cart' }).stdout).toMatch(
    /^src\/cart\/total.ts:2\n.*by the ledger.*\n.*model-a\n.*Add the total[^]*Decision +approved[^]*✓ +codex/,
  );
});

describe.each([
  ['committed', true],
  ['uncommitted', false],
])('lines that were %s', (_, isCommitted) => {
  const edited = TOTAL.with(2, '  const shipping = 0;');
  test.each([
    [
      'a move and new indentation',
      {
        [CART]: text(
          'let a;',
          TOTAL.map((line) => `\t${line}`),
        ),
      },
      CART,
      ['', ...ALL],
    ],
    ['an edit of a neighbour', { [CART]: text(edited) }, CART, ALL.with(2, '')],
    ['a rename', { [CART]: null, 'src/süm "1".ts': text(TOTAL) }, 'src/süm "1".ts', ALL],
    [
      'a move to another file',
      { [CART]: 'let a;\n', 'README.md': text('# Shop', TOTAL) },
      'README.md',
      ['', ...ALL],
    ],
    ['CRLF', { [CART]: `${TOTAL.join('\r\n')}\r\n` }, CART, ALL],
  ])('are recognised after %s', (_, files, path, expected) => {
    const { repo } = written();
    if (isCommitted) repo.commit();
    repo.write(files);
    expect(answers(repo, path)).toEqual(expected);
  });
});

test('a later edit under another intent takes only its own line', () => {
  const { repo, agent } = written();
  const changed = '  const shipping = ratesFor(items).cheapest;';
  repo.json('intent', 'select', 'INT-2');
  repo.write({ [CART]: text(TOTAL.with(2, changed)) });
  agent.send('after', {
    tool_name: 'Edit',
    tool_input: { file_path: CART, old_string: TOTAL[2], new_string: changed },
  });
  expect(answers(repo, CART)).toEqual(ALL.with(2, 'INT-2 by ledger'));
});

test('an agent that writes out a whole file does not become the author of its old lines', () => {
  const repo = withIntent();
  commitOn(repo, '2020-01-01', { [CART]: text(TOTAL) });
  repo.json('intent', 'select', 'INT-1');
  new Agent(repo).writes(CART, [...TOTAL, 'let a;'].join('\n'));
  expect(answers(repo, CART)).toEqual([...TOTAL.map(() => ''), ONE]);
});

test("a copy is not the agent's, and where it cannot be told from the original neither is", () => {
  const { repo } = written();
  repo.write({ [CART]: text(TOTAL, TOTAL), 'src/copy.ts': text(TOTAL) });
  expect(answers(repo, CART)).toEqual([...ALL, ...TOTAL.map(() => '')]);
  expect(answers(repo, 'src/copy.ts:2')).toEqual(['']);
  repo.write({ [CART]: text('let a;', TOTAL, TOTAL) });
  expect(answers(repo, `${CART}:3`)).toEqual(['']);
});

test("another tool's ledger is read after the lines changed, and its broken lines are named", () => {
  const record = (intent_id, content_hash) =>
    JSON.stringify({
      intent_id,
      files: [
        {
          relative_path: 'src\\cart\\total.ts',
          conversations: [
            {
              contributor: { model_identifier: 'model-b' },
              ranges: [{ start_line: 1, end_line: 5, content_hash }],
            },
          ],
        },
      ],
    });
  const hash = createHash('sha256').update(text(TOTAL)).digest('hex');
  const ledger = text('{"files": [', record('INT-1', hash), '<<<<<<< HEAD', record('INT-9', 'x'));
  const repo = withIntent(['src/**'], { [CART]: text(TOTAL), [LEDGER]: ledger });
  repo.commit({ [CART]: text('let a;', TOTAL.with(2, 'let b;')) });

  expect(answers(repo, CART)).toEqual(['', ...ALL.with(2, '')]);
  const { stdout } = repo.corrum(['trace', CART]);
  expect(stdout).toContain('model-b');
  expect(stdout).toContain(`${LEDGER}:1: 2 lines could not be read (1 and 3).`);
  expect(stdout).toContain('edits of this file under INT-1 and INT-9');
  expect(repo.read(LEDGER)).toBe(ledger);
});

test('a ledger reads the same as a list, indented, with commas, in UTF-16 or with numbers in quotes', () => {
  const { repo } = written();
  const line = repo.read(LEDGER).trim();
  const record = JSON.parse(line);
  for (const ledger of [
    JSON.stringify([record], null, 2),
    text(JSON.stringify(record, null, 2), line),
    text(`${line},`),
    Buffer.from(`\ufeff${line}\r\n`, 'utf16le'),
    line.replace(/(_line":)(\d+)/g, '$1"$2"'),
  ]) {
    expect(repo.write({ [LEDGER]: ledger }).json('trace', CART)).toMatchObject({
      spans: [{ end_line: 5, links: [{ id: 'INT-1' }] }],
      warnings: [],
    });
  }
});

test.each([
  [['gone.ts:1'], 'There is no file "gone.ts"'],
  [['README.md:2'], 'There is no line 2 in "README.md", which has 1 line.'],
  [['README.md:0'], 'There is no line 0'],
  [['../other.ts'], 'is outside the repository'],
  [['.orchestration'], 'is not a text file'],
  [[], 'Give either FILE[:LINE] or --map'],
])('trace %j is refused with its cause', (words, cause) => {
  expect(withIntent().corrum(['trace', ...words])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(cause),
  });
});
