import { randomBytes } from 'node:crypto';
import { AMENDMENT_DIGITS, amendmentPrefix } from '../core/amendments.js';
import { familyOf, invitedPanel, isOnForge } from '../core/roles.js';
import type { Assessment } from '../core/status.js';
import { REASON } from '../core/steps.js';
import { CorrumError } from '../errors.js';
import { compose, Document } from '../records/front-matter.js';
import { scopeFault, scopeFields } from '../records/proposal.js';
import { isUnfilled } from '../records/templates.js';
import { createFile } from '../repo/writes.js';
import { timestamp } from '../text/dates.js';
import { cleanText } from '../text/decode.js';
import { shellCommand } from '../text/quoting.js';
import { requireAgent } from './arguments.js';
import { usualPlanner, type Project } from './project.js';
import type { Proposals } from './proposals.js';
import { requireReadableSize } from './write-record.js';

interface Addition {
  scope: readonly string[];
  reason: string;
  planner?: string;
}

/** Gives the amendment's id. Asking twice for the same thing writes nothing more. */
export async function writeAmendment(
  project: Project,
  proposals: Proposals,
  plan: Assessment,
  addition: Addition,
): Promise<string> {
  const { tree, layout, config } = project;
  const { id: amends, title, digest } = plan.records.proposal;
  const scope = requireScope(addition.scope);
  const reason = requireReason(addition.reason);
  await requireOpen(plan, proposals, project);
  const earlier = sameAmendment(plan, scope, reason);
  if (earlier) return earlier;

  const fields = {
    title: `Amendment of ${title}`,
    amends,
    amends_digest: digest,
    planner: requireReviewable(plan, addition.planner ?? usualPlanner(project), project),
    created: timestamp(new Date()),
    ...scopeFields(scope, reason, config.rules.prose_scope),
    reviewers: plan.records.proposal.reviewers,
  };
  const text = compose(fields, reason);
  requireReadableSize(text);
  // Reading it refuses a scope that is too long for front matter, before anything is written.
  new Document('the amendment', text);
  for (;;) {
    // Two branches may ask for the very same addition, and their files must not clash.
    const id = amendmentPrefix(amends) + randomBytes(AMENDMENT_DIGITS / 2).toString('hex');
    if (createFile(tree, layout.fileOf({ kind: 'proposal', id, sequence: 1 }), text)) return id;
  }
}

function requireScope(scope: readonly string[]): readonly string[] {
  const fault = scope.every((pattern) => pattern.startsWith('!'))
    ? 'An amendment must add a path. Give --scope, or --scope-from-diff.'
    : scopeFault(scope);
  if (fault) throw new CorrumError('usage', fault);
  return scope;
}

function requireReason(typed: string): string {
  const reason = cleanText(typed).trim();
  if (reason !== REASON && !isUnfilled(reason)) return reason;
  const message = 'Say with --reason what changes in those files, and why the plan needs it.';
  throw new CorrumError('usage', message);
}

async function requireOpen(
  { records, status, reason, usable, completion, panel }: Assessment,
  proposals: Proposals,
  { config }: Project,
): Promise<void> {
  const { id, file } = records.proposal;
  // A vote that was given on the forge is known to the gate alone.
  const mayBeApproved =
    status === 'pending_review' && panel.members.some((agent) => isOnForge(config, agent));
  if ((usable || mayBeApproved) && !(completion && (await proposals.hasLanded(completion)))) return;
  const cure = ['implemented', 'rejected', 'deferred'].includes(status)
    ? 'Write a new plan with "corrum propose".'
    : `Add the paths to "scope" in ${file} instead.`;
  throw new CorrumError(
    'wrong_status',
    `Only an approved plan can be amended, and ${id} is ${status}. ${reason} ${cure}`,
  );
}

/** A second amendment for the same paths would leave the objections to the first behind. */
function sameAmendment(
  { amendments = [] }: Assessment,
  scope: readonly string[],
  reason: string,
): string | undefined {
  const keyOf = (patterns: readonly string[] = []): string => patterns.toSorted().join('\n');
  const same = amendments.find(
    ({ records, hasLapsed, isSpent }) =>
      !hasLapsed && !isSpent && keyOf(records.proposal.scope) === keyOf(scope),
  );
  if (!same) return undefined;
  const { id, file, body } = same.records.proposal;
  if (body.trim() === reason) return id;
  const next = shellCommand('corrum', 'next', '--proposal', id);
  throw new CorrumError(
    'wrong_status',
    `${id} asks for those paths already, and is ${same.status}. To give another reason, edit ${file}. Run: ${next}`,
  );
}

function requireReviewable(plan: Assessment, typed: string, { config }: Project): string {
  const author = requireAgent(config, typed);
  const { planner, panel } = plan;
  const left = invitedPanel(config, planner, panel.members, [familyOf(config, author)]);
  if (left.length > 0 || panel.members.length === 0) return author;
  throw new CorrumError(
    'usage',
    `No reviewer is independent of both ${planner}, who wrote the plan, and ${author}, who would amend it. If you are ${planner}, give --planner ${planner}. If not, write a plan of your own with "corrum propose".`,
  );
}
