import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readCommands } from '../../scripts/cli-help.js';
import { PAGES, readPage } from '../support/manual.js';
import { CONFIG, PROJECT, Repository } from '../support/repository.js';

const project = new Repository(PROJECT);
const COMMANDS = await readCommands();
const SOURCE = readdirSync(project.path('src'), { recursive: true })
  .filter((file) => file.endsWith('.ts'))
  .map((file) => project.read(`src/${file}`))
  .join('\n');

/** Text that only looks like a command: the first line of what a signature covers, and a form. */
const NO_COMMANDS = ['record 1', 'COMMAND --help'];

/** What follows `corrum` in each command of a page, less quoted values and comments. */
function commandsIn({ blocks, spans }) {
  // A command may go on with flags on the next line.
  const code = [...blocks.map(({ content }) => content.replace(/\\?\n +--/g, ' --')), ...spans];
  return code
    .flatMap((text) => [...text.matchAll(/(?<![\w./:@-])corrum +((?:[a-zA-Z]|--).*)/g)])
    .map(([, rest]) => rest.replace(/'[^']*'|"[^"]*"/g, 'VALUE').split(/ [#<>|&]|[;"`]/)[0])
    .map((line) => line.trim())
    .filter((line) => !NO_COMMANDS.includes(line));
}

/** The words of a command line that the CLI does not know. */
function unknownIn(line) {
  const given = line.split(/\s+/);
  const { words, below, flags, operands } = COMMANDS.findLast((command) =>
    command.words.every((word, at) => word === given[at]),
  );
  const known = flags.flatMap(({ term }) => term.match(/--[\w-]+/));
  const strangers = (line.match(/--[\w-]+/g) ?? []).filter((flag) => !known.includes(flag));
  const choices = /choices: (.*)/.exec(operands[0]?.meaning)?.[1];
  const next = given[words.length] ?? '';
  const isStray = below.length > 0 || (choices && !choices.includes(`"${next}"`));
  return isStray && /^[a-z]/.test(next) ? [next, ...strangers] : strangers;
}

function resolves(link, from) {
  const [path, anchor] = link.split('#');
  const file = path ? join(dirname(from), path) : from;
  return existsSync(project.path(file)) && (!anchor || readPage(file).anchors.includes(anchor));
}

describe.each(PAGES)('$file', (page) => {
  test('names only commands and flags that exist', () => {
    expect(commandsIn(page).filter((line) => unknownIn(line).length > 0)).toEqual([]);
  });

  test('links only to files and headings that exist', () => {
    const local = page.links.filter((link) => !link.startsWith('https://'));
    expect(local.filter((link) => !resolves(link, page.file))).toEqual([]);
  });
});

test('a wrong command, flag or link would be noticed', () => {
  const content =
    'corrum gate --fork # --no\ngit pull && corrum gate\n  --frok\ncorrum intent pick';
  const lines = commandsIn({ blocks: [{ content }], spans: ['corrum gait', 'corrum config edit'] });
  expect(lines.map(unknownIn)).toEqual([[], ['--frok'], ['pick'], ['gait'], ['edit']]);
  const links = ['gate.md#overrides', 'gate.md#override', 'gait.md'];
  expect(links.map((link) => resolves(link, 'docs/checks.md'))).toEqual([true, false, false]);
});

const EXAMPLES = PAGES.flatMap(({ file, blocks }) =>
  blocks
    .filter(({ info }) => info === 'toml')
    .map(({ content, map: [line] }) => ({ place: `${file}:${line + 1}`, content })),
);

test.each(EXAMPLES)('the TOML at $place is a valid config', ({ content }) => {
  const repo = new Repository().write({ [CONFIG]: content, 'policy/team.toml': '' });
  repo.git('init', '-q');
  expect(repo.corrum(['config', 'validate'])).toMatchObject({ status: 0, stderr: '' });
});

test("the README's table leads to every page", () => {
  const { links } = readPage('README.md');
  const unlisted = PAGES.map(({ file }) => file).filter((file) => !links.includes(file));
  expect(unlisted).toEqual(['README.md']);
});

test('the manual is at most 3,200 lines', () => {
  const pages = PAGES.filter(({ file }) => file.startsWith('docs/'));
  expect(pages.map(({ file }) => file)).toContain('docs/guides/solo.md');
  expect(pages.reduce((sum, { lines }) => sum + lines, 0)).toBeLessThanOrEqual(3200);
});

test('every code of an error, a warning or a recommendation is explained', () => {
  const codes = [...SOURCE.matchAll(/(?:code: |\.warn\(|new CorrumError\(\s*)'([a-z_]+)'/g)];
  const explained = ['docs/errors.md', 'docs/statistics.md'].flatMap(
    (file) => readPage(file).spans,
  );
  expect(codes.length).toBeGreaterThan(50);
  expect(codes.map(([, code]) => code).filter((code) => !explained.includes(code))).toEqual([]);
});
