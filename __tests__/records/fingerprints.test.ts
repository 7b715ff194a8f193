import { digestOf, fingerprintOf } from '../../src/records/fingerprints.js';

const side = (mode, digit) => ({ mode, id: digit.repeat(40) });
const edit = { path: 'src/a.ts', before: side('100644', '1'), after: side('100644', '2') };
const addition = { path: 'b c.ts', before: side('000000', '0'), after: side('100755', '3') };

// Stored votes depend on these values. They were computed with printf and sha256sum.
test('a digest has its golden value', () => {
  expect(digestOf('20260131-plan', '# Plan\n\nDo it.\n')).toBe(
    'sha256:3f996122f061a668d81aea3ef64d9f4cf84ec2bb916411a5d21bed8d03dbb57c',
  );
});

test('a change has its golden value, in any order', () => {
  const golden = 'sha256:38569b029e2f630be459f68f278d0bd273a1fb2143a2a0c83309b6710b4a7b78';
  expect([fingerprintOf([edit, addition]), fingerprintOf([addition, edit])]).toEqual([
    golden,
    golden,
  ]);
});

test.each([
  ['a byte order mark', '\uFEFF# Plan\n\nDo it.\n'],
  ['CRLF', '# Plan\r\n\r\nDo it.\r\n'],
  ['trailing white space', '# Plan \t\n\nDo it.\n\n\n'],
])('a digest ignores %s', (_, text) => {
  expect(digestOf('x', text)).toBe(digestOf('x', '# Plan\n\nDo it.'));
});

test('a digest sees the id and indentation', () => {
  const digests = [digestOf('x', 'a\nb'), digestOf('y', 'a\nb'), digestOf('x', 'a\n b')];
  expect(new Set(digests).size).toBe(3);
});

test('a change sees a new mode', () => {
  expect(fingerprintOf([{ ...edit, after: side('100755', '2') }])).not.toBe(fingerprintOf([edit]));
});
