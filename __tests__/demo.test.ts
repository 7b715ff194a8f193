import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT, Repository } from './support/repository.js';

/** What the demo uses of a fresh clone, in a place with no node_modules. */
function freshClone() {
  const clone = new Repository();
  for (const path of ['package.json', 'scripts', 'dist/cli']) {
    cpSync(join(PROJECT, path), clone.path(path), { recursive: true });
  }
  return clone;
}

const demo = (clone) => clone.run('npm', ['run', 'demo', '--no-update-notifier']);

test('with nothing installed, the demo goes from blocked to approved to out of scope', () => {
  const { status, stdout, stderr } = demo(freshClone());

  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  const gates = stdout.split(/^\$ corrum (?:gate|review)\n/m).slice(1);
  expect(gates.map((output) => output.split(/^== /m)[0])).toEqual([
    expect.stringMatching(/^Blocked.*corrum review/s),
    expect.stringMatching(/^✓ Adopted docs\/plans.*^Passed/ms),
    expect.stringMatching(/^Blocked.*src\/billing\/prices\.js/s),
  ]);
});

test('the demo fails when the gate lets the unplanned change through', () => {
  const clone = freshClone().write({ 'dist/cli/index.js': '' });

  const { status, stderr } = demo(clone);

  expect(status).toBe(1);
  expect(stderr).toMatch(/The demo failed\..* gate .*ended with 0 instead of 1/);
});
