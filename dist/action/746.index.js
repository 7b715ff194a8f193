export const id = 746;
export const ids = [746];
export const modules = {

/***/ 71746:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  readSignals: () => (/* binding */ readSignals)
});

// EXTERNAL MODULE: ./src/collections.ts
var collections = __webpack_require__(52122);
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__(16925);
// EXTERNAL MODULE: ./src/core/complexity.ts
var complexity = __webpack_require__(59175);
// EXTERNAL MODULE: ./src/core/signals/edit.ts
var signals_edit = __webpack_require__(59813);
// EXTERNAL MODULE: ./src/core/signals/generated.ts
var signals_generated = __webpack_require__(48104);
// EXTERNAL MODULE: ./src/core/signals/paths.ts
var paths = __webpack_require__(79341);
;// CONCATENATED MODULE: ./src/core/signals/code.ts
// The signals that read a program's own code: `security`, `destructive` and `large`.






const GUARDS = {
    'It changes a check of who may do what.': (0,paths/* anyOf */.EB)(/(\b|_)(is|require|ensure|only)_?(admin|super_?user|staff|owner)(\b|_)|\b(admin|owner)\?/, /(has|check|require|ensure|verify|assert)_?(any_?)?(permission|role|access|authority|scope|perm)s?\b/, /\b(pre|post)?authori[sz]e!?[ (\]]|\b(permission_classes|policy_scope|permitAll|AllowAny(mous)?)\b/, /@(Secured|RolesAllowed|UseGuards|Roles)\b|\bGate::|->can(not)?\(|\bcan(not)?\? /, /\broles?(\.includes\(| [!=]==? ?['"]?(\w{0,30}\.)?(admin|owner|manager|member))/, /\b(Status|Http)?Forbidden(Error|Exception)?[({,)]|raise PermissionDenied\b|:forbidden\b|_403_|\(403\b/),
    'It changes how users are authenticated.': (0,paths/* anyOf */.EB)(/(\b|_)(login|auth|authentication|permission)_?required(\b|Middleware|Mixin)|\bauthenticate(_\w{1,20})?[!(]/, /(require|ensure|skip|verify|with|check)_?(auth|authentication|authorization|login)\b/, /:authenticate|\bauth_?middleware\b|middleware\(\[?['"]auth|\b(protected|public)Procedure\b/, /(verify|check|compare|hash|validate)_?(password|signature|token|otp)\b|\bjwt\.(sign|verify|decode|encode|parse)/),
    'It changes how secrets are protected.': (0,paths/* anyOf */.EB)(/\b(bcrypt|argon2|scrypt|pbkdf2|hmac)[.(]|\bcreate(Hmac|Cipheriv|Decipheriv)\b|\b(en|de)crypts?[( ]/, /\b(timingSafeEqual|compare_digest|ConstantTimeCompare|secure_compare|hash_equals)\b/),
    'It changes a defence against attacks.': (0,paths/* anyOf */.EB)(/\b(InsecureSkipVerify|rejectUnauthorized|VERIFY_NONE|danger_accept_invalid_certs)\b|\bverify ?= ?False/, /\btls\.(Config|LoadX509KeyPair)\b|\bssl\.(SSLContext|CERT_NONE)\b/, /csrf_?(exempt|protect|view)|\bcsrf\(|_forgery|verify_authenticity_token|\b(http_?only|same_?site)\b/, /Access-Control-Allow|Content-Security-Policy|\ballow(ed)?_?(origins|hosts)\b|\bforce_ssl\b/, /\b(nodeIntegration|contextIsolation|webSecurity):|\b(row level security|create policy)\b/),
    'It changes how payments are made.': /\b(stripe|braintree|paypal)(\.|::)[\w.:]{1,60}\(/i,
};
const IMPORT = /^\s*((from \S+ )?import [^;(]*[;(]?$|use \S+;$|using \S+;$|[\w$]+,$)/;
const VIEW_ACTION = /\b(await |throw |redirect\()/;
const VIEW_CONDITION = /(?<![#:@-])\bif ?\(/;
/** A query that is limited to what its caller owns. */
const OWNERSHIP = /\b(where|filter|find)\w{0,20}\b.{0,120}\b((user|owner|tenant|team|org|organi[sz]ation|account)_?id|current_?user|req(uest)?\.user)\b/i;
function security(edit) {
    const hits = (0,signals_generated/* isAttributes */.ee)(edit.path) ? [] : sensitiveLines(edit);
    return hits.length > 0 ? hits : (0,signals_generated/* newMarks */.z5)(edit);
}
function sensitiveLines(edit) {
    const { path } = edit;
    const { added, removed } = edit.changed;
    const byPath = (subject, line) => [
        { line, reason: `It changes code whose path says that it is for ${subject}.` },
    ];
    const subject = (0,paths/* securitySubject */.zl)(path);
    if (subject)
        return changesCode(edit) ? byPath(subject, added[0]?.line ?? null) : [];
    const lines = [...added, ...removed].filter(({ text }) => !IMPORT.test(text));
    if ((0,paths/* isView */.eg)(path)) {
        // Markup that asks for a role only hides a button. The check that matters is in the logic.
        const action = lines.find(({ text }) => VIEW_ACTION.test(text));
        const shown = action && (0,paths/* subjectOfWords */.Tq)(path);
        if (shown)
            return byPath(shown, action.line);
        return (0,signals_edit/* hitsIn */.MJ)(lines.filter(({ text }) => VIEW_ACTION.test(text) || VIEW_CONDITION.test(text)), GUARDS);
    }
    const owned = (own) => own.filter(({ text }) => OWNERSHIP.test(text)).length;
    // Where much is removed, the whole query went, and not only its limit.
    const isWidened = owned(removed) > owned(added) && removed.length <= added.length + 3;
    const reason = 'It no longer limits a query to its owner.';
    return [...(0,signals_edit/* hitsIn */.MJ)(lines, GUARDS), ...(isWidened ? [{ line: null, reason }] : [])];
}
const MINDS_INDENTATION = /\.(py|hs|fs|scala|ya?ml|(ba|z)?sh)$/i;
/** Whether more changes than comments and layout. Order counts, and so does indentation where a language minds it. */
function changesCode({ path, lines }) {
    const isKept = MINDS_INDENTATION.test(path);
    const code = (side) => side.map(({ text }) => (isKept ? text : text.trimStart())).join('\n');
    return code(lines.before) !== code(lines.after);
}
const DESTRUCTIVE = {
    'It adds code that drops a table, a column or a database.': (0,paths/* anyOf */.EB)(/\bdrop\s+(table|column|database|schema|keyspace)\b|\btruncate\s+table\b/, /\bdrop_?(table|columns?|database|collection|all|IfExists)\b|\bremove_columns?\b|\bSchema::drop/, /\bmigrations\.(DeleteModel|RemoveField)\b|\bdb:(drop|reset|wipe)\b|\bmigrate(:fresh| reset)\b/),
    // In small letters and without a semicolon, it is more often a style that cuts text short.
    'It adds code that empties a table.': /\bTRUNCATE\s+["`\w]|\b[Tt]runcate \w+( cascade)?;|(::|->)truncate\(\)/,
    'It adds code that deletes records in bulk.': (0,paths/* anyOf */.EB)(/\bdelete\s+from\s+[\w."`]{1,100}\s*(;|['"`]\s*[,)])/, /\b(delete_?(all|many)|destroy_all|deleteAllInBatch|flush(all|db))\b/, /\.(all\(\)|(filter|exclude|query)\([^()]{0,200}\))\.delete\(/),
    'It adds a command that deletes stored data.': (0,paths/* anyOf */.EB)(/\brm\s+-(rf|fr)\s+["']?(\/|~|\$HOME)(\*|["'\s]|$|var\/lib|data|srv|home)/, /\bs3 (rb|rm .{0,200}--recursive)\b|\b(terraform|pulumi) destroy\b|\bdelete_?bucket\b/),
};
function destructive(edit) {
    return (0,signals_edit/* hitsIn */.MJ)(edit.changed.added, DESTRUCTIVE);
}
const LARGE = { files: 15, lines: 1000 };
/** The match is put on the file that changes most. */
function large(files) {
    const lines = (0,collections/* sum */.cz)(files.map((file) => file.lines));
    const uncounted = files.find(complexity/* hidesLines */.Jy);
    if (files.length < LARGE.files || (lines < LARGE.lines && !uncounted))
        return [];
    const { path } = uncounted ?? files.reduce((one, other) => (other.lines > one.lines ? other : one));
    const amount = uncounted ? 'lines that git cannot count' : (0,phrases/* count */.U9)(lines, 'line');
    const reason = `The change edits ${amount} in ${(0,phrases/* count */.U9)(files.length, 'file')} of code.`;
    return [{ signal: 'large', file: path, line: null, reason }];
}

// EXTERNAL MODULE: ./src/core/signals/files.ts
var signals_files = __webpack_require__(3494);
;// CONCATENATED MODULE: ./src/core/signals/infrastructure.ts


const SETTINGS = {
    'It changes permissions in infrastructure code.': (0,paths/* anyOf */.EB)(/^\W*(resource|data)\W+\w{0,60}(_iam_|_role|_policy|_permission|_acl)/, /^\W*(statement|(not)?actions?|principals?|permissions_boundary|(managed_?)?policy_?arns?)["']?\s*[:={]/, /AWS::IAM::|roleAssignments|\biamRoleStatements\b|\bkind: (Cluster)?Role/, /^\W*(verbs|roleRef|subjects|serviceAccountName|securityContext|cap_add|security_opt|hostPath):/, /\b(privileged|allowPrivilegeEscalation|runAs(User|NonRoot)|hostPID)\b|docker\.sock|^USER\s/),
    'It changes what infrastructure code exposes.': (0,paths/* anyOf */.EB)(/^\W*resource\W+\w{0,60}(security_group|firewall|public_access|_listener)/, /\b0\.0\.0\.0\/0|::\/0|\b(cidr_blocks|source_ranges|publicly_?accessible|allUsers|public-read)\b/, /^\W*(ingress|egress|ports|hostNetwork|hostPort|nodePort|network_mode)["']?\s*[:={]/, /\b(associate_public_ip|map_public_ip|block_public_|authorization_type)|AWS::EC2::SecurityGroup/, /\bkind: (Ingress|NetworkPolicy)|\btype: (LoadBalancer|NodePort)|^\s*(EXPOSE|listen|allow|deny|auth_basic)\s+[^\s=]/),
    'It changes how stored data is protected.': /^\W*(deletion_?protection|prevent_destroy|force_destroy|skip_final_snapshot|(storage_?)?encrypted)\b/i,
};
const REMARK = /^\W*(description|sid)\b/i;
/** The lines that match, with all that is indented below them, and a list at their own depth. */
function sections(lines, pattern) {
    let depth;
    return lines.flatMap(({ line, text }) => {
        const indent = text.search(/[^\s-]|$/);
        if (depth === undefined || indent <= depth)
            depth = pattern.test(text) ? indent : undefined;
        if (depth === undefined || !/[\w*]/.test(text) || REMARK.test(text))
            return [];
        return { line, text: (0,signals_edit/* withoutVersions */.ep)(text).replace(/[\s,]+/g, ' ') };
    });
}
function infrastructure({ lines }) {
    return Object.entries(SETTINGS).flatMap(([reason, pattern]) => {
        const [before, after] = [sections(lines.before, pattern), sections(lines.after, pattern)];
        const [first] = [...(0,signals_edit/* surplus */.tI)(after, before), ...(0,signals_edit/* surplus */.tI)(before, after)];
        return first ? [{ line: first.line, reason }] : [];
    });
}

;// CONCATENATED MODULE: ./src/core/signals/tests.ts





const TEST = (0,paths/* anyOf */.EB)(/(?<![\w.$])(it|test|specify|scenario)(\.(each|concurrent|only|skip))?( ?[(`]| ['"]| do\b| \{)/, /\b(def|func|function) test|@(Parameterized)?Test\b|#\[(\w{1,20}::)?test\b|\[(Fact|Theory|Test)\b/, /\bx(it|test)\b|\bt\.Run\(|\bScenario( Outline)?:|\bTEST_[FP]\(/);
/** A skip on a condition is left out, since it is the usual way to say what a test needs. */
const SKIP = (0,paths/* anyOf */.EB)(/\b(it|test|describe|suite|context)\.(skip|fixme)(\.each|\(\s*(['"`]|$))|\bx(it|test|describe|context)\b/, /\bmark\.(skip|xfail)\b|@(unittest\.)?skip\b|@(Disabled|Ignore)\b|#\[ignore|\bSkip = "/, /^(\t| {1,4})(t\.Skip(Now|f)?\(|pytest\.skip\(|skip( ['"]|$))|\bmarkTestSkipped\(|^\/\/go:build ignore/, /^(\t{1,2}| {1,8})self\.skipTest\(|^(\t{1,2}| {1,4})this\.skip\(\)|@(module)?tag :skip|@Test\(.{0,80}enabled ?= ?false/, /['"`], (\{ ?)?((skip|todo): (true|['"`])|:skip\b)/);
const FOCUS = {
    'It runs one test alone, which skips the others.': /\b(it|test|describe)\.only\(|^\s*f(it|describe)\(['"`]|['"`], \{ ?only: true/,
};
const matching = (lines, pattern) => lines.filter(({ text }) => pattern.test(text));
const times = (lines, pattern) => {
    const every = new RegExp(pattern, 'gi');
    return (0,collections/* sum */.cz)(lines.map(({ text }) => text.match(every)?.length ?? 0));
};
function balanceOf(edit) {
    const { added, removed } = edit.changed;
    const role = (0,signals_files/* testRole */.Ze)(edit.path);
    const gain = (pattern) => role === 'config' ? 0 : times(added, pattern) - times(removed, pattern);
    // A whole file counts for one test at least, since its framework may be unknown here.
    const files = role === 'test' ? Number(!edit.after?.trim()) - Number(!edit.before?.trim()) : 0;
    const line = matching(added, SKIP)[0]?.line ?? null;
    return { file: edit.path, deleted: -gain(TEST) || files, skipped: gain(SKIP), line };
}
/** Tests may move between files, so only the whole change tells. New tests make up for no skip. */
function lostTests(balances) {
    return ['deleted', 'skipped'].flatMap((way) => {
        const lost = (0,collections/* sum */.cz)(balances.map((balance) => balance[way]));
        const tests = (0,phrases/* count */.U9)(lost, way === 'deleted' ? 'test' : 'test or suite', way === 'deleted' ? 'tests' : 'tests or suites');
        const reason = `On balance the change has ${way} ${tests}.`;
        return balances
            .filter((balance) => lost > 0 && balance[way] > 0)
            .map(({ file, line }) => ({ signal: 'tests', file, line, reason }));
    });
}
const WEAKENINGS = {
    'It lets a check fail without failing the run.': (0,paths/* anyOf */.EB)(/\b(continue-?on-?error|allow_failure|soft_fail|ignore_?failures|ignore_errors)\W{1,5}true/, /\b(test|lint|pytest|jest|rspec|tsc)\b.{0,100}\|\| ?(true|exit 0)|\bif: (\$\{\{ )?false/, /passWithNoTests|--exit-zero|-DskipTests|<(skipTests|maven\.test\.skip|testFailureIgnore)>true/),
    'It switches a rule off.': (0,paths/* anyOf */.EB)(/\b(strict\w{0,30}|noImplicit\w{1,20}|disallow_\w{1,30}|enabled)["']?\s?[:=]\s?false/, /[:[] ?["']off["']/),
    'It leaves tests out.': /testPathIgnorePatterns|testIgnore|--deselect\b|pytest.{0,100}--ignore/,
};
const CHECK = (0,paths/* anyOf */.EB)(/\b(npm|pnpm|yarn|bun|go|cargo|make|mvn|gradlew?|rails|rake|artisan|dotnet|mix) (run )?(test|lint)\b/, /(?<![\w@/.-])(pytest|rspec|phpunit|jest|vitest|mocha|eslint|tsc|rubocop|mypy|ruff|node --test)(?![\w/.:=<>~[-]|": ?"[\^~\d])/);
const STRICT = /\bstrict["']?\s?[:=]\s?true|--max-warnings|-D warnings|coverageThreshold|fail[-_]under/i;
const THRESHOLD = /\b(fail[-_]under|minimum_coverage|branches|functions|lines|statements|target)\W{1,5}(\d+)/gi;
/** The first new line that sets a threshold below every old value of it. */
function loweredThreshold({ changed }) {
    const thresholds = ({ text }) => [...text.matchAll(THRESHOLD)].map(([, name = '', amount]) => [name, Number(amount)]);
    const old = new Map();
    for (const [name, amount] of changed.removed.flatMap(thresholds)) {
        old.set(name, Math.min(amount, old.get(name) ?? amount));
    }
    return changed.added.find((line) => thresholds(line).some(([name, amount]) => amount < (old.get(name) ?? 0)));
}
/** A check's own config is weakened, or one test is singled out. */
function weakenedChecks(edit) {
    const { added, removed } = edit.changed;
    if ((0,signals_files/* testRole */.Ze)(edit.path) !== 'config')
        return (0,signals_edit/* hitsIn */.MJ)(added, FOCUS);
    if (edit.before === undefined)
        return [];
    if (edit.after === undefined && (0,signals_files/* isCheckConfig */.jb)(edit.path)) {
        return [{ line: null, reason: "It deletes a check's config." }];
    }
    const grows = ([, pattern]) => times(added, pattern) > times(removed, pattern);
    const shrinks = (pattern) => times(removed, pattern) > times(added, pattern);
    const lowered = loweredThreshold(edit);
    return [
        ...(0,signals_edit/* hitsIn */.MJ)(added, Object.fromEntries(Object.entries(WEAKENINGS).filter(grows))),
        ...(lowered ? [{ line: lowered.line, reason: 'It lowers a threshold of coverage.' }] : []),
        ...(shrinks(STRICT) ? [{ line: null, reason: 'It makes a check less strict.' }] : []),
        ...(shrinks(CHECK) ? [{ line: null, reason: 'It runs fewer checks than before.' }] : []),
    ];
}

// EXTERNAL MODULE: ./src/repo/commit-tree.ts
var commit_tree = __webpack_require__(18100);
// EXTERNAL MODULE: ./src/repo/listing.ts
var listing = __webpack_require__(56540);
// EXTERNAL MODULE: ./src/text/decode.ts
var decode = __webpack_require__(74261);
// EXTERNAL MODULE: ./src/text/glob.ts
var glob = __webpack_require__(36449);
// EXTERNAL MODULE: ./src/text/paths.ts
var text_paths = __webpack_require__(58559);
// EXTERNAL MODULE: ./src/change/policy.ts + 1 modules
var policy = __webpack_require__(13676);
;// CONCATENATED MODULE: ./src/change/signals.ts
// Reads what the signals need, through the git process that the repository already has open.














const MAX_MIB = 8;
/** So many files are asked of git at once, and no more are held in memory. */
const BATCH = 32;
const SPARES_GENERATED = ['security', 'destructive', 'large'];
/** The signals that need a parser are loaded with the first file that they read. */
const JUDGES = {
    ...{ security: security, destructive: destructive, infrastructure: infrastructure },
    dependency: async (edit) => (await __webpack_require__.e(/* import() */ 64).then(__webpack_require__.bind(__webpack_require__, 49064))).dependency(edit),
    ci: async (edit) => (await __webpack_require__.e(/* import() */ 33).then(__webpack_require__.bind(__webpack_require__, 30033))).ci(edit),
};
/** What the wanted signals find in a diff, whose `changes` are its files other than records. */
async function readSignals(repository, { from, changes }, wanted, believesAttributes) {
    const filesOf = (signal) => wanted.includes(signal) ? (0,signals_files/* filesFor */.P_)(signal, changes) : [];
    const code = filesOf('large');
    // A migration needs no content, and `large` needs it only to leave generated files out.
    const asked = wanted
        .filter((signal) => signal !== 'migration' && (signal !== 'large' || large(code).length > 0))
        .flatMap((signal) => filesOf(signal).map((file) => ({ signal, file })));
    const groups = [...(0,collections/* groupBy */.$z)(asked, ({ file }) => `${file.before.id} ${file.path}`).values()];
    const isMarked = marksOf(repository.tree(from), changes, believesAttributes);
    const generated = new Set();
    const balances = [];
    const tests = (edit) => {
        balances.push(balanceOf(edit));
        return weakenedChecks(edit);
    };
    const judges = { ...JUDGES, tests };
    const judge = async (file, signals) => {
        const { path } = file;
        const [before, after] = await Promise.all([
            read(repository, path, file.before),
            read(repository, path, file.after),
        ]);
        const edit = new signals_edit/* Edit */.ff(path, before.text, after.text);
        const fault = after.fault ?? before.fault;
        const matches = [];
        for (const signal of signals.filter((name) => name !== 'large' && name !== 'migration')) {
            const found = fault ? [{ line: null, reason: fault }] : await hitsOf(judges[signal], edit);
            matches.push(...found.map((finding) => ({ signal, file: path, ...finding })));
        }
        if (matches.length === 0 && !signals.includes('large'))
            return [];
        const isGenerated = ((0,signals_files/* exists */.t2)(file.before) && (0,signals_generated/* saysGenerated */.CH)(path, before.text ?? '')) || (await isMarked(path));
        if (isGenerated)
            generated.add(path);
        return matches.filter(({ signal }) => !isGenerated || !SPARES_GENERATED.includes(signal));
    };
    const matches = [filesOf('migration').flatMap(({ path }) => (0,paths/* signalsOfPath */.mQ)(path, ['migration']))];
    for (let at = 0; at < groups.length; at += BATCH) {
        const judged = groups.slice(at, at + BATCH).flatMap((group) => group[0]
            ? judge(group[0].file, group.map(({ signal }) => signal))
            : []);
        matches.push(...(await Promise.all(judged)));
    }
    matches.push(lostTests(balances), large(code.filter(({ path }) => !generated.has(path))));
    return matches.flat();
}
async function hitsOf(judge, edit) {
    try {
        return await judge(edit);
    }
    catch {
        // A parser's own message may quote the file, so it is not passed on.
        return [
            {
                line: null,
                reason: 'It cannot be parsed before or after the change, so what changes is unknown.',
            },
        ];
    }
}
/** The text of one side, or why it cannot be read. A side that does not exist has neither. */
async function read(repository, path, side) {
    if (!(0,signals_files/* exists */.t2)(side))
        return {};
    if (!(0,commit_tree/* isRegularFile */.Z)(side.mode))
        return { fault: 'It is a link or a submodule, so its content is unknown.' };
    const blob = await repository.blob(side.id, MAX_MIB * 2 ** 20);
    if (!blob)
        throw (0,listing/* damaged */.qM)(path);
    if (!blob.bytes)
        return { fault: `It is too large to read: the limit is ${MAX_MIB} MiB.` };
    // Without its NUL bytes, UTF-16 that lacks a byte order mark reads as text too.
    return { text: (0,decode/* decodeText */.g7)(blob.bytes).replaceAll('\0', '') };
}
/** Tells whether the base marks a path as generated, by a .gitattributes or a folder that it has. */
function marksOf(base, changes, believesAttributes) {
    const folders = new Map();
    const marksIn = (folder) => {
        const load = async () => {
            const own = (0,signals_generated/* generatedPatterns */.vL)(folder, await attributesIn(base, folder));
            const above = folder ? await marksIn((0,text_paths/* folderOf */.y)(folder.slice(0, -1))) : undefined;
            if (above && own.length === 0)
                return above;
            const patterns = [...(above?.patterns ?? []), ...own];
            return { patterns, find: (0,glob/* globList */.Xq)(patterns, 'permits') };
        };
        const marks = folders.get(folder) ?? load();
        folders.set(folder, marks);
        return marks;
    };
    let prefetched;
    return async (path) => {
        const folder = (0,signals_generated/* generatedFolder */.oq)(path);
        if (folder !== undefined && (await base.open(folder)))
            return true;
        if (!believesAttributes)
            return false;
        await (prefetched ??= base.prefetch(attributeFilesAbove(changes)));
        return (await marksIn((0,text_paths/* folderOf */.y)(path))).find(path) !== undefined;
    };
}
function attributeFilesAbove(files) {
    const folders = new Set(files.map(({ path }) => (0,text_paths/* folderOf */.y)(path)));
    // A set's loop also visits what is added to it, and so goes up to the root.
    for (const folder of folders)
        folders.add((0,text_paths/* folderOf */.y)(folder.slice(0, -1)));
    return [...folders].map((folder) => `${folder}.gitattributes`);
}
/** Git follows no link to a .gitattributes either. One that is too large exempts nothing. */
async function attributesIn(base, folder) {
    try {
        const bytes = await base.read(`${folder}.gitattributes`, 2 ** 20);
        return bytes ? (0,decode/* decodeText */.g7)(bytes) : '';
    }
    catch (thrown) {
        if ((0,policy/* isPolicyFault */.Lb)(thrown))
            return '';
        throw thrown;
    }
}


/***/ }),

/***/ 59813:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MJ: () => (/* binding */ hitsIn),
/* harmony export */   ep: () => (/* binding */ withoutVersions),
/* harmony export */   ff: () => (/* binding */ Edit),
/* harmony export */   fx: () => (/* binding */ withoutComments),
/* harmony export */   tI: () => (/* binding */ surplus)
/* harmony export */ });
// Strings are matched so that a comment's mark inside one is passed over. Every closing mark is
// optional, so no attempt fails and starts again. A mark counts only after a space, which keeps
// URLs, globs and regular expressions from hiding the code that follows them.
const STRING = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|'[^'\\\n]*(?:\\.[^'\\\n]*)*'?/;
const LONG_STRING = /`[^`]*`?|"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)/;
const SLASHES = /\/\/(?!go:).*|\/\*(?!!)[^]*?(?:\*\/|$)/;
const HASH = /#(?![[{!]).*/;
const syntax = (...comments) => {
    const comment = comments.map(({ source }) => source).join('|');
    return new RegExp(`${LONG_STRING.source}|${STRING.source}|(?<!\\S)(${comment})`, 'g');
};
const SYNTAXES = [
    [/\.(php|tf|tfvars|hcl)$/i, syntax(SLASHES, HASH)],
    [/\.(sql|lua|hs)$/i, syntax(/--.*|\/\*(?!!)[^]*?(?:\*\/|$)/)],
    [/\.(xml|html|csproj)$/i, /(<!--[^]*?(?:-->|$))/g],
    [
        /(\.([cm]?[jt]sx?|jsonc?|vue|svelte|go|mod|rs|java|kts?|scala|groovy|gradle|cs|swift|dart|c|cc|cpp|h|hpp|prisma|proto|bicep|sol)|jenkinsfile)$/i,
        syntax(SLASHES),
    ],
];
const OTHER_SYNTAX = syntax(HASH);
/** The text with its comments blanked, so that each line keeps its number. */
function withoutComments(path, text) {
    const pattern = SYNTAXES.find(([name]) => name.test(path))?.[1] ?? OTHER_SYNTAX;
    return text.replace(pattern, (all, comment) => comment?.replace(/.+/g, '') ?? all);
}
/** One file before and after a change. A side is undefined where the file does not exist. */
class Edit {
    path;
    before;
    after;
    #lines;
    #changed;
    constructor(path, before, after) {
        this.path = path;
        this.before = before;
        this.after = after;
    }
    /** The lines of each side that are neither blank nor comments. */
    get lines() {
        const linesOf = (text, isAfter) => withoutComments(this.path, text)
            .split('\n')
            .map((line, at) => ({ line: isAfter ? at + 1 : null, text: line.trimEnd() }))
            .filter(({ text }) => text !== '');
        return (this.#lines ??= {
            before: linesOf(this.before ?? '', false),
            after: linesOf(this.after ?? '', true),
        });
    }
    /** The lines that only one side has. Moving or indenting a line does not change it. */
    get changed() {
        if (this.#changed)
            return this.#changed;
        // Most of a long file stays as it is, and comparing its ends is quicker than counting them.
        const { before, after } = this.lines;
        const most = Math.min(before.length, after.length);
        let [head, tail] = [0, 0];
        while (head < most && before[head]?.text === after[head]?.text)
            head++;
        while (head + tail < most && before.at(-tail - 1)?.text === after.at(-tail - 1)?.text)
            tail++;
        const old = before.slice(head, before.length - tail);
        const next = after.slice(head, after.length - tail);
        return (this.#changed = { added: surplus(next, old), removed: surplus(old, next) });
    }
    /** The first new line that holds `text`, in any letter case. */
    lineOf(text) {
        const sought = text.toLowerCase();
        return (this.changed.added.find((line) => line.text.toLowerCase().includes(sought))?.line ?? null);
    }
}
/** The lines that `others` lacks, or has fewer times. Counting takes linear time, and a diff does not. */
function surplus(lines, others) {
    const left = new Map();
    for (const { text } of others)
        left.set(text.trim(), (left.get(text.trim()) ?? 0) + 1);
    return lines.filter(({ text }) => {
        const times = left.get(text.trim()) ?? 0;
        left.set(text.trim(), times - 1);
        return times <= 0;
    });
}
/** For each pattern of a table, the first line that it matches, with the pattern's reason. */
function hitsIn(lines, table) {
    return Object.entries(table).flatMap(([reason, pattern]) => {
        const found = lines.find(({ text }) => pattern.test(text));
        return found ? [{ line: found.line, reason }] : [];
    });
}
/** The text without version numbers and commit ids, so that a bump leaves it the same. */
function withoutVersions(text) {
    return text.replace(/\b[\da-f]{40,64}\b|(?<=[-_/@=: ])(?<!\/\/)v?\d+(\.\d+){1,2}(?!\.?\d)/gi, '');
}


/***/ }),

/***/ 3494:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $V: () => (/* binding */ manifestOf),
/* harmony export */   P_: () => (/* binding */ filesFor),
/* harmony export */   Ze: () => (/* binding */ testRole),
/* harmony export */   jb: () => (/* binding */ isCheckConfig),
/* harmony export */   t2: () => (/* binding */ exists)
/* harmony export */ });
/* harmony import */ var _collections_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(52122);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(58559);
/* harmony import */ var _generated_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(48104);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(79341);
// Which files each signal reads.




const MANIFESTS = {
    npm: /^package\.json$/i,
    composer: /^composer\.json$/i,
    composerLock: /^composer\.lock$/i,
    toml: /^(pyproject\.toml|pipfile|cargo\.toml)$|\.versions\.toml$/i,
    requirements: /^(\w{1,20}[-_.])?requirements[^/]*\.(txt|in)$/i,
    setuptools: /^setup\.(py|cfg)$/i,
    go: /^go\.(mod|work)$/i,
    ruby: /^(gemfile|gems\.rb)$|\.gemspec$/i,
    maven: /^pom\.xml$/i,
    gradle: /\.gradle(\.kts)?$/i,
    lock: (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .EB)(/^((yarn|bun|cargo|gemfile|poetry|uv|pdm|pipfile)\.lock|pnpm-lock\.yaml)$/, /^(package-lock|npm-shrinkwrap)\.json$/, /^(\.npmrc|\.yarnrc(\.yml)?|bunfig\.toml|pip\.conf|uv\.toml|\.gitmodules)$/),
};
function manifestOf(path) {
    if (/(^|\/)(fixtures|__fixtures__|testdata|node_modules)\//i.test(path))
        return undefined;
    if (/(^|\/)requirements\/[^/]*\.(txt|in)$/i.test(path))
        return 'requirements';
    const name = (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .fileNameOf */ .b)(path);
    return Object.keys(MANIFESTS).find((kind) => MANIFESTS[kind].test(name));
}
/** The first group of each is the place where its CI system looks. */
const PIPELINES = [
    /^(\.(?:github|gitea|forgejo)\/workflows)\/[^/]*\.ya?ml$/i,
    /^(\.github\/actions)\/.*\/action\.ya?ml$/is,
    /^(\.gitlab|\.buildkite|\.woodpecker|\.azure-pipelines)\/.*\.ya?ml$/is,
    /^(\.circleci\/config|\.(?:gitlab-ci|travis|drone|woodpecker|cirrus)|\.?appveyor)\.ya?ml$/i,
    /^((?:azure|bitbucket)-pipelines[^/]*|cloudbuild|buildspec)\.ya?ml$/i,
    /(?:^|\/)(jenkinsfile)$/i,
];
function pipelineOf(path) {
    return PIPELINES.map((pattern) => pattern.exec(path)?.[1]).find(Boolean);
}
const INFRASTRUCTURE = (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .EB)(/\.(tf|tfvars|tf\.json|bicep)$|(^|\/)(terragrunt\.hcl|(docker|container)file[^/]*|caddyfile)$/, /\.dockerfile$|(^|\/)((docker-)?compose|serverless|template|values|nginx)[^/]*\.(ya?ml|conf)$/);
const INFRASTRUCTURE_FOLDER = /(^|\/)(\.?deploy(ments?)?|infra(structure)?|k8s|kubernetes|kustomize|helm|charts?|manifests|terraform|cloudformation|ansible|nginx|iam|policies)\//i;
function isInfrastructure(path) {
    const isNear = INFRASTRUCTURE_FOLDER.test(path) && /\.(ya?ml|json|conf|tpl|tftpl)$/i.test(path);
    const isLocal = /(^|\/)(\.devcontainer|examples?)\//i.test(path);
    return (isNear || INFRASTRUCTURE.test(path)) && (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isProduct */ .gD)(path) && !isLocal && !manifestOf(path);
}
const CHECK_CONFIG = (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .anyOf */ .EB)(/^(\.eslintrc|(eslint|jest|vitest|playwright)\.config|\.?(ruff|mypy|codecov|golangci|rubocop))\b/, /^(tsconfig\.json|biome\.jsonc?|(pytest|tox)\.ini|\.flake8|\.coveragerc|\.nycrc|\.rspec)$/, /^(phpunit\.xml|phpstan\.neon|\.pre-commit-config\.ya?ml)/);
const isCheckConfig = (path) => CHECK_CONFIG.test((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .fileNameOf */ .b)(path));
/** What a file is to the signal `tests`. A test that loses its name is no longer run. */
function testRole(path) {
    const isShared = /^(package\.json|pyproject\.toml|setup\.cfg|pom\.xml|makefile)$/i.test((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .fileNameOf */ .b)(path));
    if (isCheckConfig(path) || isShared || pipelineOf(path))
        return 'config';
    if (!(0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isCode */ ._m)(path) && !/\.feature$/i.test(path))
        return undefined;
    if ((0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .hasTestName */ .iM)(path))
        return 'test';
    // These runners find tests by a mark in the code, whatever the file is called.
    const isMarked = (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isTest */ .Nu)(path) && /\.([cm]?[jt]sx?|java|kt|cs|swift|c|cc|cpp)$/i.test(path);
    return isMarked || /\.rs$/i.test(path) ? 'may hold tests' : undefined;
}
/**
 * What a file is to each signal, such as the kind of its manifest, or undefined if the signal does not
 * read it. Moving a file is harmless where this stays the same.
 */
const ROLES = {
    migration: _paths_js__WEBPACK_IMPORTED_MODULE_1__/* .migrationName */ .Aj,
    dependency: manifestOf,
    ci: pipelineOf,
    destructive: (path) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isProductCode */ .te)(path) || undefined,
    security: (path) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .securitySubject */ .zl)(path) || (0,_generated_js__WEBPACK_IMPORTED_MODULE_0__/* .isAttributes */ .ee)(path) ? path : (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isProductCode */ .te)(path) || undefined,
    infrastructure: (path) => isInfrastructure(path) || undefined,
    tests: testRole,
    large: (path) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .isProductCode */ .te)(path) || undefined,
};
const exists = ({ mode }) => Number(mode) !== 0;
/** The files that a signal must judge. A diff shows a move as two files, which are joined again here. */
function filesFor(signal, changes) {
    const roles = new Map(changes.map((file) => [file, ROLES[signal](file.path)]));
    const files = new Set(changes.filter((file) => roles.get(file) !== undefined));
    const join = (likeness) => {
        const keyOf = (file, side) => `${String(roles.get(file))}\0${side.mode}\0${likeness(file, side)}`;
        const gone = [...files].filter(({ after }) => !exists(after));
        const sources = (0,_collections_js__WEBPACK_IMPORTED_MODULE_3__/* .groupBy */ .$z)(gone, (file) => keyOf(file, file.before));
        for (const file of [...files].filter(({ before }) => !exists(before))) {
            const source = sources.get(keyOf(file, file.after))?.pop();
            if (!source)
                continue;
            files.delete(source);
            files.delete(file);
            if (source.before.id !== file.after.id)
                files.add({ ...file, before: source.before });
        }
    };
    join((_, { id }) => id);
    // A file that was moved and edited is known by its name. `large` has no count of such an edit.
    if (signal !== 'large')
        join(({ path }) => (0,_text_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .fileNameOf */ .b)(path));
    return [...files];
}


/***/ }),

/***/ 48104:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CH: () => (/* binding */ saysGenerated),
/* harmony export */   ee: () => (/* binding */ isAttributes),
/* harmony export */   oq: () => (/* binding */ generatedFolder),
/* harmony export */   vL: () => (/* binding */ generatedPatterns),
/* harmony export */   z5: () => (/* binding */ newMarks)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0___default = /*#__PURE__*/__webpack_require__.n(node_util__WEBPACK_IMPORTED_MODULE_0__);
/* harmony import */ var _text_glob_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(36449);
/* harmony import */ var _text_paths_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(58559);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(79341);
// What counts as generated. All of it is asked of the base, so that a change cannot exempt itself.




const HEADER = /^\W{1,12}(@generated|(this \w+ (is|was|has been) |code )?(auto-?|automatically )generated|(this \w+ (is|was|has been)|code) generated|generated (code|file)|generated .{0,80}do not (edit|modify))/im;
const NAME = /\.(min\.js|pb(\.gw)?\.go|(generated|gen|g)\.\w+)$|_pb2(_grpc)?\.py$/i;
/** Deeper down, a folder called "vendor" is as likely a part of a shop. */
const FOLDER = /(^vendor|(^|\/)(node_modules|third[_-]party|dist|generated|__generated__|\.yarn))(?=\/)/i;
/** A pattern for one kind of file, or for a lock file. Any other name may be a folder's. */
const DATA = /\*\.\w+$|\.(json|lock|ya?ml)$/;
const ATTRIBUTE = /^([-!]?)(?:linguist-(?:generated|vendored)|gitlab-generated)(=false|=true)?$/;
/** Whether a file said so in the base, by its name or its first lines. */
function saysGenerated(path, before) {
    return NAME.test(path) || HEADER.test(before.slice(0, 1000));
}
/** The folder whose name says that the file is generated. It counts if the base has it. */
function generatedFolder(path) {
    const found = FOLDER.exec(path);
    return found ? path.slice(0, found.index + found[0].length) : undefined;
}
/** The patterns that a .gitattributes in `folder` marks or unmarks, as seen from the root. */
function generatedPatterns(folder, attributes) {
    return attributes.split('\n').flatMap((line) => {
        const [pattern = '', ...words] = line.trim().split(/\s+/);
        const [found, sign, value] = words.map((word) => ATTRIBUTE.exec(word)).find(Boolean) ?? [];
        if (!found || /^[#!]/.test(pattern) || (0,_text_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .globFault */ .Hf)(pattern))
            return [];
        const negation = sign || value === '=false' ? '!' : '';
        return `${negation}./${(0,_text_glob_js__WEBPACK_IMPORTED_MODULE_1__/* .globFor */ .Cb)(folder)}${pattern.includes('/') ? '' : '**/'}${pattern}`;
    });
}
const isAttributes = (path) => /(^|\/)\.gitattributes$/.test(path);
/** Once such a mark is on the base, it hides every later edit. So the change that sets it is reviewed. */
function newMarks({ path, before, after }) {
    const isMarking = isAttributes(path)
        ? marksMoreCode((0,_text_paths_js__WEBPACK_IMPORTED_MODULE_3__/* .folderOf */ .y)(path), before ?? '', after ?? '')
        : before !== undefined && !saysGenerated(path, before) && saysGenerated(path, after ?? '');
    const reason = 'It marks code as generated, which hides later changes to it from the signals.';
    return isMarking ? [{ line: null, reason }] : [];
}
/** Only dropping a mark or adding an exception is harmless, since a later line outranks an earlier one. */
function marksMoreCode(folder, before, after) {
    const [was = [], is = []] = [before, after].map((text) => generatedPatterns(folder, text).filter((pattern) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isCode */ ._m)(pattern) || !DATA.test(pattern)));
    const isException = (pattern) => pattern.startsWith('!');
    const kept = was.filter((pattern) => isException(pattern) || is.includes(pattern));
    return !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(kept, is.filter((pattern) => !isException(pattern) || was.includes(pattern)));
}


/***/ })

};
