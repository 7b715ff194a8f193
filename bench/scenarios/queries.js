import { projectWithArchive, queries } from '../archive.js';

export const title =
  'status, list and stats over 1,000 and 10,000 proposals, the first and the second time, beside a bare node';

export const mostRounds = 7;

/** The first time removes only the index that it writes again, so the others stay second times. */
function bothTimes(query) {
  const index = `.git/corrum/index/${query.command.includes('stats') ? 'stats' : 'list'}.json`;
  const command = ['sh', '-c', `rm -f ${index} && exec "$@"`, 'sh', ...query.command];
  return [
    { ...query, name: `${query.name}, the first time`, command },
    { ...query, name: `${query.name}, the second time` },
  ];
}

export function prepare() {
  const [small, large] = [projectWithArchive(1000), projectWithArchive(10_000)];
  const command = [process.execPath, '-e', '0'];
  return [
    { name: 'bare node', repo: small, command, output: /^$/ },
    ...[...queries(small, 1000), ...queries(large, 10_000)].flatMap(bothTimes),
  ];
}
