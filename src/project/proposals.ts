import type { Config } from '../config/schema.js';
import { assessTogether, planIdOf, recordsAround } from '../core/amendments.js';
import { idKey, type Completion, type ProposalRecords } from '../core/records.js';
import { outlineOf, reportOn, type Outline } from '../core/report.js';
import type { ProposalReport, Warning } from '../core/result.js';
import { pickArbiter } from '../core/roles.js';
import type { Assessment } from '../core/status.js';
import { isVerified } from '../core/verification.js';
import { CorrumError, toCorrumError } from '../errors.js';
import { Catalog } from '../records/catalog.js';
import type { RecordName } from '../records/layout.js';
import { isRecordFault, readProposalRecords, type RecordSource } from '../records/read-records.js';
import type { Detail } from '../records/review.js';
import { CommittableTree } from '../repo/committable.js';
import { withRepository, type Repository } from '../repo/repository.js';
import { findBase, usualBase, type Base } from '../repo/revisions.js';
import { verify } from '../repo/signatures.js';
import type { Tree } from '../repo/tree.js';
import { didYouMean } from '../text/nearest.js';
import { listed, quoted } from '../text/phrases.js';
import type { Project } from './project.js';
import { readRecord } from './record-warnings.js';
import { retirementTest } from './retired-keys.js';
import { survey, type AssessedPlan, type Survey, type SurveyOptions, type View } from './survey.js';

type Reader = Pick<Tree, 'read'>;

/** The proposals on disk, each with where it stands. */
export class Proposals {
  private landed?: Promise<Set<string>>;
  private outsideLookups = 0;
  private readonly plans: CommittableTree;

  private constructor(
    private readonly project: Project,
    private readonly catalog: Catalog,
  ) {
    this.plans = new CommittableTree(project.tree);
  }

  static async of(project: Project): Promise<Proposals> {
    const catalog = await Catalog.of(project.layout, project.tree);
    return new Proposals(project, catalog);
  }

  /** `typed` is an id, or a part of one that fits no other. */
  async find(typed: string): Promise<Assessment> {
    const key = idKey(this.resolve(typed));
    const related: ProposalRecords[] = [];
    for (const [each, names] of this.catalog.byProposal(this.catalog.withRelated([key]))) {
      try {
        const records = await this.read(names);
        if (records) related.push(records);
      } catch (thrown) {
        if (each === key || !isRecordFault(thrown)) throw thrown;
      }
    }
    const found = (await this.assess(related)).find(
      ({ records }) => idKey(records.proposal.id) === key,
    );
    if (found) return this.unlessSpent(found);
    throw new CorrumError('not_found', `There is no proposal ${quoted(typed)}.`);
  }

  /** As `find`, but an amendment stands for its plan. */
  async findPlan(typed: string): Promise<Assessment> {
    const found = await this.find(typed);
    return found.records.proposal.amends ? this.find(found.records.proposal.amends) : found;
  }

  /** Whether the base has this completion. */
  async hasLanded({ file }: Completion): Promise<boolean> {
    return (await this.landedCompletions()).has(file);
  }

  /**
   * What `view` keeps of each proposal, newest first; the rest is dropped at once, which keeps a
   * long history small. A file that cannot be read, or belongs to nothing, becomes a warning.
   */
  survey<T>(view: View<T>, options: SurveyOptions = {}): Promise<Survey<T>> {
    const { project, catalog } = this;
    const assess = (proposals: RecordName[][], tree: Reader): Promise<AssessedPlan> =>
      this.assessPlan(proposals, tree, options.detail ?? 'brief');
    return survey({ project, catalog, assess }, view, options);
  }

  report(assessment: Assessment): ProposalReport {
    const { config, baseFlag } = this.project;
    const arbiter = arbiterFor(assessment, this.catalog, config);
    return reportOn(withVerifications(assessment, config), { config, baseFlag, arbiter });
  }

  /** It rests on the plan's own records, so it names the first eligible arbiter. `arbiterAmong` picks. */
  outline(assessment: Assessment): Outline {
    const { config } = this.project;
    return outlineOf(withVerifications(assessment, config), { config });
  }

  /** Whose turn it is to settle this proposal, which depends on the reviews of all the others. */
  arbiterAmong(eligible: readonly string[], id: string): string | undefined {
    return pickArbiter(eligible, this.project.config, (agent) =>
      this.catalog.reviewedBy(agent, id),
    );
  }

  private async assessPlan(
    proposals: readonly RecordName[][],
    tree: Reader,
    detail: Detail,
  ): Promise<AssessedPlan> {
    const before = this.outsideLookups;
    const related: ProposalRecords[] = [];
    const faults: Warning[] = [];
    for (const names of proposals) {
      try {
        const records = await this.read(names, tree, detail);
        if (records) related.push(records);
      } catch (thrown) {
        if (!isRecordFault(thrown)) throw thrown;
        const { file, line } = thrown.place ?? {};
        faults.push({ code: 'invalid_record', message: thrown.detail, file, line });
      }
    }
    const assessments = await this.assess(related);
    return { assessments, faults, isSelfContained: this.outsideLookups === before };
  }

