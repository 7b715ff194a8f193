import { cpSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CONFIG, PLAN, PROJECT, Repository } from '../support/repository.js';

const manifest = JSON.parse(readFileSync(join(PROJECT, 'package.json'), 'utf8'));

/** A project that has installed the published files, and nothing else. */
function consumer(files = {}) {
  const repo = Repository.withBase({ '.gitignore': 'node_modules/\n*.mjs\n', ...files });
  for (const path of ['package.json', ...manifest.files]) {
    cpSync(join(PROJECT, path), repo.path(`node_modules/corrum/${path}`), { recursive: true });
  }
  return repo;
}

/** Runs a module in the project, and gives what it prints. */
function execute(repo, source) {
  const { status, stdout, stderr } = repo
    .write({ 'main.mjs': source })
    .run(process.execPath, ['main.mjs']);
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  return stdout;
}

/** What the body of an async function returns. */
const evaluate = (repo, body) =>
  JSON.parse(
    execute(
      repo,
      `import { Corrum } from 'corrum';\nconsole.log(JSON.stringify(await (async () => {${body}})()));`,
    ),
  );

const [, EXAMPLE] = /```js\n(.*?)```/s.exec(readFileSync(join(PROJECT, 'docs/library.md'), 'utf8'));

test('the package exports the class and nothing else', () => {
  expect(evaluate(consumer(), `return Object.keys(await import('corrum'))`)).toEqual(['Corrum']);
});

test.each(['action', 'cli', 'library'])('the bundler copied no stray folder into %s', (entry) => {
  const entries = readdirSync(join(PROJECT, 'dist', entry), { withFileTypes: true });
  expect(entries.filter((found) => found.isDirectory()).map(({ name }) => name)).toEqual([]);
});

test("the manual's example takes a task to an approved plan", () => {
  expect(execute(consumer(), EXAMPLE)).toMatch(
    /^corrum review .*photo-upload-rate-limit.*\napproved\n$/s,
  );
});

test('a change goes from blocked to completed, and the answers are those of the commands', () => {
  const repo = consumer().write({ 'src/auth/reset.js': 'export {};\n' });
  const seen = evaluate(
    repo,
    `const corrum = new Corrum({ cwd: 'src/auth' });
    const before = (await corrum.gate({ base: 'main' })).verdict;
    const { id } = await corrum.propose({ title: 'Reset', content: ${JSON.stringify(PLAN)}, scope: ['src/**'] });
    await corrum.decide({ proposalId: id, outcome: 'approved' });
    const after = (await corrum.gate({ base: 'main' })).verdict;
    const asked = (await corrum.verify(id)).verified;
    const { verified } = await corrum.verify({ proposalId: id, agent: 'codex', vote: 'APPROVE' });
    const { status } = await corrum.complete(id);
    await corrum.init({ vendors: ['claude', 'codex', 'gemini'] });
    return {
      steps: [before, after, asked, verified, status],
      answers: [await corrum.status(), await corrum.list(), await corrum.stats()],
    };`,
  );
  expect(seen.steps).toEqual(['blocked', 'pass', false, true, 'implemented']);
  expect(seen.answers).toEqual(['status', 'list', 'stats'].map((name) => repo.json(name)));
  expect(repo.read('.github/workflows/corrum.yml')).toContain('pull_request');
  expect(repo.read('.github/workflows/corrum-approvals.yml')).toContain('workflow_run');
});

test('review() asks the reviewer, and gives what the command prints', () => {
  const answer = JSON.stringify({ vote: 'APPROVE', summary: 'Fine.' });
  const repo = consumer({ [CONFIG]: `agents.codex.command = ['echo', '${answer}']\n` });
  repo.write({ 'src/auth/reset.js': 'export {};\n' }).propose('Reset', '--scope', 'src/**');
  const [first, second] = evaluate(
    repo,
    `return [await new Corrum().review(), await new Corrum().review()];`,
  );
  expect(first).toMatchObject({ verdict: 'pass', asked: [{ agent: 'codex', vote: 'APPROVE' }] });
  expect(second).toEqual({ ...repo.json('review'), asked: [] });
});

