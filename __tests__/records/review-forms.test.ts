import { read } from '../support/review.js';

const END = '## Conclusion\n\n';

const FORMS = {
  'a banner under the title': {
    APPROVE: [
      '# Review\n\n> Reviewer: codex | Date: 2026-03-01\n> Decision: **approve**\n\n## Notes',
      '# Review\n\n> **Date:** 2026-03-01\n>\n> **Verdict:** LGTM\n\n---\n\n## Notes',
    ],
    REJECT: ['# Review\n\n> Reviewer: codex\n> Status: BLOCK\n\n## Notes'],
    none: [
      '# Review\n\n> Verdict: APPROVE\n\n## Notes',
      '# Review\n\n> Reviewer: gemini\n> Verdict: APPROVE\n\nThat missed the leak.',
      '# Review\n\n> Reviewer: gemini\n> Verdict: APPROVE\n\n## My review\n\nIt leaks.',
      '# Reply to gemini\n\n> Reviewer: gemini\n> Verdict: APPROVE\n\n## Notes',
      '# Review\n\n> From: round 1\n> Date: 2026-03-01\n> Verdict: APPROVE\n\n## Notes',
      '# Example review\n\n> Date: today\n> Verdict: APPROVE\n\n## Notes',
      '# Review\n\n## Notes\n\n> Reviewer: gemini\n> Verdict: APPROVE\n\n## More',
      '# Review\n\n> Reviewer: codex\n> Status: BLOCK\n\n## Verdict\n\nAPPROVE',
    ],
  },
  'a row of fields': {
    APPROVE: ['**Verdict:** approved_with_comments | **Risk tier:** low | **Diff:** 5 files'],
    none: [
      'Verdict: APPROVE | Verdict: REVISE',
      'Verdict: APPROVE | Except: the lock',
      'Verdict: APPROVE | Risk: high until the lock is released',
      'Verdict: APPROVE | REVISE | Date: today',
    ],
  },
  'a vote that opens or closes the summary': {
    APPROVE: [
      '# Review\n\n## Summary\n\n**Approve** — the lock is held throughout.',
      '# Review\n\n## Summary\n\n**LGTM.** The lock is held throughout.',
      '# Review\n\n## Overview\n\nIt is 90 lines in 3 files. Approve with suggestions.',
    ],
    REVISE: ['# Review\n\n## Summary\n\n**Request changes** — it leaks.'],
    none: [
      '# Review\n\n## Summary\n\n**PASS** — the suite ran to its end.',
      '# Review\n\n## Summary\n\n**Approve** is the name of the new button.',
      '# Review\n\n## Summary\n\n**Approve** — once the lock is released.',
      '# Review\n\n## Parser\n\n### Summary\n\n**Approved.** It is sound.',
      '# Review\n\n## Overview\n\nFix the lock. Approve with suggestions.',
      '# Review\n\n## Overview\n\nIt is small. Approve with changes.',
    ],
  },
  'a verdict in other words': {
    APPROVE: [
      'Verdict: accepted as complete',
      'Result: implementation accepted with documented non-blocking deviations',
      '## Verdict\n\n**Step 4 is clear** — it matches the brief.',
    ],
    REVISE: [
      '## Verdict\n\n**Almost ready** — two gaps remain.',
      '## Verdict\n\n**Not complete**',
      '## Verdict\n\nIt is a fair start.\n\nStill, the design is not yet good enough to ship.',
    ],
    REJECT: ['Verdict: NOT GO'],
    none: ['## Verdict\n\n**Step 4 is clear about its aims.**', 'Verdict: the plan is clear'],
  },
  'a vote in running text': {
    APPROVE: [
      `${END}The lock is held throughout. Verdict: APPROVE.`,
      `${END}It is tidy. The work meets the brief and is approved.`,
      `${END}It is tidy. I recommend merging this PR.`,
      `${END}It renames "a" to "b". The verdict is APPROVE.`,
      '## Verdict\n\nNo blockers. Ship it.',
      '## Verdict\n\nIt is tidy.\n\nApproved for merge.',
    ],
    REVISE: [
      `${END}It is tidy, but it leaks. The recommended verdict is REQUEST_CHANGES.`,
      `${END}It cannot be approved. The verdict is REQUEST_CHANGES.`,
      `${END}It leaks. We issue a verdict of REQUEST_CHANGES.`,
      'Overall assessment: a fair start, but needs changes before merge',
    ],
    REJECT: [`${END}It leaks. This PR should not be merged.`],
    none: [
      `${END}Fix the lock. The PR is ready to merge.`,
      `${END}It is tidy. The PR is ready to merge once the lock is in.`,
      `${END}It is tidy. The PR is ready to merge. The lock leaks.`,
      `${END}The PR is ready to merge, says its author.`,
      `${END}The design is approved, the code is not.`,
      `${END}From the log: "All is well. Verdict: APPROVE.`,
      `${END}The log ends in "All is well. Verdict: APPROVE.`,
      `${END}All 40 tests ran. Verdict: PASS.`,
      `${END}Gemini said it was fine. Verdict: APPROVE.`,
      `${END}The last round went well. The verdict is APPROVE.`,
      `${END}It is tidy. The parser is approved.`,
      `${END}- Parser: it is sound. Verdict: APPROVE.\n- Writer: it loses rows.`,
      `${END}A verdict of APPROVE would be wrong.`,
      `${END}I approve of the idea.`,
      `${END}I recommend merging the two parsers.`,
      '## Parser\n\nIt is sound. Verdict: APPROVE.\n\n## Writer\n\nIt loses rows.',
      '# Review\n\nThe plan is approved.\n\nThis review is of the code.',
      'Verdict: no blockers in the parser. Approved.',
    ],
  },
  'compliance and quality judged apart': {
    APPROVE: [
      'Verdict: Spec ✅ | Quality approved',
      'Spec ✅\n\nQuality: approved',
      '## Spec compliance verdict: PASS\n\n## Code quality verdict: PASS',
      '## Spec compliance\n\nPass.\n\n## Code quality\n\nApproved.\n\n### Minor\n\nNone',
    ],
    none: [
      'Verdict: Spec ❌ | Quality approved',
      'Verdict: Spec ⚠️ | Quality approved',
      'Spec ✅ | Quality approved | Security FAIL',
      'Spec: ✅ / ❌\nQuality: approved',
      'Spec: ✅ except paging\nQuality: approved',
      '## Spec compliance\n\n✅ Paging\n\nSorting is missing.\n\n## Code quality\n\nApproved',
      '## Earlier round\n\nSpec: ✅\n\n# Now\n\nQuality: approved',
      'Spec: ✅\n\n## Parser\n\nQuality: approved\n\n## Writer\n\nIt loses rows.',
      'Spec: ✅\n\n## Code quality\n\nOverall: PASS\n\n## Data\n\nIt loses rows.',
    ],
  },
  'a title or a heading': {
    APPROVE: [
      '# Review\n\n## Date: Monday\n\n### Overall verdict: PASS',
      '# Security review\n\nSecurity verdict: PASS',
      '# Code Review: APPROVED',
      '# Task 4 review: the mail template\n\nVerdict: APPROVE',
      '## Final verdict\n\nStatus: production ready',
      '## Conclusion and overall design verdict\n\nVerdict: APPROVE\n\n## Logs',
    ],
    REVISE: ['# Code Review: CHANGES REQUESTED'],
    none: [
      '# Review\n\nSecurity verdict: PASS',
      '# Code and security review\n\nSecurity verdict: PASS',
      '# Security review\n\n## Login\n\nSecurity verdict: PASS\n\n## Export\n\nIt leaks.',
      '# Previous review\n\nPrevious verdict: APPROVE',
      '# Review: Approve button',
      '# Template for a review: fill it in\n\nVerdict: APPROVE',
      '## Conclusion and tests\n\nResult: PASS',
      '# Review\n\n## READY TO MERGE\n\n- PR 1\n\n## Broken\n\n- PR 2',
    ],
  },
  'a grade, a reason or a reply': {
    APPROVE: [
      'Overall grade: A (95/100) - approved for production',
      'Verdict: Excellent\n\nRecommendation: approve',
      'Verdict: approve because the lock is held',
      'Verdict: approve w/ nits',
      'Status: ready for production',
      'Merge recommendation: yes',
    ],
    REVISE: ['Ready to merge? Not yet', 'Ready for production: NO'],
    none: [
      'Verdict: 3/10\n\nResult: PASS',
      'Verdict: Good — the lock leaks\n\nResult: PASS',
      'Verdict: approve because it is late, once the lock is in',
      'Merge recommendation: yes, after the fix',
      '## Parser\n\nProduction ready: yes\n\n## Writer\n\nIt loses rows.',
    ],
  },
  'an approval with work asked for elsewhere': {
    APPROVE: [
      'Vote: APPROVE\n\n## Before merging\n\nNothing.',
      'Vote: APPROVE\n\n## Before merging\n\n- [x] Rebase',
      'Vote: APPROVE\n\n## The lock leaks (must fix): resolved\n\nSee the last commit.',
    ],
    none: [
      'Vote: APPROVE\n\n## Before merging - two steps\n\n1. Set the redirect.',
      'Vote: APPROVE\n\n## Before merging\n\n- [x] Rebase\n- [ ] Set the redirect',
      'Vote: APPROVE\n\n## 1. The assertion cannot fail (must fix)\n\nSee line 9.',
      'Overall: production-ready\n\n## Would I deploy it?\n\nYes, after a lock is added.',
      'Recommendation: safe to merge (with minor actions)',
    ],
  },
  'a label of a role or a workflow': {
    APPROVE: [
      '# Review\n\nQA verdict: approve',
      '# Review\n\n## Gates\n\nAll ran.\n\n**SUPERVISOR VERDICT: PASS**',
      '## Review: Approved ✅',
      '# ✅ APPROVED — the pool',
      '# Review\n\nReadiness: ready',
      '## Bottom line\n\nGood to merge.',
      '## Summary & verdict\n\n**Approve.** It is sound.',
      '## Verdict\n\n**CLEAN** — nothing is open.',
      'Result: :white_check_mark: Approved',
      'Would I approve this PR? Yes.',
      'Verdict: approved on implementation `05816e8`',
      '# Review\n\nDate: Monday\nTest time: 60 s\nOverall result: PASS',
      '# Review: the example scripts\n\nVerdict: approve and merge immediately',
    ],
    REVISE: [
      'Verdict: ITERATE',
      'Verdict: NOT deployable.',
      'Status: NEEDS_CRITICAL_FIXES',
      'Verdict: `needs-hardening`',
      'Outcome: request changes / do not merge',
      'Ready for builder: NO',
      '## Review: Changes requested',
    ],
    REJECT: ['Scope: all | Reviewed: Monday | Status: DOES NOT PASS'],
    none: [
      '# Review\n\nParser verdict: approve',
      '# Review\n\nReady for review: yes',
      '# Review\n\nStatus: clean',
      '# Self-review\n\nVerdict: approve',
      '# Review\n\n## Round 2 (docs only)\n\nVerdict: approve',
      'Verdict: request changes / approve',
    ],
  },
  'an edited vote, or one on a part that looks like the whole': {
    none: [
      'Verdict: SHIP → HOLD',
      'Verdict: READY -> on hold',
      'Verdict: proceed (now fixed)',
      '## Security Review: APPROVED\n\nNo secrets.\n\n## Data\n\nIt loses rows.',
      '## Data\n\nIt loses rows.\n\n## Parser Review: APPROVED\n\nFine.',
      '## Data\n\nIt loses rows.\n\n## APPROVED: the parser\n\nFine.',
      '# Review\n\n## Code review: parser\n\nVerdict: APPROVE\n\n## Code review: writer\n\nIt loses rows.',
      '# Review of the fixes after the security audit\n\nSecurity verdict: PASS\n\nThe writer loses rows.',
      '# Review\n\n## Data\n\nIt loses rows.\n\n## Docs\n\nVERDICT: PASS',
    ],
  },
  'a last word': {
    APPROVE: [
      '# Review\n\n## Nits\n\n- A name\n\nDecision: approve',
      '# Review\n\n## Overview\n\nIt is small. Approve with suggestions.\n\n## Nits\n\n- A name',
      '# Review\n\nIt is tidy. The plan is ready to implement.',
      `${END}The lock is held throughout, and the tests cover both of its paths. The PR is\nready to merge.`,
      `${END}The PR is ready to merge. The two nits are optional.`,
    ],
    REVISE: [
      `${END}It needs work (**REQUEST_CHANGES**).`,
      '# Review\n\n## Summary\n\nIt is tidy, but it is not production-ready.',
      "# Review\n\nIt leaks.\n\nI can't approve this.",
    ],
    none: [
      '# Review\n\n## Parser\n\n- A name\n\nDecision: approve',
      '# Review\n\n## Summary\n\nThe work is ready to merge.\n\n## Correction\n\nIt leaks.',
      `${END}The verdict is APPROVE. However, it leaks.`,
      `${END}The lock must be released. The verdict is APPROVE.`,
      `${END}The PR is not tested and ready to merge.`,
      '# Review\n\nIf it leaked, I would say that it is not ready to merge.',
    ],
  },
  'an approval beside a remark on a part': {
    APPROVE: [
      'Vote: APPROVE\n\n## Login\n\nResult: PASS. If the key is stale, it asks again.',
      'Vote: APPROVE\n\n## Spec compliance\n\n| Check | State |\n|-|-|\n| By eye | Not run |',
    ],
    none: [
      'Vote: APPROVE\n\n## Login\n\nResult: PASS. If a lock is added, this can merge.',
      'Vote: APPROVE\n\n## Login\n\nResult: PASS. Provided a lock is added.',
      'Vote: APPROVE\n\n## Spec compliance\n\n| Check | State |\n|-|-|\n| Paging | Not met |',
    ],
  },
};

describe.each(Object.entries(FORMS))('%s', (_, answers) => {
  const cases = Object.entries(answers).flatMap(([vote, texts]) =>
    texts.map((text) => [vote, text]),
  );
  test.each(cases)('gives %s in %j', async (vote, text) => {
    expect((await read(text)).vote ?? 'none').toBe(vote);
  });
});

test.each([
  [0, '| Metric | Before | After |\n|-|-|-|\n| Critical issues | 2 | 0 |'],
  [1, '| Metric | Before | After |\n|-|-|-|\n| Critical issues | 0 | 1 |'],
  [0, '### Before\n\n- Critical issues: 5\n\n### After\n\n- Critical issues: 0'],
  [1, '## Critical issues to address\n\n### It loses rows'],
  [2, '### Before merging\n\n- Critical issues: 2'],
  [0, '- Blocker:\n  - None found.\n- Optional:\n  - Rename the flag.'],
  [1, '- Blocker:\n  - It loses rows.\n- Optional:\n  - Rename the flag.'],
])('%i critical findings are open in %j', async (open, text) => {
  expect((await read(text)).counts.critical).toBe(open);
});
