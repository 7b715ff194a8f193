import { read } from '../support/review.js';

const voteWith = async (rest) => (await read(`# Review\n\nVerdict: APPROVE\n\n${rest}\n`)).vote;

test.each([
  '## Required before merge\n\n- Release the lock',
  '## Pre-merge requirements\n\n- Release the lock',
  '## Action items (must complete before merge)\n\n1. Release the lock',
  '## Must-fix items\n\n1. Release the lock',
  '## Must Address\n\n1. Release the lock',
  '## Required Actions\n\n1. Release the lock',
  '## Changes required\n\n1. Release the lock',
  '## Issues to fix before merging\n\n1. Release the lock',
  '## Prerequisites for merge\n\n1. Release the lock',
  '## Notes\n\nThe lock must be released before this is merged.',
  '## Notes\n\nThe lock should be released before merge.',
  '## Notes\n\nThe trailer is wrong. Amend before branch merge.',
  '## Notes\n\nIt does the job — remove the debug line before merging.',
  '## Notes\n\nA migration is required before merge.',
  '## Notes\n\nThe lock must be released before merge, though a test is not required.',
  '## Notes\n\nThe line that is not needed must be removed before merge.',
  "## Notes\n\nWe don't need the line so it must go before merge.",
  '## Notes\n\nThe lock must be released before merge, no exceptions.',
  '## Notes\n\nNothing else needs work but the lock must be released before merge.',
  '## Notes\n\nA test is not required before merge; the lock must be released before merge.',
  '## Notes\n\nPlease fix the lock before merging.',
  '## Notes\n\nThis approval assumes that the lock is released.',
  '## Notes\n\nMy approval is subject to the lock being released.',
  '## Notes\n\nMerge only after the lock is released.',
  '## Notes\n\nThis should not be merged until the lock is released.',
  '## Update\n\nOn second thought, I am requesting changes.',
  '## Notes\n\n**Before merge:** release the lock.',
  '## Notes\n\n**Required before merge:**\n\n- release the lock.',
  '## Conditions for merge\n\n- release the lock.',
  '## Conditions for Approval (2)\n\n- release the lock.',
  '## Mandatory changes\n\n- release the lock.',
  '## Notes\n\nOnce the lock is fixed, this is ready to merge.',
  '## Notes\n\nThe lock with no timeout must be released before merge.',
  '## Notes\n\nThe lock that nothing releases must be fixed before merge.',
  '## Notes\n\nThe optional flag must be removed before merge.',
  '## Notes\n\nThe lock in src/pool.ts should go in pool.test.ts before merge.',
  '## Notes\n\nThe lock must be\nreleased before\nmerge.',
  '## Notes\n\nTwo faults require a fix before merge.',
  '## Notes\n\nRotate the key before merging.',
  '## Notes\n\nI would want a timeout before we land it.',
  '## Notes\n\nBefore implementation begins, the lock must be specified.',
  '## Notes\n\n**Required before ship**: a run on a phone',
  '## Notes\n\n**Before merge — as said above:**\n\n- Release the lock',
  '## Notes\n\n| Item | When |\n|-|-|\n| Release the lock | Before merge |',
  '## Top 3 required fixes\n\n1. Release the lock',
  '## Entry conditions\n\n1. Release the lock',
  '## Conclusion\n\nI recommend that you release the lock, then proceed.',
  '## Conclusion\n\nIt is tidy. Recommend merging once it has run on a phone.',
  '> [!WARNING]\n> The lock must be released before merge.',
  'My sign-off is contingent on a lock.',
  'That assumes you put the timeout back.',
  'This covers the parser only.',
  'Actually, wait. The lock leaks.',
  '## Update\n\nWithdrawn. I had the wrong branch.',
  'Security review: FAILED',
])('an approval is not outright beside %j', async (rest) => {
  expect(await voteWith(rest)).not.toBe('APPROVE');
});

test.each([
  '## Required actions\n\nNone.',
  '## Required actions\n\n1. ~~Release the lock~~',
  '## Optional, before merge\n\n- Rename the lock',
  '## Notes\n\nNothing needs to change before merging.',
  '## Notes\n\nA test is not required before merge.',
  "## Notes\n\nIt doesn't need a test before merge.",
  '## Notes\n\nIt should be renamed, but that is not needed before merge.',
  '## Notes\n\nOptional: add a test before merge.',
  '## Notes\n\nThe code has to sort each list before merging the two.',
  '## Legend\n\n- Red: must fix before merge',
  '## Notes\n\nNo corrections required before merge.',
  '## Notes\n\nNone of these needs to be fixed before merge.',
  '## Notes\n\nThe typo was fixed before merge.',
  '## Notes\n\nConsider a test before merge.',
  '## Must fix before merge: none\n\nThe lock is held.',
  '## Must fix\n\nNone found\n\n- The lock is held',
  '## Notes\n\nThe fixture says "I withdraw the claim".',
  '## Fixtures\n\n`verdict: FAIL` is what the tool prints.\n\n## Logs',
  '## Finding 1\n\nDisposition: rejected, as the lock is held\n\n## Logs',
  'Conditions: none',
])('an approval stands beside %j', async (rest) => {
  expect(await voteWith(rest)).toBe('APPROVE');
});

test('an approval of the design is none of the code', async () => {
  const { vote } = await read('## Conclusion\n\nThe design is approved. The code loses rows.');
  expect(vote).toBeUndefined();
});
