import fc from 'fast-check';
import { draftScope } from '../../src/core/draft-scope.js';
import { globFault, globList } from '../../src/text/glob.js';

const holds = (purpose, patterns, path) => globList(patterns, purpose)(path) !== undefined;

describe.each(['restricts', 'permits'])('in a list that %s', (purpose) => {
  test.each([
    [['src/**'], 'src/.env', 'srcs/a.ts'],
    [['**/*.ts'], '.hidden/.a.ts', 'a.tsx'],
    [['src/'], 'src/deep/a.ts', 'lib/src/a.ts'],
    [['src'], 'src/deep/a.ts', 'src.ts'],
    [['./src/a.ts'], 'src/a.ts', 'src/a_ts'],
    [['src/*'], 'src/a.ts', 'src/deep/a.ts'],
    [['src/*/'], 'src/deep/a.ts', 'src/a.ts'],
    [['*.md'], 'a.md', 'docs/a.md'],
    [['a?.ts'], 'a😀.ts', 'a.ts'],
    [['**/a/b/**/c'], 'a/a/b/x/b/c', 'a/x/b/c'],
    [['src/*.{ts,js}'], 'src/a.js', 'src/a.py'],
    [['app/(shop)/[id]/**'], 'app/(shop)/[id]/page.tsx', 'app/shop/[id]/page.tsx'],
    [['app/[user-id]/[...slug]/**'], 'app/[user-id]/[...slug]/a.ts', 'app/u/s/a.ts'],
    [['c++/$a^|b/**'], 'c++/$a^|b/x', 'cc/b/x'],
    [['認証/ガイド/**'], '認証/ガイド/a b.ts'.normalize('NFD'), '認証/a.ts'],
    [['src/**', '!src/keys/**'], 'src/a.ts', 'src/keys/a.ts'],
    [['src/**', '!src/keys/**', 'src/keys/public.ts'], 'src/keys/public.ts', 'src/keys/a.ts'],
    [['!src/keys/**', 'src/**'], 'src/keys/a.ts', 'lib/a.ts'],
  ])('%j holds %s and not %s', (patterns, inside, outside) => {
    expect([inside, outside].map((path) => holds(purpose, patterns, path))).toEqual([true, false]);
  });

  test('no pattern, or only an exclusion, holds nothing', () => {
    expect([[], ['!src/**']].map((patterns) => holds(purpose, patterns, 'a.ts'))).toEqual([
      false,
      false,
    ]);
  });
});

test.each([
  [['src/**'], 'SRC/a.ts'],
  [['app/[id]/**'], 'app/i/a.ts'],
  [['*.[jt]s'], 'a.ts'],
  [['src/**', '!src/keys/**'], 'src/Keys/a.ts'],
])('where %j is in doubt about %s, it triggers and does not permit', (patterns, path) => {
  expect(holds('restricts', patterns, path)).toBe(true);
  expect(holds('permits', patterns, path)).toBe(false);
});

test.each([
  ['a'.repeat(257), 'limit of 256 characters'],
  ['*a*a*a*', 'limit of 3 "*"'],
  ['{*a*,b}{*a*,b}', 'limit of 3 "*"'],
  ['{1..999999999}', 'limit of 32 alternatives'],
  ['!', 'is empty'],
  ['src\\auth', 'use "/"'],
  ['../src', 'from the root'],
])('the pattern %s is refused with the cause', (pattern, cause) => {
  expect(globFault(pattern)).toContain(cause);
});

test('a pattern at the limits is accepted', () => {
  expect(['a'.repeat(256), '*a*a*/*b*b*', '{1..32}'].map(globFault)).toEqual([
    undefined,
    undefined,
    undefined,
  ]);
});

test('a suggested scope is valid and covers the paths that it was made for', () => {
  const name = fc
    .oneof(
      fc.string({ unit: fc.constantFrom(...'ab.*?!{},[]()-\\ 認😀'), minLength: 1, maxLength: 5 }),
      fc.constant('long'.repeat(30)),
    )
    .filter((text) => !/^\.\.?$/.test(text));
  const path = fc.array(name, { minLength: 1, maxLength: 5 }).map((names) => names.join('/'));
  fc.assert(
    fc.property(fc.array(path, { minLength: 1, maxLength: 30, size: 'max' }), (paths) => {
      // A scope is read back without the white space around each pattern.
      const scope = draftScope(paths, []).map((pattern) => pattern.trim());
      expect(scope.filter(globFault)).toEqual([]);
      const covers = globList(scope, 'permits');
      expect(paths.filter((one) => !covers(one))).toEqual([]);
    }),
    { seed: 1, numRuns: 300 },
  );
});
