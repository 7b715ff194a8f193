import { symbolsOf } from '../../src/history/trace/symbols.js';
import { INTENTS } from '../support/intents.js';
import { text, written } from '../support/tracing.js';

const MAP = '.orchestration/intent_map.md';

test('the map leads from intents to files and functions, keeps text as text, and is the same twice', () => {
  const { repo } = written({
    [INTENTS]: '- {id: INT-1, name: "Total <img> @all", status: done}\n- {id: INT-2}\n',
    'tax.py': text('class Tax:', '    def old(self):', '        pass'),
  });
  repo.commit();
  repo
    .land()
    .commit(
      { 'tax.py': `${repo.read('tax.py')}    def rate(self):\n        return 19\n` },
      'Tax\n\nCorrum: INT-2',
    );
  repo.land();

  expect(repo.corrum(['trace', '--map'], { cwd: 'src' }).stdout).toContain(
    `Wrote ${MAP}, with 2 intents.`,
  );
  const page = repo.read(MAP);
  expect(page.split('\n').filter(Boolean).slice(2)).toEqual([
    '## `INT-1` Total `<img>` `@all`',
    `From \`${INTENTS}\`, with status \`done\`.`,
    '- `src/cart/total.ts`',
    '  - `total`',
    '## `INT-2`',
    `From \`${INTENTS}\`.`,
    '- `tax.py`',
    '  - `Tax.rate`',
  ]);
  repo.commit();
  repo.json('trace', '--map');
  expect(repo.read(MAP)).toBe(page);
});

test.each([
  [
    'a.ts',
    'export class Cart {\n  async add(item: Item): Promise<void> {\n    if (item) {\n      HERE',
    'Cart.add',
  ],
  ['a.ts', 'export async function pay(\n  cents: number,\n): Promise<void> {\n  HERE', 'pay'],
  ['a.js', 'const sum = async (a, b) => {\n  each(a, function (x) {\n    HERE', 'sum'],
  ['a.js', 'function a() {\n}\nHERE', ''],
  ['a.py', 'class Tax:\n    async def rate(self):\n\n# note\n        HERE', 'Tax.rate'],
  ['a.go', 'func (c *Cart) Add(item Item) error {\n\tif ok(item) {\n\t\tHERE', 'Cart.Add'],
  ['a.go', 'type Cart struct {\n\tHERE', 'Cart'],
  [
    'a.rs',
    'impl<T> fmt::Display for Cart<T> {\n    pub(crate) fn fmt(&self) {\n        HERE',
    'Cart.fmt',
  ],
  [
    'A.java',
    'public class Cart {\n  public List<Item> items(int n) throws E {\n    HERE',
    'Cart.items',
  ],
  ['a.rb', 'module Shop\n  def self.open\n    HERE', 'Shop.open'],
  ['a.md', 'class notes\n  HERE', ''],
])('in %s, the last line of %j stands in %j', (path, source, symbol) => {
  expect(symbolsOf(path, source.split('\n')).at(-1)).toBe(symbol);
});
