/* global danger, fail, message */
// The heart of the gate as a Danger rule: a risky change needs a plan that another agent
// approved, and stays inside that plan's scope.
const { readFileSync } = require('node:fs');
const { basename } = require('node:path');

const { created_files, modified_files, deleted_files } = danger.git;
const changed = [...created_files, ...modified_files, ...deleted_files];
const records = (folder) => changed.filter((file) => file.startsWith(`docs/corrum/${folder}/`));
const field = (file, key) => readFileSync(file, 'utf8').match(`\n${key}: *(.*)`)?.[1];

function isApproved(proposal) {
  return records('reviews').some(
    (review) =>
      basename(review).startsWith(`${basename(proposal, '.md')}-`) &&
      field(review, 'vote') === 'APPROVE' &&
      field(review, 'agent') !== field(proposal, 'planner'),
  );
}

if (danger.git.fileMatch('**/auth/**', '**/middleware/**', '**/*.sql').edited) {
  const plans = records('proposals').filter(isApproved);
  const scope = plans.flatMap((plan) => readFileSync(plan, 'utf8').match(/[\w/]+\/\*\*/g) ?? []);
  const covered = danger.git.fileMatch('docs/corrum/**', ...scope).getKeyedPaths();
  const inScope = new Set([...covered.edited, ...covered.deleted]);
  const strays = changed.filter((file) => !inScope.has(file));

  if (plans.length === 0) fail('This change needs an approved plan.');
  else if (strays.length > 0) fail(`Outside the plan: ${strays.join(', ')}`);
  else message('Approved and in scope.');
}