test('an inline config lies above the file, and configPath names another file', () => {
  const keywords = (word) => `[triggers]\nkeywords = ["${word}"]\n`;
  const matched = evaluate(
    consumer({ [CONFIG]: keywords('oak'), 'other.toml': keywords('elm') }),
    `const options = [{}, { configPath: 'other.toml' }, { config: { triggers: { keywords: ['ash'] } } }];
    const answers = await Promise.all(options.map((o) => new Corrum(o).analyze({ task: 'oak elm ash' })));
    return answers.map((answer) => answer.matched_rules.keywords);`,
  );
  expect(matched).toEqual([['oak'], ['elm'], ['ash']]);
});

test('a wrong argument gets a coded error that names it, and writes nothing', () => {
  const cases = [
    ['new Corrum(null)', 'usage', 'must be an object, but it is null'],
    ['new Corrum({ confg: {} })', 'usage', 'Did you mean "config"?'],
    ['new Corrum().init({ edition: 3 })', 'usage', 'The edition must be 1 or 2'],
    ['new Corrum({ cwd: "nowhere" }).init()', 'not_found', 'Check the option "cwd"'],
    ['new Corrum({ config: { rules: { trust: 1 } } }).status()', 'invalid_config', 'trust'],
    ['corrum.analyze()', 'usage', 'but it is missing'],
    ['corrum.analyze({ task: "a", files: "b" })', 'usage', 'an array of strings'],
    ['corrum.propose({ title: "a", scope: new Array(1) })', 'usage', 'item 0'],
    ['corrum.propose({ title: "a", content: Buffer.from("b") })', 'usage', 'Uint8Array'],
    ['corrum.next({ id: "a" })', 'usage', "a proposal's id"],
    ['corrum.status(null)', 'usage', "a proposal's id"],
    ['corrum.complete("none")', 'not_found', 'no proposal "none"'],
    ['corrum.addReview({ proposalId: "a", agent: "codex" })', 'usage', '"vote" of addReview()'],
    ['corrum.list({ since: new Date() })', 'usage', 'must be a string'],
    ['corrum.gate({ fork: "false" })', 'usage', 'true or false'],
    ['corrum.gate({ base: "a\\0" })', 'usage', 'NUL'],
  ];
  const repo = consumer();
  const calls = cases.map(([call]) => `async () => ${call}`).join(', ');
  const errors = evaluate(
    repo,
    `const corrum = new Corrum();
    return Promise.all([${calls}].map((call) => call().catch((e) => [e.name, e.code, e.message])));`,
  );
  expect(errors).toEqual(
    cases.map(([, code, words]) => ['CorrumError', code, expect.stringContaining(words)]),
  );
  expect(readdirSync(repo.root)).not.toContain('docs');
});

test('a strict consumer type-checks with no other package, and a wrong one does not', () => {
  const compilerOptions = {
    strict: true,
    module: 'nodenext',
    lib: ['es2022'],
    types: [],
    noEmit: true,
  };
  const repo = consumer().write({
    'tsconfig.json': JSON.stringify({ compilerOptions, files: ['right.mts', 'wrong.mts'] }),
    'right.mts': `declare const console: { log(text: string | null): void };\n${EXAMPLE}`,
    'wrong.mts': [
      `import { Corrum } from 'corrum';`,
      `await new Corrum().analyze({ task: 1 });`,
      `(await new Corrum().gate()).verdict === 'passed';`,
    ].join('\n'),
  });
  const { stdout } = repo.run(process.execPath, [join(PROJECT, 'node_modules/typescript/bin/tsc')]);
  expect(stdout.match(/^\S+?\(\d+/gm)).toEqual(['wrong.mts(2', 'wrong.mts(3']);
});
