// What the gate and the hook are told about a change.
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { NOBODY } from '../core/approvals/people.js';
import type { ChangedFile } from '../core/complexity.js';
import type { EditFacts } from '../core/gate/edits.js';
import type { GateFacts } from '../core/gate/facts.js';
import { INTENTS_FILE } from '../core/intent.js';
import { locksSignals } from '../core/locks.js';
import { RECORD_KINDS, type ProposalRecords } from '../core/records.js';
import type { Warning } from '../core/result.js';
import { wantedSignals } from '../core/triggers.js';
import { toCorrumError } from '../errors.js';
import { selectedId, SELECTION_FILE } from '../intents/selection.js';
import { workTreeAt } from '../project/project.js';
import { ignoredRecords } from '../project/record-warnings.js';
import { SHARED_FOLDER } from '../project/shared-policy.js';
import type { Comparison } from '../repo/diff.js';
import { NO_BASE, USUAL_REFS, usualBase } from '../repo/revisions.js';
import { filteredAmong } from '../repo/snapshot.js';
import { currentBranch } from '../repo/state.js';
import { sinceReview } from './approved-commits.js';
import { codeChanges, withWorkInProgress, type Change } from './change.js';
import { readLinked } from './linked.js';
import { lostLedgerLines } from './lost-ledger-lines.js';
import { policyFacts } from './proposed-policy.js';
import { resavedFiles } from './resaves.js';
import { namedInCommits, readCodeowners, readWriters, signalsIn, targetOf } from './rule-facts.js';

export async function gateFacts(change: Change, people = NOBODY): Promise<GateFacts> {
  // Git looks through every record on disk for this, so it starts first.
  const [ignored, facts] = await Promise.all([
    ignoredRecords(change.repository.layout.root, change.layout),
    committedFacts(change),
  ]);
  return {
    ...facts,
    warnings: [...facts.warnings, ...(await filterWarnings(change, facts.files))],
    people,
    sinceReview: await sinceReview(change, people),
    ignoredRecords: ignored,
    baseFlag: await baseFlagOf(change),
  };
}

/** The facts that git's objects give, whoever reviewed the change and whatever is checked out. */
export async function committedFacts(change: Change): Promise<GateFacts> {
  const comparison = await comparisonOf(change);
  const facts = await factsOfFiles(change, comparison);
  // The head's own diff may take more history, so it is left alone until a record is about it.
  const verified = facts.proposals.some(({ verifications }) => verifications.length > 0);
  return {
    ...facts,
    ...{ people: NOBODY, sinceReview: new Map(), ignoredRecords: [] },
    codeowners: await readCodeowners(change),
    fingerprint: verified ? await change.fingerprint() : '',
    lostLedgerLines: await lostLedgerLines(change.repository, comparison),
  };
}

/** Gives the facts of the work tree, and the files whose change would outdate them. */
export async function editFacts(
  root: string,
  alsoLinked: readonly string[] = [],
): Promise<{ value: EditFacts; sources: string[] }> {
  const selected = selectedId(root);
  const read = async (change: Change): ReturnType<typeof editFacts> => {
    const { repository, layout } = change;
    const { gitDir, commonDir } = repository.layout;
    const facts = {
      ...(await factsOfFiles(change, await comparisonOf(change))),
      ignoredRecords: await ignoredRecords(repository.layout.root, layout),
    };
    const { config } = facts.hasConfig ? facts : await change.workingPolicy();
    const folders = Object.fromEntries(
      RECORD_KINDS.map((kind) => [kind, layout.folder(kind)]),
    ) as EditFacts['folders'];
    const records = facts.proposals.flatMap(({ proposal, reviews, decisions, completions }) =>
      [proposal, reviews, decisions, completions].flat(),
    );
    const files = [
      ...[...records, ...facts.brokenProposals].map(({ file }) => file),
      ...facts.proposals.flatMap(pathsOfPlans),
    ];
    const sources = [
      ...[...facts.policyFiles, INTENTS_FILE, ...Object.values(folders), ...files].map((file) =>
        join(root, file),
      ),
      ...(facts.ignoredRecords.length > 0
        ? [repository.layout.index, join(root, '.gitignore')]
        : []),
      ...(config.rules.detect_authors || config.rules.link_by_trailer
        ? [join(gitDir, 'logs/HEAD')]
        : []),
      ...['HEAD', 'MERGE_HEAD', `corrum/${SELECTION_FILE}`].map((file) => join(gitDir, file)),
      ...[...USUAL_REFS, 'packed-refs', 'reftable/tables.list', `corrum/${SHARED_FOLDER}`].map(
        (file) => join(commonDir, file),
      ),
    ];
    const pull = { branch: currentBranch(gitDir) };
    const requiresSelection = config.intents.require_selection;
    const proposals = facts.proposals.map(withoutPlanTexts);
    return { value: { ...facts, proposals, pull, folders, selected, requiresSelection }, sources };
  };
  const proposals = [selected ?? [], alsoLinked].flat();
  return withWorkInProgress(
    { cwd: root, shared: { reach: 'offline' } },
    { proposals, withoutFilters: true },
    read,
  );
}

