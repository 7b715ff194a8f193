import { existsSync } from 'node:fs';
import { LEDGER, withIntent } from '../support/intents.js';
import { patch } from '../support/hooks.js';
import { AUTHORS, session } from './authors.js';

const TOOLS = [
  'list_intents',
  'select_active_intent',
  'analyze_task',
  'propose_plan',
  'get_next_step',
  'run_gate',
  'add_lesson',
];

function connected(...agents) {
  const repo = withIntent(['src/cart/**'], {
    'src/index.js': '',
    'CLAUDE.md': '# Ours\n',
    'old.txt': 'Keep.\n',
  });
  repo.json('init', '--agent', ...agents);
  return repo.land();
}

describe.each(AUTHORS)('the real $name, after init --agent,', (author) => {
  describe('with an intent selected,', () => {
    let repo, sent, model;
    beforeAll(async () => {
      repo = connected(author.name);
      repo.json('intent', 'select', 'INT-1');
      ({ sent, model } = await session(
        author,
        repo,
        'Mend the cart.',
        author.write(repo.path('src/cart/total.js')),
        author.write(repo.path('src/stock.js')),
        author.replace(repo.path('src/cart/total.js'), 'mended', 'improved'),
        author.shell('rm old.txt'),
        author.shell('touch made.txt'),
        author.replace(repo.path('src/cart/total.js'), 'no such line', 'improved again'),
      ));
    });

    test("starts with the intent's context and the rules of AGENTS.md", () => {
      expect(sent[0]).toContain('Corrum holds your edits to the selected intent');
      expect(sent[0]).toContain('src/cart/**');
      expect(sent[0]).toContain("Corrum gates this repository's pull requests.");
    });

    test('is denied an edit out of scope, and its model is told why', () => {
      expect(existsSync(repo.path('src/stock.js'))).toBe(false);
      expect(sent[2]).toContain('src/stock.js is outside the scope of INT-1');
    });

    test('is allowed edits inside the scope, and those that work land in the ledger with their model', () => {
      const files = repo
        .read(LEDGER)
        .trim()
        .split('\n')
        .flatMap((line) => JSON.parse(line).files);
      const conversation = {
        contributor: { type: 'ai', model_id: expect.stringContaining(model) },
        ranges: [{ start_line: 1, end_line: 1 }],
      };
      const traced = { path: 'src/cart/total.js', conversations: [conversation] };

      expect(repo.read('src/cart/total.js')).toBe('improved\n');
      expect(files).toMatchObject([traced, traced]);
    });

    test('runs a safe command, and with nobody to ask no destructive one', () => {
      expect(['old.txt', 'made.txt'].map((file) => existsSync(repo.path(file)))).toEqual([
        true,
        true,
      ]);
      expect(sent[4]).toContain('deletes files');
    });
  });

  test('is offered the MCP tools, and is held to the intent that it selects with one', async () => {
    const repo = connected(author.name);
    const steps = [author.select, author.write(repo.path('src/stock.js'))];
    const { sent } = await session(author, repo, 'Mend the cart.', ...steps);

    for (const tool of TOOLS) expect(sent[1]).toMatch(new RegExp(`mcp_+corrum_+${tool}`));
    expect(sent[1]).toContain('<path>src/cart/**</path>');
    expect(sent[2]).toContain('src/stock.js is outside the scope of INT-1');
  });

  test("expands the command, beside the other agents' files", async () => {
    const repo = connected('claude', 'codex', 'gemini', 'cursor');
    // Without a terminal, Gemini CLI puts a hook's context first, and then sees no command.
    const settings = JSON.parse(repo.read('.gemini/settings.json'));
    delete settings.hooks.SessionStart;
    repo.write({ '.gemini/settings.json': JSON.stringify(settings) });
    const { sent } = await session(author, repo, `${author.command} Round the total.`);

    expect(sent[0]).toContain("Take the person's task through Corrum.");
    expect(sent[0]).toContain('Round the total.');
  });
});

test('the real codex is held to the scope when it sends a patch through its shell', async () => {
  const codex = AUTHORS.find(({ name }) => name === 'codex');
  const repo = connected('codex');
  repo.json('intent', 'select', 'INT-1');
  const adding = (file) =>
    codex.shell(`cd src && apply_patch <<'EOF'\n${patch(`*** Add File: ${file}`, '+new')}EOF`);
  const { sent } = await session(codex, repo, 'Mend.', adding('cart/total.js'), adding('stock.js'));

  expect(sent[2]).toContain('src/stock.js is outside the scope of INT-1');
  expect(existsSync(repo.path('src/stock.js'))).toBe(false);
  expect(JSON.parse(repo.read(LEDGER)).files).toMatchObject([{ path: 'src/cart/total.js' }]);
});
