import { Agent } from './hooks.js';
import { INTENTS, intentsFile } from './intents.js';
import { Repository } from './repository.js';

export const CART = 'src/cart/total.ts';
export const TOTAL = [
  'export function total(items) {',
  '  const subtotal = items.reduce((sum, item) => sum + item.cents, 0);',
  '  const shipping = subtotal > FREE_SHIPPING_CENTS ? 0 : SHIPPING_CENTS;',
  '  return subtotal + shipping + handlingFee(items);',
  '}',
];
export const text = (...lines) => `${lines.flat().join('\n')}\n`;

/** An agent has written TOTAL under INT-1, and nothing is committed. */
export function written(files = {}) {
  const repo = Repository.withBase({
    [INTENTS]: intentsFile({ 'INT-1': ['src/**'], 'INT-2': ['src/**'] }),
    ...files,
  });
  repo.json('intent', 'select', 'INT-1');
  const agent = new Agent(repo);
  agent.writes(CART, TOTAL.join('\n'), { model: 'model-a' });
  return { repo, agent };
}

/** For each line, its links as "ID by SOURCE", with a "?" on those that are not certain. */
export function answers(repo, place) {
  return repo
    .json('trace', place)
    .spans.flatMap(({ start_line, end_line, links }) =>
      Array(end_line - start_line + 1).fill(
        links
          .map(({ id, source, certain }) => `${id}${certain ? '' : '?'} by ${source}`)
          .join(', '),
      ),
    );
}

/** Commits the work tree as of a day in the past. */
export function commitOn(repo, day, files, message = 'Change') {
  repo.write(files).git('add', '-A');
  const env = { GIT_COMMITTER_DATE: `${day}T12:00:00Z` };
  expect(repo.run('git', ['commit', '-qm', message], { env }).status).toBe(0);
  return repo.git('rev-parse', 'HEAD');
}
