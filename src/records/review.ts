import type { Origin, Review, Usage } from '../core/records.js';
import { SEVERITIES, VOTES, type Vote } from '../core/result.js';
import { shortened, summaryOf } from '../text/summary.js';
import { countFindings, declaredFindings, mentionsSeverity, type Findings } from './findings.js';
import { isTable, type Document } from './front-matter.js';
import type { RecordName } from './layout.js';
import { readStatement } from './statement.js';

/** `brief` may leave out the wording of findings, but never a count or a vote. */
export type Detail = 'full' | 'brief';

type VoteOrReason = Pick<Review, 'vote' | 'unreadable'>;

/** Reads a review or a verification. Its body is parsed only for what the front matter omits. */
export async function readReview(
  name: RecordName,
  document: Document,
  origin: Origin,
  detail: Detail = 'full',
): Promise<Review> {
  const change = document.text('change')?.toLowerCase();
  if (change && name.change && !change.startsWith(name.change)) {
    throw document.fault(
      '"change" does not start with the digits in the file name. Mend one.',
      'change',
    );
  }
  const statement = readStatement(name, document, origin);
  const voted = await declaredVote(document);
  const declared = findingsOf(document);

  const lacksText =
    !declared ||
    (detail === 'full' &&
      declared.findings.length === 0 &&
      SEVERITIES.some((severity) => declared.counts[severity] > 0));
  const needsBody = !voted || (lacksText && mentionsSeverity(document.body));
  const body = needsBody ? (await import('./prose/index.js')).readReviewProse(document) : null;

  const counts = declared?.counts ?? body?.counts ?? countFindings([]);
  // The counts of the front matter decide, so the body supplies at most that many findings.
  const room = { ...counts };
  const findings = (lacksText ? body : declared)?.findings.filter(
    ({ severity }) => room[severity]-- > 0,
  );
  const { vote, unreadable } = voted ?? body ?? {};
  if (vote === 'APPROVE' && document.syntaxFault && !isFlat(document)) throw document.syntaxFault;
  const filesRead = document.fields.get('files_read');
  // The spread goes last because V8 is slow to add keys to a copy, and a listing makes thousands.
  return {
    agent: name.agent ?? '',
    vote,
    unreadable,
    counts,
    findings: findings ?? [],
    // Every diff's fingerprint starts with "sha256:", so that alone names none.
    change: change && !'sha256:'.startsWith(change) ? change : name.change,
    model: noteOf(document, 'model'),
    summary:
      detail === 'full' ? (noteOf(document, 'summary') ?? reasonIn(document.body)) : undefined,
    usage: usageOf(document),
    filesRead: Array.isArray(filesRead) ? filesRead.length : undefined,
    ...statement,
  };
}

/** The first paragraph before the findings, which are shown by themselves. */
export function reasonIn(body: string): string {
  return summaryOf(body.split(FINDINGS, 1).join(''));
}

const FINDINGS = /^(?:#+ +findings\b|[-*+] +\W{0,3}(?:critical|high|medium|low)[*\]:])/im;

/** These are only shown, so a value that is not text is ignored. */
function noteOf({ fields }: Document, key: 'model' | 'summary'): string | undefined {
  const written = fields.get(key);
  return typeof written === 'string' ? shortened(written) : undefined;
}

/** Usage decides nothing, so a value that is not a number is ignored. */
function usageOf({ fields }: Document): Usage | undefined {
  const written = fields.get('usage');
  if (!isTable(written)) return undefined;
  const amount = (key: keyof Usage): number | undefined => {
    const value = typeof written[key] === 'string' ? Number(written[key] || NaN) : NaN;
    return Number.isFinite(value) && value >= 0 ? value : undefined;
  };
  return {
    input_tokens: amount('input_tokens'),
    output_tokens: amount('output_tokens'),
    cost_usd: amount('cost_usd'),
  };
}

async function declaredVote(document: Document): Promise<VoteOrReason | undefined> {
  const keys = ['vote', 'verdict'].filter((key) => document.text(key) !== undefined);
  if (keys.length === 0) return undefined;
  const votes = new Set<Vote | undefined>();
  for (const said of keys.map((key) => document.text(key) ?? '')) {
    const exact = VOTES.find((vote) => vote.toLowerCase() === said.toLowerCase());
    votes.add(exact ?? (await import('./prose/index.js')).readVoteWords(said));
  }
  const [vote] = votes;
  if (vote && votes.size === 1) return { vote };
  const line = document.fault('', keys[0]).place?.line ?? 1;
  return {
    unreadable: `No vote can be read in it: line ${line} gives no single, outright vote. Its front matter needs one line, "vote: " and one of APPROVE, REVISE or REJECT.`,
  };
}

function findingsOf(document: Document): Findings | undefined {
  const declared = document.fields.get('findings') ?? '';
  if (declared === '') return undefined;
  const findings = declaredFindings(declared);
  if (findings) return findings;
  throw document.fault(
    '"findings" must count by severity, as in {critical: 0, high: 2}, or list them, as in [{severity: high, message: "…"}].',
    'findings',
  );
}

/** Invalid YAML is read line by line without nesting, which could hide a finding or a condition. */
function isFlat({ source, body, fields }: Document): boolean {
  const lines = source.slice(0, source.length - body.length).split('\n');
  const indents = lines.filter((line) => /\w/.test(line)).map((line) => line.search(/\S/));
  return !fields.has('findings') && new Set(indents).size === 1;
}
