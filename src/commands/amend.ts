import { openProject, withWorkInProgress, type Change } from '../change/change.js';
import { scopeOfPaths } from '../change/draft-scope.js';
import { gateFacts } from '../change/facts.js';
import { liveAmendments } from '../core/amendments.js';
import { assessed, type AssessedFacts } from '../core/gate/requirement.js';
import type { NextAction, Status } from '../core/result.js';
import { planTest } from '../core/scope.js';
import type { Assessment } from '../core/status.js';
import { CorrumError } from '../errors.js';
import { selectedId } from '../intents/selection.js';
import type { Location } from '../project/location.js';
import { Proposals } from '../project/proposals.js';
import { writeAmendment } from '../project/write-amendment.js';
import { listed } from '../text/phrases.js';

export interface AmendRequest {
  /** It may be left out where the change links one approved plan. */
  proposalId?: string;
  /** The patterns to add. */
  scope?: readonly string[];
  /** Adds the files of the present change that no linked plan covers. */
  scopeFromDiff?: boolean;
  /** What changes in those files, and why the plan needs it. */
  reason: string;
  /** Who asks for the addition. */
  planner?: string;
}

export interface Amended {
  /** The amendment's own id, which its reviews name. */
  proposal_id: string;
  /** The id of the plan. */
  amends: string;
  file: string;
  scope: string[];
  status: Status;
  next_action: NextAction;
  review_command: string | null;
  instructions: string;
}

/** Asks for more files under an approved plan, whose own approval stands meanwhile. */
export async function amend(location: Location, request: AmendRequest): Promise<Amended> {
  const project = await openProject(location);
  const before = await Proposals.of(project);
  const selected = selectedId(project.tree.root);
  const typed = request.proposalId ?? onlyPlan(await withFacts(location, selected, linkedPlans));
  const plan = await before.findPlan(typed);
  const amends = plan.records.proposal.id;
  const drafted = request.scopeFromDiff ? await withFacts(location, amends, uncovered) : [];
  const scope = [...new Set([...drafted, ...(request.scope ?? [])])];
  const id = await writeAmendment(project, before, plan, { ...request, scope });

  const after = await Proposals.of(project);
  const { file, status, next_action, command, instructions } = after.report(await after.find(id));
  const review_command = next_action === 'request_review' ? command : null;
  return {
    proposal_id: id,
    amends,
    file,
    scope,
    status,
    next_action,
    review_command,
    instructions,
  };
}

function withFacts<T>(
  location: Location,
  named: string | undefined,
  work: (facts: AssessedFacts, change: Change) => T | Promise<T>,
): Promise<T> {
  return withWorkInProgress(location, { proposals: [named ?? []].flat() }, async (change) =>
    work(assessed(await gateFacts(change)), change),
  );
}

function linkedPlans({ linked }: AssessedFacts): string[] {
  const plans = linked.filter(({ records }) => !records.proposal.amends);
  const usable = plans.filter((plan) => plan.usable);
  return (usable.length > 0 ? usable : plans).map(({ records }) => records.proposal.id);
}

function onlyPlan(ids: readonly string[]): string {
  const [id, ...others] = ids;
  if (id !== undefined && others.length === 0) return id;
  const found = id === undefined ? 'no plan' : listed(ids);
  throw new CorrumError(
    'usage',
    `This change links ${found}. Name the one to amend with --proposal.`,
  );
}

async function uncovered(facts: AssessedFacts, change: Change): Promise<string[]> {
  const withAmendments = (plan: Assessment): Assessment[] => [plan, ...liveAmendments(plan)];
  const plans = facts.linked.filter(({ usable }) => usable);
  const covers = planTest(plans.flatMap(withAmendments), facts);
  const paths = facts.files.map(({ path }) => path).filter((path) => !covers(path));
  if (paths.length > 0)
    return scopeOfPaths(paths, await change.repository.pathsOf((await change.merged()).to), change);
  const message = 'Every changed file is in a plan or an amendment already. Run "corrum review".';
  throw new CorrumError('wrong_status', message);
}
