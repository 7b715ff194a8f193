import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PROJECT, scratchFolder } from '../support/repository.js';
import { runWithVendors } from '../support/vendors.js';
import { VENDORS } from './cases.js';

test.each(VENDORS)('the docs name the version of $name that runs here', async ({ name }) => {
  const { stdout } = await runWithVendors(name, ['--version'], { cwd: scratchFolder() });
  const docs = readFileSync(join(PROJECT, 'docs/adapters.md'), 'utf8');
  const row = new RegExp(`\`@[\\w-]+/${name}[\\w-]*\` +\\| (\\S+)`);

  expect(stdout.split(/\s/)).toContain(row.exec(docs)[1]);
});
