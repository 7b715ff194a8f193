import { summaryOf } from '../../src/text/summary.js';

test.each([
  ['headings', '# Title\n\n## Why\nLinks never\nexpire.\n\nMore.', 'Links never expire.'],
  ['an underlined heading', 'Title\n=====\nLinks expire.', 'Links expire.'],
  ['front matter, a BOM and CRLF', '\uFEFF---\r\nname: a\r\n\r\nb: c\r\n---\r\nIt.\r\n', 'It.'],
  ['a comment and code', '<!-- a\n\nb -->\n```sh\nls\n\nls\n```\nIt.', 'It.'],
  ['fields', '**Branch**: `a` | **Date**: b\n**Status:** Draft\n\n## Summary\n\nIt.', 'It.'],
  ['a note to an agent', '> **For agents:** go.\n\n**Goal:** Expire links.', 'Goal: Expire links.'],
  [
    'links',
    'See [the spec](https://a.test) on `a/**` and `b/**`.',
    'See the spec on `a/**` and `b/**`.',
  ],
  [
    'the marks of a list',
    '- [x] Add a column\n- [ ] Fill it.\n- Read it',
    'Add a column; Fill it. Read it',
  ],
  ['everything in an empty form', '# Title\n\n## Plan\n\n<!-- What? -->\n```\nopen', ''],
])('a summary passes over %s', (_, markdown, summary) => {
  expect(summaryOf(markdown)).toBe(summary);
});

test.each([
  ['plain', 'Expire links.', 'Expire links.'],
  ['in double quotes', '"Goal: \\"expire\\" links."', 'Goal: "expire" links.'],
  ['in single quotes', "'Goal: it''s over.'", "Goal: it's over."],
  ['folded', '>-\n  Expire\n  links.', 'Expire links.'],
  ['empty', '""', 'The body.'],
])("Cursor's overview, %s, comes before the body", (_, overview, summary) => {
  const plan = `---\nname: Links\noverview: ${overview}\ntodos:\n  - id: a\n---\nThe body.`;
  expect(summaryOf(plan)).toBe(summary);
});

test('a long paragraph is cut between words, and never within a character', () => {
  expect(summaryOf('words '.repeat(200_000))).toMatch(/^(words ){65}words…$/);
  expect(summaryOf('😀'.repeat(1000))).toBe(`${'😀'.repeat(199)}…`);
});
