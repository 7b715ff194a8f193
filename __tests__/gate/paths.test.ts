import { chmodSync, symlinkSync } from 'node:fs';
import { CONFIG, RECORDS, Repository } from '../support/repository.js';

const A = 'src/auth/a.ts';
const BOTH_WAYS = [[], ['--head', 'HEAD']];

function expectTriggered(repo, ...files) {
  for (const flags of BOTH_WAYS) {
    expect(repo.gate(...flags)).toMatchObject({ exit: 1, approval: { status: 'failed', files } });
  }
}

describe('a trigger pattern is set off by', () => {
  const names = ['src/auth/.env', 'src/auth/my "new" file.ts', 'src/auth/認証.ts'];

  test.each([
    ['the old path of a move', (repo) => repo.write({ [A]: null, 'docs/a.ts': 'x\n' }), [A]],
    ['a deletion', (repo) => repo.write({ [A]: null }), [A]],
    ['a mode change', (repo) => chmodSync(repo.path(A), 0o755), [A]],
    [
      'a file that becomes a link',
      (repo) => symlinkSync('b.ts', repo.write({ [A]: null }).path(A)),
      [A],
    ],
    [
      'a dot file, and names with spaces or in Japanese',
      (repo) => names.forEach((name) => repo.write({ [name]: '' })),
      names,
    ],
  ])('%s', (_, change, files) => {
    const repo = Repository.withBase({ [A]: 'x\n' });
    change(repo);
    repo.commit();
    expectTriggered(repo, ...files);
  });

  test('a submodule bump, even where .gitmodules and the settings say to ignore it', () => {
    const module = 'src/auth/lib';
    const repo = Repository.withBase();
    const pin = (digit) => {
      repo.git('update-index', '--add', '--cacheinfo', `160000,${digit.repeat(40)},${module}`);
      repo.git('commit', '-q', '--allow-empty', '-m', 'Pin');
    };
    pin('1');
    repo.git('branch', '-f', 'main');
    repo.write({
      '.gitmodules': `[submodule "lib"]\npath = ${module}\nurl = ./lib\nignore = all\n`,
    });
    repo.git('add', '.gitmodules');
    repo.git('config', 'diff.ignoreSubmodules', 'all');
    pin('2');
    repo.git('reset', '-q', '--hard');
    expectTriggered(repo, module);
  });

  test('what lies among the records without being one', () => {
    const repo = Repository.withBase({
      '.corrum-config.toml': 'triggers.file_patterns = ["docs/**"]',
    });
    const [nested, link, script] = ['a/b.md', 'link.md', 'run.sh'].map(
      (name) => `${RECORDS}/reviews/${name}`,
    );
    symlinkSync('run.sh', repo.write({ [nested]: 'x\n', [script]: 'x\n' }).path(link));
    repo.commit();
    expectTriggered(repo, nested, link, script);
  });
});

test("a change's own .gitattributes cannot hide its lines", () => {
  const repo = Repository.withBase({ '.corrum-config.toml': 'triggers.complexity_threshold = 5' });
  repo.commit({
    '.gitattributes': '*.ts binary linguist-generated\n',
    'cart.ts': 'x\n'.repeat(500),
  });
  for (const flags of BOTH_WAYS) {
    expect(repo.gate(...flags)).toMatchObject({ exit: 1, matched_rules: { complexity: 6 } });
  }
});

test('a control character in a path blocks, and is named', () => {
  const repo = Repository.withBase();
  repo.commit({ 'notes\n.txt': '' });
  expect(repo.gate()).toMatchObject({ exit: 1, scope: { files: ['notes\n.txt'] } });
});

test('a name that is not UTF-8 still triggers', () => {
  const repo = Repository.withBase({ [A]: 'x\n' });
  repo.run('sh', ['-c', `echo x > "src/auth/$(printf 'caf\\351').ts"`]);
  repo.commit();
  expect(repo.gate('--head', 'HEAD')).toMatchObject({ exit: 1, requires_corrum: true });
});

test.each([
  ['*.sql', ['root_only_pattern']],
  ['migrations/', ['root_only_pattern']],
  ['./*.sql', []],
])('the trigger %j, which misses a file only by its depth, warns %j', (pattern, codes) => {
  const repo = Repository.withBase({ [CONFIG]: `triggers.file_patterns = ["${pattern}"]` });
  const { exit, warnings } = repo.write({ 'db/migrations/a.sql': 'x\n' }).gate();
  expect([exit, warnings.map(({ code }) => code)]).toEqual([0, codes]);
});
