import { complexityOf } from '../../src/core/complexity.js';
import { evaluateTriggers } from '../../src/core/triggers.js';
import { changed, CONFIG, config } from '../support/snapshot.js';

const triggered = (subject, ...rules) =>
  evaluateTriggers(
    {
      task: '',
      files: changed(['src/cart.ts']),
      policyFiles: [CONFIG, 'team/rules.toml'],
      ...subject,
    },
    config(...rules),
  );
const touching = (...paths) => ({ files: changed(paths) });

describe('paths', () => {
  test.each([
    ['src/auth/login.ts', '**/auth/**'],
    ['SRC/Auth/login.ts', '**/auth/**'],
    ['docs/auth/README.md', '**/auth/**'],
    ['seed.SQL', '**/*.sql'],
  ])('%s matches %s, whatever the task says', (path, pattern) => {
    expect(triggered({ task: 'Fix a typo', ...touching(path) })).toMatchObject({
      required: true,
      matched: { file_patterns: [pattern] },
      paths: [path],
    });
  });

  test.each([CONFIG, 'team/rules.toml', 'team'])('%s is policy', (path) => {
    expect(triggered(touching(path))).toMatchObject({
      required: true,
      matched: { policy_files: [path] },
    });
  });

  test.each(['src/author/page.ts', 'team/notes.txt', 'tea'])('%s triggers nothing', (path) => {
    expect(triggered(touching(path))).toMatchObject({
      required: false,
      reason: 'No trigger matches.',
    });
  });

  test('naming a proposal calls for review, unless only records change', () => {
    expect(triggered({ named: ['reset'] })).toMatchObject({
      required: true,
      matched: { proposals: ['reset'] },
    });
    expect(triggered({ named: ['reset'], task: 'Add auth', files: [] }).required).toBe(false);
  });
});

describe('keywords', () => {
  test.each([
    ['Add rate limiting', ['rate limit']],
    ['Rate-limited uploads', ['rate limit']],
    ['fix(AUTH): expire Tokens', ['auth', 'token']],
    ['Dropped a column', ['drop']],
    ['Account deletion', ['delete']],
    ['Throttling', ['throttle']],
    ['ログインのpasswordを変更', ['password']],
    ['ａｕｔｈ and pass\u200bword', ['auth', 'password']],
    ['Show the author', []],
    ['A rapid dropdown', []],
    ['Rate the limit', []],
  ])('"%s" holds %j', (task, keywords) => {
    expect(triggered({ task })).toMatchObject({
      required: keywords.length > 0,
      matched: { keywords },
    });
  });

  test.each([
    ['policy', 'Policies'],
    ['verify', 'Verified'],
    ['drop', 'Dropping'],
    ['decrypt', 'Decrypted'],
    ['bypass', 'Bypasses'],
    ['sync', 'Synced'],
    ['rotate', 'Rotated'],
  ])('the keyword %s is found in "%s"', (keyword, task) => {
    expect(triggered({ task }, `triggers.keywords = ["${keyword}"]`).required).toBe(true);
  });

  test('a trivial pattern with no word in it cancels nothing', () => {
    expect(triggered({ task: 'Add auth' }, 'rules.trivial_patterns = ["..."]').required).toBe(true);
  });

  test('a keyword still counts beside one weak keyword', () => {
    const weak = 'triggers.weak_keywords = ["remove"]';
    expect(triggered({ task: 'Remove auth' }, weak).matched.keywords).toEqual(['auth']);
  });

  test('the reason quotes the keyword, or the trivial word that cancelled it', () => {
    const reasonFor = (task) => triggered({ task }).reason;
    expect(['Add auth', 'Fix a typo in auth', 'Fix a typo'].map(reasonFor)).toEqual([
      'The task says "auth".',
      'The task is trivial: "typo".',
      'No trigger matches.',
    ]);
  });

  test('a keyword in a script without spaces is found inside a sentence', () => {
    expect(triggered({ task: '二段階認証を追加' }, 'triggers.keywords = ["認証"]').required).toBe(
      true,
    );
  });

  test.each([
    'docs/guide.html',
    'src/NOTES.md',
    'LICENSE',
    'src/cart.test.ts',
    'tests/cart.py',
    'yarn.lock',
    'web/package-lock.json',
    'vendor/lib.go',
    'api/user.pb.go',
    'app.min.js',
  ])('a keyword does not count when only %s changes', (path) => {
    expect(triggered({ task: 'Add auth', ...touching(path) }).required).toBe(false);
  });

  test.each([
    'src/docs/page.ts',
    'src/contest.ts',
    'requirements.txt',
    'src/latest/a.ts',
    'src/a.md.ts',
    'src/license.ts',
    'src/relicense',
    'src/a.test.d/b.ts',
    'src/latest_run.py',
    'src/a.snapshot.ts',
    'src/a.lock.ts',
    'src/cargo.sum',
    'src/redist/a.ts',
    'src/a.map.ts',
  ])('%s is source', (path) => {
    expect(triggered({ task: 'Add auth', ...touching(path) }).required).toBe(true);
  });

  test('weak keywords count in pairs, or singly while no files are known', () => {
    const weak = 'triggers.weak_keywords = ["remove", "api", "rate limit", "rate-limit"]';
    const found = (subject) => triggered(subject, weak).matched.keywords;
    expect(found({ task: 'Remove a button, remove a link' })).toEqual([]);
    expect(found({ task: 'Tune the rate limit' })).toEqual([]);
    expect(found({ task: 'Remove the API' })).toEqual(['remove', 'api']);
    expect(found({ task: 'Remove a button', files: undefined })).toEqual(['remove']);
  });

  test('a trivial word cancels keywords only at complexity 1, or while no files are known', () => {
    const required = (files, ...rules) =>
      triggered({ task: 'Fix a typo in auth', files }, ...rules).required;
    expect(required(changed(['a.ts'], 9))).toBe(false);
    expect(required(undefined)).toBe(false);
    expect(required(changed(['a.ts'], 10))).toBe(true);
    expect(required(changed(['a.ts'], 9), 'rules.auto_skip_trivial = false')).toBe(true);
  });
});

