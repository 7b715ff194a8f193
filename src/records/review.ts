import type { Origin, Review, Usage } from '../core/records.js';
import { SEVERITIES, VOTES } from '../core/result.js';
import { countFindings, declaredFindings, type Findings } from './declared.js';
import { isTable, type Document } from './front-matter.js';
import type { RecordName } from './layout.js';
import { readStatement } from './statement.js';
import { answerIn, mentionsSeverity } from './vocabulary.js';

export { countFindings };

/** `brief` may leave out the wording of findings, but never a count or a vote. */
export type Detail = 'full' | 'brief';

type Ballot = Pick<Review, 'vote' | 'unreadable'>;

/** A review of a plan, or a verification of a diff. Its body is parsed only for what the front matter leaves open. */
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
  const ballot = declaredBallot(document);
  const declared = findingsOf(document);

  const lacksText =
    !declared ||
    (detail === 'full' &&
      declared.findings.length === 0 &&
      SEVERITIES.some((severity) => declared.counts[severity] > 0));
  const needsBody = !ballot || (lacksText && mentionsSeverity(document.body));
  const body = needsBody ? (await import('./prose/review.js')).readBody(document) : undefined;

  const counts = declared?.counts ?? body?.counts ?? countFindings([]);
  const room = { ...counts };
  const findings = (lacksText ? body : declared)?.findings.filter(
    ({ severity }) => room[severity]-- > 0,
  );
  const { vote, unreadable } = ballot ?? body ?? {};
  if (vote === 'APPROVE' && document.syntaxFault && !isSafeToSalvage(document))
    throw document.syntaxFault;
  // The spread goes last: V8 is many times slower to add keys to a copy, and a listing makes thousands.
  return {
    agent: name.agent ?? '',
    vote,
    unreadable,
    counts,
    findings: findings ?? [],
    change: change ?? name.change,
    usage: usageOf(document),
    ...statement,
  };
}

/** It decides nothing, so what is not a number is passed over. */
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

function declaredBallot(document: Document): Ballot | undefined {
  const keys = ['vote', 'verdict'].filter((key) => document.text(key) !== undefined);
  if (keys.length === 0) return undefined;
  const answers = keys.map((key) => {
    const said = document.text(key) ?? '';
    return VOTES.find((vote) => vote === said) ?? answerIn(said, true);
  });
  const [vote] = answers;
  if (vote && vote !== 'hedged' && answers.every((answer) => answer === vote)) return { vote };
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

/** Salvaged lines lose their nesting, and with it a finding, a condition, or whose vote it was. */
function isSafeToSalvage({ source, body, fields }: Document): boolean {
  const lines = source.slice(0, source.length - body.length).split('\n');
  const indents = lines.filter((line) => /\w/.test(line)).map((line) => line.search(/\S/));
  return !fields.has('findings') && new Set(indents).size === 1;
}
