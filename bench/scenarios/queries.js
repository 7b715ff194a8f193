import { projectWithArchive, queries } from '../archive.js';

export const title = 'status, list and stats over 1,000 and 10,000 proposals, beside a bare node';

export function prepare() {
  const [small, large] = [projectWithArchive(1000), projectWithArchive(10_000)];
  const command = [process.execPath, '-e', '0'];
  return [
    { name: 'bare node', repo: small, command, output: /^$/ },
    ...queries(small, 1000),
    ...queries(large, 10_000),
  ];
}
