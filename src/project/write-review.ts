import type { Opinion } from '../agents/opinion.js';
import type { FindingCounts, Proposal } from '../core/records.js';
import { SEVERITIES, VOTES, type Vote } from '../core/result.js';
import { CorrumError } from '../errors.js';
import { countFindings } from '../records/findings.js';
import { isFingerprint } from '../records/fingerprints.js';
import { compose, Document } from '../records/front-matter.js';
import { readReview, reasonIn } from '../records/review.js';
import { fill } from '../records/templates.js';
import { timestamp } from '../text/dates.js';
import { cleanText } from '../text/decode.js';
import { fileAndLine, quoted } from '../text/phrases.js';
import { requireAgent, requireChoice } from './arguments.js';
import type { Project } from './project.js';
import type { Signing } from './signing.js';
import { appendRecord, templateOf } from './write-record.js';

export interface VoteRequest extends Signing {
  agent: string;
  vote: string;
  /** The review, in markdown. Its open findings are counted. */
  content?: string;
  /** Counts of open findings, in place of those found in the content. */
  severity?: Partial<FindingCounts>;
  /** The version that the reviewer read; by default the current one. */
  digest?: string;
}

/** Records a review, or with `change` a verification, and gives its path. */
export async function writeVote(
  project: Project,
  proposal: Proposal,
  request: VoteRequest,
  change?: string,
): Promise<string> {
  const agents = { ...project.onDisk?.config.agents, ...project.config.agents };
  const agent = requireAgent({ ...project.config, agents }, request.agent);
  const vote = requireChoice('vote', request.vote, VOTES);
  const digest = requireFingerprint('digest', request.digest ?? proposal.digest);

  const content = cleanText(request.content ?? '');
  const name = { kind: 'review', id: proposal.id, sequence: 1, file: 'the content' } as const;
  const { counts } = await readReview(name, new Document(name.file, content), 'change');
  for (const [written, amount] of Object.entries(request.severity ?? {})) {
    if (!Number.isSafeInteger(amount) || amount < 0) {
      throw new CorrumError(
        'usage',
        `The count of ${quoted(written)} must be a whole number, 0 or more.`,
      );
    }
    counts[requireChoice('severity', written, SEVERITIES)] = amount;
  }

  return write(
    project,
    { proposal, agent, change },
    { vote, digest, content, details: { findings: counts } },
    request,
  );
}

/** Whose vote it is, and on what. With `change` it is a verification. */
interface VoteTarget {
  proposal: Proposal;
  agent: string;
  change?: string;
}

/** Front matter has a size limit, so past this it only counts the findings. The body lists them all. */
const MAX_LISTED_BYTES = 24 * 1024;
const MAX_PATH = 400;

/** Records what an agent answered when Corrum asked it about this version. */
export function writeOpinion(
  project: Project,
  target: VoteTarget,
  opinion: Opinion,
  signing: Signing,
): Promise<string> {
  const { vote, summary, model, usage, filesRead, caveats = [], prompt } = opinion;
  const findings = opinion.findings.map((finding) => ({
    ...finding,
    message: finding.message.replace(/\s+/g, ' '),
  }));
  const lines = findings.map(({ severity, message, file, line }) => {
    const place = file ? ` (${fileAndLine(file, line)})` : '';
    return `- **${severity}**: ${message}${place}`;
  });
  const content = cleanText(
    [summary, ...section('Findings', lines), ...section('Limits of this review', caveats)].join(
      '\n\n',
    ),
  );
  const fits = Buffer.byteLength(JSON.stringify(findings)) <= MAX_LISTED_BYTES;
  const details = {
    findings: fits ? findings : countFindings(findings),
    model: model?.slice(0, 200),
    usage,
    files_read: filesRead?.map((file) => file.slice(0, MAX_PATH)),
    prompt,
  };
  return write(
    project,
    target,
    { vote, digest: target.proposal.digest, content, details },
    signing,
  );
}

function section(heading: string, lines: readonly string[]): string[] {
  return lines.length > 0 ? [`## ${heading}`, lines.join('\n')] : [];
}

async function write(
  project: Project,
  { proposal: { id, title }, agent, change }: VoteTarget,
  {
    vote,
    digest,
    content,
    details,
  }: { vote: Vote; digest: string; content: string; details: object },
  signing: Signing,
): Promise<string> {
  const recorded = timestamp(new Date());
  const values = { proposal: id, title, agent, vote, date: recorded.slice(0, 10), content };
  const body = fill(await templateOf(project, 'review'), values);
  // A team's template may put a paragraph of its own first, which would be shown as the reason.
  const summary = reasonIn(body) === reasonIn(content) ? undefined : reasonIn(content);
  const fields = { proposal: id, agent, vote, digest, change, recorded, summary, ...details };
  const text = compose(fields, body);
  return appendRecord(
    project,
    { kind: change ? 'verification' : 'review', id, agent, change },
    text,
    signing,
  );
}

export function requireFingerprint(what: string, typed: string): string {
  const value = `sha256:${typed
    .trim()
    .toLowerCase()
    .replace(/^sha256:/, '')}`;
  if (isFingerprint(value)) return value;
  throw new CorrumError(
    'usage',
    `The ${what} must be "sha256:" and 64 digits, as Corrum prints it, not ${quoted(typed)}.`,
  );
}
