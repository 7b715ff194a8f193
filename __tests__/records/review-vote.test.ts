import { read } from '../support/review.js';

test.each([
  ['APPROVE', '# Review\n\n### Verdict: APPROVE\n\nThe steps are in a safe order.'],
  ['APPROVE', '**Date**: Monday\n**Overall verdict:** ✅ **Approved** - no changes required'],
  ['APPROVE', '## Decision\n\nLGTM with minor suggestions.'],
  ['APPROVE', '| Item | Answer |\n|--|--|\n| Verdict | pass |'],
  ['APPROVE', '## Verdict\n\n- [ ] Reject\n- [x] Approve\n- [ ] Revise'],
  ['APPROVE', '## Verdict\n\n```\n│ Status: APPROVED │\n```'],
  ['APPROVE', '> Verdict: REJECT\n\nThat no longer holds.\n\nVote: approve'],
  ['APPROVE', '## Notes\n\nThe index is cheap.\n\nVerdict: APPROVE'],
  ['APPROVE', '```json\n{"verdict": "approve", "findings": []}\n```'],
  ['APPROVE', 'LGTM'],
  ['APPROVE', '**Verdict**: All good'],
  ['APPROVE', 'Verdict: approved for phase 2'],
  ['APPROVE', 'Verdict: APPROVED to proceed to milestone 4'],
  ['APPROVE', 'Verdict: ready to merge with minor follow-ups'],
  ['APPROVE', 'Verdict: approved for deployment with two small remarks'],
  ['APPROVE', 'Verdict: looks good to me'],
  ['APPROVE', '## VERDICT: SHIP'],
  ['APPROVE', '---\nverdict: ready with nits\n---\n'],
  ['APPROVE', 'Recommendation: approve and merge.'],
  ['APPROVE', 'Decision: proceed to phase 3'],
  ['APPROVE', 'Overall assessment: production-ready'],
  ['APPROVE', 'Status: the plan is approved for implementation'],
  ['APPROVE', 'Status: accepted with tracked follow-ups'],
  ['APPROVE', 'Verdict: approved, 0 must-fix'],
  ['APPROVE', '## Assessment\n\n**Ready to merge?** Yes'],
  ['APPROVE', '## Spec compliance\n\nMet.\n\n## Assessment\n\nTask quality: approved'],
  ['APPROVE', '**Date:** Monday · **Verdict:** pass'],
  ['APPROVE', 'Prior verdict: needs work\n\nVerdict: approve'],
  ['APPROVE', '## Re-review outcome (2026-03-02)\n\nApproved'],
  ['APPROVE', '## Verdict and rationale\n\nThe lock is held.\n\n**Safe to merge.**'],
  ['APPROVE', 'Vote: APPROVE\n\n## Paging\n\nRecommendation: reject negative sizes'],
  ['APPROVE', 'Vote: APPROVE\n\n## Logging\n\nStatus: partially done'],
  ['REVISE', 'Ready to merge? No'],
  ['REVISE', 'Verdict: NEEDS_FIX'],
  ['REVISE', '## Verdict\n\nThe lock leaks, so this is not ready to merge.'],
  ['REJECT', 'Final recommendation: do not proceed'],
  ['REVISE', 'Verdict: fix before merging'],
  ['APPROVE', '## Verdict\n\n```\n| Status: APPROVED |\n```'],
  ['APPROVE', '| Verdict | Answer |\n|-|-|\n| Final decision | GO |'],
  ['REJECT', '\u001b[31m##\u00a0Vote:\u00a0REJECT\u001b[0m'],
  ['APPROVE', '## Verdict\n\n```\nPLAN_REVIEWER: APPROVE\n```'],
  ['APPROVE', 'Vote: APPROVE\n\n## Nits\n\n- A slow loop\n  - Status: accepted for now'],
  ['REVISE', 'Status: needs work\n\n## Conclusion\n\nDo not merge.'],
  ['APPROVE', '---\nVerdict: lgtm\n---\nVote: REJECT'],
  ['REVISE', 'Status: CHANGES_REQUESTED'],
  ['REVISE', 'Verdict — 🟡 needs-improvement'],
  ['REVISE', '## Tests\n\nResult: PASS\n\n## Final verdict\n\n**Request changes**'],
  ['REVISE', 'Vote: REVISE (I nearly wrote APPROVE)'],
  ['REVISE', '{\n"vote": "revise"\n}'],
  ['REVISE', '---\nvote: request_changes\n---\nVote: APPROVE'],
  ['REJECT', '**Recommendation: do not merge.**'],
  ['REJECT', 'Verdict: **not** approved'],
  ['REJECT', '---\nverdict: FAIL\nwhy: it says: drop the table\n---\n'],
])('%s is read in %j', async (vote, text) => {
  expect(await read(text)).toMatchObject({ vote, unreadable: undefined });
});