  private resolve(typed: string): string {
    const ids = this.catalog.proposalIds();
    // A path to the file, as a shell completes it, names the proposal too.
    const key = idKey(typed.trim().replace(/^.*[/\\]|\.md$/gi, ''));
    const exact = ids.filter((id) => idKey(id) === key);
    const fitting = ids.filter((id) => key && idKey(id).includes(key));
    // Whatever fits a plan's id fits those of its amendments too.
    const isEcho = (id: string): boolean => planIdOf(id) !== id && fitting.includes(planIdOf(id));
    const [id, ...others] =
      exact.length > 0 ? exact.slice(0, 1) : fitting.filter((id) => !isEcho(id));
    if (id === undefined) {
      const advice = didYouMean(key, ids) || ' "corrum status" lists them.';
      throw new CorrumError('not_found', `There is no proposal ${quoted(typed)}.${advice}`);
    }
    if (others.length === 0) return id;
    throw new CorrumError(
      'usage',
      `${quoted(typed)} fits ${listed([id, ...others])}. Give more of the id.`,
    );
  }

  private read(
    names: readonly RecordName[],
    tree: Reader = this.project.tree,
    detail?: Detail,
  ): Promise<ProposalRecords | undefined> {
    const source: RecordSource = {
      read: (file, limit) => readRecord(tree, file, limit),
      originOf: () => 'change',
      // A good signature stays good. A refusal may be the fault of an ssh-keygen that is too old.
      verify: async (...signed) => (await verify(...signed)) || this.fromOutside(false),
      predatesRetirement: (...signed) => this.fromOutside(this.predatesRetirement(...signed)),
      plans: {
        read: (file, limit) => this.fromOutside(this.plans.read(file, limit)),
        contents: (folder) => this.fromOutside(this.plans.contents(folder)),
      },
    };
    return readProposalRecords(names, source, this.project.config, detail);
  }

  /** Every answer that is not from the records or the config must pass here, to stay out of the index. */
  private fromOutside<T>(answer: T): T {
    this.outsideLookups++;
    return answer;
  }

  private landedCompletions(): Promise<Set<string>> {
    return this.fromOutside((this.landed ??= this.completionsOnBase()));
  }

  /** Where there is no history to ask, the record is taken as new. */
  private async predatesRetirement(file: string, signature: string, key: string): Promise<boolean> {
    const { layers, shared } = this.project;
    const configFile = layers.at(-1)?.file;
    if (configFile === undefined) return false;
    return this.fromHistory(false, (repository, base) =>
      retirementTest({ repository, base, configFile, shared })(file, signature, key),
    );
  }

  /** Assesses a plan with its amendments. */
  private async assess(related: readonly ProposalRecords[]): Promise<Assessment[]> {
    const { config } = this.project;
    const assessed = assessTogether([], related, config);
    const isInDoubt = ({ records, completion, amendments }: Assessment): boolean =>
      records.completions.length > 0 && (!completion || !!amendments);
    if (!assessed.some(isInDoubt)) return assessed;

    // The rules may have changed since it was completed, or an amendment may be waiting for votes.
    // What has landed stays done.
    const landed = await this.landedCompletions();
    const placed = related.map((records) => ({
      ...records,
      completions: records.completions.map((record) =>
        landed.has(record.file) ? { ...record, origin: 'base' as const } : record,
      ),
    }));
    return assessTogether([], placed, config);
  }

  /** Only advice rests on this, so it gives way where there is no history to ask. The gate does not. */
  private async unlessSpent(found: Assessment): Promise<Assessment> {
    const { config } = this.project;
    const { usable, completion } = found.plan ?? found;
    if (!config.rules.spend_plans || !usable || completion) return found;
    return this.fromHistory(found, async (repository, base) => {
      const { withSpending } = await import('./spending.js');
      const related = await withSpending(recordsAround(found), repository, base, config);
      return assessTogether([], related, config)[0] ?? found;
    });
  }

  /** Gives `fallback` where there is no repository, no base or too little of its history. */
  private async fromHistory<T>(
    fallback: T,
    ask: (repository: Repository, base: Base) => Promise<T>,
  ): Promise<T> {
    const { tree, baseFlag } = this.project;
    if (!tree.has('.git')) return fallback;
    try {
      return await withRepository(tree.root, async (repository) =>
        ask(repository, await findBase(repository, baseFlag)),
      );
    } catch (thrown) {
      if (['usage', 'shallow_history'].includes(toCorrumError(thrown).code)) return fallback;
      throw thrown;
    }
  }

  private async completionsOnBase(): Promise<Set<string>> {
    const { tree, layout, baseFlag } = this.project;
    const folder = layout.folder('completion');
    if (!tree.has('.git')) return new Set();
    return withRepository(tree.root, async (repository) => {
      const base = baseFlag ?? (await usualBase(repository));
      const names = base ? await repository.tree(base).list(folder) : [];
      return new Set(names.map((name) => `${folder}/${name}`));
    });
  }
}

/** An approved plan whose diff is verified only waits to be marked complete. */
function withVerifications(assessment: Assessment, config: Config): Assessment {
  const isDone = assessment.next === 'implement' && isVerified(assessment, config);
  return isDone ? { ...assessment, next: 'mark_complete' } : assessment;
}

export function arbiterFor(
  { panel, records }: Assessment,
  catalog: Catalog,
  config: Config,
): string | undefined {
  if (panel.ruling) return panel.ruling.agent;
  return pickArbiter(panel.arbiters, config, (agent) =>
    catalog.reviewedBy(agent, records.proposal.id),
  );
}
