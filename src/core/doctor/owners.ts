// A pull request can edit the workflow that gates it. Only an owner's review stops that.
import type { Config } from '../../config/schema.js';
import { listed } from '../../text/phrases.js';
import { readOwners, type OwnersFile } from '../approvals/codeowners.js';
import { findingsOn, unlessFlawed, type DoctorFinding } from './finding.js';
import type { ForgeSettings } from './forge-settings.js';

export interface OwnerFacts {
  /** The base's CODEOWNERS. */
  owners?: OwnersFile;
  /** The workflows that run Corrum. */
  workflows: readonly string[];
  /** The config's own files. */
  policyFiles: readonly string[];
}

/** A new workflow could have a job that is named like the required check. */
const NEW_WORKFLOW = '.github/workflows/new.yml';

const { ok, warning, fault, unseen } = findingsOn('owners');

/** This needs no forge: the gate itself reads the base's CODEOWNERS. */
export function ownersRuleFindings({ rules }: Config, owners?: OwnersFile): DoctorFinding[] {
  if (!rules.codeowners || owners) return [];
  const message = 'rules.codeowners is on, and the default branch has no CODEOWNERS.';
  return [fault(message, 'Add .github/CODEOWNERS there, or turn that rule off.')];
}

export function ownerFindings(facts: OwnerFacts, settings: ForgeSettings): DoctorFinding[] {
  const { branch, owners: told, requiredWorkflows = [] } = settings;
  if (!told) return [];
  // No pull request can edit a workflow that a ruleset requires, and nobody can approve their own.
  const flaw = requiredWorkflows.length > 0 || told.isPersonal ? warning : fault;
  const hole = 'so a pull request can edit the workflow that gates it';
  const review = (): DoctorFinding => {
    if (told.isReviewRequired) return ok(`A merge into ${branch} needs the code owners' review.`);
    if (told.doubt)
      return unseen("Could not see whether the code owners' review is required.", told.doubt);
    const alone = told.isPersonal
      ? 'leave it off, and read each edit of .github/ yourself'
      : 'let admins bypass that rule';
    const cure = `Turn on "Require review from Code Owners" for that branch. If you work alone, ${alone}.`;
    return flaw(`A merge into ${branch} needs no review by code owners, ${hole}.`, cure);
  };

  const { file = '.github/CODEOWNERS', text = '' } = facts.owners ?? {};
  const { ownershipOf, warnings } = readOwners({ file, text });
  const add = (paths: readonly string[]): string =>
    `Add ${listed(paths.map((path) => `"/${path} @OWNER"`))} to ${file} on ${branch}, with your login or team for @OWNER.`;
  const guarded = [NEW_WORKFLOW, ...facts.workflows, file];
  const unowned = guarded.filter((path) => !ownershipOf(path));
  const lines = guarded.map((path) => ownershipOf(path)?.line);
  const refused = [
    ...told.errors.filter((error) => error.file === file),
    ...warnings.flatMap(({ code, line }) =>
      code === 'owners_line_skipped' ? { line, kind: 'Invalid owner' } : [],
    ),
  ].find(({ line }) => lines.includes(line));

  const flaws: DoctorFinding[] = [];
  if (unowned.length > 0) {
    const folders = unowned.map((path) => (path.startsWith('.github/') ? '.github/' : path));
    const what = unowned.includes(NEW_WORKFLOW) ? folders : unowned;
    const paths = [...new Set(what)];
    flaws.push(flaw(`Nobody owns ${listed(paths)}, ${hole}.`, add(paths)));
  }
  if (refused) {
    const message = `GitHub refuses the line that gives .github/ its owner (${refused.kind}), ${hole}.`;
    const cure = 'Name a login, or a visible team, that may write to the repository.';
    flaws.push(flaw(message, cure, { file, line: refused.line }));
  }
  if (flaws.length === 0 && told.errorsDoubt)
    flaws.push(
      unseen('Could not see whether GitHub accepts the owners of .github/.', told.errorsDoubt),
    );
  const open = facts.policyFiles.filter((path) => !ownershipOf(path));
  const message = `Nobody owns ${listed(open)}, so only the gate guards the rules.`;
  return [
    ...unlessFlawed(flaws, ok(`${file} gives .github/ an owner.`)),
    ...(open.length > 0 ? [warning(message, add(open))] : []),
    review(),
  ];
}
