import type { Evidence, Material } from '../agents/evidence.js';
import { askOpinion } from '../agents/opinion.js';
import { sizeOf, type Attachment } from '../agents/prompt.js';
import { sum } from '../collections.js';
import { assessTogether, recordsAround } from '../core/amendments.js';
import type { Proposal, Review } from '../core/records.js';
import type { Vote, Warning } from '../core/result.js';
import { isProgram } from '../core/roles.js';
import type { Writer } from '../core/approvals/writers.js';
import type { Assessment } from '../core/status.js';
import { CorrumError, toCorrumError } from '../errors.js';
import { agentOf } from '../project/agents.js';
import type { Project } from '../project/project.js';
import { Proposals } from '../project/proposals.js';
import { requireTrustedKey, signed, type Signing } from '../project/signing.js';
import { writeOpinion } from '../project/write-review.js';
import { MAX_RECORD_BYTES } from '../records/front-matter.js';
import type { Repository } from '../repo/repository.js';
import { decodeText } from '../text/decode.js';
import { count, grouped, listed } from '../text/phrases.js';
import { planAttachments } from './plan-attachments.js';

/** What came of asking one agent. */
export interface Asked {
  agent: string;
  /** Null when it gave none. */
  vote: Vote | null;
  file: string | null;
  /** Why it gave none. */
  error: string | null;
}

/** An answer may take minutes, so whoever waits is told who is being asked. */
export interface Waiting {
  /** Does the `work` of asking an agent, and shows that meanwhile. */
  whileAsking?: <T>(agent: string, work: () => Promise<T>) => Promise<T>;
}

export function asking<T>(
  { whileAsking }: Waiting,
  agent: string,
  work: () => Promise<T>,
): Promise<T> {
  return whileAsking ? whileAsking(agent, work) : work();
}

export interface ReviewOptions extends Signing, Waiting {
  /** Whom to ask, instead of those whose votes are missing. */
  agents?: readonly string[];
  /** Someone else signs the records later, so those of this run are taken as signed. */
  signedLater?: boolean;
  /** Who wrote the change, where the gate has found that out. Their families are not asked. */
  writers?: readonly Writer[];
  /** It is called with each answer, even if the run fails later. */
  onAnswer?: (answer: Asked) => void;
}

/** One run of asking agents about a proposal, and recording what they say. */
export class ReviewRun {
  readonly asked: Asked[] = [];
  readonly warnings: Warning[] = [];

  constructor(
    readonly project: Project,
    readonly repository: Repository,
    readonly options: ReviewOptions,
    readonly signal: AbortSignal,
  ) {}

  async assess(id: string): Promise<{ assessment: Assessment; proposals: Proposals }> {
    const proposals = await Proposals.of(this.project);
    const found = await proposals.find(id);
    const { signedLater, writers = [] } = this.options;
    if (!signedLater && writers.length === 0) return { assessment: found, proposals };
    const vouch = (record: Review): Review =>
      signedLater && this.asked.some(({ file }) => file === record.file)
        ? { ...record, signed: true }
        : record;
    const vouched = recordsAround(found).map((records) => ({
      ...records,
      reviews: records.reviews.map(vouch),
      verifications: records.verifications.map(vouch),
    }));
    const [assessment = found] = assessTogether(writers, vouched, this.project.config);
    return { assessment, proposals };
  }

  /** Keeps the agents that are programs and have not failed in this run. */
  askable(agents: readonly string[]): string[] {
    const { config } = this.project;
    const failed = (name: string): boolean =>
      this.asked.some(({ agent, error }) => agent === name && error);
    for (const person of agents.filter((name) => !isProgram(config, name))) {
      this.warn(
        'not_asked',
        `${person} was not asked: it has no cli, command or api in the config.`,
      );
    }
    return [...new Set(agents)].filter((name) => isProgram(config, name) && !failed(name));
  }

  answered(answer: Asked): void {
    this.asked.push(answer);
    this.options.onAnswer?.(answer);
  }

