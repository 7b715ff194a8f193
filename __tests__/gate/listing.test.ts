import fc from 'fast-check';
import { idKey } from '../../src/core/records.js';
import { Listing } from '../../src/repo/listing.js';

const treeOf = (entries) =>
  Buffer.concat(entries.flatMap(([name, id]) => [Buffer.from(`100644 ${name}\0`), id]));

test('asking for some names loses none of them, whatever the names and the ids hold', () => {
  const piece = fc.constantFrom('k', 'K', '\u212a', 'é', 'e\u0301', ' ', '.', '(', '\\', '1', '-');
  const name = fc.array(piece, { minLength: 1, maxLength: 4 }).map((parts) => parts.join(''));
  const id = fc
    .constantFrom('\0', '100644 k\0', '\xff', '\n')
    .map((fill) => Buffer.alloc(20, fill));
  const entries = fc.uniqueArray(fc.tuple(name, id), { selector: ([text]) => text, size: '+1' });
  const filler = Array.from({ length: 1100 }, (_, at) => [`other${at}`, Buffer.alloc(20)]);

  const keeps = (own, starts) => {
    const listing = new Listing(treeOf([...filler, ...own]), 20);
    const keys = starts.map(idKey);
    const fits = (text) => keys.some((key) => idKey(text).startsWith(key));
    const found = listing.files(keys);
    expect(found.filter(fits)).toEqual(own.map(([text]) => text).filter(fits));
    expect(found.length).toBeLessThan(own.length + 3);
    for (const [text, bytes] of own) expect(listing.find(text).id).toBe(bytes.toString('hex'));
  };
  fc.assert(fc.property(entries, fc.array(name, { maxLength: 3 }), keeps), {
    seed: 7,
    numRuns: 60,
  });
});

test('a tree that is cut short is an error, and never a shorter list', () => {
  const listing = new Listing(Buffer.from('100644 a'), 20);
  expect(() => listing.files(['b'])).toThrow('damaged');
});
