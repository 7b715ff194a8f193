// The signals that read a program's own code: `security`, `destructive` and `large`.
import { sum } from '../../collections.js';
import { count } from '../../text/phrases.js';
import { hidesLines, type ChangedFile } from '../complexity.js';
import type { SignalMatch } from '../result.js';
import { hitsIn, type Edit, type Hit, type Line } from './edit.js';
import { isAttributes, newMarks } from './generated.js';
import { anyOf, isView, securitySubject, subjectOfWords } from './paths.js';

const GUARDS = {
  'It changes a check of who may do what.': anyOf(
    /(\b|_)(is|require|ensure|only)_?(admin|super_?user|staff|owner)(\b|_)|\b(admin|owner)\?/,
    /(has|check|require|ensure|verify|assert)_?(any_?)?(permission|role|access|authority|scope|perm)s?\b/,
    /\b(pre|post)?authori[sz]e!?[ (\]]|\b(permission_classes|policy_scope|permitAll|AllowAny(mous)?)\b/,
    /@(Secured|RolesAllowed|UseGuards|Roles)\b|\bGate::|->can(not)?\(|\bcan(not)?\? /,
    /\broles?(\.includes\(| [!=]==? ?['"]?(\w{0,30}\.)?(admin|owner|manager|member))/,
    /\b(Status|Http)?Forbidden(Error|Exception)?[({,)]|raise PermissionDenied\b|:forbidden\b|_403_|\(403\b/,
  ),
  'It changes how users are authenticated.': anyOf(
    /(\b|_)(login|auth|authentication|permission)_?required(\b|Middleware|Mixin)|\bauthenticate(_\w{1,20})?[!(]/,
    /(require|ensure|skip|verify|with|check)_?(auth|authentication|authorization|login)\b/,
    /:authenticate|\bauth_?middleware\b|middleware\(\[?['"]auth|\b(protected|public)Procedure\b/,
    /(verify|check|compare|hash|validate)_?(password|signature|token|otp)\b|\bjwt\.(sign|verify|decode|encode|parse)/,
  ),
  'It changes how secrets are protected.': anyOf(
    /\b(bcrypt|argon2|scrypt|pbkdf2|hmac)[.(]|\bcreate(Hmac|Cipheriv|Decipheriv)\b|\b(en|de)crypts?[( ]/,
    /\b(timingSafeEqual|compare_digest|ConstantTimeCompare|secure_compare|hash_equals)\b/,
  ),
  'It changes a defence against attacks.': anyOf(
    /\b(InsecureSkipVerify|rejectUnauthorized|VERIFY_NONE|danger_accept_invalid_certs)\b|\bverify ?= ?False/,
    /\btls\.(Config|LoadX509KeyPair)\b|\bssl\.(SSLContext|CERT_NONE)\b/,
    /csrf_?(exempt|protect|view)|\bcsrf\(|_forgery|verify_authenticity_token|\b(http_?only|same_?site)\b/,
    /Access-Control-Allow|Content-Security-Policy|\ballow(ed)?_?(origins|hosts)\b|\bforce_ssl\b/,
    /\b(nodeIntegration|contextIsolation|webSecurity):|\b(row level security|create policy)\b/,
  ),
  'It changes how payments are made.': /\b(stripe|braintree|paypal)(\.|::)[\w.:]{1,60}\(/i,
};
const IMPORT = /^\s*((from \S+ )?import [^;(]*[;(]?$|use \S+;$|using \S+;$|[\w$]+,$)/;

const VIEW_ACTION = /\b(await |throw |redirect\()/;
const VIEW_CONDITION = /(?<![#:@-])\bif ?\(/;
/** A query that is limited to what its caller owns. */
const OWNERSHIP =
  /\b(where|filter|find)\w{0,20}\b.{0,120}\b((user|owner|tenant|team|org|organi[sz]ation|account)_?id|current_?user|req(uest)?\.user)\b/i;

export function security(edit: Edit): Hit[] {
  const hits = isAttributes(edit.path) ? [] : sensitiveLines(edit);
  return hits.length > 0 ? hits : newMarks(edit);
}

function sensitiveLines(edit: Edit): Hit[] {
  const { path } = edit;
  const { added, removed } = edit.changed;
  const byPath = (subject: string, line: number | null): Hit[] => [
    { line, reason: `It changes code whose path says that it is for ${subject}.` },
  ];
  const subject = securitySubject(path);
  if (subject) return changesCode(edit) ? byPath(subject, added[0]?.line ?? null) : [];

  const lines = [...added, ...removed].filter(({ text }) => !IMPORT.test(text));
  if (isView(path)) {
    // Markup that asks for a role only hides a button. The check that matters is in the logic.
    const action = lines.find(({ text }) => VIEW_ACTION.test(text));
    const shown = action && subjectOfWords(path);
    if (shown) return byPath(shown, action.line);
    return hitsIn(
      lines.filter(({ text }) => VIEW_ACTION.test(text) || VIEW_CONDITION.test(text)),
      GUARDS,
    );
  }
  const owned = (own: Line[]): number => own.filter(({ text }) => OWNERSHIP.test(text)).length;
  // Where much is removed, the whole query went, and not only its limit.
  const isWidened = owned(removed) > owned(added) && removed.length <= added.length + 3;
  const reason = 'It no longer limits a query to its owner.';
  return [...hitsIn(lines, GUARDS), ...(isWidened ? [{ line: null, reason }] : [])];
}

const MINDS_INDENTATION = /\.(py|hs|fs|scala|ya?ml|(ba|z)?sh)$/i;

/** Whether more changes than comments and layout. Order counts, and so does indentation where a language minds it. */
function changesCode({ path, lines }: Edit): boolean {
  const isKept = MINDS_INDENTATION.test(path);
  const code = (side: Line[]): string =>
    side.map(({ text }) => (isKept ? text : text.trimStart())).join('\n');
  return code(lines.before) !== code(lines.after);
}

const DESTRUCTIVE = {
  'It adds code that drops a table, a column or a database.': anyOf(
    /\bdrop\s+(table|column|database|schema|keyspace)\b|\btruncate\s+table\b/,
    /\bdrop_?(table|columns?|database|collection|all|IfExists)\b|\bremove_columns?\b|\bSchema::drop/,
    /\bmigrations\.(DeleteModel|RemoveField)\b|\bdb:(drop|reset|wipe)\b|\bmigrate(:fresh| reset)\b/,
  ),
  // In small letters and without a semicolon, it is more often a style that cuts text short.
  'It adds code that empties a table.':
    /\bTRUNCATE\s+["`\w]|\b[Tt]runcate \w+( cascade)?;|(::|->)truncate\(\)/,
  'It adds code that deletes records in bulk.': anyOf(
    /\bdelete\s+from\s+[\w."`]{1,100}\s*(;|['"`]\s*[,)])/,
    /\b(delete_?(all|many)|destroy_all|deleteAllInBatch|flush(all|db))\b/,
    /\.(all\(\)|(filter|exclude|query)\([^()]{0,200}\))\.delete\(/,
  ),
  'It adds a command that deletes stored data.': anyOf(
    /\brm\s+-(rf|fr)\s+["']?(\/|~|\$HOME)(\*|["'\s]|$|var\/lib|data|srv|home)/,
    /\bs3 (rb|rm .{0,200}--recursive)\b|\b(terraform|pulumi) destroy\b|\bdelete_?bucket\b/,
  ),
};

export function destructive(edit: Edit): Hit[] {
  return hitsIn(edit.changed.added, DESTRUCTIVE);
}

const LARGE = { files: 15, lines: 1000 };

/** The match is put on the file that changes most. */
export function large(files: readonly ChangedFile[]): SignalMatch[] {
  const lines = sum(files.map((file) => file.lines));
  const uncounted = files.find(hidesLines);
  if (files.length < LARGE.files || (lines < LARGE.lines && !uncounted)) return [];
  const { path } =
    uncounted ?? files.reduce((one, other) => (other.lines > one.lines ? other : one));
  const amount = uncounted ? 'lines that git cannot count' : count(lines, 'line');
  const reason = `The change edits ${amount} in ${count(files.length, 'file')} of code.`;
  return [{ signal: 'large', file: path, line: null, reason }];
}