  /** Attaches the plan and the earlier reviews, and then as much of `more` as there is room for. */
  async attachments(
    assessment: Assessment,
    earlier: readonly Review[],
    more: (bytes: number) => Promise<Evidence>,
  ): Promise<{ attachments: Attachment[]; evidence: Evidence }> {
    const attachments = [...planAttachments(assessment), ...(await this.earlierReviews(earlier))];
    const limit = this.project.config.review.max_prompt_bytes;
    const room = limit - sum(attachments.map(sizeOf));
    if (room < 0) {
      const message = `The plan and its reviews are over ${grouped(limit)} bytes. Shorten the plan, or raise review.max_prompt_bytes.`;
      throw new CorrumError('limit_exceeded', message, assessment.records.proposal);
    }
    const evidence = await more(room);
    const { omitted } = evidence;
    if (omitted.length > 0) {
      const message = `The reviewers were not shown ${count(omitted.length, 'file')}, too large or not text: ${listed(omitted)}. They were told so. review.max_prompt_bytes sets the room.`;
      this.warn('not_shown', message);
    }
    return { attachments, evidence };
  }

  /** Asks side by side. Each vote is recorded as it comes, whatever becomes of the others. */
  async ask(
    agents: readonly string[],
    proposal: Proposal,
    material: Material,
    change?: string,
  ): Promise<void> {
    const { project, options, signal } = this;
    for (const agent of agents) await this.requireKey(agent);
    const task = change ? 'verification' : proposal.amends ? 'amendment' : 'plan';
    const blocking = project.config.rules.blocking_severities;
    const answers = agents.map(async (agent): Promise<Asked> => {
      try {
        const opinion = await asking(options, agent, () =>
          askOpinion(agentOf(project, agent), task, material, signal, blocking),
        );
        if (typeof opinion === 'string') return { agent, vote: null, file: null, error: opinion };
        const file = await writeOpinion(project, { proposal, agent, change }, opinion, options);
        return { agent, vote: opinion.vote, file, error: null };
      } catch (thrown) {
        return { agent, vote: null, file: null, error: toCorrumError(thrown).message };
      }
    });
    for (const answer of await Promise.all(answers)) this.answered(answer);
    if (signal.aborted)
      throw new CorrumError(
        'cancelled',
        'The run was cancelled. The votes that had come are kept.',
      );
  }

  private warn(code: string, message: string): void {
    if (!this.warnings.some((warning) => warning.message === message))
      this.warnings.push({ code, message });
  }

  /** The key is checked first, so that no model is paid for a vote that could not count. */
  private async requireKey(agent: string): Promise<void> {
    const { config } = this.project;
    const { signKey = [], signedLater } = this.options;
    if (signKey.length > 0) {
      await signed('---\n\n---\n', { file: '', agent }, config, this.options);
      await requireTrustedKey(agent, config, this.options);
    } else if (config.rules.trust === 'signed' && !signedLater) {
      throw new CorrumError(
        'usage',
        `Trust is "signed", so the vote of ${agent} needs its key. Give --sign-key FILE, or push and let the review workflow ask.`,
      );
    }
  }

  /** Attaches the whole of each agent's latest review. */
  private async earlierReviews(reviews: readonly Review[]): Promise<Attachment[]> {
    const latest = new Map(
      reviews
        .toSorted(
          (a, b) => (a.recorded ?? '').localeCompare(b.recorded ?? '') || a.sequence - b.sequence,
        )
        .filter(({ vote }) => vote)
        .map((review) => [review.agent, review]),
    );
    const attachments: Attachment[] = [];
    for (const { agent, file } of latest.values()) {
      const bytes = await this.project.tree.read(file, MAX_RECORD_BYTES);
      if (bytes)
        attachments.push({
          title: `An earlier review by ${agent}, ${file}`,
          text: decodeText(bytes),
        });
    }
    return attachments;
  }
}
