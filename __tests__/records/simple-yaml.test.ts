import fc from 'fast-check';
import { FAILSAFE_SCHEMA, load } from 'js-yaml';
import { compose } from '../../src/records/front-matter.js';
import { simpleEntries } from '../../src/records/simple-yaml.js';

const parsed = (yaml) => new Map(Object.entries(load(yaml, { schema: FAILSAFE_SCHEMA }) ?? {}));

test('the front matter that Corrum writes needs no full parser', () => {
  const fields = {
    title: 'Reset: one hour',
    created: '2026-01-31T09:30:00Z',
    digest: `sha256:${'0'.repeat(64)}`,
    scope: ['src/auth/**', '**/*.sql', '!docs/'],
    findings: { critical: 0, high: 2 },
  };
  const yaml = compose(fields, '').replace(/---\n$/, '');
  expect(simpleEntries(yaml)).toEqual(parsed(yaml));
});

test('whatever it accepts, it reads as the full parser does', () => {
  const piece = fc.oneof(
    fc.constantFrom('a', 'B', '0', 'null', ' ', ':', '#', "'", '"', '\\', '-', '\t', 'é', '---'),
    fc.string({ maxLength: 1 }),
  );
  const text = fc.array(piece, { maxLength: 4 }).map((pieces) => pieces.join(''));
  const value = fc.oneof(
    fc.constantFrom('', ' a'),
    text.chain((t) => fc.constantFrom(` ${t}`, ` a${t}`, ` '${t}'`, ` "${t}"`)),
  );
  const start = fc.constantFrom(
    'a:',
    'b:',
    'constructor:',
    'c:\n  a:',
    'd:\n  -',
    '  a:',
    '  b:',
    '  -',
    '-',
    ' a:',
  );
  const lines = fc.array(fc.tuple(start, value), { minLength: 1, maxLength: 4 });

  let accepted = 0;
  fc.assert(
    fc.property(lines, (parts) => {
      const yaml = `---\n${parts.map((part) => `${part.join('')}\n`).join('')}`;
      const entries = simpleEntries(yaml);
      if (!entries) return;
      accepted++;
      expect(entries).toEqual(parsed(yaml));
    }),
    { seed: 3, numRuns: 20_000 },
  );
  expect(accepted).toBeGreaterThan(2000);
});
