import { readDate, span } from '../../src/text/dates.js';

test.each([
  ['2026-01-31', '2026-01-31T00:00:00Z'],
  ['2026/1/31 9:05', '2026-01-31T09:05:00Z'],
  ['20260131', '2026-01-31T00:00:00Z'],
  ['2026-01-31T10:30:00.123-05:30', '2026-01-31T16:00:00Z'],
  ['31 January 2026', '2026-01-31T00:00:00Z'],
  ['Jan 31st, 2026 at 12:15 am', '2026-01-31T00:15:00Z'],
  ['Sat, 31 Jan 2026 10:00:00 GMT', '2026-01-31T10:00:00Z'],
  ['03.04.2026', '2026-04-03T00:00:00Z'],
  ['1/31/2026', '2026-01-31T00:00:00Z'],
  ['31/01/2026', '2026-01-31T00:00:00Z'],
  ['03/04/2026', undefined],
  ['2026-02-30', undefined],
  ['2026-01-31 25:00', undefined],
  ['Jan 31, 20266', undefined],
  ['13 Sep 275760 10:00', undefined],
  ['Jan 370, 2026', undefined],
  ['last week', undefined],
])('%s is read as %s', (written, expected) => {
  expect(readDate(written)).toBe(expected);
});

test('a span is given in its two largest units', () => {
  expect([59_000, 210 * 60_000, 52 * 3_600_000].map(span)).toEqual(['0m', '3h 30m', '2d 4h']);
});
