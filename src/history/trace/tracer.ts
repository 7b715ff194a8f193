// Joins the ledger, the history and the records into an answer for each line.
import { LEDGER_FILE } from '../../core/intent.js';
import type { Warning } from '../../core/result.js';
import type { Link, Span } from '../../core/trace.js';
import { Ledger } from '../../intents/ledger-reader.js';
import type { Project } from '../../project/project.js';
import type { Git } from '../../repo/git.js';
import type { Repository } from '../../repo/repository.js';
import { count, listed } from '../../text/phrases.js';
import { Arrivals, type Arrival, type Clue } from './arrivals.js';
import { findAuthors, TracedFile, type Author } from './authorship.js';
import { blame, draftCommit, gitWithoutLedger, type Source } from './blame.js';
import { Register } from './register.js';

const SHALLOW =
  'This clone is shallow, and its history ends before these lines. Run "git fetch --unshallow".';
const UNCOMMITTED = 'These lines are not committed, and nothing ties them to an intent.';
const UNLINKED = 'Neither the ledger nor the history ties these lines to one intent.';

export class Tracer {
  private arrivals = new Map<string, Arrival>();

  private constructor(
    private readonly project: Project,
    private readonly repository: Repository,
    /** The git that blames. */
    private readonly git: Git,
    readonly ledger: Ledger,
    readonly history: Arrivals,
    readonly register: Register,
  ) {}

  static async of(project: Project, repository: Repository): Promise<Tracer> {
    const ledger = new Ledger(project.tree);
    const draft = await draftCommit(repository, await repository.commitOf('HEAD'));
    const [git, history, register] = await Promise.all([
      gitWithoutLedger(repository, draft),
      Arrivals.of(repository, project.layout, draft),
      Register.of(project),
    ]);
    return new Tracer(project, repository, git, ledger, history, register);
  }

  /** Blames a file. `investigate` must see it before its lines can be explained. */
  async open(path: string, lines: readonly string[]): Promise<TracedFile> {
    const { repository, project } = this;
    const sources = await blame(this.git, this.history.draft, path);
    return new TracedFile(path, lines, sources, { repository, tree: project.tree });
  }

  /** Reads the ledger and the commits once for all these files. */
  async investigate(files: readonly TracedFile[]): Promise<void> {
    await findAuthors(files, this.ledger);
    const blamed = files.flatMap(({ sources }) => sources.map(({ commit }) => commit.id));
    this.arrivals = await this.history.arrivalsOf(blamed);
  }

  /** Explains all lines, or the one at `only`, which counts from 1. */
  async spansOf({ lines, sources, authors }: TracedFile, only?: number): Promise<Span[]> {
    const spans: Span[] = [];
    for (const at of only ? [only - 1] : lines.keys()) {
      const [source, before] = [sources[at], sources[at - 1]];
      const last = spans.at(-1);
      const isAlike =
        authors[at] === authors[at - 1] &&
        source?.commit === before?.commit &&
        source?.path === before?.path;
      if (last && isAlike) last.end_line++;
      else
        spans.push({
          start_line: at + 1,
          end_line: at + 1,
          ...(await this.explain(source, authors[at])),
        });
    }
    return spans;
  }

  warnings(): Warning[] {
    const { broken } = this.ledger;
    const message = `${count(broken.length, 'line')} could not be read (${listed(broken.map(String), 10)}). All others count.`;
    const unread = { code: 'broken_ledger', message, file: LEDGER_FILE, line: broken[0] };
    return [...(broken.length > 0 ? [unread] : []), ...this.register.warnings];
  }

  private async explain(
    source?: Source,
    edit?: Author,
  ): Promise<Omit<Span, 'start_line' | 'end_line'>> {
    const isHidden = this.history.cuts.has(source?.commit.id ?? '');
    const commit =
      isHidden || source?.commit.id === this.history.draft ? undefined : source?.commit;
    const arrival = source && this.arrivals.get(source.commit.id);
    const told = await this.linksFrom(arrival?.clues ?? [], source?.path ?? '');
    const links = edit?.intent ? await this.besideLedger(edit.intent, edit.path, told) : told;
    const unknown = isHidden ? SHALLOW : commit ? UNLINKED : UNCOMMITTED;
    return {
      links,
      unknown: links.some(({ certain }) => certain) ? null : unknown,
      edit: edit ? { model: edit.model ?? null, recorded_at: edit.timestamp ?? null } : null,
      commit: commit
        ? {
            id: commit.id,
            subject: commit.subject,
            author: commit.author,
            merge: arrival?.merge ?? null,
          }
        : null,
    };
  }

  /** An entry of the intents file approves nothing, so the proposal that came with it is told too. */
  private async besideLedger(id: string, path: string, told: Link[]): Promise<Link[]> {
    const { register } = this;
    const { intent, covers } = await register.get(id);
    const reason = `An edit made under it wrote these lines.${outside(covers(path))}`;
    const proposals = register.isProposal(id)
      ? []
      : told.filter((link) => link.certain && register.isProposal(link.id));
    return [{ id: intent.id, source: 'ledger', certain: true, reason }, ...proposals];
  }

  /** Takes the links from the strongest clue that names an intent whose scope holds `path`. */
  private async linksFrom(clues: readonly Clue[], path: string): Promise<Link[]> {
    for (const { ids, own = false, certain, reason } of clues) {
      const links = new Map<string, Link>();
      for (const typed of new Set(ids)) {
        const { intent, covers } = await this.register.get(typed);
        const fits = covers(path);
        const link = {
          id: intent.id,
          source: 'history',
          // A draft that merely came along may be for work that is yet to start.
          certain: certain && (own || intent.status !== 'draft'),
          reason: reason + outside(fits),
        } as const;
        if (own || (fits && intent.file)) links.set(intent.id, link);
      }
      const found = [...links.values()];
      const isProposal = ({ id }: Link): boolean => this.register.isProposal(id);
      const hasRival = (link: Link): boolean =>
        found.some((other) => other !== link && isProposal(other) === isProposal(link));
      if (found.length > 0)
        return found.map((link) => ({ ...link, certain: link.certain && !hasRival(link) }));
    }
    return [];
  }
}

function outside(covered: boolean): string {
  return covered ? '' : ' The file is outside its scope.';
}
