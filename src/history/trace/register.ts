import { groupBy } from '../../collections.js';
import { addedTest } from '../../core/amendments.js';
import { intentOf, type Intent } from '../../core/intent.js';
import { idKey } from '../../core/records.js';
import type { Warning } from '../../core/result.js';
import { assess } from '../../core/status.js';
import type { TracedIntent } from '../../core/trace.js';
import { intentsIn } from '../../project/intents.js';
import type { Project } from '../../project/project.js';
import { Proposals } from '../../project/proposals.js';
import { Catalog } from '../../records/catalog.js';
import { isRecordFault } from '../../records/read-records.js';
import { globList } from '../../text/glob.js';

interface Entry {
  intent: TracedIntent;
  /** Tells whether its scope holds a path. An intent with no scope holds every path. */
  covers: (path: string) => boolean;
}

/** Looks up intents by their whole id. A record that cannot be read gives only a warning. */
export class Register {
  readonly warnings: Warning[] = [];
  private readonly entries = new Map<string, Entry>();
  private listed?: Map<string, Intent[]>;

  private constructor(
    private readonly project: Project,
    private readonly proposals: Proposals,
    private readonly ids: ReadonlySet<string>,
  ) {}

  static async of(project: Project): Promise<Register> {
    const catalog = await Catalog.of(project.layout, project.tree);
    return new Register(
      project,
      await Proposals.of(project),
      new Set(catalog.proposalIds().map(idKey)),
    );
  }

  isProposal(id: string): boolean {
    return this.ids.has(idKey(id));
  }

  async get(id: string): Promise<Entry> {
    const entry = this.entries.get(idKey(id)) ?? (await this.read(id));
    this.entries.set(idKey(id), entry);
    return entry;
  }

  private async read(id: string): Promise<Entry> {
    if (!this.isProposal(id)) {
      this.listed ??= groupBy(
        (await this.tolerating(intentsIn(this.project.tree))) ?? [],
        (intent) => idKey(intent.id),
      );
      return entryOf(id, this.listed.get(idKey(id))?.[0]);
    }
    const found = await this.tolerating(this.proposals.findPlan(id));
    if (!found) return entryOf(id);
    // A spent plan has no vote that still counts, and a trace is about those that let its work in.
    const approved = found.isSpent
      ? assess({ ...found.records, spending: undefined }, this.project.config)
      : found;
    const { outcome, by = null, file = '' } = approved.decision?.counted ?? {};
    const { planner, votes } = this.proposals.report(approved);
    const { intent, covers } = entryOf(id, intentOf({ ...found, amendments: [] }), {
      planner,
      votes,
      decision: outcome ? { outcome, by, file } : null,
    });
    const isAdded = addedTest(found);
    return { intent, covers: (path) => covers(path) || isAdded(path) };
  }

  private async tolerating<T>(work: Promise<T>): Promise<T | undefined> {
    try {
      return await work;
    } catch (thrown) {
      if (!isRecordFault(thrown)) throw thrown;
      this.warnings.push({ code: thrown.code, message: thrown.detail, ...thrown.place });
      return undefined;
    }
  }
}

function entryOf(typed: string, found?: Intent, proposal: TracedIntent['proposal'] = null): Entry {
  const { id = typed, title = null, file = null, status = null, scope } = found ?? {};
  const patternFor = globList(scope ?? [], 'permits');
  return {
    intent: { id, title, file, status, proposal },
    covers: (path) => !scope || patternFor(path) !== undefined,
  };
}