describe('complexity', () => {
  const several = (amount, name, lines = 0) =>
    changed(
      Array.from({ length: amount }, (_, at) => name(at)),
      lines,
    );

  test.each([
    ['lines', [10, 50, 100, 250, 500], (amount) => changed(['a.ts'], amount)],
    ['files', [5, 10], (amount) => several(amount, (at) => `src/${at}.ts`)],
  ])('it rises by one at each step of %s', (_, steps, filesOf) => {
    const around = (step) => [step - 1, step].map((amount) => complexityOf(filesOf(amount)));
    expect(steps.map(around)).toEqual(steps.map((_step, at) => [at + 1, at + 2]));
  });

  test('it rises at three and at five folders', () => {
    const inFolders = (amount) => complexityOf(several(6, (at) => `${at % amount}/${at}.ts`));
    expect([2, 3, 4, 5].map(inFolders)).toEqual([2, 3, 3, 4]);
  });

  test('it calls for review above the threshold, and only source files count', () => {
    const files = several(10, (at) => `${at}/a.ts`, 10);
    expect(triggered({ files })).toMatchObject({ required: true, matched: { complexity: 8 } });
    expect(triggered({ files }, 'triggers.complexity_threshold = 8').required).toBe(false);
    expect(triggered({ files: several(10, (at) => `${at}/a.md`, 500) }).required).toBe(false);
  });
});

describe('exemptions', () => {
  const EXEMPT = `
    [[exempt]]
    authors = ["dependabot[bot]", "renovate[bot]"]
    paths = ["**/package.json"]
    [[exempt]]
    branches = ["release/*"]
    paths = ["**"]
    [[exempt]]
    authors = ["packager"]
    branches = ["pack"]
    paths = ["src/**"]`;
  const bump = touching('src/auth/package.json');

  test.each([
    ['the author, in any letter case', { author: 'Dependabot[bot]' }, 1],
    ['the branch', { branch: 'release/2.0' }, 2],
    ['author and branch together', { author: 'packager', branch: 'pack' }, 3],
  ])('an entry excuses a change by %s', (_, subject, entry) => {
    expect(triggered({ ...bump, ...subject }, EXEMPT)).toMatchObject({
      required: false,
      reason: expect.stringContaining(`Entry ${entry} `),
    });
  });

  test.each([
    ['nobody known', {}],
    ['a login that only resembles the author', { author: 'dependabotb' }],
    [
      'one file outside its paths',
      { author: 'dependabot[bot]', ...touching('package.json', 'src/auth/a.ts') },
    ],
    ["a fork's branch of the same name", { branch: 'release/2.0', fork: true }],
    ['a branch in another letter case', { branch: 'Release/2.0' }],
    [
      'a path in another letter case',
      { author: 'dependabot[bot]', ...touching('src/auth/Package.json') },
    ],
    ['the author without the branch', { author: 'packager', branch: 'other' }],
    ['a change of the policy', { branch: 'release/2.0', ...touching(CONFIG) }],
  ])('no entry excuses %s', (_, subject) => {
    expect(triggered({ ...bump, ...subject }, EXEMPT).required).toBe(true);
  });
});
