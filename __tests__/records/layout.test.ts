import { validate } from '../../src/config/validate.js';
import { Layout } from '../../src/records/layout.js';

const layout = new Layout(validate([]));
const parse = (path) => layout.parse(`docs/corrum/${path}`);

test.each([
  ['proposals/x-v2.md', { kind: 'proposal', id: 'x-v2' }],
  ['reviews/x-v2-codex.md', { id: 'x-v2', agent: 'codex', sequence: 1 }],
  ['reviews/x-Codex.12.MD', { id: 'x', agent: 'codex', sequence: 12 }],
  ['reviews/v1.2-fix-my_bot.md', { id: 'v1.2-fix', agent: 'my_bot', sequence: 1 }],
  ['decisions/x.2.md', { kind: 'decision', id: 'x', sequence: 2 }],
  ['verifications/x-codex.123456789012.md', { change: 'sha256:123456789012', sequence: 1 }],
  ['verifications/x-codex.abcdef012345.3.md', { id: 'x', agent: 'codex', sequence: 3 }],
  ['proposals/README.md', { id: '' }],
])('%s is read by its name', (path, name) => {
  expect(parse(path)).toMatchObject(name);
});

test.each(['proposals/run.sh', 'proposals/deep/x.md', 'templates/review.md', 'x.md'])(
  '%s is code',
  (path) => {
    expect(parse(path)).toBeUndefined();
  },
);
