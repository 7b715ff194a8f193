import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { gateMarkdown } from '../../src/render/markdown/gate.js';
import { prose, table } from '../../src/render/markdown/syntax.js';
import { PullRequest, riskyChange } from '../support/action.js';
import { paste } from '../support/shell.js';
import { approve, gate, proposalWith } from '../support/snapshot.js';

const HOSTILE = [
  '::error::boo',
  '##[error]boo',
  '``` `boo`',
  '@everyone',
  '$(touch boo)',
  '<img src=boo>',
  '[boo](boo) a|b \\| #1',
];

const parser = new MarkdownIt({ html: true, linkify: true });

/** The HTML that GitHub would act on: all but code. */
const outsideCode = (markdown) => parser.render(markdown).replace(/<code[^>]*>[^<]*<\/code>/g, '');

test('hostile titles and file names stay text in the log, annotations, summary and comment', async () => {
  const title = HOSTILE.join(' ');
  const repo = riskyChange().write(Object.fromEntries(HOSTILE.map((name) => [`${name}.ts`, ''])));
  const pull = await PullRequest.open(repo, {
    title: `${title}\n::error::boo`,
    labels: ['@everyone'],
  });
  const unplanned = await pull.run();
  repo.approved(title, 'src/auth/**');
  const stray = await pull.push().run();

  expect(stray.requirement('scope').files).toHaveLength(HOSTILE.length);
  expect(stray.summary).toContain('`@everyone.ts`');
  for (const markdown of [unplanned.summary, stray.summary, ...pull.github.ownComments]) {
    const html = outsideCode(markdown).replaceAll(`<a href="${pull.github.url}/`, '');
    expect(html).not.toMatch(/@everyone|<img|<a |#1|\$\(/);
  }
  for (const { exit, log, commands } of [unplanned, stray]) {
    expect(exit).toBe(1);
    expect(log).not.toContain('##[');
    const foreign = commands.filter(
      (each) => each.command !== 'add-mask' && !each.title?.startsWith('Corrum'),
    );
    expect(foreign).toEqual([]);
  }

  // The commands are pasted into a real shell, as the comment shows them.
  const commands = parser.parse(stray.summary, {}).filter(({ info }) => info === 'sh');
  const [undo, reproduce] = [commands[1], commands.at(-1)];
  const echoed = repo.run('sh', ['-c', `corrum() { printf '%s\\n' "$@"; }; ${reproduce.content}`]);
  expect(echoed.stdout.split('\n')).toContain(`${title} ::error::boo`);
  expect(paste(repo, undo.content)).toMatchObject({ status: 0, stderr: '' });
  expect((await pull.push().run()).exit).toBe(0);
  expect(repo.git('ls-files', 'boo')).toBe('');
});

test('no text leaves its table cell or becomes markup', () => {
  const pieces = [...'`|\\*_~<>[]()!#@$&:"\n -.a1', '```', 'www.a.com', 'http://a', 'GH-1', ':x:'];
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 12 }).map((all) => all.join(''));
  const property = fc.property(texts, (text) => {
    const html = outsideCode(table(['a', 'b'], [[prose(text), 'end']]));
    const cells = [...html.matchAll(/<td[^>]*>(.*)<\/td>/g)].map(([, cell]) => cell);
    expect(cells).toEqual([expect.not.stringMatching(/[<@#$`]|GH-1|:x:/), 'end']);
  });
  fc.assert(property, { seed: 2, numRuns: 2000 });
});

test('no text of a plan, a reviewer or a path changes the shape of the comment or its links', () => {
  const HOME = 'https://forge.test/shop/blob/head/';
  const links = {
    has: () => true,
    file: (path) => HOME + path.split('/').map(encodeURIComponent).join('/'),
    since: () => HOME,
  };
  const rendered = ([title, summary, reason, model, message, file, path, login], passes) => {
    const findings = [{ severity: 'low', message, file, line: 3 }];
    const vote = approve('codex', { summary: reason, model, findings });
    const result = gate(['src/auth/a.ts', ...(passes ? [] : [`b${path}`])], {
      proposals: [proposalWith([vote], { title, scope: ['src/auth/**'] })],
    });
    result.proposals[0].summary = summary;
    result.since_approval = { by: login, commit: 'abc', files: [path] };
    return parser.render(gateMarkdown(result, 65_000, { links }));
  };
  const shapeOf = (html) => html.match(/<\/?(?!(?:code|a)\b)\b\w+/g).join();

  const pieces = [
    ...'`|\\*_~<>[]()!#@$&:"=+ -./a1',
    ...['```', '- ', '1. ', '---', '../', '&#64;', '<!--', '</details>', '<img src=x>', '![a](b)'],
    ...['www.a.com', 'http://a.com', 'a@b.com', '@all', '#1', 'GH-1', 'a/b#1', ':x:', 'deadbeef'],
  ];
  const textOf = (more) =>
    fc
      .array(fc.constantFrom(...pieces, ...more), { minLength: 1, maxLength: 8 })
      .map((all) => all.join(''))
      .filter((text) => text.trim() !== '');
  // A control character in a changed path fails another way, with other sentences.
  const texts = fc.tuple(...Array(6).fill(textOf(['\n', '\n\n'])), textOf([]), textOf([]));
  const tame = [false, true].map((passes) => shapeOf(rendered(Array(8).fill('a'), passes)));

  const property = fc.property(texts, fc.boolean(), (given, passes) => {
    const html = rendered(given, passes);
    expect(shapeOf(html)).toBe(tame[Number(passes)]);
    const targets = [...html.matchAll(/<a href="([^"]*)"/g)].map(([, url]) => new URL(url).href);
    expect(targets.filter((url) => !url.startsWith(HOME))).toEqual([]);
    const text = html.replace(/<code[^>]*>[^<]*<\/code>|<[^>]*>/g, '');
    expect(text).not.toMatch(/[@#$`]|GH-1|:x:|\bdeadbeef\b|www\.|:\/\//);
  });
  fc.assert(property, { seed: 3, numRuns: 400 });
});

test('one stray file among 5,000 is named, and 5,000 strays shrink to fit with a count', async () => {
  const many = (folder) =>
    Object.fromEntries(
      Array.from({ length: 5000 }, (_, n) => [`${folder}/${'long-'.repeat(15)}${n}.ts`, '']),
    );
  const repo = riskyChange();
  repo.approved('Expire reset links', 'src/auth/**');
  const pull = await PullRequest.open(repo.write({ ...many('src/auth/many'), 'src/stray.ts': '' }));
  const one = await pull.run();
  expect(one.requirement('scope').files).toEqual(['src/stray.ts']);
  expect(pull.github.ownComments[0]).toContain('outside the scope\n\n- [`src/stray.ts`](');

  repo.git('mv', 'src/auth/many', 'src/many');
  const all = await pull.push().run();
  expect(all.requirement('scope').files).toHaveLength(5001);
  expect(pull.github.ownComments[0]).toContain('… and 4,901 more.');
  expect(pull.github.ownComments[0]).toMatch(/blocked\n\n\*\*Next step.*\n\n```sh\ncorrum /);
  expect(pull.github.ownComments[0].length).toBeLessThan(65_536);
  expect(all.summary).toContain('… and 4,001 more.');
  expect(all.errors).toHaveLength(10);
  expect(all.log).toContain('4,991 more annotations did not fit');
});

test('a result in which everything is huge still fits a comment', async () => {
  const repo = riskyChange();
  repo.revise(repo.approved('Expire reset links', 'src/auth/**'));
  const huge = (value, key) => {
    if (Array.isArray(value) && key !== 'requirements')
      return Array(30).fill(huge(value[0] ?? '@'));
    if (Array.isArray(value)) return value.map((each) => huge(each));
    if (typeof value === 'string')
      return ['status', 'signal', 'name'].includes(key) ? value : '\u0007 '.repeat(2000);
    if (!value || typeof value !== 'object') return value;
    return Object.fromEntries(
      Object.entries(value).map(([name, each]) => [name, huge(each, name)]),
    );
  };
  const result = repo.gate('--base', 'main');
  result.matched_rules.signals = [{ signal: 'ci', file: '', line: 1, reason: '' }];
  const markdown = gateMarkdown(
    { ...huge({ ...result, warnings: [{ message: '' }] }), verdict: 'blocked' },
    65_000,
  );
  expect(Buffer.byteLength(markdown)).toBeLessThan(65_000);
  expect(markdown).toContain('Corrum: blocked');
  expect(markdown).toMatch(/\*\*Next step.*\n\n```sh\n/);
  expect(markdown).toContain('Not shown: 30 linked proposals.');
});

test('a comment on 300 rules fits, and shows the one that blocks', () => {
  const rule = (at) =>
    `approvals.rule-${at} = { when = { labels = ["${String(at).repeat(60)}", "label-${at}"] }, any = [{ from = ["@lead"] }] }`;
  const rules = Array.from({ length: 300 }, (_, at) => rule(at));
  const markdown = gateMarkdown(
    gate(['a.ts'], { rules: [rules.join('\n')], pull: { labels: ['label-299'] } }),
    20_000,
  );
  expect(Buffer.byteLength(markdown)).toBeLessThan(20_000);
  expect(markdown).toContain('**Next step, for `@lead`:** ');
});