async function comparisonOf(change: Change): Promise<Comparison> {
  return change.compare(await change.merged());
}

/** A plan's text decides nothing about a path, and would make every later call slow to start. */
function withoutPlanTexts({ proposal, ...others }: ProposalRecords): ProposalRecords {
  const sources = proposal.sources?.map((plan) => ({ ...plan, files: [] }));
  return { ...others, proposal: { ...proposal, sources } };
}

/** A file that is added to a plan shows as a change of its folder. */
function pathsOfPlans({ proposal }: ProposalRecords): string[] {
  const files = (proposal.sources ?? []).flatMap((plan) => plan.files.map(({ path }) => path));
  return [...new Set([...files, ...files.map((file) => dirname(file))])];
}

async function factsOfFiles(
  change: Change,
  comparison: Comparison,
): Promise<
  Omit<GateFacts, 'fingerprint' | 'lostLedgerLines' | 'people' | 'sinceReview' | 'ignoredRecords'>
> {
  const { repository, base, request, pull, layout } = change;
  const { config, hasConfig, ignored } = change.policy;
  const { changes, proposed } = comparison;
  const ofPolicy = await policyFacts(change, comparison);
  const resaved = await resavedFiles(comparison, change.policy);
  const named = [...new Set([...change.named, ...(await namedInCommits(change))])];
  const linked = await readLinked(change, named, comparison);
  const code = new Set(codeChanges(changes, layout).filter(({ path }) => !resaved.includes(path)));
  return {
    ...{ base: base.name, head: request.head, pull, named, config, hasConfig, ignored },
    ...ofPolicy,
    ...linked,
    warnings: [...ofPolicy.warnings, ...linked.warnings],
    trunk: request.trunk,
    target: await targetOf(change),
    writers: await readWriters(change, linked.proposals.length > 0),
    files: [...code],
    signals: await signalsIn(
      repository,
      { from: comparison.base.id, to: proposed.id, changes: [...code] },
      wantedSignals(config),
      { believesAttributes: !locksSignals(config) },
    ),
    recordFiles: changes.filter((file) => !code.has(file)).map(({ path }) => path),
  };
}

/** The gate runs no filter, so it reads such a file as it is on disk and not as it would be committed. */
async function filterWarnings(
  { repository, request }: Change,
  files: readonly ChangedFile[],
): Promise<Warning[]> {
  if (request.head !== undefined || !repository.skippedFilters) return [];
  const [file] = await filteredAmong(
    repository.git,
    files.map(({ path }) => path),
  );
  const message =
    'Git filters this file, and the gate runs no filter. If it is taken for changed by mistake, or its verification does not count, "git add" it and run the gate again.';
  return file ? [{ code: 'unfiltered', message, file }] : [];
}

/** It only shapes advice, so a shared policy that the base does not extend must not stop the verdict. */
function baseFlagOf(change: Change): Promise<string | undefined> {
  return unlessUsualBase(change).catch((thrown: unknown) => {
    if (toCorrumError(thrown).code === 'policy_unavailable') return change.trunk.name;
    throw thrown;
  });
}

/** A command with no `--base` goes by the usual base, whose config may be another. */
async function unlessUsualBase(change: Change): Promise<string | undefined> {
  const { repository, trunk: base, pull, policy } = change;
  const target = pull.trunk ?? pull.baseBranch;
  if (target !== undefined && pull.defaultBranch !== undefined)
    return target === pull.defaultBranch ? undefined : `origin/${target}`;
  if (base.name === NO_BASE) return undefined;
  const usual = await usualBase(repository);
  if (usual === undefined) return base.name;
  if ((await repository.commitOf(usual)) !== base.id) {
    const { config } = await change.policyIn(repository.tree(usual));
    if (!isDeepStrictEqual(config, policy.config)) return base.name;
  }
  // While the base has no config, such a command tries the one on disk, which may move the records.
  const onDisk = policy.hasConfig ? policy : await change.policyIn(workTreeAt(change.location));
  return isDeepStrictEqual(onDisk.config.paths, policy.config.paths) ? undefined : base.name;
}
