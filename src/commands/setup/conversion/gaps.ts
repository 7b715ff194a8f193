// What a routine can ask for and Corrum has no setting for, and what to say about it.
import type { Entry } from './entry.js';

const AGENT_REVIEW = /^(gemini|codex|claude|ai|agent|code)_review$/;

const REASONS: [RegExp, string][] = [
  [AGENT_REVIEW, 'Corrum runs no agent as a check. Reviewers are named under [roles].'],
  [/^merge$/, 'Corrum does not merge. Use the merge settings of the repository.'],
  [/^(auto_fix|auto_fix_npm_audit)$/, 'Fixes run only when you ask: corrum check --fix.'],
  [/^timeout(_seconds)?$/, 'There is no limit on a whole run. Each check has timeout_seconds.'],
  [/^notifications$/, 'Corrum sends no notifications.'],
  [/coverage/, "Set the threshold in the test command's own settings."],
  [/^patterns$/, 'The secret scan has its own rules, and takes no patterns.'],
  [/^optional_workflows$/, 'Add a check with kind = "github" and required = false for these.'],
  [/^wait_for_completion$/, 'A check of the kind "github" always waits.'],
];

export function isAgentReview({ key }: Entry): boolean {
  return AGENT_REVIEW.test(key);
}

export function gapOf({ key }: Entry): string {
  return REASONS.find(([pattern]) => pattern.test(key))?.[1] ?? 'Corrum has no such setting.';
}
