import { gate, projectWithChange } from '../project.js';

export const title = 'an approval written in prose, of 100 kB and of 1,000 kB';

const REVIEWS = 'docs/corrum/reviews';
const SECTION =
  '## Notes\n\nThe **order** of the steps is [sound](a.md).\n\n- Low: a name in `src/a.js:1`\n\n';

function projectWithReview(bytes) {
  const repo = projectWithChange();
  const [added] = repo.git('diff', '--name-only', 'main', '--', REVIEWS).trim().split('\n');
  const body = `Vote: APPROVE\n\n${SECTION.repeat(bytes / SECTION.length)}`;
  repo.commit('Review in prose', { [added]: body });
  return repo;
}

export function prepare() {
  return [
    gate('100 kB', projectWithReview(100_000)),
    gate('1,000 kB', projectWithReview(1_000_000)),
  ];
}
