// One pull request at several points of its life, each with the comment that the action posts.
import { PullRequest } from './action.js';
import { Agents } from './agents.js';
import { CONFIG, Repository } from './repository.js';

const TITLE = 'Expire reset links';
const RESET = 'src/auth/reset.js';
const MIGRATION = 'db/migrations/007_reset_expiry.sql';
const CODE = {
  [RESET]:
    'export const minutes = 60;\nexport const isLive = (link) => link.expires > Date.now();\n',
  [MIGRATION]: 'ALTER TABLE reset_links ADD COLUMN expires timestamp;\n',
};
const PLAN = `## Problem

A reset link works for ever, so an old email is as good as the password. Each link gets an \`expires\`
column, and is refused after one hour.
`;
const PANEL = `corrum.edition = 2
roles.default_reviewers = ["codex", "gemini"]
agents.codex.model = "codex-stand-in"
`;

const APPROVAL = { vote: 'APPROVE', summary: 'An hour is enough, and the check is on the server.' };
const objection = (vote) => ({
  vote,
  summary:
    'Links that were sent before the migration have no expiry, and the plan is silent on them.',
  findings: [
    { severity: 'low', message: 'Say in the email how long it works.', file: RESET, line: 1 },
    { severity: 'high', message: 'Existing rows stay NULL. Fill them.', file: MIGRATION, line: 1 },
  ],
});

const SPLIT = { codex: APPROVAL, gemini: objection('REJECT') };

/** A pull request with the code, its plan and the panel's votes. */
async function reviewed(scripts, config = '', base = {}) {
  const repo = Repository.withBase({ [CONFIG]: PANEL + config, ...base }).write(CODE);
  const plan = ['--title', TITLE, '--content', PLAN, '--scope', 'src/auth/**', MIGRATION];
  const id = repo.json('propose', ...plan).proposal_id;
  const { env } = new Agents(scripts);
  repo.corrum(['review', '--proposal', id], { env });
  return PullRequest.open(repo, { title: TITLE });
}

export async function commentOn(pull) {
  const { json } = await pull.run({ inputs: { command: 'gate' } });
  return { pull, json, comment: pull.github.ownComments[0] };
}

export const SCENES = {
  blocked: async () => commentOn(await reviewed({ codex: APPROVAL, gemini: objection('REVISE') })),
  /** The arbiter was asked, and did not answer. */
  disputed: async () => commentOn(await reviewed({ ...SPLIT, claude: 'crash' })),
  escalated: async () => {
    const pull = await reviewed(SPLIT, 'roles.planner_may_arbitrate = false\n');
    return commentOn(pull.push({ 'src/mail.js': 'export {};\n' }));
  },
  passing: async () => commentOn(await reviewed({ codex: APPROVAL, gemini: APPROVAL })),
  /** After an owner approved, the author edited one file and deleted another. */
  stray: async () => {
    const base = { CODEOWNERS: 'src/auth/ @owner\n', 'src/old.js': 'export {};\n' };
    const scripts = { codex: APPROVAL, gemini: APPROVAL };
    const pull = await reviewed(scripts, 'rules.codeowners = true\n', base);
    pull.github.people.approve('owner');
    return commentOn(pull.push({ [RESET]: 'export const minutes = 600;\n', 'src/old.js': null }));
  },
};
