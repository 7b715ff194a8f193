export const id = 802;
export const ids = [802];
export const modules = {

/***/ 40802:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  scanForSecrets: () => (/* binding */ scanForSecrets)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/smol-toml/dist/index.js + 8 modules
var dist = __webpack_require__(3292);
// EXTERNAL MODULE: ./src/repo/objects.ts
var repo_objects = __webpack_require__(88960);
// EXTERNAL MODULE: ./src/text/decode.ts
var decode = __webpack_require__(74261);
// EXTERNAL MODULE: ./src/text/glob.ts
var glob = __webpack_require__(36449);
// EXTERNAL MODULE: ./src/text/phrases.ts
var phrases = __webpack_require__(16925);
// EXTERNAL MODULE: ./node_modules/@secretlint/core/module/index.js + 15 modules
var core_module = __webpack_require__(86707);
// EXTERNAL MODULE: ./node_modules/@secretlint/profiler/module/node.js + 1 modules
var node = __webpack_require__(806);
// EXTERNAL MODULE: ./node_modules/@secretlint/secretlint-rule-preset-recommend/module/index.js
var secretlint_rule_preset_recommend_module = __webpack_require__(31577);
;// CONCATENATED MODULE: ./src/checks/kinds/secrets-rules.ts
// What counts as a secret: secretlint's recommended rules, and a rule for what they leave out.




// The profiler cannot be turned off, and searches all its earlier marks for each new one.
node/* secretLintProfiler */.z.mark = () => undefined;
/** The library knows the URLs of the web and of three databases, and no driver's name in them. */
const LOGIN_IN_URL = /(?<=\w):\/\/(?<user>[^\s:/"'`]{0,100}):(?<password>[^\s/@"'`]{1,200})@(?<host>\[[\da-f:]+\]|[^\s/:?"'`,;)]+)/gi;
const PLACEHOLDERS = [
    /^.{1,3}$|^(.)\1+$/,
    /^<.*>$|^\[.*\]$|^&lt;/,
    // A variable of a shell, a template or a format string.
    /\{.*\}|\$\(|^\$(?:[A-Z_]\w*|[a-zA-Z_]+)$|^%(?:\w+%|\(\w+\)s)$/,
    /^(?:(?:my|your|the|db|replace[-_]with)[-_]?)?(?:pass(?:word|wd)?|secret|token|change[-_]?me|redacted)(?:[-_]here)?$/i,
];
/** This machine, or a service of the same Compose file or CI job. */
const LOCAL_HOST = /^(?:[\w-]+|127\.[\d.]+|0\.0\.0\.0|\[::1\]|host\.docker\.internal)$/i;
const STOCK_PASSWORD = /^(?:postgres|mysql|mongo|redis|guest|root|admin|test|example)$/i;
function isRealLogin({ groups }) {
    const { user, password = '', host = '' } = groups ?? {};
    // These are no logins: a port before an address in the query, and an image's tag before its digest.
    if (/^\d+[?#]/.test(password) || host === 'sha256')
        return false;
    const isStock = LOCAL_HOST.test(host) && (password === user || STOCK_PASSWORD.test(password));
    return !isStock && !PLACEHOLDERS.some((placeholder) => placeholder.test(password));
}
/** The library knows a key by its first bytes, which leaves out short, encrypted and PGP keys. */
const PRIVATE_KEYS = [
    /-{4} ?BEGIN [A-Z\d ]{0,30}PRIVATE KEY(?: BLOCK)? ?-{4,5}(?<body>(?:(?!-{4})[^]){40,20000})-{4,5} ?END /g,
    /\bPrivate-Lines: \d+\s+(?<body>[\w+/]{40,})/g,
    /\bAGE-SECRET-KEY-1(?<body>[A-Z\d]{58})\b/g,
];
/** A sample in a manual is cut short with dots, or has words or X's in place of the key. */
function isRealKey({ groups }) {
    const body = groups?.body ?? '';
    const runs = body.match(/[A-Za-z\d+/]{32,}/g) ?? [];
    return !/\.{3}|…/.test(body) && runs.some((run) => new Set(run).size > 12);
}
const OWN = 'corrum';
const ownRule = {
    meta: { id: OWN, type: 'scanner', recommended: true, supportedContentTypes: ['text'] },
    messages: {},
    create: (context) => ({
        file({ content }) {
            const report = (messageId, found) => {
                for (const { index, 0: text } of found) {
                    const message = { messageId, message: messageId, data: undefined };
                    context.report({ message, range: [index, index + text.length] });
                }
            };
            report('PasswordInUrl', [...content.matchAll(LOGIN_IN_URL)].filter(isRealLogin));
            const keys = PRIVATE_KEYS.flatMap((form) => [...content.matchAll(form)]);
            report('PrivateKey', keys.filter(isRealKey));
        },
    }),
};
const PREFIX = '@secretlint/secretlint-rule-';
const URL_RULES = [`${PREFIX}basicauth`, `${PREFIX}database-connection-string`];
/** The rule that obeys `secretlint-disable` is left out, since the change could add that. */
const rules = [...secretlint_rule_preset_recommend_module/* rules */.a, ownRule]
    .filter(({ meta }) => meta.id !== `${PREFIX}filter-comments`)
    .map((rule) => ({ id: rule.meta.id, rule }));
/** Some rules go by the file's name, and the one for .p12 keys reads `filePath` from the disk. */
async function matchesIn(content, filePath) {
    const { messages } = await (0,core_module/* lintSource */.n)({
        source: { content, filePath, ext: (0,external_node_path_.extname)(filePath), contentType: 'text' },
        options: { config: { rules } },
    });
    const real = messages.filter(({ ruleId, range }) => {
        if (!URL_RULES.includes(ruleId))
            return true;
        const [login] = content.slice(...range).matchAll(LOGIN_IN_URL);
        return !login || isRealLogin(login);
    });
    const known = new Set(real.flatMap(({ ruleId, loc }) => (ruleId === OWN ? [] : loc.start.line)));
    // A message of secretlint's quotes the secret, so only its ids are taken.
    return real
        .filter(({ ruleId, loc }) => ruleId !== OWN || !known.has(loc.start.line))
        .map(({ ruleId, messageId, range, loc }) => ({
        rule: `${ruleId.replace(PREFIX, '')}, ${messageId}`,
        line: loc.start.line,
        range,
    }));
}

// EXTERNAL MODULE: ./src/checks/kinds/threshold.ts
var threshold = __webpack_require__(85450);
;// CONCATENATED MODULE: ./src/checks/kinds/secrets.ts








const MAX_MIB = 32;
/** A file or a link; not a deletion or a submodule. */
const HAS_CONTENT = /^1[02]0/;
const scanForSecrets = async (check, { repository, change, signal }) => {
    const deadline = performance.now() + check.timeout_seconds * 1000;
    const isScanned = (0,glob/* globList */.Xq)(check.paths ?? ['**'], 'restricts');
    const files = change.changes.filter(({ path, before, after }) => HAS_CONTENT.test(after.mode) && before.id !== after.id && isScanned(path));
    const findings = [];
    const objects = new repo_objects/* ObjectReader */.n(repository.blind);
    try {
        for (const file of files) {
            if (signal.aborted || performance.now() > deadline) {
                const message = `The scan timed out after ${check.timeout_seconds} s. Raise timeout_seconds, or narrow its paths.`;
                return { passed: false, timedOut: true, message, findings: (0,threshold/* worstOf */.hm)(findings) };
            }
            for (const finding of await scan(file, objects, repository.layout.root))
                findings.push(finding);
        }
    }
    finally {
        objects.close();
    }
    if (findings.length === 0) {
        return { passed: true, message: `No new secret in ${(0,phrases/* count */.U9)(files.length, 'file')}.` };
    }
    return { passed: false, message: adviceFor(check, findings), findings: (0,threshold/* worstOf */.hm)(findings) };
};
/**
 * Scans the file before and after the change, and reports the secrets that are new. A patch would
 * not do: it cuts a key of many lines apart, and git cannot diff UTF-16.
 */
async function scan({ path, before, after }, objects, root) {
    const hitsIn = async (id) => {
        const bytes = (await objects.read(id, MAX_MIB * 2 ** 20))?.bytes;
        // A link gets another name, so that no rule follows it and reads its target from the disk.
        return bytes && secretsIn(bytes, (0,external_node_path_.join)(root, after.mode === '120000' ? `${path}.link` : path));
    };
    const hits = await hitsIn(after.id);
    if (!hits) {
        const message = `Not scanned: it is over ${MAX_MIB} MiB, or missing from this clone.`;
        return [{ severity: 'high', file: path, message }];
    }
    const old = new Map();
    if (hits.length > 0 && HAS_CONTENT.test(before.mode)) {
        for (const { lines } of (await hitsIn(before.id)) ?? [])
            old.set(lines, (old.get(lines) ?? 0) + 1);
    }
    return hits.flatMap(({ rule, line, lines }) => {
        const left = old.get(lines) ?? 0;
        old.set(lines, left - 1);
        if (left > 0)
            return [];
        return [
            { severity: 'critical', file: path, line, message: `This looks like a secret (${rule}).` },
        ];
    });
}
function adviceFor({ name, paths = ['**'] }, findings) {
    const narrowed = [...paths, `!${(0,glob/* globFor */.Cb)(findings[0]?.file ?? '')}`];
    const setting = (0,dist/* stringify */.As)({ paths: narrowed }).trimEnd();
    return `${(0,phrases/* count */.U9)(findings.length, 'finding')} in the added lines. Revoke a real secret, and take it out of the branch's history. For a false alarm, first merge this into [checks.${name}] of the base's config: ${setting}`;
}
async function secretsIn(bytes, filePath) {
    const hits = [];
    const seen = new Set();
    for (const content of readings(bytes)) {
        const matches = await matchesIn(content, filePath);
        const fresh = matches.filter(({ range }) => !seen.has(content.slice(...range)));
        for (const { rule, range, line } of fresh) {
            seen.add(content.slice(...range));
            const end = content.indexOf('\n', range[1] - 1);
            hits.push({
                rule,
                line,
                lines: content.slice(content.lastIndexOf('\n', range[0]) + 1, end < 0 ? undefined : end),
            });
        }
    }
    return hits;
}
/** A file with zero bytes may be UTF-16, binary, or a mix, as when PowerShell appends to UTF-8. */
function readings(bytes) {
    if (!bytes.includes(0))
        return new Set([(0,decode/* decodeText */.g7)(bytes)]);
    const raw = bytes.toString('latin1');
    return new Set([(0,decode/* decodeText */.g7)(bytes), (0,decode/* cleanText */.X5)(raw), (0,decode/* cleanText */.X5)(raw.replaceAll('\0', ''))]);
}


/***/ }),

/***/ 85450:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   S4: () => (/* binding */ judge),
/* harmony export */   hm: () => (/* binding */ worstOf),
/* harmony export */   qq: () => (/* binding */ withExitCode)
/* harmony export */ });
/* harmony import */ var _core_result_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(39294);
/* harmony import */ var _text_phrases_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(16925);
/* harmony import */ var _command_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(86256);



/** Findings go into the state, the log and annotations. All are counted; the worst are kept. */
const MOST_KEPT = 1000;
const rank = (severity) => _core_result_js__WEBPACK_IMPORTED_MODULE_1__/* .SEVERITIES */ .oC.indexOf(severity);
function worstOf(findings) {
    return findings.toSorted((a, b) => rank(a.severity) - rank(b.severity)).slice(0, MOST_KEPT);
}
/** Fails on a finding of `threshold` or above. `advice` is the way past that. */
function judge(all, threshold, advice) {
    const findings = worstOf(all);
    const blocking = all.filter(({ severity }) => rank(severity) <= rank(threshold)).length;
    if (blocking > 0) {
        const message = `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(blocking, 'finding')} of severity ${threshold} or above. ${advice}`;
        return { passed: false, message, findings };
    }
    const message = all.length > 0
        ? `${(0,_text_phrases_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(all.length, 'finding')}, below severity ${threshold}.`
        : 'No findings.';
    return { passed: true, message, findings };
}
/** Scanners exit 1 when they find anything at all. Any other error may be a scan that broke off. */
function withExitCode(judged, { code, log }, line) {
    const found = Boolean(judged.findings?.length);
    if (!judged.passed || code === 0 || (code === 1 && found))
        return { ...judged, log };
    const cause = found
        ? 'and only 0 and 1 show a finished scan. If this tool means "findings" by it, turn it into 1 in the command.'
        : 'yet reported nothing, so it may have crashed. Mend what its output names.';
    const message = `${(0,_command_js__WEBPACK_IMPORTED_MODULE_0__/* .cited */ .k4)(line)} exited with code ${code}, ${cause}`;
    return { ...judged, passed: false, message, log };
}


/***/ })

};