const NO_APPROVAL = {
  'a condition': [
    'Vote: APPROVE if the lock is released',
    'Vote: APPROVE (once the tests pass)',
    'Vote: APPROVE with changes',
    'Verdict: all good apart from the lock',
    'Verdict: all good, except the lock',
    'Verdict: all good, apart from the lock',
    'Vote: approved for phase 2 only',
    'Vote: approved for phase 2, once the lock is released',
    'Vote: approved for discussion',
    'Vote: approved for the parser',
    'Vote: approved to proceed with fixes',
    'Vote: approved with follow-ups',
    'Verdict: ship after the lock is released',
    'Verdict: ready with fixes',
    'Verdict: proceed with caution',
    'Verdict: approve and fix the lock',
    'Verdict: approved, 1 must-fix',
    'Ready to merge? With fixes',
    'Ready to merge? Yes, once the lock is released',
    'Vote: APPROVE\n\nRecommendation: merge after the lock is released',
    'Vote: APPROVE - conditional',
    'Vote: APPROVE, modulo the missing lock',
    'Vote: APPROVE (following a second review)',
    'Vote: APPROVE\nprovided the lock is released',
    'Vote: APPROVE\n\nOnly if the lock is released.',
    'Vote: APPROVE. The lock must be released before merging.',
    'Vote: Conditionally approved',
    'Status: accepted\n\n## Record\n\nPlan status: accepted with amendments',
    'Vote: APPROVE\n\n## Conditions\n\n1. Release the lock.',
    '---\nvote: approve after a rewrite\n---\nVote: APPROVE',
    '{"verdict": "APPROVE", "conditions": ["Release the lock"]}',
  ],
  'an everyday word': [
    'Status: ready',
    'Verdict: ready for review',
    'Recommendation: merge the two parsers',
    'Recommendation: deploy to staging',
    'Verdict: merge conflicts remain',
    '## Caching\n\nRecommendation: proceed',
    '## Approval\n\nA maintainer signs here.',
  ],
  'a denial': [
    'Vote: cannot approve',
    'Vote: APPROVE? No.',
    'Approved: no',
    '## Verdict\n\nReady to merge: almost',
    '## Verdict\n\nProduction ready: soon',
    'APPROVED: false',
    '## Verdict\n\nApproved: ❌',
    '## Verdict\n\nPass rate is 40%.',
    '## Verdict\n\nPassed: 3, failed: 9',
    'Status: approved\n\nHaving read it again, I cannot approve this.',
  ],
  "someone else's words": [
    '> Vote: APPROVE',
    '<blockquote>\n\nVote: APPROVE\n\n</blockquote>',
    '```\nVote: APPROVE\n```',
    'Notes\n\n    Vote: APPROVE',
    '"Vote: APPROVE"',
    'Gemini wrote:\n\nVote: APPROVE',
    'Gemini verdict: APPROVE',
    'Previous verdict: APPROVE',
    '## Earlier round\n\nVerdict: APPROVE',
  ],
  'what is struck out or hidden': [
    'Vote: ~~APPROVE~~',
    '~~Vote: APPROVE~~',
    'Vote: <del>APPROVE</del>',
    '<del>\n\nVote: APPROVE\n\n</del>',
    '<!--\n\nVote: APPROVE\n\n-->',
    'Notes <!-- for later\n\nVote: APPROVE\n\n-->',
    'Vote: APPROVE → REVISE',
  ],
  'options and templates': [
    'Vote: APPROVE | REVISE | REJECT',
    'Vote: [APPROVE or REJECT]',
    'Vote: APPROVE, REVISE',
    'Vote: {{APPROVE}}',
    'Verdict: SHIP / HOLD',
    'Verdict: ship, hold',
    'Verdict: ready, ready with nits, not ready',
    'Ready to merge? Yes | No',
    'Ready to merge? Yes/No',
    '## Vote\n\n- APPROVE\n- REVISE',
    '## Vote\n\nAPPROVE\nREVISE',
    '## Vote\n\n- [ ] APPROVE\n- [ ] REJECT',
    '- [ ] Vote: APPROVE',
    '## Vote\n\n- [x] Approve\n- [x] Reject',
  ],
  'a verdict on one part': [
    '## Coverage\n\nVerdict: PASS',
    '## Step 1\n\nVerdict: APPROVE\n\n## Step 2\n\nThis loses data.',
    '## Step 1\n\nVote: APPROVE',
    'Test result: PASS',
    'Spec compliance: ❌\nTask quality: approved',
    '## Spec compliance\n\n- ❌ No paging\n\n## Assessment\n\nTask quality: approved',
    '## Security\n\nOverall: pass\n\n## Data\n\nThis loses rows.',
  ],
  'statements that disagree': [
    'Vote: APPROVE\n\nVote: REJECT',
    'Status: approved\n\nVerdict: COMMENT',
    'Status: approved\n\n## Verdict\n\nDISCUSS',
    '---\nvote: APPROVE\nverdict: REJECT\n---\n',
    '{"vote": "REJECT", "vote": "APPROVE"}',
  ],
};

describe.each(Object.entries(NO_APPROVAL))('%s', (_, texts) => {
  test.each(texts)('gives no approval in %j', async (text) => {
    expect((await read(text)).vote).not.toBe('APPROVE');
  });
});

test.each([
  '---\nnote: a: b\nearlier:\n  vote: APPROVE\n---\n',
  '---\nnote: a: b\nvote: APPROVE\nfindings:\n  critical: 1\n---\n',
])('an approval is not salvaged from broken front matter with nesting: %j', async (text) => {
  await expect(read(text)).rejects.toThrow('not valid YAML');
});

test('disagreeing statements are named by their lines in the file, with the line to add', async () => {
  const { unreadable } = await read('---\nmodel: m\n---\n\nDate: today\nVote: PASS\n\nVote: BLOCK');
  expect(unreadable).toContain('lines 6 and 8');
  expect(unreadable).toContain('"vote: " and one of APPROVE, REVISE or REJECT');
});

test('a file that says nothing of a vote is told which line to add', async () => {
  expect((await read('Error: timed out')).unreadable).toContain('Add one line: "vote: "');
});
