// What is left to do on the forge after `init`.
import type { Initialized } from '../../commands/init.js';
import { printable } from '../../text/quoting.js';
import type { ForgeName } from '../../text/remotes.js';
import type { Palette } from './lines.js';

const APPROVE =
  "A maintainer's Approve on a pull request stands in for a plan, and needs no model.";
const unbound = (forge: string): string =>
  `${forge} does not say which commit was approved, so its button counts for nothing. A person approves a plan with "corrum add-review".`;

interface Steps {
  approvals: string;
  /** The second step, given the name of the check. */
  require: (check: string) => string;
  /** The third, which the paths that need an owner follow. */
  guard: string;
  /** Whether its CODEOWNERS takes the lines as GitHub's does. */
  takesOwners?: boolean;
  token?: string;
}

export const ON_FORGE: Record<ForgeName, Steps> = {
  github: {
    approvals: APPROVE,
    require: (check) => `Make "${check}" a required status check of that branch.`,
    guard:
      'Require review by code owners, and add to .github/CODEOWNERS, with your team for @OWNER:',
    takesOwners: true,
  },
  gitlab: {
    approvals: unbound('GitLab'),
    require: () => 'Turn on "Pipelines must succeed" in the settings for merge requests.',
    guard:
      "Require the code owners' approval, and add to .gitlab/CODEOWNERS, with your group for @OWNER:",
    takesOwners: true,
    token:
      'For the comment and the labels, set the variable GITLAB_TOKEN to a project access token with the scope "api".',
  },
  gitea: {
    approvals: APPROVE,
    require: (check) => `Protect that branch, and make "${check}" a required status check.`,
    guard: 'Add these to its protected file patterns:',
    token:
      "So that the job can tell who is a maintainer, set the secret CORRUM_TEAMS_TOKEN to an admin's token that may only read. In a clone, set GITEA_URL and GITEA_TOKEN.",
  },
  bitbucket: {
    approvals: unbound('Bitbucket'),
    require: () =>
      'Add the merge check "Minimum number of successful builds" to that branch, and have it enforced.',
    guard: 'Require an approval, and have whoever gives it read any change to:',
    token:
      'Set the secured variable BITBUCKET_TOKEN to a repository access token that may write pull requests.',
  },
};

export function finishParagraphs(result: Initialized, paint: Palette): string[][] {
  const { forge, pipeline, codeowners, required_check: check } = result;
  const { require, guard, takesOwners, token } = ON_FORGE[forge];
  const guarded = codeowners.map((line) =>
    takesOwners ? line : line.replace(/^\/(.*) @OWNER$/, '$1').replace(/\/$/, '/**'),
  );
  return [
    pipeline
      ? [paint('strong', `${pipeline.path} was kept. To run Corrum, merge this into it:`)]
      : [],
    pipeline?.text.trimEnd().split('\n') ?? [],
    [
      'To finish:',
      '  1. Commit these files to your default branch.',
      `  2. ${require(paint('strong', check))}`,
      `  3. ${guard}`,
    ],
    guarded.map((line) => `     ${printable(line)}`),
    token ? [`  4. ${token}`] : [],
  ];
}
